//! What the arguments need beyond clap.

use std::env;

use clap::{Arg, Command, Parser, error::ContextKind};

use super::printout::Failure;

pub fn parse<Cli: Parser>() -> Result<Cli, Failure> {
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    if words
        .array_windows()
        .any(|[board, next]| board.matches('/').count() >= 7 && ["w", "b"].contains(&&**next))
    {
        let problem = "a FEN has spaces, so put it in quotes: --fen '4k3/8/8/8/8/8/8/4K3 w - -'";
        return Err(Failure::bad_input(problem));
    }
    // The server's flags are also at the top level, where a bad variable would fail any command.
    let mut command = without_empty_variables(Cli::command()).mut_args(|flag| flag.hide(true));
    if words.get(1).is_some_and(|name| command.find_subcommand(name).is_some()) {
        command = command.mut_args(|flag| flag.env(None));
    }
    command.try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
        if !error.use_stderr() || !wants_json() {
            error.exit();
        }
        let text = error.to_string();
        let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or("");
        let named = error.get(ContextKind::InvalidArg).map(ToString::to_string);
        let flag = named.and_then(|it| {
            it.split(' ').next().filter(|it| it.starts_with("--")).map(String::from)
        });
        Failure {
            flag,
            ..Failure::bad_input(cause.split_whitespace().collect::<Vec<_>>().join(" "))
        }
    })
}

/// Whether errors should be JSON, which must be known even if the arguments cannot be read.
pub fn wants_json() -> bool {
    let is_on =
        |value: String| ["y", "yes", "t", "true", "on", "1"].contains(&&*value.to_lowercase());
    env::args_os().any(|word| word == "--json") || env::var("ARBITER_JSON").is_ok_and(is_on)
}

/// Deployment templates write an empty variable to mean one that is not set.
fn without_empty_variables(command: Command) -> Command {
    let is_empty =
        |flag: &Arg| flag.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
    command
        .mut_args(|flag| if is_empty(&flag) { flag.env(None) } else { flag })
        .mut_subcommands(without_empty_variables)
}
