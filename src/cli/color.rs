//! `arbiter color`

use clap::Args;

use super::{
    flags::{BoardFlag, JsonFlag},
    printout::{Failure, Printout},
    values,
};
use crate::{api::Referee, pb};

/// Say whether a square is light or dark
#[derive(Args)]
#[command(
    alias = "colour",
    after_help = "Examples:\n  arbiter color d3\n  arbiter color 9,10 --board 9x10"
)]
pub struct Command {
    /// A square such as d3 or 4,3
    #[arg(allow_hyphen_values = true, value_parser = values::square)]
    square: String,
    #[command(flatten)]
    board: BoardFlag,
    #[command(flatten)]
    format: JsonFlag,
}

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let request = pb::CheckColorRequest { square: self.square, board: Some(self.board.board) };
        let reply = Referee::new().check_color(&request)?;
        let shade = if reply.light() { "light" } else { "dark" };
        let text = self.format.choose(&reply, || format!("{} is {shade}\n", reply.square));
        Ok(Printout::new(text, true))
    }
}
