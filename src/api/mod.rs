//! What a request means. Each RPC has a file, with a method of [`Referee`] that reads the request, asks the
//! core and returns the reply. Where and when that runs is the business of `service`. [`Game`] is for callers
//! that keep a game.

mod adjudicate;
mod batch_validate_moves;
mod check_color;
mod describe_position;
mod game;
pub mod knight_path;
pub mod mend_game;
mod referee;
pub mod shared;
pub mod validate_games;
pub mod validate_move;
mod validate_position;
mod write_game;

pub use self::{
    game::{Game, GameOptions},
    referee::Referee,
    shared::BadInput,
};
