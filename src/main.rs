//! The `snapdoku` command.

fn main() -> std::process::ExitCode {
    snapdoku::run_command_line()
}
