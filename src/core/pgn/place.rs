//! Where something stands in a text: its bytes, and its line and column.

use std::ops::Index;

/// Some bytes of a game's text. A game is far shorter than 4 GiB, and a token is the smaller for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn empty_at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    /// This span, `other` and all between them. Mending may have put them out of the text's order.
    pub fn through(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

impl Index<Span> for str {
    type Output = str;

    #[inline]
    fn index(&self, span: Span) -> &str {
        &self[span.start()..span.end()]
    }
}

/// Both count from 1, and a column in characters. A line ends with LF, CR LF or CR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where text that begins here ends. It must not end within a CR LF.
    pub fn after(self, text: &str) -> Self {
        let bytes = text.as_bytes();
        let width = |line: &str| line.chars().filter(|&c| c != '\u{feff}').count() as u64;
        let Some(last_break) = memchr::memrchr2(b'\n', b'\r', bytes) else {
            return Self { column: self.column + width(text), ..self };
        };
        let lone_returns =
            memchr::memchr_iter(b'\r', bytes).filter(|at| bytes.get(at + 1) != Some(&b'\n'));
        let breaks = memchr::memchr_iter(b'\n', bytes).count() + lone_returns.count();
        Self { line: self.line + breaks as u64, column: 1 + width(&text[last_break + 1..]) }
    }
}
