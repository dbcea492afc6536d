//! `arbiter show`

use clap::Args;

use super::{
    calls,
    drawing::Mark,
    flags::{JsonFlag, LettersFlag, PositionFlags},
    printout::{Failure, Printout},
    scene,
};
use crate::{api::describe_position, core::text::listed, proto as pb};

/// Show a position: the board, whose turn it is, and the legal moves
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter show --moves 'e4 e5 Nf3'
  arbiter show '4k3/4r3/8/8/8/8/4N3/4K3 w - -'
  arbiter show --chess960-number 42")]
pub struct Command {
    /// The position, as with --fen
    #[arg(value_name = "FEN")]
    given: Option<String>,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    letters: LettersFlag,
    #[command(flatten)]
    format: JsonFlag,
}

impl Command {
    pub fn run(mut self) -> Result<Printout, Failure> {
        self.position.fen = self.given.or(self.position.fen);
        let mut position = self.position.position();
        calls::game(&mut position, &self.letters)?;
        let request =
            pb::DescribePositionRequest { position: Some(position), ..Default::default() };
        let reply = calls::call(describe_position::answer, &request)?.decoded();
        let state = reply.state.clone().unwrap_or_default();
        let text = self.format.choose(&reply, || describe(&state, &self.letters));
        Ok(Printout::new(text, true))
    }
}

fn describe(state: &pb::PositionState, letters: &LettersFlag) -> String {
    let mut lines = vec![match &state.outcome {
        Some(outcome) => scene::outcome(outcome),
        None if state.check() => {
            format!(
                "{} to move, in check from {}",
                scene::side(state.turn()),
                listed(&state.checkers, "and")
            )
        }
        None => format!("{} to move", scene::side(state.turn())),
    }];
    let marks = state.checkers.iter().map(|name| (name, Mark::Culprit));
    lines.push(format!("\n{}\n{}", scene::board(state, marks), state.fen));
    if !state.draw_claims.is_empty() {
        let claims =
            state.draw_claims().map(|claim| scene::words(claim.as_str_name(), "DRAW_CLAIM_"));
        lines.push(format!("a draw may be claimed: {}", listed(claims, "and")));
    }
    let mut moves: Vec<_> = state.legal_moves.iter().map(|m| letters.spell(m)).collect();
    moves.sort();
    lines.push(scene::wrapped(&format!("legal moves ({}):", moves.len()), moves));
    lines.join("\n") + "\n"
}
