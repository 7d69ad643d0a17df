//! Seeded chance, in the few forms that drawing needs.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::drawing::Point;

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `stream` of a seed is independent, so pictures can be drawn in any order.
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

    /// What `make` gives, with this probability.
    pub fn maybe<T>(&mut self, probability: f32, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.chance(probability).then(|| make(self))
    }

    /// One of `choices`, each as likely as its weight.
    pub fn weighted<T: Copy>(&mut self, choices: &[(u32, T)]) -> T {
        let chosen = choices.choose_weighted(&mut self.0, |choice| choice.0);
        chosen.expect("some choice has weight").1
    }

    /// An offset of up to `reach` along each axis.
    pub fn offset(&mut self, reach: f32) -> Point {
        Point::new(self.around_zero(reach), self.around_zero(reach))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// Anything from `-reach` to `reach`.
    pub fn around_zero(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        order.shuffle(&mut self.0);
        order
    }
}
