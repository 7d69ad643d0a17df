//! A small inference engine for the networks that `tools/reader/networks.py` defines and trains.
//!
//! A weight file holds only convolutions, in the order in which they run. The graph is written in
//! code: a network's `forward` function gets a [`Layers`] cursor from its [`WeightFile`], and calls
//! one method for each layer or block. Each call consumes the weights that it needs, and maps one
//! [`Tensor`] to the next. Nearly all of the time is spent in [`conv`].

mod conv;
mod tensor;

use conv::ConvWeights;
pub(super) use tensor::Tensor;
use tensor::add_scaled;

const WRONG_WEIGHTS: &str = "the weight file is for another network";

/// The bytes of a weight file, aligned so that they can be read in place as little-endian `u16`s.
///
/// Each convolution is stored as its number of outputs, its number of inputs for each output, its
/// weights and its biases. [`ConvWeights`] gives their layout.
#[repr(C, align(2))]
pub(super) struct WeightFile<Bytes: ?Sized>(pub Bytes);

impl WeightFile<[u8]> {
    pub fn layers(&'static self) -> Layers {
        Layers(bytemuck::cast_slice(&self.0))
    }
}

/// The hyperparameters of a square convolution, in pixels. They mean what they do in PyTorch.
#[derive(Clone, Copy)]
pub(super) struct Conv2d {
    pub kernel: usize,
    pub stride: usize,
    pub padding: usize,
}

impl Conv2d {
    /// Halves the width and the height.
    pub const DOWNSAMPLE: Self = Self {
        kernel: 4,
        stride: 2,
        padding: 1,
    };

    /// Pads the input so that the output has the same size. `kernel` must be odd.
    pub const fn same(kernel: usize) -> Self {
        Self {
            kernel,
            stride: 1,
            padding: kernel / 2,
        }
    }

    /// Does not pad the input, so the output is `kernel - 1` pixels smaller.
    pub const fn valid(kernel: usize) -> Self {
        Self {
            kernel,
            stride: 1,
            padding: 0,
        }
    }
}

/// A cursor over the layers of a weight file that have not run yet.
pub(super) struct Layers(&'static [u16]);

impl Layers {
    pub fn conv2d(&mut self, input: &Tensor, conv: Conv2d) -> Tensor {
        let outputs = usize::from(self.take(1)[0]);
        let inputs = usize::from(self.take(1)[0]);
        let weights = ConvWeights {
            weights: self.take(outputs * inputs),
            biases: self.take(outputs),
        };
        conv::conv2d(input, weights, conv)
    }

    /// Applies one fully connected layer to each pixel: a 1×1 convolution.
    pub fn linear(&mut self, input: &Tensor) -> Tensor {
        self.conv2d(input, Conv2d::valid(1))
    }

    /// A residual block that gives each cell the context of its neighbours within `kernel`, its
    /// row, its column and the whole grid. `cells` is `[1, side, side, channels]`, as is the
    /// output.
    ///
    /// Rows and columns are average-pooled. The whole grid is average-pooled and max-pooled.
    pub fn axial_context_block(&mut self, cells: Tensor, kernel: usize) -> Tensor {
        let (side, channels) = (cells.side(), cells.channels());
        let mut row_means = vec![0.0; side * channels];
        let mut column_means = vec![0.0; side * channels];
        let mut grid_mean = vec![0.0; channels];
        let mut grid_max = vec![f32::MIN; channels];
        for (index, cell) in cells.pixels().enumerate() {
            let (row, column) = (index / side, index % side);
            let line_weight = 1.0 / side as f32;
            add_scaled(&mut row_means[row * channels..], cell, line_weight);
            add_scaled(&mut column_means[column * channels..], cell, line_weight);
            add_scaled(&mut grid_mean, cell, 1.0 / (side * side) as f32);
            for (max, value) in grid_max.iter_mut().zip(cell) {
                *max = value.max(*max);
            }
        }

        let mut hidden = self.conv2d(&cells, Conv2d::same(kernel));
        let rows = self.linear(&Tensor::new(row_means, 1, channels));
        let columns = self.linear(&Tensor::new(column_means, 1, channels));
        let pooled = [grid_mean, grid_max].concat();
        let grid = self.linear(&Tensor::new(pooled, 1, 2 * channels));
        for (index, cell) in hidden.pixels_mut().enumerate() {
            add_scaled(cell, rows.pixel(index / side), 1.0);
            add_scaled(cell, columns.pixel(index % side), 1.0);
            add_scaled(cell, grid.pixel(0), 1.0);
        }
        cells + self.linear(&hidden.relu())
    }

    /// A residual block in which each cell attends to the cells that resemble it. `cells` is
    /// `[1, side, side, channels]`, as is the output.
    pub fn attention_block(&mut self, cells: Tensor) -> Tensor {
        let keys = self.linear(&cells);
        let attended = attention(&keys, &cells);
        let hidden = self.linear(&cells.concat_channels(&attended));
        cells + self.linear(&hidden.relu())
    }

    /// The last linear layer, which gives each pixel its logits. Their number is padded to a
    /// multiple of 16.
    pub fn head(mut self, input: &Tensor) -> Tensor {
        let logits = self.linear(input);
        assert!(self.0.is_empty(), "{WRONG_WEIGHTS}");
        logits
    }

    fn take(&mut self, count: usize) -> &'static [u16] {
        self.0.split_off(..count).expect(WRONG_WEIGHTS)
    }
}

/// Self-attention with a Gaussian kernel. The keys are also the queries, and the weight between two
/// pixels is `exp(-distance²)`.
fn attention(keys: &Tensor, values: &Tensor) -> Tensor {
    let mut attended = values.zeros_like();
    for (query, output) in keys.pixels().zip(attended.pixels_mut()) {
        // With an extra 1 in the denominator, the output shows whether many pixels are alike.
        let mut total_weight = 1.0;
        for (key, value) in keys.pixels().zip(values.pixels()) {
            let squares = query.iter().zip(key).map(|(a, b)| (a - b).powi(2));
            let weight = (-squares.sum::<f32>()).exp();
            add_scaled(output, value, weight);
            total_weight += weight;
        }
        for sum in output {
            *sum /= total_weight;
        }
    }
    attended
}

/// The softmax of the first `N` logits.
pub(super) fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let max = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let exponentials: [f32; N] = std::array::from_fn(|index| (logits[index] - max).exp());
    let total: f32 = exponentials.iter().sum();
    exponentials.map(|exponential| exponential / total)
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
