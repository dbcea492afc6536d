//! A game's lists of messages, each encoded within a message that has a field for it.

use prost::Message;

use crate::{
    api::{BadInput, Game},
    pb,
};

/// A `PositionState`.
pub fn pieces(game: &Game) -> Vec<u8> {
    pb::PositionState { pieces: game.pieces(), ..Default::default() }.encode_to_vec()
}

/// A `PositionState`.
pub fn legal_moves(game: &Game, square: Option<&str>) -> Result<Vec<u8>, BadInput> {
    let legal_moves = match square {
        Some(square) => game.legal_moves_from(square)?,
        None => game.legal_moves(),
    };
    Ok(pb::PositionState { legal_moves, ..Default::default() }.encode_to_vec())
}

/// A `Variation`.
pub fn history(game: &Game) -> Vec<u8> {
    pb::Variation { plies: game.history(), ..Default::default() }.encode_to_vec()
}
