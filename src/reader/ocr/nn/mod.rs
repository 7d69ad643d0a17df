//! Runs the layers that `tools/reader/networks.py` defines and trains.
//!
//! A general matrix product spent more time packing these small matrices than multiplying them.

use std::borrow::Cow;

use multiversion::multiversion;

/// Outputs that are summed side by side. Each layer has a multiple of this many.
const LANES: usize = 16;
/// Pixels that share one pass over the weights.
const PIXELS: usize = 4;

/// A file of weights, aligned so that it can be read in place.
#[repr(C, align(2))]
pub(super) struct Weights<Bytes: ?Sized>(pub Bytes);

impl Weights<[u8]> {
    /// Each layer is its numbers of outputs and inputs, its weights by group of outputs and then by
    /// input, and its biases. Each takes 16 bits.
    pub fn layers(&'static self) -> Layers {
        Layers(bytemuck::cast_slice(&self.0))
    }
}

/// The layers that have not yet been run.
pub(super) struct Layers(&'static [u16]);

impl Layers {
    /// A convolution whose windows are `kernel` wide and `stride` apart, then a rectifier.
    pub fn convolve(
        &mut self,
        input: &Features,
        kernel: usize,
        stride: usize,
        padding: usize,
    ) -> Features {
        self.slide(input, kernel, stride, padding).rectified()
    }

    /// Lets each cell of one grid see its neighbours within `kernel`, its row, its column and the whole.
    pub fn consult(&mut self, mut cells: Features, kernel: usize) -> Features {
        let (side, channels) = (cells.side, cells.channels);
        let [mut rows, mut columns] = [(); 2].map(|()| vec![0.0; side * channels]);
        let (mut mean, mut highest) = (vec![0.0; channels], vec![f32::MIN; channels]);
        for (nth, cell) in cells.pixels().enumerate() {
            add(&mut rows[nth / side * channels..], cell, 1.0 / side as f32);
            add(
                &mut columns[nth % side * channels..],
                cell,
                1.0 / side as f32,
            );
            add(&mut mean, cell, 1.0 / (side * side) as f32);
            highest
                .iter_mut()
                .zip(cell)
                .for_each(|(highest, value)| *highest = value.max(*highest));
        }
        let mut hidden = self.slide(&cells, kernel, 1, kernel / 2);
        let summaries = [
            (rows, channels),
            (columns, channels),
            ([mean, highest].concat(), 2 * channels),
        ];
        let [rows, columns, whole] =
            summaries.map(|(values, channels)| self.mix(&Features::new(values, channels, 1)));
        for (nth, cell) in hidden.values.chunks_exact_mut(hidden.channels).enumerate() {
            for summary in [
                rows.pixel(nth / side),
                columns.pixel(nth % side),
                whole.pixel(0),
            ] {
                add(cell, summary, 1.0);
            }
        }
        add(
            &mut cells.values,
            &self.mix(&hidden.rectified()).values,
            1.0,
        );
        cells
    }

    /// Lets each cell of one grid see the cells that are like it.
    pub fn compare(&mut self, mut cells: Features) -> Features {
        let keys = self.mix(&cells);
        let beside_its_like = |(key, cell): (&[f32], &[f32])| {
            let (mut alike, mut total) = (vec![0.0; cells.channels], 1.0);
            for (other_key, other) in keys.pixels().zip(cells.pixels()) {
                let distance: f32 = key
                    .iter()
                    .zip(other_key)
                    .map(|(a, b)| (a - b).powi(2))
                    .sum();
                let likeness = (-distance).exp();
                add(&mut alike, other, likeness);
                total += likeness;
            }
            alike.iter_mut().for_each(|sum| *sum /= total);
            [cell, &alike].concat()
        };
        let pairs = keys.pixels().zip(cells.pixels()).flat_map(beside_its_like);
        let hidden = self.mix(&Features::new(
            pairs.collect(),
            2 * cells.channels,
            cells.side,
        ));
        add(
            &mut cells.values,
            &self.mix(&hidden.rectified()).values,
            1.0,
        );
        cells
    }

    /// The last layer, which gives each pixel its scores.
    pub fn score(mut self, input: &Features) -> Features {
        let scores = self.mix(input);
        assert!(self.0.is_empty(), "the weights are for another network");
        scores
    }

    fn mix(&mut self, input: &Features) -> Features {
        self.slide(input, 1, 1, 0)
    }

    fn slide(
        &mut self,
        input: &Features,
        kernel: usize,
        stride: usize,
        padding: usize,
    ) -> Features {
        let mut take = |count: usize| {
            self.0
                .split_off(..count)
                .expect("the weights are for another network")
        };
        let [outputs, inputs] = [(); 2].map(|()| usize::from(take(1)[0]));
        let (weights, biases) = (take(outputs * inputs), take(outputs));
        let (from, channels) = (input.side + 2 * padding, input.channels);
        let side = (from - kernel) / stride + 1;
        let corners = (0..input.values.len() / channels / input.side.pow(2))
            .flat_map(|picture| (0..side).map(move |y| picture * from + y * stride))
            .flat_map(|row| (0..side).map(move |x| (row * from + x * stride) * channels));
        let windows = Windows {
            values: &input.padded(padding),
            corners: corners.collect(),
            length: kernel * channels,
            pitch: from * channels,
        };
        Features::new(weigh(&windows, weights, biases), outputs, side)
    }
}

/// Square pictures of one size, by pictures, rows, columns and channels.
pub(super) struct Features {
    values: Vec<f32>,
    channels: usize,
    side: usize,
}

impl Features {
    pub fn new(values: Vec<f32>, channels: usize, side: usize) -> Self {
        Self {
            values,
            channels,
            side,
        }
    }

    pub fn pixels(&self) -> impl ExactSizeIterator<Item = &[f32]> {
        self.values.chunks_exact(self.channels)
    }

    pub fn pixel(&self, nth: usize) -> &[f32] {
        &self.values[nth * self.channels..][..self.channels]
    }

    fn rectified(mut self) -> Self {
        self.values
            .iter_mut()
            .for_each(|value| *value = value.max(0.0));
        self
    }

    /// The values, with a margin of zeros around each picture.
    fn padded(&self, margin: usize) -> Cow<'_, [f32]> {
        if margin == 0 {
            return Cow::from(&self.values);
        }
        let (side, row) = (self.side + 2 * margin, self.side * self.channels);
        let mut padded = vec![0.0; self.values.len() / self.side.pow(2) * side * side];
        for (nth, values) in self.values.chunks_exact(row).enumerate() {
            let y = nth / self.side * side + nth % self.side + margin;
            padded[(y * side + margin) * self.channels..][..row].copy_from_slice(values);
        }
        padded.into()
    }
}

/// The inputs of each output pixel: rows of `length` values, `pitch` apart, from its corner on.
struct Windows<'a> {
    values: &'a [f32],
    corners: Vec<usize>,
    length: usize,
    pitch: usize,
}

/// Multiplies and adds in two steps and in a fixed order, so that every processor gives the same sums.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn weigh(windows: &Windows, weights: &[u16], biases: &[u16]) -> Vec<f32> {
    let (weights, biases) = (
        weights.as_chunks::<LANES>().0,
        biases.as_chunks::<LANES>().0,
    );
    let mut outputs = vec![[0.0; LANES]; windows.corners.len() * biases.len()];
    for (corners, outputs) in windows
        .corners
        .chunks(PIXELS)
        .zip(outputs.chunks_mut(PIXELS * biases.len()))
    {
        for (group, (&bias, weights)) in biases
            .iter()
            .zip(weights.chunks_exact(weights.len() / biases.len()))
            .enumerate()
        {
            let mut sums = [bias.map(widen); PIXELS];
            for (row, weights) in weights.chunks_exact(windows.length).enumerate() {
                let inputs: [_; PIXELS] = std::array::from_fn(|pixel| {
                    &windows.values[corners[pixel.min(corners.len() - 1)] + row * windows.pitch..]
                        [..weights.len()]
                });
                for (nth, weights) in weights.iter().enumerate() {
                    let weights = weights.map(widen);
                    for pixel in 0..PIXELS {
                        let input = inputs[pixel][nth];
                        // A loop over the lanes is not vectorised in builds with debug assertions.
                        sums[pixel] =
                            std::array::from_fn(|lane| sums[pixel][lane] + weights[lane] * input);
                    }
                }
            }
            for (outputs, sums) in outputs.chunks_exact_mut(biases.len()).zip(sums) {
                outputs[group] = sums;
            }
        }
    }
    outputs.into_flattened()
}

/// A weight is the upper half of an `f32`, which halves the program's size at no cost in accuracy.
#[inline(always)]
fn widen(weight: u16) -> f32 {
    f32::from_bits(u32::from(weight) << 16)
}

fn add(sums: &mut [f32], values: &[f32], weight: f32) {
    sums.iter_mut()
        .zip(values)
        .for_each(|(sum, value)| *sum += weight * value);
}

/// Turns scores, which are logarithms of odds, into probabilities.
pub(super) fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|nth| (scores[nth] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// The probability that goes with one score.
pub(super) fn sigmoid(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}
