//! Converts the session to and from the JSON that the page keeps in `localStorage`.
//!
//! Every later release must be able to open what this one stores. Give a new key a default, and
//! raise [`VERSION`] only together with code that reads the old version.

use serde::{Deserialize, Serialize};

use super::session::{ImageRef, OpenGame, PageMode, PageSession};
use crate::board::Shape;
use crate::geometry::Point;
use crate::reader::GridLocation;
use crate::session::{GameRecord, PositionRecord};

/// The version of the stored JSON.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredSession {
    version: u32,
    #[serde(rename = "use")]
    mode: PageMode,
    #[serde(rename = "on_picture")]
    on_image: bool,
    current: usize,
    #[serde(rename = "boards")]
    games: Vec<StoredOpenGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredOpenGame {
    name: String,
    game: GameRecord,
    #[serde(rename = "placement")]
    source: Option<StoredImageRef>,
}

#[derive(Serialize, Deserialize)]
struct StoredImageRef {
    #[serde(rename = "picture")]
    key: String,
    /// The corners of each cell in pixels, in row-major order.
    cells: Vec<[[f32; 2]; 4]>,
    position: PositionRecord,
    digit_height: f32,
}

impl PageSession {
    pub fn to_json(&self) -> String {
        let stored = StoredSession {
            version: VERSION,
            mode: self.mode,
            on_image: self.on_image,
            current: self.current,
            games: self.games.iter().map(StoredOpenGame::new).collect(),
        };
        serde_json::to_string(&stored).expect("all keys are strings")
    }

    /// Returns `None` if `json` is corrupt or has a newer version.
    pub fn from_json(json: &str) -> Option<Self> {
        let stored: StoredSession = serde_json::from_str(json).ok()?;
        if stored.version != VERSION {
            return None;
        }
        let games = stored.games.into_iter().map(StoredOpenGame::restore);
        let games: Vec<_> = games.collect::<Option<_>>()?;
        Some(Self {
            mode: stored.mode,
            on_image: stored.on_image,
            current: stored.current.min(games.len().saturating_sub(1)),
            games,
            ..Self::default()
        })
    }
}

impl StoredOpenGame {
    fn new(tab: &OpenGame) -> Self {
        Self {
            name: tab.name.clone(),
            game: GameRecord::of(&tab.game),
            source: tab.source.as_ref().map(StoredImageRef::new),
        }
    }

    /// An invalid source is dropped, since the game is still playable without its image.
    fn restore(self) -> Option<OpenGame> {
        let game = self.game.open()?;
        let source = self.source.and_then(|source| source.restore(game.shape()));
        Some(OpenGame::new(self.name, game, source))
    }
}

impl StoredImageRef {
    fn new(source: &ImageRef) -> Self {
        let corners = |cell| source.location.corners(cell).map(Into::into);
        Self {
            key: source.key.clone(),
            cells: source.position.shape().cells().map(corners).collect(),
            position: PositionRecord::of(&source.position),
            digit_height: source.digit_height,
        }
    }

    fn restore(self, shape: Shape) -> Option<ImageRef> {
        let position = self.position.open(shape)?;
        let cells: Vec<_> = self
            .cells
            .iter()
            .map(|cell| cell.map(Point::from))
            .collect();
        (cells.len() == shape.cell_count()).then(|| ImageRef {
            key: self.key,
            location: GridLocation::new(shape.size(), cells),
            position,
            digit_height: self.digit_height,
        })
    }
}
