//! The desk as the text that the page stores. Every later release must open what this one wrote:
//! add keys with a default, and raise the version only with a reader for the old one.

use serde::{Deserialize, Serialize};

use super::desk::{Desk, OpenBoard, Placement, Use};
use crate::board::Shape;
use crate::geometry::Point;
use crate::reader::GridLocation;
use crate::session::{GameRecord, PositionRecord};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct DeskRecord {
    version: u32,
    #[serde(rename = "use")]
    chosen_use: Use,
    on_picture: bool,
    current: usize,
    boards: Vec<BoardRecord>,
}

#[derive(Serialize, Deserialize)]
struct BoardRecord {
    name: String,
    game: GameRecord,
    placement: Option<PlacementRecord>,
}

#[derive(Serialize, Deserialize)]
struct PlacementRecord {
    picture: String,
    /// By rows, the corners of each cell.
    cells: Vec<[[f32; 2]; 4]>,
    position: PositionRecord,
    digit_height: f32,
}

impl Desk {
    pub fn stored(&self) -> String {
        let board = |board: &OpenBoard| BoardRecord {
            name: board.name.clone(),
            game: GameRecord::of(&board.game),
            placement: board.placement.as_ref().map(PlacementRecord::of),
        };
        let record = DeskRecord {
            version: VERSION,
            chosen_use: self.chosen_use,
            on_picture: self.on_picture,
            current: self.current,
            boards: self.boards.iter().map(board).collect(),
        };
        serde_json::to_string(&record).expect("a record has only strings for keys")
    }

    /// The desk in `text`, unless that is damaged or from a later release.
    pub fn restored(text: &str) -> Option<Self> {
        let record: DeskRecord = serde_json::from_str(text).ok()?;
        let board = |stored: BoardRecord| {
            let game = stored.game.open()?;
            let placement = stored.placement.and_then(|place| place.open(game.shape()));
            Some(OpenBoard::new(stored.name, game, placement))
        };
        let desk = Self {
            chosen_use: record.chosen_use,
            on_picture: record.on_picture,
            current: record.current.min(record.boards.len().saturating_sub(1)),
            boards: record
                .boards
                .into_iter()
                .map(board)
                .collect::<Option<_>>()?,
            ..Self::default()
        };
        (record.version == VERSION).then_some(desk)
    }
}

impl PlacementRecord {
    fn of(placement: &Placement) -> Self {
        let corners = |cell| placement.location.corners(cell).map(Into::into);
        Self {
            picture: placement.picture.clone(),
            cells: placement.position.shape().cells().map(corners).collect(),
            position: PositionRecord::of(&placement.position),
            digit_height: placement.digit_height,
        }
    }

    fn open(self, shape: Shape) -> Option<Placement> {
        let position = self.position.open(shape)?;
        let cells: Vec<_> = self
            .cells
            .iter()
            .map(|cell| cell.map(Point::from))
            .collect();
        (cells.len() == shape.cell_count()).then(|| Placement {
            picture: self.picture,
            location: GridLocation::new(shape.size(), cells),
            position,
            digit_height: self.digit_height,
        })
    }
}
