//! Seeded random numbers, in the forms that drawing needs.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::geometry::{Point, Rect};

pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The streams of a seed are independent, so images can be drawn in any order.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    /// An independent generator. Drawing from it leaves this one's sequence unchanged.
    pub fn fork(&self) -> Self {
        let mut generator = ChaCha8Rng::from_seed(self.0.get_seed());
        generator.set_stream(!self.0.get_stream());
        Self(generator)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    /// Calls `make` with the given probability.
    pub fn maybe<T>(&mut self, probability: f32, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.chance(probability).then(|| make(self))
    }

    /// Picks from `(weight, value)` pairs.
    pub fn weighted<T: Copy>(&mut self, choices: &[(u32, T)]) -> T {
        let chosen = choices.choose_weighted(&mut self.0, |choice| choice.0);
        chosen.expect("some choice has weight").1
    }

    /// A vector with components from `-extent` to `extent`.
    pub fn offset(&mut self, extent: f32) -> Point {
        Point::new(self.around_zero(extent), self.around_zero(extent))
    }

    pub fn point_in(&mut self, rect: Rect) -> Point {
        rect.at(self.between(0.0, 1.0), self.between(0.0, 1.0))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// A number from `-extent` to `extent`.
    pub fn around_zero(&mut self, extent: f32) -> f32 {
        self.between(-extent, extent)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// The numbers below `count`, in random order.
    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        order.shuffle(&mut self.0);
        order
    }
}
