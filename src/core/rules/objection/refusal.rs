//! A refused move: the first objection that applies, and what is known of the move.

use std::cmp::Reverse;

use shakmaty::{Position, Role, variant::VariantPosition};

use super::{diagnosis, wording};
use crate::core::{
    board::Board,
    piece::{Piece, Side},
    rules::{
        convert,
        format::spelling,
        intent::{Intent, Step},
        moves, outcome,
    },
    square::{Square, Style},
    text::Quoted,
    verdict::{Objection, Reason},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub objection: Objection,
    pub piece: Option<Piece>,
    pub side: Option<Side>,
    pub start: Option<Square>,
    pub end: Option<Square>,
}

impl Refusal {
    pub(crate) fn unreadable(text: &str, asker: Option<Side>) -> Self {
        let explanation =
            format!("{} is not a move; write one like e4, Nf3, O-O or e2e4.", Quoted(text));
        let objection = Objection::new(Reason::Unreadable, explanation);
        Self { objection, piece: None, side: asker, start: None, end: None }
    }

    pub(crate) fn off_board(
        position: &VariantPosition,
        start: Square,
        end: Square,
        asker: Option<Side>,
    ) -> Self {
        let style = Style::Algebraic.covering([start, end]);
        let piece = convert::on_board(start).and_then(|start| position.board().piece_at(start));
        Self {
            objection: Objection::off_board(Board::STANDARD, start, end, style),
            piece: piece.map(|piece| convert::piece(piece.role)),
            side: piece.map(|piece| convert::side(piece.color)).or(asker),
            start: Some(start),
            end: Some(end),
        }
    }

    /// Explains a move that the generator does not list, or that is asked out of turn.
    pub(crate) fn illegal(position: &VariantPosition, intent: Intent, asker: Option<Side>) -> Self {
        let turn = convert::side(position.turn());
        let mut known = Known::from(position, intent, asker.unwrap_or(turn));
        let objection = if let Some(outcome) = outcome::ending(position) {
            wording::game_over(position, outcome)
        } else if [asker, known.side].contains(&Some(convert::side(!position.turn()))) {
            Objection::new(Reason::NotYourTurn, format!("It is {}'s turn.", turn.name()))
        } else {
            match intent {
                Intent::Pass => Objection::new(Reason::NoMovement, "A player may not pass."),
                Intent::Drop { role, end } => {
                    wording::drop(position, role, end, &diagnosis::drop(position, role, end))
                }
                Intent::Castle(wing) => {
                    wording::castling(position, wing, &diagnosis::castling(position, wing))
                }
                Intent::Step(step) => object_to_step(position, &step, &mut known),
            }
        };
        Self {
            objection,
            piece: known.role.map(convert::piece),
            side: known.side.or(asker),
            start: known.start.map(convert::square),
            end: known.end.map(convert::square),
        }
    }
}

/// What the request and the board say about the move, legal or not.
#[derive(Default)]
struct Known {
    role: Option<Role>,
    side: Option<Side>,
    start: Option<shakmaty::Square>,
    end: Option<shakmaty::Square>,
}

impl Known {
    fn from(position: &VariantPosition, intent: Intent, mover: Side) -> Self {
        let (board, side) = (position.board(), Some(mover));
        match intent {
            Intent::Pass => Self { side, ..Self::default() },
            Intent::Drop { role, end } => {
                Self { role: Some(role), side, start: None, end: Some(end) }
            }
            Intent::Castle(wing) => {
                let color = shakmaty::Color::from_white(mover == Side::White);
                let (start, end) = (board.king_of(color), Some(wing.king_to(color)));
                Self { role: Some(Role::King), side, start, end }
            }
            Intent::Step(Step { role, origins, end, .. }) => {
                let start = origins.single_square();
                let piece = start.and_then(|start| board.piece_at(start));
                Self {
                    role: piece.map(|piece| piece.role).or(role),
                    side: piece.map(|piece| convert::side(piece.color)).or(role.and(side)),
                    start,
                    end: Some(end),
                }
            }
        }
    }
}

fn object_to_step(position: &VariantPosition, step: &Step, known: &mut Known) -> Objection {
    if known.start == known.end {
        return Objection::no_movement();
    }
    let mut fitting = moves::with_fitting(position, step, <[_]>::to_vec);
    if moves::is_ambiguous(&fitting) {
        if fitting.iter().any(|m| step.promotion.fits(m.promotion())) {
            fitting.retain(|m| step.promotion.fits(m.promotion()));
        }
        return wording::ambiguous(spelling::spell_all(position, &fitting));
    }
    // Of several pieces, the one that gets furthest down the table; then the nearest.
    let furthest = (step.movers(position).into_iter())
        .map(|start| (start, diagnosis::step(position, step, start)))
        .max_by_key(|(start, fault)| (fault.reason, Reverse(start.distance(step.end))));
    let Some((start, fault)) = furthest else {
        return wording::no_such_piece(position, step);
    };
    known.start = Some(start);
    match step.castling(position, start) {
        Some(wing) => {
            known.end = Some(wing.king_to(position.turn()));
            wording::castling(position, wing, &fault)
        }
        None => wording::step(position, step, start, &fault),
    }
}
