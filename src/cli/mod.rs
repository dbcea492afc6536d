//! The command line.

mod ask;
mod cache;
mod drawing;
mod health;
mod logging;
mod report;
mod scene;
mod values;

use std::{
    env,
    io::{ErrorKind, Write},
    process::ExitCode,
};

use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use self::report::{Failure, Printout};
use crate::server;

const EXAMPLES: &str = "\
Examples:
  arbiter                       Serve gRPC on 127.0.0.1:50051
  arbiter color d3              Is d3 light or dark?
  arbiter path g2 a8            A knight's shortest path
  arbiter move Nf3              Is this move legal, and if not, why?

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
    /// Serve gRPC until SIGINT or SIGTERM (the default)
    Serve(Serve),
    Color(ask::Color),
    Path(ask::Path),
    Move(ask::Move),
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
    log_format: logging::Format,
    #[command(flatten)]
    config: server::Config,
}

fn parse() -> Cli {
    let mut command = without_empty_variables(Cli::command());
    // The server's flags are also at the top level, where a bad variable would fail any command.
    if env::args_os().nth(1).is_some_and(|name| command.find_subcommand(name).is_some()) {
        command = command.mut_args(|flag| flag.env(None));
    }
    Cli::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

/// Deployment templates write an empty variable to mean one that is not set.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty =
        |flag: &Arg| flag.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
    command
        .mut_args(|flag| if is_empty(&flag) { flag.env(None) } else { flag })
        .mut_subcommands(without_empty_variables)
}

pub fn run() -> ExitCode {
    let cli = parse();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let outcome = runtime.map_err(Failure::failed).and_then(|runtime| {
        let answer = runtime.block_on(execute(cli.command.unwrap_or(Command::Serve(cli.serve))));
        // Dropping the runtime would wait for a name lookup that has timed out.
        runtime.shutdown_background();
        print(&answer?)
    });
    ExitCode::from(outcome.unwrap_or_else(|Failure { message, status }| {
        writeln!(anstream::stderr(), "error: {message}").unwrap_or(());
        status
    }))
}

/// anstream drops the colours under `NO_COLOR`, and when the output is not a terminal.
fn print(answer: &Printout) -> Result<u8, Failure> {
    let mut out = anstream::stdout();
    match out.write_all(answer.text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::bad_input(format!("cannot write the answer: {error}")))
        }
        _ => Ok((!answer.is_yes).into()),
    }
}

async fn execute(command: Command) -> Result<Printout, Failure> {
    match command {
        Command::Serve(Serve { log_format, config }) => {
            let log = logging::start(log_format).map_err(Failure::failed)?;
            let served = server::serve(config).await;
            if let Err(error) = &served {
                // Written directly, it would overtake the log, and block if that is unread.
                log.write_line(format_args!("error: {error}"));
            }
            Ok(Printout { text: String::new(), is_yes: served.is_ok() })
        }
        Command::Color(question) => question.ask().await,
        Command::Path(question) => question.ask().await,
        Command::Move(question) => question.ask().await,
        Command::Health(probe) => probe.run().await,
        Command::Cache(command) => command.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "arbiter", &mut script);
            Ok(Printout { text: String::from_utf8_lossy(&script).into(), is_yes: true })
        }
    }
}
