//! Steps through the games of a text.
//!
//! A game is read from the next [`WINDOW_BYTES`] of the text and from nothing else. So a reader that
//! holds only that much of a file finds the same games as one that holds all of it.

use super::{
    extent::{Extent, Grammar},
    layout,
    place::Place,
    tag,
    written::{Close, Written},
};
use crate::core::stop::{Stop, Stopped};

/// The most that one game may take, with the text between it and the next.
pub const WINDOW_BYTES: usize = 2 << 20;

#[cfg(feature = "internals")]
pub fn games(text: &str) -> impl Iterator<Item = Written<'_>> {
    Cursor::START.games(text, text.len())
}

/// A place between two games.
#[derive(Clone, Copy)]
pub struct Cursor {
    /// In the text that the methods are given.
    pub offset: usize,
    place: Place,
    ahead: Ahead,
    grammar: Option<&'static dyn Grammar>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ahead {
    Anything,
    Game,
    /// What is left of a game that is too long.
    Remainder,
}

impl Cursor {
    pub const START: Self =
        Self { offset: 0, place: Place::START, ahead: Ahead::Anything, grammar: None };

    /// The start of a text that is more than PGN.
    pub(in crate::core) const fn start_of(grammar: &'static dyn Grammar) -> Self {
        Self { grammar: Some(grammar), ..Self::START }
    }

    /// The same, in a text that is known to be a game whatever it holds, and that begins at `place`.
    pub fn in_a_game(self, place: Place) -> Self {
        Self { ahead: Ahead::Game, place, ..self }
    }

    /// The games that begin before `limit`. `text` must reach more than a window past it, or to
    /// the real end.
    pub fn games(mut self, text: &str, limit: usize) -> impl Iterator<Item = Written<'_>> {
        std::iter::from_fn(move || self.next_game(text, limit))
    }

    fn next_game<'a>(&mut self, text: &'a str, limit: usize) -> Option<Written<'a>> {
        self.read_game(text, limit, &Stop::never())
    }

    /// The next game of a whole text. After `Stopped` the cursor is of no more use.
    pub fn next_unless_stopped<'a>(
        &mut self,
        text: &'a str,
        stop: &Stop,
    ) -> Result<Option<Written<'a>>, Stopped> {
        self.next_before(text, text.len(), stop)
    }

    /// The same, for a game that begins before `limit`. `text` is as for [`games`](Self::games).
    pub fn next_before<'a>(
        &mut self,
        text: &'a str,
        limit: usize,
        stop: &Stop,
    ) -> Result<Option<Written<'a>>, Stopped> {
        let game = self.read_game(text, limit, stop);
        stop.unless_told().map(|()| game)
    }

    fn read_game<'a>(&mut self, text: &'a str, limit: usize, stop: &Stop) -> Option<Written<'a>> {
        while self.offset < limit {
            let window = &text[self.offset..text.floor_char_boundary(self.offset + WINDOW_BYTES)];
            if self.ahead == Ahead::Remainder {
                let half = window.floor_char_boundary(WINDOW_BYTES / 2);
                match layout::game_openings(window).next().filter(|&at| at < half) {
                    Some(at) => self.advance(window, at, Ahead::Game),
                    None => self.advance(window, half, Ahead::Remainder),
                }
                continue;
            }
            let mut extent = Extent::new(window, self.place, self.grammar, stop);
            let is_found = self.ahead == Ahead::Game || extent.find_first_game();
            if !is_found && self.offset + extent.length() == text.len() {
                self.advance(window, window.len(), Ahead::Game);
                break;
            }
            let mut game = extent.read_game();
            if game.close == Close::EndOfText && self.offset + game.text.len() < text.len() {
                game.close = Close::Unread;
                // The window may have ended within the next game's first tag.
                let half = window.floor_char_boundary(WINDOW_BYTES / 2);
                self.advance(window, half.min(game.text.len()), Ahead::Remainder);
            } else {
                self.advance(window, game.text.len(), Ahead::Game);
            }
            return Some(game);
        }
        None
    }

    /// Passes at least one game, and about all that begin before `limit`, more quickly than they
    /// could be read. `text` is as for [`games`](Self::games).
    pub fn skip_games(&mut self, text: &str, limit: usize) {
        self.next_game(text, limit);
        let (rest, most) = (&text[self.offset..], limit.saturating_sub(self.offset));
        let mut brackets = memchr::memrchr_iter(b'[', &rest.as_bytes()[..most]);
        match brackets.find(|&at| is_sure_beginning(rest, at)) {
            Some(at) => self.advance(rest, at, Ahead::Game),
            None => while self.next_game(text, limit).is_some() {},
        }
    }

    fn advance(&mut self, rest: &str, mut bytes: usize, ahead: Ahead) {
        bytes += usize::from(rest[..bytes].ends_with('\r') && rest[bytes..].starts_with('\n'));
        self.offset += bytes;
        self.place = self.place.after(&rest[..bytes]);
        self.ahead = ahead;
    }
}

/// Whatever came before, a tag after a result and a blank line begins a game: no comment runs past
/// such a tag.
fn is_sure_beginning(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    let ends_game = || {
        let line = before.trim_ascii_end().rsplit(['\n', '\r']).next().unwrap_or("");
        let result = line.rsplit(' ').next().unwrap_or("");
        // What looks like a result may be the end of a comment, a skipped line or a broken tag.
        let may_hide_it = line.contains([';', '"', '%', '`']) || line.rfind('[') > line.rfind(']');
        matches!(result, "1-0" | "0-1" | "1/2-1/2" | "*") && !may_hide_it
    };
    (before.ends_with("\n\n") || before.ends_with("\n\r\n"))
        && ends_game()
        && tag::read(&rest[..rest.floor_char_boundary(1024)], 0).is_ok()
}
