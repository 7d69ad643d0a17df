//! The commands. Each has a file with its own options and a function that runs it.
//!
//! [`solve`] and [`export`] have no name on the command line: one of them runs when no command is
//! given.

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
use super::exit::{ExitStatus, FatalError};
use super::options::CommonOptions;
use super::output::warnings::{warn_no_debug_output, warn_no_image};
use crate::messages::tr;

/// Each variant is described by the message `cli-help-VARIANT`.
#[derive(Subcommand)]
pub(super) enum CliCommand {
    Watch(watch::WatchArgs),
    Play(play::PlayArgs),
    Hint(CoachArgs<hint::HintArgs>),
    Steps(CoachArgs<steps::StepsArgs>),
    Check(CoachArgs<check::CheckArgs>),
    Candidates(CoachArgs<candidates::CandidatesArgs>),
    Fill(CoachArgs<fill::FillArgs>),
    Rate(CoachArgs<rate::RateArgs>),
    Count(count::CountArgs),
    Generate(generate::GenerateArgs),
    Regress(regress::RegressArgs),
    Completions { shell: clap_complete::Shell },
    Man,
}

impl CliCommand {
    /// Whether the command opens a window when the common options allow one.
    pub fn has_window(&self) -> bool {
        match self {
            Self::Watch(_) | Self::Play(_) => true,
            Self::Hint(args) => args.has_window(),
            Self::Check(args) => args.has_window(),
            _ => false,
        }
    }

    fn accepts_screen(&self) -> bool {
        !matches!(
            self,
            Self::Watch(_)
                | Self::Generate(_)
                | Self::Regress(_)
                | Self::Completions { .. }
                | Self::Man
        )
    }

    /// `program` builds the definition of the whole command line, for `completions` and `man`.
    pub fn run(
        &self,
        options: &CommonOptions,
        program: fn() -> clap::Command,
    ) -> Result<ExitStatus, FatalError> {
        if matches!(self, Self::Completions { .. } | Self::Man) {
            warn_no_image(options);
            warn_no_debug_output(options);
        }
        if options.screen && !self.accepts_screen() {
            return Err(FatalError(tr!("cli-command-has-no-screen")));
        }
        match self {
            Self::Watch(args) => watch::run(args, options),
            Self::Play(args) => play::run(args, options),
            Self::Hint(args) => args.run(options),
            Self::Steps(args) => args.run(options),
            Self::Check(args) => args.run(options),
            Self::Candidates(args) => args.run(options),
            Self::Fill(args) => args.run(options),
            Self::Rate(args) => args.run(options),
            Self::Count(args) => count::run(args, options),
            Self::Generate(args) => generate::run(args, options),
            Self::Regress(args) => regress::run(args, options),
            Self::Completions { shell } => completions::run(*shell, program()),
            Self::Man => man::run(&program()),
        }
    }
}
