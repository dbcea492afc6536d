//! The command line.

mod adjudicate;
mod arguments;
mod cache;
mod check;
mod color;
mod files;
mod flags;
mod health;
mod mend;
mod path;
mod play;
mod position;
mod printout;
mod scene;
mod show;
mod values;

use std::{io::Write, process::ExitCode};

use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::printout::{Failure, Printout};
use crate::server::{self, log};

const EXAMPLES: &str = "\
Examples:
  arbiter                       Serve on 127.0.0.1:50051; `arbiter serve --help` has the flags
  arbiter move e4 e5 Ke3        Are these moves legal, and if not, why?
  arbiter show --moves 'e4 e5'  The board and its legal moves
  arbiter check games.pgn       Find the faults in a file of games
  arbiter mend games.pgn        Propose the games that were really played
  arbiter adjudicate --fen FEN  Rule on a flag fall, a resignation or a claim
  arbiter path g2 a8            A knight's shortest path
  arbiter color d3              Is d3 light or dark?

Exit status: 0 for an answer, 1 for an illegal move, no route or a failed check, 2 for bad input.";

/// A chess referee, as a gRPC service and on the command line
#[derive(Parser)]
#[command(name = "arbiter", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve gRPC, JSON and the playground until Ctrl-C or SIGTERM (the default)
    Serve(Serve),
    Move(play::Command),
    Show(show::Command),
    Check(check::Command),
    Mend(mend::Command),
    Adjudicate(adjudicate::Command),
    Path(path::Command),
    Color(color::Command),
    Health(health::Probe),
    Cache(cache::Command),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(arbiter completions bash)")]
    Completions {
        shell: Shell,
    },
}

#[derive(Args)]
struct Serve {
    /// How to write the log, on standard error. RUST_LOG filters it
    #[arg(long, env = "ARBITER_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: log::LogFormat,
    #[command(flatten)]
    config: server::Config,
}

pub fn run() -> ExitCode {
    let outcome = arguments::parse().and_then(|cli: Cli| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(Failure::failed)?;
        let answer = runtime.block_on(execute(cli.command.unwrap_or(Command::Serve(cli.serve))));
        // Dropping the runtime would wait for a name lookup that has timed out.
        runtime.shutdown_background();
        answer?.print()
    });
    ExitCode::from(outcome.unwrap_or_else(|failure| {
        writeln!(anstream::stderr(), "{}", failure.line(arguments::wants_json())).unwrap_or(());
        failure.status
    }))
}

async fn execute(command: Command) -> Result<Printout, Failure> {
    match command {
        Command::Serve(Serve { log_format, config }) => {
            let log = log::start(log_format).map_err(Failure::failed)?;
            let served = server::serve(config).await;
            if let Err(error) = &served {
                // Written directly, it would overtake the log, and block if that is unread.
                log.write_line(format_args!("error: {error}"));
            }
            Ok(Printout::new(String::new(), served.is_ok()))
        }
        Command::Move(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Mend(command) => command.run(),
        Command::Adjudicate(command) => command.run(),
        Command::Path(command) => command.run(),
        Command::Color(command) => command.run(),
        Command::Health(probe) => probe.run().await,
        Command::Cache(command) => command.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "arbiter", &mut script);
            Ok(Printout::new(String::from_utf8_lossy(&script).into(), true))
        }
    }
}
