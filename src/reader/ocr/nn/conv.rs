//! Direct 2D convolution.
//!
//! The matrices are so small that a general matrix product spends more time packing them than
//! multiplying them.

use multiversion::multiversion;

use super::{Conv2d, Tensor};

/// Output channels that are computed together, in SIMD lanes. Every layer's outputs are padded to a
/// multiple of this.
const LANES: usize = 16;
/// Output pixels that are computed together, so that each weight is loaded once for all of them.
const BLOCK_PIXELS: usize = 4;

/// The parameters of one convolution, as bfloat16.
#[derive(Clone, Copy)]
pub(super) struct ConvWeights<'a> {
    /// `[outputs / LANES, kernel, kernel, input channels, LANES]`.
    pub weights: &'a [u16],
    /// `[outputs]`.
    pub biases: &'a [u16],
}

/// The part of a padded input that each output pixel is computed from.
struct ReceptiveFields<'a> {
    values: &'a [f32],
    /// For each output pixel, the index in `values` of the top left corner of its field.
    starts: Vec<usize>,
    /// The number of values in one row of a field.
    row_length: usize,
    /// The number of values from the start of one row to the start of the next.
    row_stride: usize,
}

pub(super) fn conv2d(input: &Tensor, weights: ConvWeights, conv: Conv2d) -> Tensor {
    let channels = input.channels();
    let padded_side = input.side() + 2 * conv.padding;
    let output_side = (padded_side - conv.kernel) / conv.stride + 1;
    let mut starts = Vec::with_capacity(input.batch_size() * output_side.pow(2));
    for image in 0..input.batch_size() {
        for y in 0..output_side {
            let row_start = (image * padded_side + y * conv.stride) * padded_side;
            starts.extend((0..output_side).map(|x| (row_start + x * conv.stride) * channels));
        }
    }
    let fields = ReceptiveFields {
        values: &input.padded_values(conv.padding),
        starts,
        row_length: conv.kernel * channels,
        row_stride: padded_side * channels,
    };
    let outputs = conv_kernel(&fields, weights);
    Tensor::new(outputs, output_side, weights.biases.len())
}

/// Returns `[fields, outputs]`. The sums have a fixed order and use no fused multiply-add, so every
/// instruction set gives the same bits.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn conv_kernel(fields: &ReceptiveFields, weights: ConvWeights) -> Vec<f32> {
    let biases = weights.biases.as_chunks::<LANES>().0;
    let weights = weights.weights.as_chunks::<LANES>().0;
    let groups = biases.len();
    let mut outputs = vec![[0.0; LANES]; fields.starts.len() * groups];
    let blocks = fields.starts.chunks(BLOCK_PIXELS);
    for (starts, outputs) in blocks.zip(outputs.chunks_mut(BLOCK_PIXELS * groups)) {
        for (group, weights) in weights.chunks_exact(weights.len() / groups).enumerate() {
            let sums = convolve_block(fields, starts, weights, &biases[group]);
            // Moving `sums` into an iterator could keep it out of registers.
            for pixel in 0..starts.len() {
                outputs[pixel * groups + group] = sums[pixel];
            }
        }
    }
    outputs.into_flattened()
}

/// Computes one group of output channels for the fields at `starts`. A short last block repeats its
/// last field.
///
/// This must be inlined to be compiled for each of [`conv_kernel`]'s instruction sets.
#[inline(always)]
fn convolve_block(
    fields: &ReceptiveFields,
    starts: &[usize],
    weights: &[[u16; LANES]],
    biases: &[u16; LANES],
) -> [[f32; LANES]; BLOCK_PIXELS] {
    let mut sums = [bf16_to_f32(biases); BLOCK_PIXELS];
    for (row, weights) in weights.chunks_exact(fields.row_length).enumerate() {
        let mut inputs: [&[f32]; BLOCK_PIXELS] = [&[]; BLOCK_PIXELS];
        for (pixel, input) in inputs.iter_mut().enumerate() {
            let start = starts[pixel.min(starts.len() - 1)] + row * fields.row_stride;
            *input = &fields.values[start..][..weights.len()];
        }
        for (index, weights) in weights.iter().enumerate() {
            let weights = bf16_to_f32(weights);
            for pixel in 0..BLOCK_PIXELS {
                let input = inputs[pixel][index];
                sums[pixel] = per_lane(|lane| sums[pixel][lane] + weights[lane] * input);
            }
        }
    }
    sums
}

/// A bfloat16 is the upper half of an `f32`. It halves the weight files at no cost in accuracy.
#[inline(always)]
fn bf16_to_f32(lanes: &[u16; LANES]) -> [f32; LANES] {
    per_lane(|lane| f32::from_bits(u32::from(lanes[lane]) << 16))
}

/// [`std::array::from_fn`], unrolled so that it is vectorised under every build profile.
///
/// Without link-time optimisation, `from_fn` and `map` make a function call for each element, and
/// the networks run many times slower. A `for` loop is not vectorised with debug assertions.
#[inline(always)]
#[rustfmt::skip]
fn per_lane(f: impl Fn(usize) -> f32) -> [f32; LANES] {
    [
        f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7),
        f(8), f(9), f(10), f(11), f(12), f(13), f(14), f(15),
    ]
}
