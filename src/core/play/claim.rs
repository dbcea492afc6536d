//! Rules on a claim of a draw (FIDE Laws 9.2 and 9.3), and gives the evidence.

use shakmaty::{CastlingSide, Color, Position as _, variant::VariantPosition};

use crate::core::{
    facts::{Statement, statements},
    notation::moment::{Moment, Moments},
    outcome::{DrawClaim, Outcome},
    piece::{Side, Wing},
    rules::{convert, game::Game, key::RepetitionKey, moves},
    stop::Stop,
};

/// The most moments that one sentence names. They are the latest.
const NAMED: usize = 5;

statements! {
    pub enum Evidence {
        Refused = "claim-refused",
        Stood = "claim-stood" { times: i32, moments: Moments },
        StoodTooSeldom = "claim-stood-too-seldom" { times: i32, moments: Moments },
        HistoryMissing = "claim-history-missing",
        OtherTurn = "claim-other-turn" { moment: Moment, side: Side },
        OtherCastling = "claim-other-castling" { moment: Moment, side: Side, wing: Wing },
        OtherEnPassant = "claim-other-en-passant" { moment: Moment },
        OtherCounters = "claim-other-counters" { moment: Moment },
        Quiet = "claim-quiet" { plies: i32, number: i32 },
        QuietTooBriefly = "claim-quiet-too-briefly" { plies: i32, lacking: i32 },
        NoFiftyMoveRule = "claim-no-fifty-move-rule",
    }
}

pub struct ClaimRuling {
    /// `None` if the claim is false.
    pub outcome: Option<Outcome>,
    /// The counts of plies after which the position stood.
    pub repeated_at: Vec<usize>,
    /// What makes the claim good, or else all that it lacks.
    pub evidence: Vec<Evidence>,
}

impl ClaimRuling {
    /// Whether the game is already over is not considered.
    pub fn of(game: &Game) -> Self {
        let (repeated_at, moments, near_misses) = occurrences(game);
        let (times, named) = (repeated_at.len() as i32, moments.len().saturating_sub(NAMED));
        let moments = Moments(moments[named..].to_vec());
        let quiet = game.position().quiet_plies().map(|plies| plies.try_into().unwrap_or(i32::MAX));
        let (outcome, evidence) = match (game.draw_claims().first(), quiet) {
            _ if let Some(dead) = game.dead_position(&Stop::never()) => (Some(dead), Vec::new()),
            (Some(DrawClaim::ThreefoldRepetition), _) => {
                (Some(Outcome::ThreefoldRepetition), vec![Evidence::Stood { times, moments }])
            }
            (Some(DrawClaim::FiftyMoves), Some(plies)) => {
                let now = game.position();
                let due = 2 * i64::from(now.move_number()) + i64::from(now.turn() == Side::Black);
                let number = ((due - i64::from(plies)) / 2).clamp(1, i32::MAX.into()) as i32;
                (Some(Outcome::FiftyMoves), vec![Evidence::Quiet { plies, number }])
            }
            _ => {
                let count = quiet.map_or(Evidence::NoFiftyMoveRule, |plies| {
                    Evidence::QuietTooBriefly { plies, lacking: 100 - plies }
                });
                let stood = match game.unknown_plies() {
                    0 => Evidence::StoodTooSeldom { times, moments },
                    _ => Evidence::HistoryMissing,
                };
                (None, [vec![Evidence::Refused, stood], near_misses, vec![count]].concat())
            }
        };
        Self { outcome, repeated_at, evidence }
    }
}

/// When the last position stood, and the latest time of each kind at which only its pieces did.
fn occurrences(game: &Game) -> (Vec<usize>, Vec<Moment>, Vec<Evidence>) {
    let (mut plies, mut moments, mut near_misses) =
        (Vec::new(), Vec::new(), Vec::<Evidence>::new());
    let now = &game.position().inner;
    let mut look = |count, then: &VariantPosition, moment: Moment| {
        if RepetitionKey::of(then) == RepetitionKey::of(now) {
            plies.push(count);
            moments.push(moment);
        } else {
            let miss = difference(then, now, moment);
            near_misses.retain(|earlier| earlier.id() != miss.id());
            near_misses.push(miss);
        }
    };
    let mut before = game.start().clone();
    if before.inner.board() == now.board() {
        look(0, &before.inner, Moment::of_start(&before));
    }
    for (index, m) in game.moves().enumerate() {
        let after = moves::after(&before.inner, m);
        if after.board() == now.board() {
            look(index + 1, &after, Moment::of_move(&before, m));
        }
        before.inner = after;
    }
    (plies, moments, near_misses)
}

/// Why an earlier position with the same pieces is not the same position.
fn difference(then: &VariantPosition, now: &VariantPosition, moment: Moment) -> Evidence {
    let mut rights =
        Color::ALL.into_iter().flat_map(|color| CastlingSide::ALL.map(|wing| (color, wing)));
    let is_lost =
        |&(color, wing): &_| then.castles().has(color, wing) && !now.castles().has(color, wing);
    if then.turn() != now.turn() {
        Evidence::OtherTurn { moment, side: convert::side(then.turn()) }
    } else if let Some((color, wing)) = rights.find(is_lost) {
        Evidence::OtherCastling { moment, side: convert::side(color), wing: convert::wing(wing) }
    } else if then.legal_ep_square() != now.legal_ep_square() {
        Evidence::OtherEnPassant { moment }
    } else {
        Evidence::OtherCounters { moment }
    }
}
