//! A piece of a game's text, and its kind.

use crate::core::pgn::{place::Span, result::Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// Any word that is nothing else, readable or not.
    Move,
    Number(MoveNumber),
    /// `$14`, or signs that stand apart from their move.
    Signs,
    Comment,
    Open,
    Close,
    Result(Score),
    /// What a game is carried in, and which says nothing: `<br />`, a code fence, a `%` line.
    Wrapper,
    UnclosedComment,
    /// What was meant as a tag pair, and cannot be read as one.
    BadTag,
    /// A `}` that closes nothing, or other text that has no meaning where it stands.
    Stray,
    /// Text between games.
    Litter,
    /// Words outside braces that are to be kept as a comment. No PGN has them, but a sheet may.
    Remark,
}

/// `12.` or `12...`, or dots alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub value: Option<u32>,
    /// It has the dots that only Black's move takes.
    pub is_blacks: bool,
}

impl TokenKind {
    pub fn depth_after(self, depth: usize) -> usize {
        match self {
            Self::Open => depth + 1,
            Self::Close => depth.saturating_sub(1),
            _ => depth,
        }
    }

    /// It says nothing of the play.
    pub fn is_prose(self) -> bool {
        matches!(self, Self::Comment | Self::Litter | Self::Remark)
    }

    pub fn number(self) -> Option<u32> {
        match self {
            Self::Number(number) => number.value,
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    /// With any braces.
    pub span: Span,
}
