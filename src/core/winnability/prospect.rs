//! One side's prospect, from the cheapest analysis to the dearest.

use shakmaty::{Color, Move, variant::VariantPosition};

use super::{
    blockade,
    budget::{NodeBudget, Spent},
    deadline::Deadline,
    ground::Ground,
    guide::Guide,
    quick,
    search::{self, Aim, Plan},
    searched::Searched,
    shorten,
};
use crate::core::{
    notation::ply::Ply,
    outcome::Outcome,
    piece::Side,
    rules::{
        convert,
        ending::ending,
        game::Game,
        moves::{self, specialised},
        position::Position,
    },
    stop::Stop,
};

/// For each side.
pub const DEFAULT_NODES: u64 = 3_000_000;

/// The small fixed budget.
const QUICK_NODES: u64 = 2000;

/// No guide suits every position, so each first gets short tries alone. The last search has them all and
/// the rest of the budget, since a proof that there is no win must see every position in one search.
const TRIES: [u64; 3] = [2000, 16_000, 128_000];

/// The nodes and the haste of the searches for a win in time. The last is in effect breadth first.
const TIMED_TRIES: [(u64, u32); 4] = [(4000, 2), (32_000, 1), (128_000, 3), (128_000, 1)];
const LAST_HASTE: u32 = 64;

pub enum Prospect {
    /// With a line that ends in the win, and how it ends.
    CanWin(Vec<Ply>, Outcome),
    CannotWin(Ground),
    Undecided,
}

/// The small analysis.
pub fn surely_cannot_win(position: &Position, side: Side) -> bool {
    is_hopeless(position, convert::color(side), &Stop::never())
}

/// The same for both sides.
#[inline]
pub fn is_surely_dead(position: &Position, stop: &Stop) -> bool {
    Color::ALL.into_iter().all(|winner| is_hopeless(position, winner, stop))
}

fn is_hopeless(position: &Position, winner: Color, stop: &Stop) -> bool {
    let position = &position.inner;
    let mut budget = NodeBudget { left: QUICK_NODES, stop };
    matches!(specialised!(position => quick::prove(position, winner, &mut budget)), Ok(Some(_)))
}

impl Prospect {
    /// Whether `side` can win by any series of legal moves, however long the game has been quiet.
    ///
    /// What a smaller budget decides, a larger one decides alike. Shortening a proof takes up to
    /// [`shorten::NODES`] more, and twice that if the first is too late.
    pub fn of(game: &Game, side: Side, max_nodes: u64, stop: &Stop) -> Self {
        Self::new(
            game.position(),
            side,
            &Deadline::preferred(game),
            &mut NodeBudget { left: max_nodes, stop },
        )
    }

    /// The same, where the win must come before the game is drawn by 75 moves or fivefold repetition.
    pub fn in_time(game: &Game, side: Side, max_nodes: u64, stop: &Stop) -> Self {
        Self::new(
            game.position(),
            side,
            &Deadline::binding(game),
            &mut NodeBudget { left: max_nodes, stop },
        )
    }

    fn new(position: &Position, side: Side, deadline: &Deadline, budget: &mut NodeBudget) -> Self {
        let inner = &position.inner;
        let winner = convert::color(side);
        let found = match ending(inner) {
            Some(end) if end.winner() == Some(side) => Ok(Proof::Win(Vec::new())),
            Some(_) => Ok(Proof::NoWin(Ground::EveryLineFails { side })),
            None if inner.lacks_material(winner) => Ok(Proof::NoWin(Ground::Material { side })),
            None if deadline.has_passed() => Ok(Proof::NoWin(Ground::NotInTime { side })),
            None => specialised!(inner => analyse(inner, winner, deadline, budget)),
        };
        match found {
            Ok(Proof::Win(line))
                if let Some(end) = replayed(inner, &line)
                    && end.winner() == Some(side) =>
            {
                Self::CanWin(Ply::line(position, line.into_iter()), end)
            }
            Ok(Proof::NoWin(ground)) => Self::CannotWin(ground),
            _ => Self::Undecided,
        }
    }
}

enum Proof {
    Win(Vec<Move>),
    NoWin(Ground),
}

/// Counting plies makes a search dearer, so that is left until the deadline is near or a win is too late.
fn analyse(
    position: &impl Searched,
    winner: Color,
    deadline: &Deadline,
    budget: &mut NodeBudget,
) -> Result<Proof, Spent> {
    if let Some(ground) = blockade::prove(position, winner, budget)? {
        return Ok(Proof::NoWin(ground));
    }
    if let Ok(Some(ground)) = budget.within(QUICK_NODES, |it| quick::prove(position, winner, it)) {
        return Ok(Proof::NoWin(ground));
    }
    let side = convert::side(winner);
    let guides = &Guide::all(position.variant(), position.board(), winner);
    let tries = TRIES.iter().flat_map(|&nodes| guides.chunks(1).map(move |one| (one, nodes)));
    let last = (!deadline.is_near()).then_some((&guides[..], u64::MAX));
    let plans = tries.chain(last).map(|(guides, nodes)| Plan { guides, nodes, aim: Aim::Any });
    let late_win = match first_answer(position, winner, plans, budget) {
        Ok(None) => return Ok(Proof::NoWin(Ground::EveryLineFails { side })),
        Ok(Some(line)) => Some(shortened(position, winner, line, deadline, budget)),
        Err(Spent) if deadline.is_near() => None,
        Err(Spent) => return Err(Spent),
    };
    if let Some(line) = late_win.as_ref().filter(|line| deadline.admits(position, line)) {
        return Ok(Proof::Win(line.clone()));
    }

    let last = deadline.is_binding.then_some((u64::MAX, LAST_HASTE));
    let plan = |(nodes, haste)| Plan { guides, nodes, aim: Aim::InTime { deadline, haste } };
    let plans = TIMED_TRIES.into_iter().chain(last).map(plan);
    match (first_answer(position, winner, plans, budget), late_win) {
        (Ok(Some(line)), _) => Ok(Proof::Win(shortened(position, winner, line, deadline, budget))),
        (_, Some(line)) if !deadline.is_binding => Ok(Proof::Win(line)),
        (Ok(None), _) => Ok(Proof::NoWin(Ground::NotInTime { side })),
        (Err(Spent), _) => Err(Spent),
    }
}

/// The answer of the first search that has one within its share of the budget.
fn first_answer<'p>(
    position: &impl Searched,
    winner: Color,
    plans: impl Iterator<Item = Plan<'p>>,
    budget: &mut NodeBudget,
) -> Result<Option<Vec<Move>>, Spent> {
    for plan in plans {
        budget.spend(1)?;
        if let Ok(answer) = search::search(position, winner, plan, budget) {
            return Ok(answer);
        }
    }
    Err(Spent)
}

/// A shorter line may lack the pawn's move that kept `line` in time, and is then no better.
fn shortened(
    position: &impl Searched,
    winner: Color,
    line: Vec<Move>,
    deadline: &Deadline,
    budget: &NodeBudget,
) -> Vec<Move> {
    let effort = &mut NodeBudget { left: shorten::NODES, ..*budget };
    let short = shorten::shorten(position, winner, line.clone(), effort);
    if deadline.admits(position, &line) && !deadline.admits(position, &short) {
        line
    } else {
        short
    }
}

/// How a proof ends, when it is replayed from the caller's own position.
fn replayed(start: &VariantPosition, line: &[Move]) -> Option<Outcome> {
    let play = |position: VariantPosition, m| {
        moves::all(&position).contains(m).then(|| position.after(*m))
    };
    ending(&line.iter().try_fold(start.clone(), play)?)
}
