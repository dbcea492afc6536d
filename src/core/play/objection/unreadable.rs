//! Text that is not a move: what is wrong with it, and what it may have stood for.

use shakmaty::{Move, Position, variant::VariantPosition};

use super::{named, suggest};
use crate::core::{
    facts::{San, Typed},
    letters::{self, LOOK_ALIKES, Letters},
    notation::{self, descriptive, spelling},
    objection::Objection,
    rules::moves,
    text,
};

/// No move is this long, even with a letter too many.
const MAX_BYTES: usize = 24;

pub fn explain(
    position: &VariantPosition,
    typed: &str,
    letters: &Letters,
) -> (Objection, Vec<Move>) {
    let (text, example) = (Typed::new(typed), San("Nf3".into()));
    let bare = notation::bare(typed);
    if bare.len() > MAX_BYTES {
        return (
            Objection::Unreadable { text, example },
            named::moves_in(typed, position, letters),
        );
    }
    if let Some(old) = descriptive::read(bare) {
        let mut meant = moves::all(position);
        meant.retain(|&m| old.could_be(m, position.turn()));
        meant.sort_by_key(|&m| (suggest::preference(m), m.to()));
        return (Objection::DescriptiveNotation { text, example }, meant);
    }

    // Each other way to read it, and the piece letter that this takes if it is not one of ours.
    let latin = letters::latinised(typed);
    let mut readings =
        Vec::from_iter(notation::read(&latin, position, letters).map(|it| (it, None)));
    for other in &letters::ALL {
        let letter = other.all().into_iter().find(|&letter| bare.contains(letter));
        let intent = notation::read(&latin, position, other);
        readings
            .extend(intent.map(|intent| (intent, letter.filter(|it| !letters.all().contains(it)))));
    }
    let mut meant = Vec::new();
    for m in readings.iter().filter_map(|&(intent, _)| moves::find(position, intent)) {
        if !meant.contains(&m) {
            meant.push(m);
        }
    }
    if readings.is_empty() {
        meant = named::moves_in(typed, position, letters);
        if meant.is_empty() && !bare.contains(text::is_blank) {
            meant = misspelled(position, bare, letters);
        }
    }

    let look_alike = bare.chars().find_map(|c| LOOK_ALIKES.into_iter().find(|pair| pair.0 == c));
    let objection = match (readings.first().and_then(|&(_, letter)| letter), look_alike) {
        // Calling this no piece's letter, beside a list that seems to hold it, would only puzzle.
        (Some("К"), _) => {
            Objection::LookAlikeLetter { text, letter: "К".into(), latin: "K".into() }
        }
        (Some(letter), _) if let Some(cyrillic) = letters.look_alike(letter) => {
            Objection::LatinLetter { text, letter: letter.into(), cyrillic: cyrillic.into() }
        }
        (Some(letter), _) => Objection::UnknownPieceLetter {
            text,
            letter: letter.into(),
            letters: letters.to_string(),
        },
        (None, Some((letter, latin))) if !readings.is_empty() && !letters.is_cyrillic() => {
            Objection::LookAlikeLetter { text, letter: letter.into(), latin: latin.into() }
        }
        _ => Objection::Unreadable { text, example },
    };
    (objection, meant)
}

/// The moves that are one keystroke from `bare`. Anything is that near to two characters.
fn misspelled(position: &VariantPosition, bare: &str, letters: &Letters) -> Vec<Move> {
    let mut near = if bare.chars().count() > 2 { moves::all(position) } else { Vec::new() };
    near.retain(|&m| {
        let spelled = spelling::spell(position, m);
        let san = letters.spell(spelled.san.trim_end_matches(['+', '#']));
        [&*san, &*spelled.uci].iter().any(|spelling| strsim::osa_distance(bare, spelling) <= 1)
    });
    near.sort_by_key(|&m| suggest::preference(m));
    near
}
