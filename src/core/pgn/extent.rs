//! Decides where a game begins and ends, and what is only text between games.
//!
//! A game ends at its result, at a tag after its moves, or at a second tag of a kind that a game has
//! only one of. A blank line ends nothing.

use super::{
    layout::ends_with_blank_line,
    place::{Place, Span},
    result::Score,
    tag::{self, MAX_TAGS, Tag},
    tokens::{Item, MAX_TOKENS, Token, TokenKind, Tokens},
    written::{Close, Written},
};
use crate::core::{notation::resembles_a_move, stop::Stop};

/// About what it may cost to read a word that is no plain move, or to see whether it resembles one.
const ODD_WORD_STEPS: u64 = 4;

/// How a text that is more than PGN is divided into games.
pub trait Grammar: Sync {
    /// In place of `Tokens::next`.
    fn next<'a>(&self, tokens: &mut Tokens<'a>) -> Option<Item<'a>>;
    /// Whether a token of `text` shows that there is a game.
    fn is_move(&self, text: &str, token: &Token) -> bool;
    /// Whether the token that has just been read is the next game's.
    fn opens_another(&self, game: &Extent, token: Token) -> bool;
    /// Whether the result that has just been read ends nothing.
    fn goes_on_after_result(&self, game: &Extent) -> bool;
    /// Where a game with no tags begins, if its play does at `first`. `passed` lies between the two games.
    fn start_of_next(&self, game: &Extent, first: usize, passed: &[Token]) -> usize;
}

/// Reads one game from the start of a text.
pub struct Extent<'a, 's> {
    /// Once it has been told, the text is cut, and what is found is worthless.
    pub stop: &'s Stop<'s>,
    grammar: Option<&'static dyn Grammar>,
    pub text: &'a str,
    place: Place,
    pub items: Tokens<'a>,
    pub tags: Vec<Tag<'a>>,
    pub tokens: Vec<Token>,
}

impl<'a, 's> Extent<'a, 's> {
    pub fn new(
        text: &'a str,
        place: Place,
        grammar: Option<&'static dyn Grammar>,
        stop: &'s Stop<'s>,
    ) -> Self {
        let items = Tokens::new(text, place.column == 1);
        Self {
            grammar,
            stop,
            text,
            place,
            items,
            tags: Vec::with_capacity(20),
            tokens: Vec::with_capacity(320),
        }
    }

    /// Passes any prose before the first game, and says whether there is one.
    pub fn find_first_game(&mut self) -> bool {
        let (next, passed) = self.look_for_game();
        // With no other game in the text, a single move is enough to make one.
        if next.is_none() && passed.iter().any(|token| self.is_move(token)) {
            (self.items.at, self.items.depth) = (0, 0);
            return true;
        }
        self.items.at = next.unwrap_or(self.text.len());
        self.tokens.extend(passed.into_iter().map(littered));
        next.is_some()
    }

    pub fn read_game(mut self) -> Written<'a> {
        let first = self.tokens.len();
        let (mut end, mut close) = self.read_body(first);
        if matches!(self.tokens.last(), Some(Token { kind: TokenKind::Result(_), .. }))
            && self.items.at == end
        {
            end = self.read_aftermath();
        } else {
            self.settle_unfinished(first);
        }
        if end == self.text.len() {
            close = Close::EndOfText;
        }
        let opening = match (self.tags.first(), self.tokens.get(first)) {
            (Some(tag), _) => tag.span.start(),
            (None, token) => token.map_or(0, |token| token.span.start()),
        };
        let line = self.place.after(&self.text[..opening]).line;
        let Self { text, place, tags, tokens, .. } = self;
        Written { text: &text[..end], place, line, tags, tokens, close }
    }

    /// `held` is the tokens that have been read and are not yet among the game's. Past the limit, the text is cut.
    #[inline]
    fn next_item(&mut self, held: usize) -> Option<Item<'a>> {
        if self.tokens.len() + held > MAX_TOKENS || self.stop.count(ODD_WORD_STEPS).is_err() {
            self.text = &self.text[..self.items.at];
        }
        match self.grammar {
            _ if self.items.at >= self.text.len() => None,
            Some(grammar) => grammar.next(&mut self.items),
            None => self.items.next(),
        }
    }

    /// How much of the text can be read.
    pub fn length(&self) -> usize {
        self.text.len()
    }

    fn is_move(&self, token: &Token) -> bool {
        let is_move = || match self.grammar {
            Some(grammar) => grammar.is_move(self.text, token),
            None => token.kind == TokenKind::Move && resembles_a_move(&self.text[token.span]),
        };
        matches!(token.kind, TokenKind::Move | TokenKind::Signs)
            && self.stop.count(ODD_WORD_STEPS).is_ok()
            && is_move()
    }

    fn is_play(&self, token: &Token) -> bool {
        self.is_move(token) || matches!(token.kind, TokenKind::Result(_))
    }

    pub fn follows_blank_line(&self, offset: usize) -> bool {
        ends_with_blank_line(&self.text[..offset])
    }

    /// Reads the tags and moves, and says where they end. The game's tokens begin at `first`.
    fn read_body(&mut self, first: usize) -> (usize, Close<'a>) {
        // The tokens before this one are in the header.
        let mut movetext = first;
        while let Some(item) = self.next_item(0) {
            let (start, depth) = (self.items.start, self.items.depth);
            match item {
                Item::Token(token)
                    if self.grammar.is_some_and(|it| it.opens_another(self, token)) =>
                {
                    return (start, Close::NextGame);
                }
                Item::Token(token) if token.kind == TokenKind::Move => {
                    self.tokens.push(token);
                    if self.grammar.is_none() {
                        self.items.take_plain(&mut self.tokens);
                    }
                    continue;
                }
                Item::Token(token) if token.kind != TokenKind::BadTag => {
                    self.push(token);
                    let is_last = match token.kind {
                        TokenKind::Result(_)
                            if self.grammar.is_some_and(|it| it.goes_on_after_result(self)) =>
                        {
                            false
                        }
                        TokenKind::Result(_) => depth == 0 || self.is_first_move_next(),
                        kind => kind == TokenKind::UnclosedComment,
                    };
                    if is_last {
                        return (self.items.at, Close::NextGame);
                    }
                    continue;
                }
                // A broken tag after moves begins a game only if it begins a line.
                Item::Token(token) if !self.items.is_line_start(start) => {
                    self.tokens.push(token);
                    continue;
                }
                _ if self.is_past_header(movetext, start) => return (start, Close::NextGame),
                Item::Tag(tag) if self.is_doubled(tag) => {}
                Item::Tag(tag) if let Some(ending) = self.end_at_repeat(tag) => {
                    return ending;
                }
                Item::Tag(tag) if self.tags.len() < MAX_TAGS => self.tags.push(tag),
                _ => {
                    let span = Span::new(start, self.items.at);
                    self.tokens.push(Token { kind: TokenKind::BadTag, span });
                }
            }
            for token in &mut self.tokens[movetext..] {
                if !matches!(token.kind, TokenKind::Comment | TokenKind::BadTag) {
                    token.kind = TokenKind::Stray;
                }
            }
            movetext = self.tokens.len();
            self.items.depth = 0;
        }
        (self.text.len(), Close::NextGame)
    }

    /// After a move number, `N` or `D` is a piece without its square and `??` a move that was not read.
    #[inline]
    fn push(&mut self, mut token: Token) {
        if token.kind == TokenKind::Signs
            && matches!(self.tokens.last(), Some(Token { kind: TokenKind::Number(_), .. }))
            && let signs = &self.text[token.span]
            && (matches!(signs, "N" | "D") || signs.bytes().all(|byte| byte == b'?'))
        {
            token.kind = TokenKind::Move;
        }
        if token.kind != TokenKind::Wrapper {
            self.tokens.push(token);
        }
    }

    /// A result in a variation that was left open still ends the game, if a new one plainly follows.
    fn is_first_move_next(&self) -> bool {
        let rest = self.text[self.items.at..].trim_start();
        rest.starts_with("1.") && self.follows_blank_line(self.text.len() - rest.len())
    }

    /// Whether a tag at `start` comes after moves, as opposed to stray text among the tags.
    fn is_past_header(&self, movetext: usize, start: usize) -> bool {
        let since = &self.tokens[movetext..];
        since.iter().any(|token| self.is_play(token))
            || (since.iter().any(|token| token.kind != TokenKind::Comment)
                && self.follows_blank_line(start))
    }

    /// Whether `tag` only repeats the one just before it, as when a line is pasted twice.
    fn is_doubled(&self, tag: Tag) -> bool {
        self.tags.last().is_some_and(|last| (last.name, last.raw) == (tag.name, tag.raw))
            && !self.follows_blank_line(tag.span.start())
    }

    /// Where this game ends, if `tag` must be another's. That is at the last blank line among the
    /// tags, if there is one.
    fn end_at_repeat(&mut self, tag: Tag) -> Option<(usize, Close<'a>)> {
        let earlier = self.tags.iter().position(|had| had.name.eq_ignore_ascii_case(tag.name))?;
        if !tag::is_single(tag.name) {
            return None;
        }
        let openings = self.tags[earlier + 1..].iter().chain([&tag]).map(|tag| tag.span.start());
        let Some(end) = openings.rev().find(|&at| self.follows_blank_line(at)) else {
            return Some((tag.span.start(), Close::RepeatedTag(self.tags[earlier])));
        };
        self.tags.retain(|tag| tag.span.start() < end);
        self.tokens.retain(|token| token.span.start() < end);
        Some((end, Close::NextGame))
    }

    /// Looks again at the end of a game that has no plain result.
    #[cold]
    fn settle_unfinished(&mut self, first: usize) {
        // `0-0` and `+/-` are results only as the last word, and only if the tag says the same.
        let tagged = self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case("Result"));
        if let Some(last) =
            self.tokens[first..].iter_mut().rfind(|token| token.kind != TokenKind::Comment)
            && tagged.is_some_and(|tag| tag.raw.trim() == &self.text[last.span])
            && let Some(score) = Score::read(&self.text[last.span])
        {
            last.kind = TokenKind::Result(score);
            return;
        }
        // Prose after a blank line, with no move or result after it, is text between games.
        let last_play = self.tokens[first..].iter().rposition(|token| self.is_play(token));
        let tail = first + last_play.map_or(0, |last| last + 1);
        let opens_prose = |token: &Token| {
            token.kind == TokenKind::Move
                && self.text[token.span].chars().count() > 2
                && self.follows_blank_line(token.span.start())
        };
        if let Some(prose) = self.tokens[tail..].iter().position(opens_prose) {
            for token in &mut self.tokens[tail + prose..] {
                *token = littered(*token);
            }
        }
    }

    /// Takes what follows the result and is no game, and says where the next game's text begins.
    fn read_aftermath(&mut self) -> usize {
        let (next, mut passed) = self.look_for_game();
        let mut end = next.unwrap_or(self.text.len());
        // A comment right after the result is this game's last, and one before a game its first.
        let is_comment = |token: &&Token| token.kind == TokenKind::Comment;
        let is_near = |token: &&Token| !self.follows_blank_line(token.span.start());
        let own = passed.iter().take_while(|token| is_comment(token) && is_near(token)).count();
        let leading = passed[own..].iter().rev().take_while(is_comment).count();
        if next.is_some() && leading > 0 {
            end = passed[passed.len() - leading].span.start();
            passed.truncate(passed.len() - leading);
        }
        if let Some(grammar) = self.grammar
            && next.is_some_and(|next| !self.text[next..].starts_with('['))
        {
            end = grammar.start_of_next(self, end, &passed);
            passed.retain(|token| token.span.start() < end);
        }
        self.tokens.extend(passed.into_iter().map(littered));
        end
    }

    /// Where the next game's first tag, number or move is, and the tokens before it.
    fn look_for_game(&mut self) -> (Option<usize>, Vec<Token>) {
        let mut passed = Vec::<Token>::new();
        // Where the last stretch of those begins. A stretch reaches to a result, a tag or the end.
        let mut stretch = 0;
        // The stretch's words, and those of them that resemble a move.
        let mut words = 0;
        let mut moves = 0;
        self.items.depth = 0;
        let begin = loop {
            let token = match self.next_item(passed.len()) {
                Some(Item::Token(token)) if token.kind == TokenKind::Wrapper => continue,
                Some(Item::Token(token)) if token.kind != TokenKind::BadTag => token,
                _ if moves > 0 && 2 * moves >= words => break stretch,
                Some(_) => return (Some(self.items.start), passed),
                None => return (None, passed),
            };
            let before = passed.last().map(|last| last.kind);
            passed.push(token);
            words += usize::from(token.kind == TokenKind::Move);
            let is_move = self.is_move(&token);
            moves += usize::from(is_move);
            if is_move && words <= 1 {
                break stretch;
            } else if is_move && moves == 1 && before.and_then(TokenKind::number) == Some(1) {
                break passed.len() - 2;
            } else if matches!(token.kind, TokenKind::Result(_)) {
                // Moves that cannot be read, as in another notation, are a game if they have a result.
                let is_attempt = |token: &Token| {
                    token.kind == TokenKind::Move
                        && self.text[token.span].ends_with(char::is_numeric)
                };
                if moves > 0 || passed[stretch..].iter().any(is_attempt) {
                    break stretch;
                }
                stretch = passed.len();
                words = 0;
            }
        };
        let comments = passed[begin..].iter().take_while(|token| token.kind == TokenKind::Comment);
        let begin = begin + comments.count();
        let next = passed[begin].span.start();
        passed.truncate(begin);
        self.items.depth = 0;
        (Some(next), passed)
    }
}

fn littered(token: Token) -> Token {
    if token.kind == TokenKind::Comment {
        token
    } else {
        Token { kind: TokenKind::Litter, ..token }
    }
}
