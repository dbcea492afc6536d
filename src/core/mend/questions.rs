//! The words that a reading may have taken wrongly, though it has changed nothing. A game with none of these is sound:
//! its moves are exactly those on the sheet.

use shakmaty::{Move, Position as _};

use super::note::Note;
use crate::core::{
    facts::Typed,
    letters::Letters,
    notation::typed::plain,
    pgn::{place::Span, tokens::TokenKind},
    record::{Anchor, MoveReader, Options},
    rules::{game::Game, position::Position},
    sheet::{Look, Sheet, SheetWord, holds_a_move, is_common_word, speaks_of_castling},
};

/// So many legal plies after a word show that it was no move, since the sides would otherwise be out of step.
const BEARING_PLIES: usize = 6;
/// The most questions of one kind. One is enough to have a person look.
const MOST: usize = 10;

pub struct Question {
    /// An index into the game, or its length.
    pub ply: usize,
    pub note: Note,
    pub rival: Option<Move>,
}

/// `anchors` say which of the sheet's words stand for the moves of `game`.
pub fn all(sheet: &Sheet, options: &Options, anchors: &[Anchor], game: &Game) -> Vec<Question> {
    let record = &sheet.written;
    let question = |ply, span: Span, rival, note: fn(Typed, i32, i32) -> Note| {
        let place = record.locator()(span);
        let [line, column] = [place.line, place.column].map(|it| it.try_into().unwrap_or(i32::MAX));
        Question { ply, note: note(Typed::new(&record.text[span]), line, column), rival }
    };
    let mut questions = Vec::new();
    for (ply, span) in set_aside(sheet, options.letters, anchors, game) {
        questions.push(question(ply, span, None, |text, line, column| Note::SetAside {
            text,
            line,
            column,
        }));
    }
    if let Some(&Anchor { ply, span }) =
        anchors.last().filter(|_| is_last_among_prose(sheet, anchors))
    {
        questions.push(question(ply, span, None, |text, line, column| Note::AmongProse {
            text,
            line,
            column,
        }));
    }
    for (Anchor { ply, span }, rival) in pawn_or_bishop(sheet, options, anchors, game) {
        questions.push(question(ply, span, Some(rival), |text, line, column| Note::TwoMoves {
            text,
            line,
            column,
        }));
    }
    questions
}

/// The words that could be moves and stand for none, each with the count of plies before it.
pub fn set_aside(
    sheet: &Sheet,
    letters: &Letters,
    anchors: &[Anchor],
    game: &Game,
) -> Vec<(usize, Span)> {
    let record = &sheet.written;
    let last_number = record.tokens.iter().rposition(|token| token.kind.number().is_some());
    let has_capitals = anchors.iter().any(|it| record.text[it.span].contains(char::is_uppercase));
    let mut spellings = Spellings::new(game, letters, has_capitals);
    let mut anchors = anchors.iter().peekable();
    let (mut plies, mut depth, mut follows_number) = (0, 0, false);
    let mut found = Vec::new();
    for (index, token) in record.tokens.iter().enumerate() {
        if let Some(anchor) = anchors.next_if(|anchor| anchor.span == token.span) {
            plies = anchor.ply + 1;
        }
        let is_borne_out = plies + BEARING_PLIES <= game.ply_count()
            || (Some(index) < last_number && anchors.peek().is_some());
        let could_be_a_move = match (token.kind, sheet.word(token.span)) {
            // Digits in a move's place.
            (TokenKind::Remark, Some(word)) if follows_number && word.look == Look::Number => {
                !is_borne_out
            }
            (TokenKind::Remark | TokenKind::Litter, Some(word)) => {
                could_be_a_move(sheet, word, is_borne_out, |text| {
                    spellings.has_one_near(plies, text)
                })
            }
            // A variation replaces the move before it, and no number stands between them.
            (TokenKind::Open, _) => depth == 0 && follows_number,
            _ => false,
        };
        if could_be_a_move && found.len() < MOST {
            found.push((plies, token.span));
        }
        depth = token.kind.depth_after(depth);
        follows_number = token.kind.number().is_some();
    }
    found
}

/// `is_borne_out` if later moves or numbers show that no single move was lost here.
fn could_be_a_move(
    sheet: &Sheet,
    word: &SheetWord,
    is_borne_out: bool,
    is_near_a_legal_move: impl FnOnce(&str) -> bool,
) -> bool {
    let text = &sheet.written.text[word.span];
    let is_in_a_sentence = word.follows_prose && word.precedes_prose;
    match word.look {
        Look::Move | Look::Garbled => true,
        Look::Prose if holds_a_move(text) => true,
        _ if word.is_outside && (is_borne_out || word.look != Look::Short) => false,
        Look::Short
            if is_common_word(text) && (is_borne_out || is_in_a_sentence || word.is_outside) =>
        {
            false
        }
        Look::Short => (!is_borne_out && !word.is_beside_prose()) || is_near_a_legal_move(text),
        Look::Prose => {
            let is_mixed = text.contains(char::is_numeric) && text.contains(char::is_alphabetic);
            !is_borne_out && (is_mixed || speaks_of_castling(text) || is_near_a_legal_move(text))
        }
        Look::Number => {
            !is_borne_out && !sheet.has_minutes && !word.follows_prose && is_near_a_legal_move(text)
        }
        Look::Clock | Look::Result => false,
    }
}

/// The legal moves at one ply after another, as the sheet would spell them.
struct Spellings<'s> {
    letters: &'s Letters,
    has_capitals: bool,
    moves: Vec<Move>,
    position: Position,
    plies: usize,
    known: Option<Vec<String>>,
}

impl<'s> Spellings<'s> {
    fn new(game: &Game, letters: &'s Letters, has_capitals: bool) -> Self {
        Self {
            letters,
            has_capitals,
            moves: game.moves().collect(),
            position: game.start().clone(),
            plies: 0,
            known: None,
        }
    }

    /// Whether one slip of the pen makes `word` of a move that is legal after `plies`.
    fn has_one_near(&mut self, plies: usize, word: &str) -> bool {
        const MARKS: [char; 6] = ['+', '#', '!', '?', '.', ':'];
        let word = plain(word);
        let word = word.trim_end_matches(MARKS);
        let length = word.chars().count();
        if !(1..=8).contains(&length) {
            return false;
        }
        while self.plies < plies {
            self.position.inner.play_unchecked(self.moves[self.plies]);
            (self.plies, self.known) = (self.plies + 1, None);
        }
        let known = self.known.get_or_insert_with(|| {
            let sans = self.position.legal_moves().into_iter();
            let local = sans.map(|m| self.letters.spell(m.san.trim_end_matches(MARKS)));
            let other = |san: &str| {
                if self.has_capitals { san.replace('O', "0") } else { san.to_lowercase() }
            };
            local.flat_map(|san| [other(&san), san]).collect()
        });
        // This spares most words the distance.
        let is_as_long = |san: &&String| san.chars().count().abs_diff(length) <= 1;
        known.iter().filter(is_as_long).any(|san| strsim::osa_distance(word, san) <= 1)
    }
}

/// Whether the last move is a part of a sentence, as in `Resigns because of Qh7` or a line `h6 was threatened`,
/// or may be a clock at `00` or a word such as `de`.
fn is_last_among_prose(sheet: &Sheet, anchors: &[Anchor]) -> bool {
    let record = &sheet.written;
    let Some(last) = anchors.last() else { return false };
    let line_start = record.text[..last.span.start()].rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let is_move = |span: Span| anchors.iter().any(|anchor| anchor.span == span);
    let is_prose =
        |span| sheet.word(span).is_some_and(|it| it.look == Look::Prose && !it.is_outside);
    let line = record
        .tokens
        .iter()
        .filter(|it| (line_start..last.span.start()).contains(&it.span.start()));
    let before = Vec::from_iter(line.rev().take(4 * BEARING_PLIES));
    let first = anchors[0].span.start();
    let opens_with_prose = line_start > first
        && before.len() < 4 * BEARING_PLIES
        && before.iter().rev().take_while(|it| !is_move(it.span)).any(|it| is_prose(it.span));
    let mut since_a_number =
        before.iter().take_while(|it| it.kind.number().is_none() && it.span.start() > first);
    let follows_prose = since_a_number.any(|it| is_prose(it.span));
    let goes_on = record.text[last.span.end()..]
        .trim_start_matches([' ', ','])
        .starts_with(char::is_lowercase);
    let opens_a_comment = record.text[..last.span.start()].trim_end().ends_with(" ;");
    let begins_a_sentence = (before.is_empty() || opens_a_comment)
        && goes_on
        && sheet.word(last.span).is_some_and(|it| it.precedes_prose);
    let is_a_clock =
        sheet.has_minutes && record.text[last.span].chars().all(|c| matches!(c, '0' | ' '));
    let is_a_word = record.text[last.span].chars().all(char::is_lowercase)
        && sheet.word(last.span).is_some_and(SheetWord::is_beside_prose);
    opens_with_prose || follows_prose || begins_a_sentence || is_a_clock || is_a_word
}

/// Only capitals tell `bxc6` from `Bxc6`. This gives each such word that is legal either way, with the move that was not
/// taken, if the sheet's capitals mean nothing.
fn pawn_or_bishop(
    sheet: &Sheet,
    options: &Options,
    anchors: &[Anchor],
    game: &Game,
) -> Vec<(Anchor, Move)> {
    let record = &sheet.written;
    let words = || anchors.iter().map(|anchor| record.text[anchor.span].as_bytes());
    let has_capital_piece =
        words().any(|word| matches!(word, [b'A'..=b'Z', b'a'..=b'z' | b'1'..=b'8', _, ..]));
    let has_odd_case = words().any(|word| {
        matches!(word, [b'k' | b'q' | b'r' | b'n', ..] | [b'A' | b'C'..=b'H', b'1'..=b'8'])
    });
    if !options.letters.is_english() || (has_capital_piece && !has_odd_case) {
        return Vec::new();
    }
    let reader = MoveReader::new(record, options);
    let moves = Vec::from_iter(game.moves());
    let mut position = game.start().inner.clone();
    let mut plies = 0;
    let mut found = Vec::new();
    for &anchor in anchors {
        moves[plies.min(anchor.ply)..anchor.ply].iter().for_each(|&m| position.play_unchecked(m));
        plies = plies.max(anchor.ply);
        let Some(rest) =
            record.text[anchor.span].strip_prefix(['b', 'B']).map(str::to_ascii_lowercase)
        else {
            continue;
        };
        let mut readings = ['b', 'B']
            .into_iter()
            .filter_map(|first| reader.find(&position, &format!("{first}{rest}")));
        found.extend(readings.find(|&m| m != moves[anchor.ply]).map(|rival| (anchor, rival)));
    }
    found.truncate(MOST);
    found
}
