//! A seeded mutation fuzzer for the parsers' tests.
//!
//! By default a test tries a few thousand inputs. Set `FUZZ_SECONDS` to run for that long instead,
//! and `FUZZ_SEED` to get different inputs.

use std::env;
use std::ops::Range;
use std::panic::{self, RefUnwindSafe};
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// The number of inputs that are tried unless `FUZZ_SECONDS` sets a time limit.
const DEFAULT_RUNS: u64 = 3000;
const MAX_MUTATIONS_PER_INPUT: usize = 6;
/// The longest range that one mutation replaces or copies, in bytes.
const MAX_RANGE_BYTES: usize = 120;

/// Calls `check` on random mutations of `samples`, some of which insert words from `dictionary`.
///
/// If `check` panics, the test fails with the input in its message.
pub(crate) fn run(samples: &[Vec<u8>], dictionary: &[&str], check: impl Fn(&[u8]) + RefUnwindSafe) {
    let time_limit = env_number("FUZZ_SECONDS").map(Duration::from_secs);
    let rng = &mut ChaCha8Rng::seed_from_u64(env_number("FUZZ_SEED").unwrap_or(0));
    let start = Instant::now();
    let (mut runs, mut slowest) = (0, Duration::ZERO);
    while time_limit.map_or(runs < DEFAULT_RUNS, |limit| start.elapsed() < limit) {
        let mut input = samples.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..=MAX_MUTATIONS_PER_INPUT) {
            mutate(&mut input, samples, dictionary, rng);
        }
        let run_start = Instant::now();
        let result = panic::catch_unwind(|| check(&input));
        assert!(result.is_ok(), "failed on b\"{}\"", input.escape_ascii());
        slowest = slowest.max(run_start.elapsed());
        runs += 1;
    }
    println!("{runs} inputs; the slowest took {slowest:?}");
}

fn env_number(name: &str) -> Option<u64> {
    let value = env::var(name).ok()?;
    Some(
        value
            .parse()
            .unwrap_or_else(|_| panic!("{name} must be a whole number")),
    )
}

fn mutate(input: &mut Vec<u8>, samples: &[Vec<u8>], dictionary: &[&str], rng: &mut ChaCha8Rng) {
    let range = random_range_in(input, rng);
    let word = dictionary.choose(rng).unwrap().as_bytes();
    let replacement = match rng.random_range(0..7) {
        0 => Vec::new(),
        1 => vec![rng.random()],
        2 => word.to_vec(),
        3 => word.repeat(rng.random_range(2..MAX_RANGE_BYTES)),
        4 => input[range.clone()].repeat(rng.random_range(2..20)),
        5 => {
            let other = samples.choose(rng).unwrap();
            other[random_range_in(other, rng)].to_vec()
        }
        _ => {
            // Replacing a byte everywhere tends to keep a grid square, which reaches deeper code.
            if let Some(&old) = input.get(range.start) {
                *input = Vec::from_iter(input.split(|&byte| byte == old)).join(word);
            }
            return;
        }
    };
    input.splice(range, replacement);
}

fn random_range_in(bytes: &[u8], rng: &mut ChaCha8Rng) -> Range<usize> {
    let start = rng.random_range(0..=bytes.len());
    let max_length = *[1, 4, MAX_RANGE_BYTES].choose(rng).unwrap();
    start..bytes.len().min(start + rng.random_range(0..=max_length))
}
