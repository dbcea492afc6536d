//! The letters that each language gives the pieces.

use std::fmt;

use super::{piece::Piece, text};

#[derive(Debug, PartialEq, Eq)]
pub struct Letters {
    pub code: &'static str,
    /// In the order of [`PIECES`].
    letters: [&'static str; 5],
}

const PIECES: [Piece; 5] = [Piece::King, Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];

/// Cyrillic letters that a reader cannot tell from the Latin ones in a move.
pub const LOOK_ALIKES: [(char, char); 11] = [
    ('а', 'a'),
    ('с', 'c'),
    ('е', 'e'),
    ('х', 'x'),
    ('о', 'o'),
    ('О', 'O'),
    ('А', 'A'),
    ('Е', 'E'),
    ('Х', 'X'),
    ('В', 'B'),
    ('Р', 'P'),
];

pub static ALL: [Letters; 13] = [
    Letters { code: "en", letters: ["K", "Q", "R", "B", "N"] },
    Letters { code: "de", letters: ["K", "D", "T", "L", "S"] },
    Letters { code: "es", letters: ["R", "D", "T", "A", "C"] },
    Letters { code: "fr", letters: ["R", "D", "T", "F", "C"] },
    Letters { code: "it", letters: ["R", "D", "T", "A", "C"] },
    Letters { code: "pt", letters: ["R", "D", "T", "B", "C"] },
    Letters { code: "ru", letters: ["Кр", "Ф", "Л", "С", "К"] },
    Letters { code: "uk", letters: ["Кр", "Ф", "Т", "С", "К"] },
    Letters { code: "nl", letters: ["K", "D", "T", "L", "P"] },
    Letters { code: "pl", letters: ["K", "H", "W", "G", "S"] },
    Letters { code: "cs", letters: ["K", "D", "V", "S", "J"] },
    Letters { code: "hu", letters: ["K", "V", "B", "F", "H"] },
    Letters { code: "tr", letters: ["Ş", "V", "K", "F", "A"] },
];

pub static ENGLISH: &Letters = &ALL[0];

impl Letters {
    /// The letters of a language tag, such as `pt` or `pt-BR`.
    pub fn of(tag: &str) -> Option<&'static Self> {
        ALL.iter().find(|letters| letters.code.eq_ignore_ascii_case(text::language(tag)))
    }

    pub fn codes() -> impl Iterator<Item = &'static str> {
        ALL.iter().map(|letters| letters.code)
    }

    pub fn is_english(&self) -> bool {
        std::ptr::eq(self, ENGLISH)
    }

    pub fn is_cyrillic(&self) -> bool {
        self.letters[0] == "Кр"
    }

    pub fn all(&self) -> [&'static str; 5] {
        self.letters
    }

    /// The Cyrillic one of these letters that looks like `latin`.
    pub fn look_alike(&self, latin: &str) -> Option<&'static str> {
        let pairs = [("K", "К"), ("C", "С"), ("T", "Т")];
        let (_, cyrillic) = pairs.into_iter().find(|pair| pair.0 == latin)?;
        self.letters.contains(&cyrillic).then_some(cyrillic)
    }

    /// The piece whose letter `text` begins with, and the rest.
    pub fn split<'a>(&self, text: &'a str) -> Option<(Piece, &'a str)> {
        let mut pieces = PIECES.into_iter().zip(self.letters);
        pieces.find_map(|(piece, letter)| Some((piece, text.strip_prefix(letter)?)))
    }

    /// English SAN in these letters. A drop is the same in every language.
    pub fn spell(&self, san: &str) -> String {
        let mut local = String::with_capacity(san.len() + 4);
        for symbol in san.chars() {
            match "KQRBN".find(symbol).filter(|_| !san.contains('@')) {
                Some(index) => local.push_str(self.letters[index]),
                None => local.push(symbol),
            }
        }
        local
    }
}

/// The Latin letter that `c` looks like, or else `c`.
pub fn latin(c: char) -> char {
    LOOK_ALIKES.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
}

pub fn latinised(text: &str) -> String {
    text.chars().map(latin).collect()
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.letters.join(", "))
    }
}
