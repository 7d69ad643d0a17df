//! The commands: a file each, with its own flags.

mod coach;
mod completions;
mod count;
pub(super) mod export;
mod generate;
mod man;
mod play;
mod regress;
pub(super) mod solve;
mod watch;

use clap::Subcommand;

use self::coach::command::Invocation;
use self::coach::{candidates, check, fill, hint, rate, steps};
use super::output::warnings::{excuse_picture, excuse_side_files};
use crate::cli::exit::{Exit, Failure};
use crate::cli::options::Options;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Answer each new puzzle on the clipboard, until closed
    Watch(watch::WatchArgs),
    /// Play a puzzle in the window, with the answer hidden
    Play(play::PlayArgs),
    /// Explain the easiest next move
    Hint(Invocation<hint::HintArgs>),
    /// List every move to the end, in rounds
    Steps(Invocation<steps::StepsArgs>),
    /// Name the wrong entries, without giving the answer
    Check(Invocation<check::CheckArgs>),
    /// Show what each empty cell can hold, or where a digit can go
    Candidates(Invocation<candidates::CandidatesArgs>),
    /// Make the routine moves, and leave the hard part
    Fill(Invocation<fill::FillArgs>),
    /// Tell the difficulty, and the hardest technique needed
    Rate(Invocation<rate::RateArgs>),
    /// Print the number of solutions
    Count(count::CountArgs),
    /// Make puzzles with exactly one solution; 9×9 unless --box says otherwise
    Generate(generate::GenerateArgs),
    /// Read saved pictures again, and compare each with the NAME.txt beside it
    Regress(regress::RegressArgs),
    /// Print a script that completes commands and options in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

impl Command {
    /// Whether it opens a window, where the options allow one.
    pub fn has_window(&self) -> bool {
        match self {
            Self::Hint(hint) => hint.has_window(),
            Self::Check(check) => check.has_window(),
            _ => matches!(self, Self::Watch(_) | Self::Play(_)),
        }
    }

    pub fn is_generate(&self) -> bool {
        matches!(self, Self::Generate(_))
    }

    /// `grammar` gives the whole program's, for the commands that describe it.
    pub fn run(&self, options: &Options, grammar: fn() -> clap::Command) -> Result<Exit, Failure> {
        if matches!(self, Self::Completions { .. } | Self::Man) {
            excuse_picture(options);
            excuse_side_files(options);
        }
        if options.screen
            && matches!(
                self,
                Self::Watch(_)
                    | Self::Generate(_)
                    | Self::Regress(_)
                    | Self::Completions { .. }
                    | Self::Man
            )
        {
            return Err(Failure::new(
                "this command does not read the screen; leave out --screen",
            ));
        }
        match self {
            Self::Watch(args) => watch::run(args, options),
            Self::Play(args) => play::run(args, options),
            Self::Hint(hint) => hint.run(options),
            Self::Steps(steps) => steps.run(options),
            Self::Check(check) => check.run(options),
            Self::Candidates(candidates) => candidates.run(options),
            Self::Fill(fill) => fill.run(options),
            Self::Rate(rate) => rate.run(options),
            Self::Count(args) => count::run(args, options),
            Self::Generate(args) => generate::run(args, options),
            Self::Regress(args) => regress::run(args, options),
            Self::Completions { shell } => completions::run(*shell, grammar()),
            Self::Man => man::run(&grammar()),
        }
    }
}
