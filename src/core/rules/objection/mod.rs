//! Why a move is refused.

mod diagnosis;
pub mod refusal;
mod wording;
