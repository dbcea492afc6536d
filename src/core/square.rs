//! Squares on a board of any size, and the two ways to write them.

use std::{fmt, num::IntErrorKind};

use super::text;

/// A square counted from 1, so a1 is `(1, 1)`. It may lie off any given board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub file: i32,
    pub rank: i32,
}

/// How a square is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `g2`
    Algebraic,
    /// `7,2`
    Pair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareError {
    Malformed,
    /// A coordinate does not fit in 32 bits.
    TooFar,
}

impl Square {
    pub const fn new(file: i32, rank: i32) -> Self {
        Self { file, rank }
    }

    /// Reads a square in either style, and says which it was.
    pub fn parse(text: &str) -> Result<(Self, Style), SquareError> {
        if let &[file @ b'a'..=b'z', rank @ b'1'..=b'9'] = text.as_bytes() {
            let square = Self::new((file - b'a' + 1).into(), (rank - b'0').into());
            return Ok((square, Style::Algebraic));
        }
        let text = text::trim(text);
        if let Some((file, rank)) = text.split_once(',') {
            let square = Self::new(number(text::trim(file))?, number(text::trim(rank))?);
            return Ok((square, Style::Pair));
        }
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (file, rank) = text.split_at(letters);
        if file.is_empty() || !rank.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(SquareError::Malformed);
        }
        let rank = number(rank)?;
        let file = file.bytes().try_fold(0i32, |sum, letter| {
            let digit = letter.to_ascii_lowercase() - b'a' + 1;
            sum.checked_mul(26)?.checked_add(digit.into())
        });
        let square = Self::new(file.ok_or(SquareError::TooFar)?, rank);
        Ok((square, Style::Algebraic))
    }

    /// a1 is dark on every board.
    pub fn is_light(self) -> bool {
        (self.file ^ self.rank) & 1 == 1
    }

    fn has_algebraic_name(self) -> bool {
        self.file >= 1 && self.rank >= 1
    }

    /// The square's name in `style`, or as a pair if it has no other.
    pub fn name(self, style: Style) -> String {
        match (style, self.file, self.rank) {
            // Nearly every name is one letter and one digit, and a reply has many.
            (Style::Algebraic, file @ 1..=26, rank @ 1..=9) => {
                let mut name = String::with_capacity(2);
                name.push(char::from(b'a' - 1 + file as u8));
                name.push(char::from(b'0' + rank as u8));
                name
            }
            (Style::Algebraic, file, rank) if self.has_algebraic_name() => {
                format!("{}{rank}", file_name(file))
            }
            (_, file, rank) => format!("{file},{rank}"),
        }
    }

    /// The squares strictly between two that share a rank, file or diagonal, in order; otherwise
    /// none.
    pub fn between(self, end: Self) -> impl ExactSizeIterator<Item = Self> {
        let (files, ranks) = (end.file - self.file, end.rank - self.rank);
        let aligned = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let steps = if aligned { files.abs().max(ranks.abs()) } else { 0 };
        (1..steps).map(move |step| {
            Self::new(self.file + step * files.signum(), self.rank + step * ranks.signum())
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name(Style::Algebraic))
    }
}

impl Style {
    /// This style if it can name all of `squares`, and otherwise pairs: a reply never mixes them.
    pub fn covering(self, squares: impl IntoIterator<Item = Square>) -> Self {
        if squares.into_iter().all(Square::has_algebraic_name) { self } else { Self::Pair }
    }
}

/// The letters of a file, as a spreadsheet names its columns: `z`, `aa`, `ab`.
pub fn file_name(mut file: i32) -> String {
    let mut name = String::new();
    while file > 0 {
        name.insert(0, char::from(b'a' + ((file - 1) % 26) as u8));
        file = (file - 1) / 26;
    }
    name
}

fn number(text: &str) -> Result<i32, SquareError> {
    // Word processors turn a hyphen before a digit into a minus sign.
    let parsed = match text.strip_prefix('−') {
        Some(digits) => format!("-{digits}").parse::<i32>(),
        None => text.parse(),
    };
    parsed.map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => SquareError::TooFar,
        _ => SquareError::Malformed,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_g2_is_g2() {
        let spellings =
            ["g2", "G2", " g2 ", "g2\r\n", "\u{feff}g2", "\u{a0}g2\u{200b}", "7,2", " 7 , 2 "];
        for text in spellings {
            assert_eq!(Square::parse(text).unwrap().0, Square::new(7, 2), "{text:?}");
        }
        assert_eq!(Square::parse("0,−3"), Ok((Square::new(0, -3), Style::Pair)));
    }

    #[test]
    fn files_run_on_after_z() {
        for (name, file) in [("z1", 26), ("aa1", 27), ("az1", 52), ("ba1", 53), ("fan1", 4096)] {
            assert_eq!(Square::parse(name).unwrap().0, Square::new(file, 1));
            assert_eq!(Square::new(file, 1).to_string(), name);
        }
    }

    #[test]
    fn other_text_is_refused() {
        for text in
            ["", "g", "2", "2g", "g 2", "g-2", "g+2", "g2x", "7,", ",2", "7,2,1", "7.0,2", "е4"]
        {
            assert_eq!(Square::parse(text), Err(SquareError::Malformed), "{text:?}");
        }
        for text in ["a99999999999", "zzzzzzzzzz1", "1,-99999999999"] {
            assert_eq!(Square::parse(text), Err(SquareError::TooFar), "{text:?}");
        }
    }
}
