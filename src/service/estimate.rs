//! What a request will cost, judged from its fields before the referee sees it.

use super::work::cost::{
    DEAD_POSITION, DROPS, HISTORY_PLY, LEGAL_MOVES, MOVE, PREMOVES, SQUARE, STEP, UNKNOWN,
};
use crate::{
    api::shared::input,
    core::square::Square,
    pb::{self, validate_move_request::Subject},
};

/// Naming the pieces of a full board.
const PIECES: usize = 32 * SQUARE;

pub trait Estimate {
    /// In the units of `cost`, without the decoding.
    fn cost(&self) -> usize;
}

impl Estimate for pb::CheckColorRequest {
    fn cost(&self) -> usize {
        SQUARE
    }
}

/// Reading it. The search and the path are paid for when they are known.
impl Estimate for pb::KnightPathRequest {
    fn cost(&self) -> usize {
        plies(&self.position) * HISTORY_PLY
    }
}

impl Estimate for pb::ValidateMoveRequest {
    fn cost(&self) -> usize {
        let Some(Subject::Position(position)) = &self.subject else {
            return MOVE + squares_crossed(self) * SQUARE;
        };
        let breadth = breadth(position);
        MOVE + position.moves.len() * slowness(position) * HISTORY_PLY
            + only_if(self.include_pieces, PIECES)
            + only_if(self.include_legal_moves, LEGAL_MOVES * breadth)
            + only_if(self.include_premoves, PREMOVES * breadth * breadth)
    }
}

impl Estimate for pb::DescribePositionRequest {
    fn cost(&self) -> usize {
        let breadth = self.position.as_ref().map_or(1, breadth);
        plies(&self.position) * (HISTORY_PLY + only_if(self.include_plies, MOVE))
            + PIECES
            + LEGAL_MOVES * breadth
            + only_if(self.include_premoves, PREMOVES * breadth * breadth)
    }
}

impl Estimate for pb::ValidatePositionRequest {
    fn cost(&self) -> usize {
        LEGAL_MOVES
    }
}

impl Estimate for pb::WriteGameRequest {
    fn cost(&self) -> usize {
        let in_variations: usize = self.variations.iter().map(|line| line.plies.len()).sum();
        (plies(&self.position) + self.plies.len() + in_variations) * MOVE
    }
}

impl Estimate for pb::AdjudicateRequest {
    fn cost(&self) -> usize {
        // The history is played, and gone through again for its repetitions and the move that ended it.
        let history = 4 * plies(&self.position) * HISTORY_PLY;
        history + if self.claim_draw { DEAD_POSITION } else { UNKNOWN }
    }
}

impl Estimate for pb::MendGameRequest {
    fn cost(&self) -> usize {
        UNKNOWN
    }
}

fn only_if(is_wanted: bool, cost: usize) -> usize {
    if is_wanted { cost } else { 0 }
}

/// The history, as so many plies of standard chess.
fn plies(position: &Option<pb::Position>) -> usize {
    position.as_ref().map_or(0, |position| position.moves.len() * slowness(position))
}

/// What a move's search for a dead position has cost, if it took this many steps. Nearly always it takes none.
pub fn analysis(request: &pb::ValidateMoveRequest, steps: u64) -> usize {
    match &request.subject {
        Some(Subject::Position(position)) if steps > 0 => {
            steps as usize * STEP * slowness(position)
        }
        _ => 0,
    }
}

/// How many times more it costs to judge a move than in standard chess.
fn slowness(position: &pb::Position) -> usize {
    input::variant("", position.variant)
        .map_or(1, |variant| variant.ply_steps().div_ceil(2) as usize)
}

/// How many times more legal moves there may be than in standard chess.
fn breadth(position: &pb::Position) -> usize {
    if position.variant() == pb::Variant::Crazyhouse { DROPS } else { 1 }
}

/// On a large board, a lone piece may cross a great many.
fn squares_crossed(request: &pb::ValidateMoveRequest) -> usize {
    if request.board.is_none() {
        return 0;
    }
    match (Square::parse(&request.start), Square::parse(&request.end)) {
        (Ok((start, _)), Ok((end, _))) => {
            start.file.abs_diff(end.file).max(start.rank.abs_diff(end.rank)) as usize
        }
        _ => 0,
    }
}
