//! Development tools. Run one with `cargo tool NAME ARGUMENTS`.

mod guide;
mod hints;
mod samples;
mod solver_bench;
mod stress;
mod synth;
mod testdata;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo tool")]
enum Tool {
    /// Redraw the images in the guide to solving techniques
    Guide,
    /// Time hints over whole games
    Hints(hints::Arguments),
    /// Generate training data for the reader
    Samples(samples::Arguments),
    /// Benchmark the solver
    SolverBench(solver_bench::Arguments),
    /// Score the reader on synthetic images
    Stress(stress::Arguments),
    /// Draw the cases that are missing from testdata/
    Testdata,
}

fn main() -> anyhow::Result<()> {
    match Tool::parse() {
        Tool::Guide => guide::run(),
        Tool::Hints(arguments) => hints::run(arguments),
        Tool::Samples(arguments) => samples::run(arguments),
        Tool::SolverBench(arguments) => solver_bench::run(arguments),
        Tool::Stress(arguments) => stress::run(arguments),
        Tool::Testdata => testdata::run(),
    }
}
