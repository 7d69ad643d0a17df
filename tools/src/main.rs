//! What only developers run: `cargo tool NAME ARGUMENTS`.

mod draw;
mod guide;
mod hints;
mod samples;
mod solver_bench;
mod stress;
mod testdata;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo tool")]
enum Tool {
    /// Redraw the pictures of the guide to the techniques
    Guide,
    /// Time hints over whole games
    Hints(hints::Arguments),
    /// Draw what the reader is trained on
    Samples(samples::Arguments),
    /// Measure the solver
    SolverBench(solver_bench::Arguments),
    /// Score the reader on drawn and mistreated pictures
    Stress(stress::Arguments),
    /// Draw the cases in testdata/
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
