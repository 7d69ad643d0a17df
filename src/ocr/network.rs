//! Runs the convolutional network that `tools/reader/train.py` defines and trains.

use nalgebra::{DMatrix, DVector};

/// The output channels of each 3×3 convolution, and whether the picture is then halved.
const CONVOLUTIONS: [(usize, bool); 4] = [(16, true), (32, true), (48, false), (48, true)];
/// The side of the picture that the convolutions leave.
const LAST_SIDE: usize = 3;
const HIDDEN: usize = 128;
/// Blank, 1 to 9, unreadable.
const CLASSES: usize = 11;

/// A square picture: a column per pixel, by rows, and a row per channel.
type Features = DMatrix<f32>;

pub(super) struct Network {
    convolutions: [Layer; CONVOLUTIONS.len()],
    hidden: Layer,
    output: Layer,
}

impl Network {
    pub fn load(mut bytes: &[u8]) -> Self {
        let mut channels = 1;
        let convolutions = CONVOLUTIONS.map(|(outputs, _)| {
            Layer::take(
                &mut bytes,
                9 * std::mem::replace(&mut channels, outputs),
                outputs,
            )
        });
        let hidden = Layer::take(&mut bytes, LAST_SIDE * LAST_SIDE * channels, HIDDEN);
        let output = Layer::take(&mut bytes, HIDDEN, CLASSES);
        assert!(bytes.is_empty(), "the weights are for another network");
        Self {
            convolutions,
            hidden,
            output,
        }
    }

    /// A score per class for a one-channel picture, as logarithms of odds.
    pub fn run(&self, picture: &[f32], mut side: usize) -> Vec<f32> {
        let mut features = Features::from_column_slice(1, side * side, picture);
        for (layer, (_, halve)) in self.convolutions.iter().zip(CONVOLUTIONS) {
            features = layer.apply(&neighbourhoods(&features, side));
            if halve {
                features = halved(&features, side);
                side /= 2;
            }
            rectify(&mut features);
        }
        let mut hidden = self.hidden.apply(&Features::from_column_slice(
            features.len(),
            1,
            features.as_slice(),
        ));
        rectify(&mut hidden);
        self.output.apply(&hidden).data.into()
    }
}

struct Layer {
    weights: DMatrix<f32>,
    biases: DVector<f32>,
}

impl Layer {
    fn take(bytes: &mut &[u8], inputs: usize, outputs: usize) -> Self {
        let mut floats = |count: usize| -> Vec<f32> {
            let taken = bytes
                .split_off(..4 * count)
                .expect("the weights are for another network");
            taken
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(f32::from_le_bytes)
                .collect()
        };
        Self {
            weights: DMatrix::from_vec(outputs, inputs, floats(outputs * inputs)),
            biases: DVector::from_vec(floats(outputs)),
        }
    }

    fn apply(&self, inputs: &Features) -> Features {
        let mut outputs = Features::from_vec(
            self.biases.len(),
            inputs.ncols(),
            self.biases.as_slice().repeat(inputs.ncols()),
        );
        outputs.gemm(1.0, &self.weights, inputs, 1.0);
        outputs
    }
}

/// Stacks the 3×3 pixels around each pixel, which makes a convolution one matrix product.
fn neighbourhoods(features: &Features, side: usize) -> Features {
    let channels = features.nrows();
    let (row, padded_row) = (side * channels, (side + 2) * channels);
    let mut padded = vec![0.0; padded_row * (side + 2)];
    for (to, from) in padded
        .chunks_exact_mut(padded_row)
        .skip(1)
        .zip(features.as_slice().chunks_exact(row))
    {
        to[channels..][..row].copy_from_slice(from);
    }
    let mut stacked = Vec::with_capacity(9 * features.len());
    for y in 0..side {
        for x in 0..side {
            for line in y..y + 3 {
                stacked
                    .extend_from_slice(&padded[line * padded_row + x * channels..][..3 * channels]);
            }
        }
    }
    Features::from_vec(9 * channels, side * side, stacked)
}

/// Keeps the greatest of each 2×2 pixels.
fn halved(features: &Features, side: usize) -> Features {
    let channels = features.nrows();
    let mut greatest = Vec::with_capacity(features.len() / 4);
    for rows in features.as_slice().chunks_exact(2 * side * channels) {
        let (upper, lower) = rows.split_at(side * channels);
        for (upper, lower) in upper
            .chunks_exact(2 * channels)
            .zip(lower.chunks_exact(2 * channels))
        {
            let ((a, b), (c, d)) = (upper.split_at(channels), lower.split_at(channels));
            greatest.extend(
                a.iter()
                    .zip(b)
                    .zip(c.iter().zip(d))
                    .map(|((a, b), (c, d))| a.max(*b).max(c.max(*d))),
            );
        }
    }
    Features::from_vec(channels, features.ncols() / 4, greatest)
}

fn rectify(features: &mut Features) {
    for value in features.as_mut_slice() {
        *value = value.max(0.0);
    }
}
