//! Why a move is refused. `diagnosis` finds the rule that is broken, `explain` the facts that a
//! player needs, and `suggest` what was probably meant.

mod diagnosis;
mod explain;
mod named;
pub mod refusal;
pub mod suggest;
mod unreadable;
