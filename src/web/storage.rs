//! The desk as the text that the page stores. Every later release must open what this one wrote:
//! add keys with a default, and raise the version only with a reader for the old one.

use serde::{Deserialize, Serialize};

use super::session::{ImageSource, Mode, OpenGame, Session};
use crate::board::Shape;
use crate::geometry::Point;
use crate::reader::GridLocation;
use crate::session::{GameRecord, PositionRecord};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredSession {
    version: u32,
    #[serde(rename = "use")]
    mode: Mode,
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
    source: Option<StoredImageSource>,
}

#[derive(Serialize, Deserialize)]
struct StoredImageSource {
    #[serde(rename = "picture")]
    key: String,
    /// By rows, the corners of each cell.
    cells: Vec<[[f32; 2]; 4]>,
    position: PositionRecord,
    digit_height: f32,
}

impl Session {
    pub fn to_json(&self) -> String {
        let open_game = |open_game: &OpenGame| StoredOpenGame {
            name: open_game.name.clone(),
            game: GameRecord::of(&open_game.game),
            source: open_game.source.as_ref().map(StoredImageSource::new),
        };
        let record = StoredSession {
            version: VERSION,
            mode: self.mode,
            on_image: self.on_image,
            current: self.current,
            games: self.games.iter().map(open_game).collect(),
        };
        serde_json::to_string(&record).expect("a record has only strings for keys")
    }

    /// The desk in `text`, unless that is damaged or from a later release.
    pub fn from_json(text: &str) -> Option<Self> {
        let record: StoredSession = serde_json::from_str(text).ok()?;
        let open_game = |stored: StoredOpenGame| {
            let game = stored.game.open()?;
            let source = stored
                .source
                .and_then(|source| source.restore(game.shape()));
            Some(OpenGame::new(stored.name, game, source))
        };
        let session = Self {
            mode: record.mode,
            on_image: record.on_image,
            current: record.current.min(record.games.len().saturating_sub(1)),
            games: record
                .games
                .into_iter()
                .map(open_game)
                .collect::<Option<_>>()?,
            ..Self::default()
        };
        (record.version == VERSION).then_some(session)
    }
}

impl StoredImageSource {
    fn new(source: &ImageSource) -> Self {
        let corners = |cell| source.location.corners(cell).map(Into::into);
        Self {
            key: source.key.clone(),
            cells: source.position.shape().cells().map(corners).collect(),
            position: PositionRecord::of(&source.position),
            digit_height: source.digit_height,
        }
    }

    fn restore(self, shape: Shape) -> Option<ImageSource> {
        let position = self.position.open(shape)?;
        let cells: Vec<_> = self
            .cells
            .iter()
            .map(|cell| cell.map(Point::from))
            .collect();
        (cells.len() == shape.cell_count()).then(|| ImageSource {
            key: self.key,
            location: GridLocation::new(shape.size(), cells),
            position,
            digit_height: self.digit_height,
        })
    }
}
