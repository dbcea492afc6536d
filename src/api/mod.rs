//! What a request means: one file for each RPC, from its encoded message to its encoded reply.
//! Where and when that work runs is the business of `service`.

pub mod adjudicate;
pub mod batch_validate_moves;
pub mod check_color;
pub mod describe_position;
pub mod knight_path;
pub mod mend_game;
pub mod shared;
pub mod stream_validate_moves;
pub mod validate_games;
pub mod validate_move;
pub mod validate_position;
pub mod write_game;
