//! What a request means. Each RPC has a file, with a method of [`Referee`] that reads the request, asks the
//! core and returns the reply. Where and when that runs is the business of `service`.

mod adjudicate;
mod batch_validate_moves;
mod check_color;
mod describe_position;
pub mod knight_path;
pub mod mend_game;
mod referee;
pub mod shared;
pub mod validate_games;
mod validate_move;
mod validate_position;
mod write_game;

pub use self::{referee::Referee, shared::BadInput};
