//! How long work is measured, and told to stop.

use std::cell::Cell;

/// A step is about as much work as making one move, so this many take a fraction of a millisecond.
const STEPS_BETWEEN_ASKS: u64 = 1000;

/// The work was told to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Counts one call's work, and now and then asks whether it should end. The first yes is final.
pub struct Stop<'a> {
    ask: &'a dyn Fn() -> bool,
    steps: Cell<u64>,
    is_told: Cell<bool>,
}

impl<'a> Stop<'a> {
    pub fn new(ask: &'a dyn Fn() -> bool) -> Self {
        Self { ask, steps: Cell::new(0), is_told: Cell::new(false) }
    }

    pub fn never() -> Self {
        Self::new(&|| false)
    }

    /// Counts `steps` of work, and fails if the work should end.
    #[inline]
    pub fn count(&self, steps: u64) -> Result<(), Stopped> {
        let before = self.steps.replace(self.steps.get() + steps);
        for _ in before / STEPS_BETWEEN_ASKS..self.steps.get() / STEPS_BETWEEN_ASKS {
            self.is_told.update(|is_told| is_told || (self.ask)());
        }
        self.unless_told()
    }

    /// All that have been counted.
    pub fn steps(&self) -> u64 {
        self.steps.get()
    }

    /// Fails if any earlier [`count`](Self::count) did, so that what was found since is not trusted.
    pub fn unless_told(&self) -> Result<(), Stopped> {
        if self.is_told.get() { Err(Stopped) } else { Ok(()) }
    }
}
