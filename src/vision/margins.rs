//! What is drawn around the edge of a cell, which is where variants show their extra rules.

/// Where a killer writes its sums and a diagonal passes, in samples from the cell's edge.
const CORNER: std::ops::Range<usize> = 4..8;
/// A cage's outline runs at most this many samples inside the cell's edge.
const DEEPEST_OUTLINE: usize = 7;

/// Amounts of ink, clockwise from the top left corner and from the top side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Margins {
    pub corners: [f32; 4],
    pub outlines: [Outline; 4],
}

/// The strongest line along one side of a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outline {
    /// How much it stands out from what lies on both sides of it.
    pub ink: f32,
    /// How much it changes from sample to sample, as a share of that. A dashed line changes most.
    pub roughness: f32,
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
        let outlines = [
            Outline::find(width, |depth, x| at(x, depth)),
            Outline::find(height, |depth, y| at(width - 1 - depth, y)),
            Outline::find(width, |depth, x| at(x, height - 1 - depth)),
            Outline::find(height, at),
        ];
        Self { corners, outlines }
    }

    /// The same, as shares of `contrast`.
    pub(super) fn against(self, contrast: f32) -> Self {
        Self {
            corners: self.corners.map(|ink| ink / contrast),
            outlines: self.outlines.map(|outline| Outline {
                ink: outline.ink / contrast,
                ..outline
            }),
        }
    }
}

impl Outline {
    /// `ink` takes a depth and a place along a side of this `length`.
    fn find(length: usize, ink: impl Fn(usize, usize) -> f32) -> Self {
        // This stretch keeps clear of the corners and of a cage's sum.
        let stretch = length / 3..length * 3 / 4;
        let mean = |measure: &dyn Fn(usize) -> f32| {
            stretch.clone().map(measure).sum::<f32>() / stretch.len() as f32
        };
        let profile: [f32; DEEPEST_OUTLINE + 1] =
            std::array::from_fn(|depth| mean(&|along| ink(depth, along)));
        let lowest = |values: &[f32]| values.iter().copied().fold(f32::MAX, f32::min);
        let rises = (1..DEEPEST_OUTLINE).map(|depth| {
            (
                depth,
                profile[depth] - lowest(&profile[..depth]).max(lowest(&profile[depth + 1..])),
            )
        });
        let highest = rises
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .filter(|&(_, rise)| rise > 0.0);
        highest.map_or(Self::default(), |(depth, rise)| Self {
            ink: rise,
            roughness: mean(&|along| (ink(depth, along + 1) - ink(depth, along)).abs()) / rise,
        })
    }
}
