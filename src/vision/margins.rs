//! What is drawn around the edge of a cell, which is where variants show their extra rules.

/// Where a killer writes its sums and a diagonal passes, in samples from the cell's edge.
const CORNER: std::ops::Range<usize> = 4..8;
/// A cage's outline runs at most this many samples inside the cell's edge.
const DEEPEST_OUTLINE: usize = 7;

/// Amounts of ink, clockwise from the top left corner and from the top side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Margins {
    pub corners: [f32; 4],
    /// How much a line along the side stands out from what lies on both sides of it.
    pub outlines: [f32; 4],
}

impl Margins {
    /// `ink` is a cell's samples by rows, in levels.
    pub(super) fn measure(ink: &[f32], width: usize) -> Self {
        let height = ink.len() / width;
        let at = |x: usize, y: usize| ink[y * width + x];
        let corners =
            [(false, false), (true, false), (true, true), (false, true)].map(|(right, bottom)| {
                let from_edge = |far: bool, side: usize, depth: usize| {
                    if far { side - 1 - depth } else { depth }
                };
                let square = CORNER.flat_map(|y| {
                    CORNER
                        .map(move |x| at(from_edge(right, width, x), from_edge(bottom, height, y)))
                });
                square.sum::<f32>() / CORNER.len().pow(2) as f32
            });
        let row =
            |y| (width / 3..width * 3 / 4).map(|x| at(x, y)).sum::<f32>() / (width * 5 / 12) as f32;
        let column = |x| {
            (height / 3..height * 3 / 4).map(|y| at(x, y)).sum::<f32>() / (height * 5 / 12) as f32
        };
        let outlines = [
            ridge(std::array::from_fn(row)),
            ridge(std::array::from_fn(|depth| column(width - 1 - depth))),
            ridge(std::array::from_fn(|depth| row(height - 1 - depth))),
            ridge(std::array::from_fn(column)),
        ];
        Self { corners, outlines }
    }

    /// The same, as shares of `contrast`.
    pub(super) fn against(self, contrast: f32) -> Self {
        let [corners, outlines] =
            [self.corners, self.outlines].map(|inks| inks.map(|ink| ink / contrast));
        Self { corners, outlines }
    }
}

/// The most that any value rises above the lowest before it and the lowest after it.
fn ridge(profile: [f32; DEEPEST_OUTLINE + 1]) -> f32 {
    let lowest = |values: &[f32]| values.iter().copied().fold(f32::MAX, f32::min);
    let rises = (1..DEEPEST_OUTLINE)
        .map(|at| profile[at] - lowest(&profile[..at]).max(lowest(&profile[at + 1..])));
    rises.fold(0.0, f32::max)
}
