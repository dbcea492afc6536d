//! Tries words on a board, where their spelling cannot tell which game they belong to.

use shakmaty::{Position as _, variant::VariantPosition};

use crate::core::{
    letters,
    notation::{self, typed::plain},
    rules::moves,
};

/// Plays `word` if it is a legal move in some language's letters, and says whether it was.
pub fn play(position: &mut VariantPosition, word: &str) -> bool {
    let word = plain(word);
    let found = letters::ALL
        .iter()
        .find_map(|letters| moves::find(position, notation::read(&word, position, letters)?));
    found.inspect(|&m| position.play_unchecked(m)).is_some()
}

pub fn are_legal(mut position: VariantPosition, words: &[&str]) -> bool {
    words.iter().all(|word| play(&mut position, word))
}
