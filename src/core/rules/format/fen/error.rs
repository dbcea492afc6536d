//! What is wrong with a FEN. It is for the programmer who sent it, so it is in English alone.

/// The fault, and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FenError(pub(super) String);

macro_rules! refuse {
    ($($message:tt)*) => { return Err(FenError(format!($($message)*))) };
}

pub(super) use refuse;
