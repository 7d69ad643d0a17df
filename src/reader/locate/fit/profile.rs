//! Projection profiles: an image averaged along one axis.

/// Values along an axis, stored as prefix sums so that the mean of any window takes constant time.
pub(super) struct Profile {
    prefix_sums: Vec<f32>,
}

impl Profile {
    pub fn new(values: &[f32]) -> Self {
        let sums = values.iter().scan(0.0, |sum, value| {
            *sum += value;
            Some(*sum)
        });
        Self {
            prefix_sums: std::iter::once(0.0).chain(sums).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.prefix_sums.len() - 1
    }

    /// The mean within `radius` samples of `centre`. Values beyond the ends count as 0.
    #[inline]
    pub fn mean_around(&self, centre: f32, radius: f32) -> f32 {
        (self.sum_before(centre + radius) - self.sum_before(centre - radius)) / (2.0 * radius)
    }

    #[inline]
    fn sum_before(&self, position: f32) -> f32 {
        let position = position.max(0.0).min(self.prefix_sums.len() as f32 - 1.001);
        let index = position as u32;
        let before = self.prefix_sums[index as usize];
        let after = self.prefix_sums[index as usize + 1];
        before + (after - before) * (position - index as f32)
    }
}
