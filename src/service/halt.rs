//! The two ways in which a job ends without an answer.

use super::{error::BadInput, work::Pause};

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
    pub fn split<T>(result: Result<T, Self>) -> Result<Result<T, BadInput>, Pause> {
        match result {
            Ok(done) => Ok(Ok(done)),
            Err(Self::BadInput(bad)) => Ok(Err(bad)),
            Err(Self::Pause) => Err(Pause),
        }
    }
}
