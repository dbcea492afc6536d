//! How a command ends.

use std::{
    fmt::Display,
    io::{ErrorKind, Write},
};

use serde_json::json;

use crate::api::BadInput;

/// What a command prints, and its exit status.
pub struct Printout {
    pub text: String,
    pub status: u8,
}

impl Printout {
    pub fn new(text: String, is_yes: bool) -> Self {
        Self { text, status: (!is_yes).into() }
    }

    /// For a command that has done its own printing.
    pub fn silent(status: u8) -> Self {
        Self { text: String::new(), status }
    }

    /// Gives the status. anstream drops the colours under `NO_COLOR`, and when the output is not a terminal.
    pub fn print(self) -> Result<u8, Failure> {
        let mut out = anstream::stdout();
        match out.write_all(self.text.as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Failure::bad_input(format!("cannot write the answer: {error}")))
            }
            _ => Ok(self.status),
        }
    }
}

/// A command that could not answer: one line for standard error, and the exit status.
pub struct Failure {
    pub message: String,
    /// The flag that is to blame, and the service's name for the fault.
    pub flag: Option<String>,
    pub reason: Option<String>,
    pub status: u8,
}

impl Failure {
    pub fn bad_input(message: impl Display) -> Self {
        Self { message: message.to_string(), flag: None, reason: None, status: 2 }
    }

    pub fn failed(message: impl Display) -> Self {
        Self { status: 1, ..Self::bad_input(message) }
    }

    pub fn line(&self, as_json: bool) -> String {
        let Self { message, flag, reason, .. } = self;
        match (as_json, flag) {
            (true, _) => json!({ "error": { "message": message, "flag": flag, "reason": reason } })
                .to_string(),
            (false, Some(flag)) => format!("error: {flag}: {message}"),
            (false, None) => format!("error: {message}"),
        }
    }
}

/// Names the flag where the API names the field.
impl From<BadInput> for Failure {
    fn from(BadInput { cause, field, problem }: BadInput) -> Self {
        let mut parts = field.trim_start_matches("position.").split(['[', ']', '.']);
        let flag = match parts.next().unwrap_or("") {
            "" | "square" | "start" | "end" | "notation" => None,
            name => Some(format!("--{}", name.replace('_', "-"))),
        };
        let index = parts.next().and_then(|index| index.parse::<usize>().ok());
        let place = index.map_or(String::new(), |index| format!("number {}: ", index + 1));
        Self { flag, reason: Some(cause.name().into()), ..Self::bad_input(place + &problem) }
    }
}
