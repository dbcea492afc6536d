//! What work costs, and how a job reports it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use super::error::BadInput;

/// Rough nanoseconds of CPU. They decide only where work runs and how long its turns are.
pub mod cost {
    /// Decoding a byte of a request, and reading what it says.
    pub const BYTE: usize = 8;
    /// Turning a byte of JSON into protobuf.
    pub const JSON_BYTE: usize = 20;
    pub const MOVE: usize = 2_000;
    pub const HISTORY_PLY: usize = 400;
    pub const LEGAL_MOVES: usize = 15_000;
    pub const PREMOVES: usize = 15_000;
    /// How many times more moves there can be with full pockets.
    pub const DROPS: usize = 10;
    /// Naming a square in a reply.
    pub const SQUARE: usize = 130;
    /// A square that a knight's search may visit.
    pub const SEARCHED_SQUARE: usize = 12;
    /// A position in a search for a win.
    pub const NODE: usize = 150;
    /// A ply of a record that is being mended.
    pub const MENDED_PLY: usize = 1_000_000;
    /// The small analysis of whether a position is dead, when it is not soon given up.
    pub const DEAD_POSITION: usize = 20_000;

    /// The most that a job spends on the thread that read its request.
    pub const INLINE: usize = 100_000;
    /// What a job spends on a worker before it lets another connection have it.
    pub const TURN: usize = 2_000_000;
    /// A search past this is a long one, which has threads of its own.
    pub const LONG_SEARCH: usize = 12_000_000;
}

/// The job must return now. It is called again later, unless its caller has gone, so it keeps its
/// place in the state that it owns.
#[derive(Debug)]
pub struct Pause;

/// Why a job returned without an answer.
pub enum Halt {
    BadInput(BadInput),
    Pause,
}

impl From<BadInput> for Halt {
    fn from(bad: BadInput) -> Self {
        Self::BadInput(bad)
    }
}

impl From<Pause> for Halt {
    fn from(Pause: Pause) -> Self {
        Self::Pause
    }
}

impl Halt {
    /// Bad input is a job's result, and a pause is not.
    #[inline(always)]
    pub fn split<T>(result: Result<T, Self>) -> Result<Result<T, BadInput>, Pause> {
        match result {
            Ok(done) => Ok(Ok(done)),
            Err(Self::BadInput(bad)) => Ok(Err(bad)),
            Err(Self::Pause) => Err(Pause),
        }
    }
}

pub struct Meter {
    spent: usize,
    /// Set when nobody waits for the job any more. `None` on a serving thread.
    abandoned: Option<Arc<AtomicBool>>,
    /// What the job has built up, as of its last checkpoint.
    pub held_bytes: usize,
}

impl Meter {
    /// For the thread that read the request, where only cheap work may run.
    pub fn inline() -> Self {
        Self { spent: 0, abandoned: None, held_bytes: 0 }
    }

    /// For a turn on a worker.
    pub fn for_turn(abandoned: Arc<AtomicBool>) -> Self {
        Self { abandoned: Some(abandoned), ..Self::inline() }
    }

    /// Call this before doing what costs `cost`. It fails only on a serving thread, so a step that
    /// has begun on a worker always ends.
    pub fn spend(&mut self, cost: usize) -> Result<(), Pause> {
        self.spent = self.spent.saturating_add(cost);
        if self.abandoned.is_none() && self.spent > cost::INLINE { Err(Pause) } else { Ok(()) }
    }

    /// Call this between the steps of a long job, with the bytes that it has built up. The job must
    /// not repeat those steps when it is called again.
    pub fn checkpoint(&mut self, held_bytes: usize) -> Result<(), Pause> {
        self.held_bytes = held_bytes;
        if self.spent > cost::TURN || self.abandoned().load(Relaxed) { Err(Pause) } else { Ok(()) }
    }

    pub fn spent(&self) -> usize {
        self.spent
    }

    /// For a search, which stops when this is set but cannot pause.
    pub fn abandoned(&self) -> &AtomicBool {
        static NEVER: AtomicBool = AtomicBool::new(false);
        self.abandoned.as_deref().unwrap_or(&NEVER)
    }
}
