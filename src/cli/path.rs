//! `arbiter path`

use clap::{Args, builder::BoolishValueParser};

use super::{
    flags::{BoardFlag, JsonFlag},
    position,
    printout::{Failure, Printout},
    scene,
    values::{self, NamedRules},
};
use crate::{
    api::{Referee, shared::input},
    core::{
        square::{Square, Style},
        text::{self, counted},
    },
    diagram::{self, Cell, Drawing, Mark},
    pb,
};

/// Find a knight's shortest path; exit 1 if there is none
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter path g2 a8
  arbiter path a1 i10 --board 9x10 --blocked b3,d4
  arbiter path 0,0 -3,7 --board unbounded --blocked '1,2 2,1'
  arbiter path e6 d6 --fen '8/8/4N3/4r3/8/8/6k1/K7 w - -' --avoid-attacked")]
pub struct Command {
    /// A square such as g2 or 7,2
    #[arg(allow_hyphen_values = true, value_parser = values::square)]
    start: String,
    /// Where the knight should arrive
    #[arg(allow_hyphen_values = true, value_parser = values::square)]
    end: String,
    #[command(flatten)]
    board: BoardFlag,
    /// Squares not to land on, separated by commas or spaces. May be repeated
    #[arg(long, env = "ARBITER_BLOCKED", value_name = "SQUARES", allow_hyphen_values = true)]
    blocked: Vec<String>,
    /// Route the knight on START among the pieces of this position, in quotes
    #[arg(long)]
    fen: Option<String>,
    /// The rules of that position
    #[arg(long, default_value = "standard", value_parser = values::rules, requires = "fen")]
    variant: NamedRules,
    /// Land on no square that the other side attacks
    #[arg(long, value_parser = BoolishValueParser::new(), requires = "fen")]
    avoid_attacked: bool,
    #[command(flatten)]
    format: JsonFlag,
}

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let board = self.board.board;
        let position = self.fen.map(|fen| self.variant.position(fen));
        let is_implied = position.is_some() && (board.file_count, board.rank_count) == (8, 8);
        let request = pb::KnightPathRequest {
            start: self.start,
            end: self.end,
            board: Some(board).filter(|_| !is_implied),
            blocked: self.blocked.iter().flat_map(|list| values::square_list(list)).collect(),
            position,
            avoid_attacked: self.avoid_attacked,
        };
        let reply = Referee::new().knight_path(&request)?;
        let pieces = match &request.position {
            Some(position) => position::state(&input::game(position)?).pieces,
            None => Vec::new(),
        };
        let text = self.format.choose(&reply, || draw(&request, board, &pieces, &reply));
        Ok(Printout::new(text, reply.reachable()))
    }
}

fn draw(
    request: &pb::KnightPathRequest,
    board: pb::Board,
    pieces: &[pb::PlacedPiece],
    reply: &pb::KnightPathResponse,
) -> String {
    let mut cells = diagram::cells(pieces);
    let mut put = |name: &str, label: String, mark| {
        cells.extend(diagram::square(name).map(|square| (square, Cell { label, mark })));
    };
    for name in &request.blocked {
        put(name, "x".into(), Mark::Culprit);
    }
    let summary = if reply.reachable() {
        let last = reply.path.len() - 1;
        for (hop, name) in reply.path.iter().enumerate() {
            put(
                name,
                hop.to_string(),
                if [0, last].contains(&hop) { Mark::Focus } else { Mark::Passing },
            );
        }
        format!("{}\n{}", reply.path.join(" -> "), counted(last, "move"))
    } else {
        put(&request.end, "?".into(), Mark::Focus);
        put(&request.start, "0".into(), Mark::Focus);
        format!("no route from {} to {}", text::trim(&request.start), text::trim(&request.end))
    };

    let (files, ranks) = match Some(board).filter(|board| !board.unbounded) {
        Some(board) => (1..=board.file_count, 1..=board.rank_count),
        None => {
            let around = |axis: fn(&Square) -> i32| {
                let values = || cells.keys().map(axis);
                values().min().unwrap_or(0)..=values().max().unwrap_or(0)
            };
            (around(|square| square.file), around(|square| square.rank))
        }
    };
    let style = Square::parse(&request.start).map_or(Style::Pair, |(_, style)| style);
    let style = style.covering(cells.keys().copied());
    match (Drawing { files, ranks, style, cells }).render(scene::paint) {
        Some(board) => format!("{summary}\n\n{board}"),
        None => summary + "\n",
    }
}
