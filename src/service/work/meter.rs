//! How a job reports what it costs, and learns that it must pause or stop.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use super::cost;
use crate::api::{BadInput, Referee};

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
        self.owe(cost);
        if self.abandoned.is_none() && self.spent > cost::INLINE { Err(Pause) } else { Ok(()) }
    }

    /// Call this after work whose cost could not be known before. The job's next step pays for it.
    pub fn owe(&mut self, cost: usize) {
        self.spent = self.spent.saturating_add(cost);
    }

    /// Call this between the steps of a long job, with the bytes that it has built up. The job must
    /// not repeat those steps when it is called again.
    pub fn checkpoint(&mut self, held_bytes: usize) -> Result<(), Pause> {
        self.held_bytes = held_bytes;
        let is_abandoned = self.abandoned.as_ref().is_some_and(|flag| flag.load(Relaxed));
        if self.spent > cost::TURN || is_abandoned { Err(Pause) } else { Ok(()) }
    }

    pub fn spent(&self) -> usize {
        self.spent
    }

    /// A referee that stops when nobody waits for the job.
    pub fn referee(&self) -> Referee {
        match self.abandoned.clone() {
            Some(abandoned) => Referee::with_stop(move || abandoned.load(Relaxed)),
            None => Referee::new(),
        }
    }
}

/// A referee that gives up a call once it has asked `asks` times whether to stop. There is about a sixth of a
/// millisecond of work between two asks.
pub fn impatient_referee(asks: usize) -> Referee {
    let asked = AtomicUsize::new(0);
    Referee::with_stop(move || asked.fetch_add(1, Relaxed) >= asks)
}
