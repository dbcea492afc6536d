//! `arbiter adjudicate`

use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use clap::{Args, ValueEnum};

use super::{
    calls,
    flags::{JsonFlag, LettersFlag, PositionFlags, VoiceFlags},
    printout::{Failure, Printout},
    scene,
};
use crate::{api::adjudicate, proto as pb};

/// Rule on a flag fall, or on whether a position is dead, with proof
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter adjudicate --flagged black --fen '8/8/4k3/4p3/8/2N5/8/4K3 b - -'
  arbiter adjudicate --fen '4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -'")]
pub struct Command {
    /// The side whose time ran out [default: neither; ask about both]
    #[arg(long, env = "ARBITER_FLAGGED", value_name = "SIDE", ignore_case = true)]
    flagged: Option<Flagged>,
    /// The positions to examine for each side; 0 takes about a second at worst
    #[arg(long, env = "ARBITER_MAX_NODES", value_name = "N", default_value_t = 0)]
    max_nodes: i32,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    voice: VoiceFlags,
    #[command(flatten)]
    format: JsonFlag,
}

#[derive(Clone, Copy, ValueEnum)]
enum Flagged {
    #[value(alias = "w")]
    White,
    #[value(alias = "b")]
    Black,
}

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let (mut position, letters) = (self.position.position(), &self.voice.letters);
        let state = calls::state(&calls::game(&mut position, letters)?);
        let flagged = match self.flagged {
            None => pb::Side::Unspecified,
            Some(Flagged::White) => pb::Side::White,
            Some(Flagged::Black) => pb::Side::Black,
        };
        let request = pb::AdjudicateRequest {
            position: Some(position),
            flagged: flagged.into(),
            max_nodes: self.max_nodes,
            language: self.voice.language,
        };
        let question = calls::call(adjudicate::read, &request)?;
        let mut nodes = question.first_nodes();
        let reply = loop {
            match question.search(nodes, &AtomicBool::new(false)) {
                ControlFlow::Break(reply) => break reply.decoded(),
                ControlFlow::Continue(more) => nodes = more,
            }
        };
        let text = self.format.choose(&reply, || {
            let outcome = reply.outcome.as_ref().map_or("play goes on".into(), scene::outcome);
            let prospects: String =
                reply.prospects.iter().map(|it| prospect(it, &state, letters) + "\n").collect();
            format!("{outcome}\n{}\n\n{}\n{prospects}", reply.explanation, scene::board(&state, []))
        });
        Ok(Printout::new(text, true))
    }
}

fn prospect(prospect: &pb::Prospect, start: &pb::PositionState, letters: &LettersFlag) -> String {
    let side = scene::side(prospect.side());
    let first = 2 * u64::from(start.move_number()) + u64::from(start.turn() == pb::Side::Black);
    let moves = prospect.proof.iter().filter_map(|ply| ply.played.as_ref()).zip(first..);
    let proof = moves.map(|(m, ply)| match (ply % 2, letters.spell(m)) {
        (0, san) => format!("{}. {san}", ply / 2),
        (_, san) if ply == first => format!("{}... {san}", ply / 2),
        (_, san) => san,
    });
    match prospect.winnability() {
        pb::Winnability::CanWin if prospect.proof.is_empty() => format!("{side} has won"),
        pb::Winnability::CanWin => scene::wrapped(&format!("{side} can mate:"), proof),
        pb::Winnability::CannotWin => format!("{side} cannot win"),
        _ => format!("whether {side} can win is undecided"),
    }
}
