//! Cuts a stream of PGN into parts that hold whole games, so that they can be read apart.

use std::{
    io::{self, Read},
    mem,
    sync::Arc,
};

use crate::core::pgn::{Cursor, WINDOW_BYTES, Written};

/// Some games of a file.
pub struct Part {
    /// It holds all that the reading of these games can depend on.
    text: Arc<String>,
    start: Cursor,
    end: usize,
}

impl Part {
    pub fn games(&self) -> impl Iterator<Item = Written<'_>> {
        self.start.games(&self.text, self.end)
    }

    pub fn text(&self) -> &str {
        &self.text[self.start.offset..self.end]
    }
}

pub struct Parts<R> {
    /// It gives UTF-8.
    decoded: R,
    /// About how long a part should be.
    part_bytes: usize,
    text: Arc<String>,
    cursor: Cursor,
    /// The start of a character whose end is still to be read.
    partial: Vec<u8>,
    has_ended: bool,
    /// Why it ended early. That is told after the games that were read.
    error: Option<io::Error>,
}

impl<R: Read> Parts<R> {
    pub fn new(decoded: R, start: Cursor, part_bytes: usize) -> Self {
        let (text, partial) = (Arc::default(), Vec::new());
        Self { decoded, part_bytes, text, cursor: start, partial, has_ended: false, error: None }
    }

    /// Starts a new buffer with what is left of the old one.
    fn refill(&mut self) {
        let mut bytes = Vec::with_capacity(3 * WINDOW_BYTES);
        bytes.extend_from_slice(&self.text.as_bytes()[mem::take(&mut self.cursor.offset)..]);
        bytes.append(&mut self.partial);
        let wanted = bytes.capacity() - bytes.len();
        let read = (&mut self.decoded).take(wanted as u64).read_to_end(&mut bytes);
        self.has_ended = !read.as_ref().is_ok_and(|&count| count == wanted);
        self.error = read.err();
        self.partial = bytes.split_off(encoding_rs::Encoding::utf8_valid_up_to(&bytes));
        self.text = Arc::new(String::from_utf8(bytes).expect("the rest was split off"));
    }
}

impl<R: Read> Iterator for Parts<R> {
    type Item = io::Result<Part>;

    fn next(&mut self) -> Option<Self::Item> {
        if !self.has_ended && self.text.len() <= self.cursor.offset + self.part_bytes + WINDOW_BYTES
        {
            self.refill();
        }
        if self.cursor.offset == self.text.len() {
            return self.error.take().map(Err);
        }
        let start = self.cursor;
        self.cursor.skip_games(&self.text, self.text.len().min(start.offset + self.part_bytes));
        Some(Ok(Part { text: self.text.clone(), start, end: self.cursor.offset }))
    }
}
