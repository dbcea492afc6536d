//! Cuts a stream of PGN into parts that hold whole games, so that they can be checked apart.

use std::{
    io::{self, Read},
    mem,
};

use crate::core::rules::pgn::{self, Place};

const READ_BYTES: usize = 128 << 10;

/// A game is cut off soon after this, and what is left of it is passed over.
const MAX_GAME_BYTES: usize = 2 << 20;

pub struct Part {
    pub text: String,
    pub place: Place,
    /// Its one game goes on past its end.
    pub is_cut_off: bool,
}

pub struct Parts<R> {
    /// It gives UTF-8.
    decoded: R,
    text: String,
    /// The start of a character whose end is still to be read.
    partial: Vec<u8>,
    place: Place,
    has_ended: bool,
}

impl<R: Read> Parts<R> {
    pub fn new(decoded: R) -> Self {
        Self {
            decoded,
            text: String::new(),
            partial: Vec::new(),
            place: Place::START,
            has_ended: false,
        }
    }

    pub fn next(&mut self) -> io::Result<Option<Part>> {
        let mut wanted = READ_BYTES;
        loop {
            self.read(wanted)?;
            // A tag that is cut short looks like other text, so a last line is left for later.
            let whole_lines =
                self.text.rfind(['\n', '\r']).filter(|&at| self.text.len() - at < READ_BYTES / 2);
            match pgn::last_beginning(&self.text[..whole_lines.unwrap_or(self.text.len())]) {
                _ if self.text.is_empty() => return Ok(None),
                Some(next) if !self.has_ended || self.text.len() > 2 * READ_BYTES => {
                    return Ok(Some(self.take(next)));
                }
                _ if self.has_ended => return Ok(Some(self.take(self.text.len()))),
                _ if self.text.len() > MAX_GAME_BYTES => return self.cut_off().map(Some),
                _ => wanted = self.text.len().min(MAX_GAME_BYTES / 4),
            }
        }
    }

    fn read(&mut self, bytes: usize) -> io::Result<()> {
        let mut buffer = mem::take(&mut self.partial);
        buffer.reserve(bytes);
        self.has_ended = (&mut self.decoded).take(bytes as u64).read_to_end(&mut buffer)? < bytes;
        self.partial = buffer.split_off(encoding_rs::Encoding::utf8_valid_up_to(&buffer));
        self.text += str::from_utf8(&buffer).map_err(io::Error::other)?;
        Ok(())
    }

    fn take(&mut self, bytes: usize) -> Part {
        let rest = self.text.split_off(bytes);
        let (text, place) = (mem::replace(&mut self.text, rest), self.place);
        self.place = place.after(&text);
        Part { text, place, is_cut_off: false }
    }

    /// The start of an endless game. Reading goes on at the next line that opens with a tag.
    fn cut_off(&mut self) -> io::Result<Part> {
        // What is kept holds the line break before a tag that is not all read yet.
        let most = |text: &str| {
            text[..text.floor_char_boundary(text.len().saturating_sub(256))]
                .trim_end_matches('\r')
                .len()
        };
        let part = Part { is_cut_off: true, ..self.take(most(&self.text)) };
        loop {
            let opens_game = |&at: &usize| {
                self.text[..at].ends_with(['\n', '\r']) && pgn::opens_tag(&self.text[at..])
            };
            let next = self.text.match_indices('[').map(|(at, _)| at).find(opens_game);
            self.take(
                next.or(self.has_ended.then_some(self.text.len()))
                    .unwrap_or_else(|| most(&self.text)),
            );
            if next.is_some() || self.has_ended {
                return Ok(part);
            }
            self.read(READ_BYTES)?;
        }
    }
}
