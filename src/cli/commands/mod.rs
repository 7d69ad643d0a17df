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

use self::coach::command::CoachArgs;
use self::coach::{candidates, check, fill, hint, rate, steps};
use super::output::warnings::{warn_no_debug_output, warn_no_image};
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::CommonOptions;

#[derive(Subcommand)]
pub(super) enum CliCommand {
    /// Answer each new puzzle on the clipboard, until closed
    Watch(watch::WatchArgs),
    /// Play a puzzle in the window, with the answer hidden
    Play(play::PlayArgs),
    /// Explain the easiest next move
    Hint(CoachArgs<hint::HintArgs>),
    /// List every move to the end, in rounds
    Steps(CoachArgs<steps::StepsArgs>),
    /// Name the wrong entries, without giving the answer
    Check(CoachArgs<check::CheckArgs>),
    /// Show what each empty cell can hold, or where a digit can go
    Candidates(CoachArgs<candidates::CandidatesArgs>),
    /// Make the routine moves, and leave the hard part
    Fill(CoachArgs<fill::FillArgs>),
    /// Tell the difficulty, and the hardest technique needed
    Rate(CoachArgs<rate::RateArgs>),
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

impl CliCommand {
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
    pub fn run(
        &self,
        options: &CommonOptions,
        definition: fn() -> clap::Command,
    ) -> Result<ExitStatus, FatalError> {
        if matches!(self, Self::Completions { .. } | Self::Man) {
            warn_no_image(options);
            warn_no_debug_output(options);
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
            return Err(FatalError::new(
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
            Self::Completions { shell } => completions::run(*shell, definition()),
            Self::Man => man::run(&definition()),
        }
    }
}
