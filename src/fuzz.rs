//! A seeded mutation fuzzer for the tests of parsers.
//!
//! A test runs a few thousand inputs. With `FUZZ_SECONDS` set it runs for that long instead, from
//! `FUZZ_SEED`.

use std::env;
use std::panic::{self, RefUnwindSafe};
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const QUICK_RUNS: u64 = 3000;
const MOST_MUTATIONS: usize = 6;
/// The longest piece that one mutation moves, in bytes.
const LONGEST_PIECE: usize = 120;

/// Gives `check` mutations of the `samples`, with `words` spliced in. A panic prints its input.
pub(crate) fn run(samples: &[Vec<u8>], words: &[&str], check: impl Fn(&[u8]) + RefUnwindSafe) {
    let setting = |name| {
        env::var(name)
            .ok()
            .map(|value| value.parse().expect("a whole number"))
    };
    let duration = setting("FUZZ_SECONDS").map(Duration::from_secs);
    let rng = &mut ChaCha8Rng::seed_from_u64(setting("FUZZ_SEED").unwrap_or(0));
    let started = Instant::now();
    let (mut runs, mut slowest) = (0, Duration::ZERO);
    while duration.map_or(runs < QUICK_RUNS, |duration| started.elapsed() < duration) {
        let mut input = samples.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..=MOST_MUTATIONS) {
            mutate(&mut input, samples, words, rng);
        }
        let run_started = Instant::now();
        let result = panic::catch_unwind(|| check(&input));
        assert!(result.is_ok(), "failed on b\"{}\"", input.escape_ascii());
        slowest = slowest.max(run_started.elapsed());
        runs += 1;
    }
    println!("{runs} inputs; the slowest took {slowest:?}");
}

fn mutate(input: &mut Vec<u8>, samples: &[Vec<u8>], words: &[&str], rng: &mut ChaCha8Rng) {
    let piece_of = |bytes: &[u8], rng: &mut ChaCha8Rng| {
        let start = rng.random_range(0..=bytes.len());
        let longest = *[1, 4, LONGEST_PIECE].choose(rng).unwrap();
        start..bytes.len().min(start + rng.random_range(0..=longest))
    };
    let place = piece_of(input, rng);
    let word = words.choose(rng).unwrap().as_bytes();
    let replacement = match rng.random_range(0..7) {
        0 => Vec::new(),
        1 => vec![rng.random()],
        2 => word.to_vec(),
        3 => word.repeat(rng.random_range(2..LONGEST_PIECE)),
        4 => input[place.clone()].repeat(rng.random_range(2..20)),
        5 => {
            let other = samples.choose(rng).unwrap();
            other[piece_of(other, rng)].to_vec()
        }
        _ => {
            // The same change in every row keeps a grid square, and so gets further.
            let old = input.get(place.start).copied();
            let swap = |byte: &u8| {
                if Some(*byte) == old {
                    word.to_vec()
                } else {
                    vec![*byte]
                }
            };
            *input = input.iter().flat_map(swap).collect();
            return;
        }
    };
    input.splice(place, replacement);
}
