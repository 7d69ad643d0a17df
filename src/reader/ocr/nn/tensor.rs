//! The activations that pass between layers.

use std::borrow::Cow;
use std::ops::Add;

/// A batch of square feature maps with the channels last: `[batch, side, side, channels]`.
pub(in crate::reader::ocr) struct Tensor {
    values: Vec<f32>,
    side: usize,
    channels: usize,
}

impl Tensor {
    /// The batch size follows from the number of `values`.
    pub fn new(values: Vec<f32>, side: usize, channels: usize) -> Self {
        Self {
            values,
            side,
            channels,
        }
    }

    pub(super) fn zeros_like(&self) -> Self {
        Self::new(vec![0.0; self.values.len()], self.side, self.channels)
    }

    pub(super) fn batch_size(&self) -> usize {
        self.values.len() / self.channels / self.side.pow(2)
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    pub(super) fn channels(&self) -> usize {
        self.channels
    }

    /// The channels of each pixel, in row-major order through the whole batch.
    #[inline]
    pub fn pixels(&self) -> impl ExactSizeIterator<Item = &[f32]> {
        self.values.chunks_exact(self.channels)
    }

    #[inline]
    pub(super) fn pixels_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_exact_mut(self.channels)
    }

    #[inline]
    pub fn pixel(&self, index: usize) -> &[f32] {
        &self.values[index * self.channels..][..self.channels]
    }

    pub fn relu(mut self) -> Self {
        for value in &mut self.values {
            *value = value.max(0.0);
        }
        self
    }

    /// Appends the channels of each pixel of `other` to those of the same pixel here.
    pub fn concat_channels(&self, other: &Self) -> Self {
        let mut values = Vec::with_capacity(self.values.len() + other.values.len());
        for (first, second) in self.pixels().zip(other.pixels()) {
            values.extend_from_slice(first);
            values.extend_from_slice(second);
        }
        Self::new(values, self.side, self.channels + other.channels)
    }

    /// The values, with `padding` pixels of zeros around each feature map.
    pub(super) fn padded_values(&self, padding: usize) -> Cow<'_, [f32]> {
        if padding == 0 {
            return Cow::from(&self.values);
        }
        let padded_side = self.side + 2 * padding;
        let row_length = self.side * self.channels;
        let mut padded = vec![0.0; self.batch_size() * padded_side.pow(2) * self.channels];
        for (index, row) in self.values.chunks_exact(row_length).enumerate() {
            let y = index / self.side * padded_side + index % self.side + padding;
            let start = (y * padded_side + padding) * self.channels;
            padded[start..][..row_length].copy_from_slice(row);
        }
        padded.into()
    }
}

/// The element-wise sum of two tensors of the same shape.
impl Add for Tensor {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        add_scaled(&mut self.values, &other.values, 1.0);
        self
    }
}

/// `sums += scale * values`, as far as the shorter slice reaches.
#[inline]
pub(super) fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}
