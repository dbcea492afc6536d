//! `arbiter show`

use clap::Args;

use super::{
    flags::{JsonFlag, LettersFlag, VoiceFlags},
    position::{self, PositionFlags},
    printout::{Failure, Printout},
    scene,
};
use crate::{
    api::{
        Referee,
        shared::{input, output},
    },
    core::{rules::Position, text::listed},
    diagram::{self, Mark},
    pb,
};

/// Show a position: the board, whose turn it is, and the legal moves, or else its faults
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
    voice: VoiceFlags,
    #[command(flatten)]
    format: JsonFlag,
}

impl Command {
    pub fn run(mut self) -> Result<Printout, Failure> {
        self.position.fen = self.given.or(self.position.fen);
        let set_up = self.position.set_up();
        let (rules, fen) = input::setup(&set_up)?;
        let (pieces, _faults) = Position::examine(rules, &fen);
        let language = self.voice.language;
        let request = pb::ValidatePositionRequest {
            position: Some(set_up.clone()),
            language: language.clone(),
        };
        let validated = Referee::new().validate_position(&request)?;
        let game = match (self.position.game(&self.voice.letters), pieces) {
            (Ok(game), _) => game,
            (Err(failure), Some(pieces)) if !validated.playable() => {
                let pieces = output::placed_pieces(&pieces);
                let text = self.format.choose(&validated, || {
                    let marks = validated
                        .faults
                        .iter()
                        .flat_map(|it| &it.squares)
                        .map(|name| (name, Mark::Culprit));
                    let board =
                        scene::board(&pb::PositionState { pieces, ..Default::default() }, marks);
                    format!("{}\n{board}", faults(&validated))
                });
                Printout { text, status: 0 }.print()?;
                return Err(failure);
            }
            (Err(failure), _) => return Err(failure),
        };
        let position = Some(position::message(&game));
        let request = pb::DescribePositionRequest { position, language, ..Default::default() };
        let reply = Referee::new().describe_position(&request)?;
        let state = reply.state.clone().unwrap_or_default();
        let text = self
            .format
            .choose(&reply, || describe(&state, &self.voice.letters) + &faults(&validated));
        Ok(Printout::new(text, true))
    }
}

fn faults(validated: &pb::ValidatePositionResponse) -> String {
    let line = |fault: &pb::SetupFault| {
        format!("{}: {}\n", if fault.error() { "fault" } else { "warning" }, fault.explanation)
    };
    validated.faults.iter().map(line).collect()
}

fn describe(state: &pb::PositionState, letters: &LettersFlag) -> String {
    let mut lines = vec![match &state.outcome {
        Some(outcome) => scene::outcome(outcome),
        None if state.check() => {
            format!(
                "{} to move, in check from {}",
                diagram::side(state.turn()),
                listed(&state.checkers, "and")
            )
        }
        None => format!("{} to move", diagram::side(state.turn())),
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
