//! Which language's piece letters a record may be in.

use shakmaty::variant::VariantPosition;

use super::search::{beam::MAX_TRIALS, slots::MAX_MENDED_PLIES};
use crate::core::{
    letters::{self, Letters},
    notation::{self, typed},
    pgn::written::Written,
};

/// The letters that leave the fewest words unread, and English if it leaves only one more, since a slip may be
/// another language's letter. Of those that read every word alike, only the first is given. English is first on a tie.
pub fn candidates(record: &Written) -> Vec<&'static Letters> {
    let words: Vec<_> = record.main_words().take(MAX_MENDED_PLIES).map(typed::plain).collect();
    let position = VariantPosition::default();
    let mut readings = Vec::new();
    for letters in &letters::ALL {
        let intents: Vec<_> =
            words.iter().map(|word| notation::read(word, &position, letters)).collect();
        if readings.iter().all(|(_, _, known)| *known != intents) {
            let unread = intents.iter().filter(|intent| intent.is_none()).count();
            readings.push((unread, letters, intents));
        }
    }
    readings.sort_by_key(|&(unread, ..)| unread);
    let fewest = readings[0].0;
    let near = readings
        .into_iter()
        .filter(|&(unread, letters, _)| unread <= fewest + usize::from(letters.is_english()));
    near.map(|(_, letters, _)| letters).take(MAX_TRIALS).collect()
}
