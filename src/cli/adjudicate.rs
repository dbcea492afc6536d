//! `arbiter adjudicate`

use clap::{Args, ValueEnum, builder::BoolishValueParser};

use super::{
    flags::{JsonFlag, LettersFlag, VoiceFlags},
    position::{self, PositionFlags},
    printout::{Failure, Printout},
    scene,
};
use crate::{
    api::Referee,
    diagram::{self},
    pb,
};

/// Rule on a flag fall, a resignation, a claim of a draw, or whether a position is dead
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter adjudicate --flagged black --fen '8/8/4k3/4p3/8/2N5/8/4K3 b - -'
  arbiter adjudicate --claim-draw --file round3.pgn --game 5 --at 47b --moves Rc8
  arbiter adjudicate --fen '4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -'")]
pub struct Command {
    /// The side whose time ran out
    #[arg(long, env = "ARBITER_FLAGGED", value_name = "SIDE", ignore_case = true)]
    flagged: Option<Loser>,
    /// The side that resigned
    #[arg(long, env = "ARBITER_RESIGNED", value_name = "SIDE", ignore_case = true)]
    resigned: Option<Loser>,
    /// Rule on a claim of repetition or fifty moves; give an intended move in --moves
    #[arg(long, alias = "claim", env = "ARBITER_CLAIM_DRAW", value_parser = BoolishValueParser::new())]
    claim_draw: bool,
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
enum Loser {
    #[value(alias = "w")]
    White,
    #[value(alias = "b")]
    Black,
}

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let letters = &self.voice.letters;
        let game = self.position.game(letters)?;
        let side = |given| match given {
            None => pb::Side::Unspecified,
            Some(Loser::White) => pb::Side::White,
            Some(Loser::Black) => pb::Side::Black,
        };
        let request = pb::AdjudicateRequest {
            position: Some(position::message(&game)),
            flagged: side(self.flagged).into(),
            resigned: side(self.resigned).into(),
            claim_draw: self.claim_draw,
            max_nodes: self.max_nodes,
            language: self.voice.language,
        };
        let reply = Referee::new().adjudicate(&request)?;
        let text = self.format.choose(&reply, || {
            let state = position::state(&game);
            let outcome = reply.outcome.as_ref().map_or("play goes on".into(), scene::outcome);
            let prospects: String = reply
                .prospects
                .iter()
                .map(|it| prospect(it, &state, game.start().rules.is_orthodox(), letters) + "\n")
                .collect();
            let gap = if prospects.is_empty() { "" } else { "\n" };
            format!(
                "{outcome}\n{}\n\n{}{gap}{prospects}",
                reply.explanation,
                scene::board(&state, [])
            )
        });
        let termination = reply.outcome.map(|outcome| outcome.termination());
        Ok(Printout::new(text, termination != Some(pb::Termination::Undecided)))
    }
}

fn prospect(
    prospect: &pb::Prospect,
    start: &pb::PositionState,
    is_orthodox: bool,
    letters: &LettersFlag,
) -> String {
    let side = diagram::side(prospect.side());
    let first = 2 * u64::from(start.move_number()) + u64::from(start.turn() == pb::Side::Black);
    let moves = prospect.proof.iter().filter_map(|ply| ply.played.as_ref()).zip(first..);
    let proof = moves.map(|(m, ply)| match (ply % 2, letters.spell(m)) {
        (0, san) => format!("{}. {san}", ply / 2),
        (_, san) if ply == first => format!("{}... {san}", ply / 2),
        (_, san) => san,
    });
    let goal = if is_orthodox { "mate" } else { "win" };
    match prospect.winnability() {
        pb::Winnability::CanWin if prospect.proof.is_empty() => format!("{side} has won"),
        pb::Winnability::CanWin => scene::wrapped(&format!("{side} can {goal}:"), proof),
        pb::Winnability::CannotWin => format!("{side} cannot win"),
        _ => format!("whether {side} can win is undecided"),
    }
}
