//! Rules on a claim of a draw (FIDE Laws 9.2 and 9.3), and gives the evidence.

use shakmaty::{CastlingSide, Color, Position as _, variant::VariantPosition};

use super::{convert, format::spelling, game::Game, key::RepetitionKey, moves, position::Position};
use crate::core::{
    facts::{Fact, San, Statement, statements},
    outcome::{DrawClaim, Outcome},
    piece::{Side, Wing},
};

/// The most moments that one sentence names. They are the latest.
const NAMED: usize = 5;

statements! {
    /// A place in a game. `number` has its dots, as in `12...`.
    pub enum Moment {
        Start = "at-the-start",
        Before = "before-move" { side: Side, number: String },
        After = "after-move" { number: String, played: San },
    }
}

impl<'a> From<&'a Moment> for Fact<'a> {
    fn from(moment: &'a Moment) -> Self {
        Self::Phrase(moment)
    }
}

/// Several moments, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moments(pub Vec<Moment>);

impl<'a> From<&'a Moments> for Fact<'a> {
    fn from(moments: &'a Moments) -> Self {
        Self::Phrases(moments.0.iter().map(|moment| moment as &dyn Statement).collect())
    }
}

statements! {
    pub enum Evidence {
        Refused = "claim-refused",
        Stood = "claim-stood" { times: i32, moments: Moments },
        StoodTooSeldom = "claim-stood-too-seldom" { times: i32, moments: Moments },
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
        let quiet = game.quiet_plies().map(|plies| plies.try_into().unwrap_or(i32::MAX));
        let (outcome, evidence) = match (game.draw_claims().first(), quiet) {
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
                let stood = Evidence::StoodTooSeldom { times, moments };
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
    let mut before = game.start().inner.clone();
    if before.board() == now.board() {
        let (side, number) = (game.start().turn(), game.start().move_number());
        let is_first = (side, number) == (Side::White, 1);
        look(
            0,
            &before,
            if is_first {
                Moment::Start
            } else {
                Moment::Before { side, number: number.to_string() }
            },
        );
    }
    for (index, m) in game.moves().enumerate() {
        let after = moves::after(&before, m);
        if after.board() == now.board() {
            let number = Position { inner: before.clone(), ..*game.start() }.due().to_string();
            let played = San(spelling::spell(&before, m).san.to_string());
            look(index + 1, &after, Moment::After { number, played });
        }
        before = after;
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
