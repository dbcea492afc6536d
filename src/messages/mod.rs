//! The core's statements as sentences, from `locales/*.ftl`.

mod catalogue;

use fluent_bundle::{FluentArgs, FluentValue};

#[cfg(feature = "internals")]
pub use self::catalogue::LANGUAGES;
use self::catalogue::Language;
use crate::core::{
    facts::{Fact, San, Statement},
    letters::Letters,
    piece::{Placed, Wing},
    square::Style,
    text::Quoted,
};

/// The language, piece letters and style of square names that a reader wants.
#[derive(Clone, Copy)]
pub struct Voice {
    language: &'static Language,
    /// The piece letters that the reader chose for moves. With `None`, moves keep the English letters.
    pub letters: Option<&'static Letters>,
    pub style: Style,
}

impl Voice {
    pub fn new(language: &str, letters: Option<&'static Letters>) -> Self {
        Self { language: Language::of(language), letters, style: Style::Algebraic }
    }

    pub fn english() -> Self {
        Self::new("", None)
    }

    /// The code of the language that it speaks.
    pub fn language(&self) -> &'static str {
        self.language.code
    }

    pub fn say(&self, statement: &dyn Statement) -> String {
        let mut sentence = self.as_written(statement);
        // The catalogues leave out the capital where a sentence may also stand within another.
        if let Some(first) = sentence.chars().next().filter(|first| first.is_lowercase()) {
            sentence.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        sentence
    }

    /// The statement as a part of a sentence.
    pub fn phrase(&self, statement: &dyn Statement) -> String {
        let text = self.as_written(statement);
        text.strip_suffix('.').unwrap_or(&text).into()
    }

    fn as_written(&self, statement: &dyn Statement) -> String {
        let id = statement.id();
        let args = statement.facts().into_iter().map(|(name, fact)| (name, self.word(id, fact)));
        self.format(id, &args.collect())
    }

    fn attribute(&self, id: &str, name: &str) -> Option<String> {
        self.language.format(id, Some(name), &FluentArgs::new())
    }

    fn format(&self, id: &str, args: &FluentArgs) -> String {
        self.language.format(id, None, args).unwrap_or_else(|| id.into())
    }

    fn word<'a>(&self, id: &str, fact: Fact<'a>) -> FluentValue<'a> {
        match fact {
            Fact::Statement(inner) => self.say(inner).into(),
            Fact::Phrase(inner) => self.phrase(inner).into(),
            Fact::Phrases(all) => {
                self.list("list-and", all.iter().map(|&it| self.phrase(it))).into()
            }
            Fact::Text(text) => text.into(),
            Fact::Typed(typed) => Quoted(&typed.0).to_string().into(),
            Fact::Number(number) => number.into(),
            Fact::Piece(piece) => piece.key().into(),
            Fact::Side(side) => side.key().into(),
            Fact::Wing(Wing::King) => "king".into(),
            Fact::Wing(Wing::Queen) => "queen".into(),
            Fact::Square(square) => square.name(self.style).into(),
            Fact::Move(san) => self.san(san).into(),
            Fact::Pieces(pieces) => self.pieces(id, pieces).into(),
            Fact::Squares(squares) => {
                let join = self.attribute(id, "join").unwrap_or("list-or".into());
                self.list(&join, squares.iter().map(|square| square.name(self.style))).into()
            }
            Fact::Moves(moves) => self.list("list-or", moves.iter().map(|m| self.san(m))).into(),
        }
    }

    fn san(&self, San(san): &San) -> String {
        self.letters.map_or_else(|| san.clone(), |letters| letters.spell(san))
    }

    /// Lists the pieces and their squares, in the grammatical case given by the `case` attribute of message `id`.
    fn pieces(&self, id: &str, pieces: &[Placed]) -> String {
        let case = self.attribute(id, "case").unwrap_or_default();
        let each = pieces.iter().map(|placed| {
            let square = placed.square.name(self.style);
            let args = [("case", &*case), ("piece", placed.piece.key()), ("square", &square)];
            self.format("piece-on", &args.into_iter().collect())
        });
        self.list("list-and", each)
    }

    fn list(
        &self,
        conjunction: &str,
        mut items: impl DoubleEndedIterator<Item = String>,
    ) -> String {
        let last = items.next_back().unwrap_or_default();
        match items.reduce(|all, item| all + ", " + &item) {
            Some(first) => {
                self.format(conjunction, &[("first", first), ("last", last)].into_iter().collect())
            }
            None => last,
        }
    }
}
