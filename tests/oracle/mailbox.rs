//! A slow, plain board that shares no code with the referee, for checking what a refusal claims.

use std::collections::BTreeMap;

use crate::oracle::Point;

/// FEN letters by square.
#[derive(Clone, Debug)]
pub struct Mailbox(pub BTreeMap<Point, char>);

impl Mailbox {
    pub fn new(fen: &str) -> Self {
        let placement = fen.split([' ', '[']).next().unwrap();
        let mut pieces = BTreeMap::new();
        for (row, rank) in placement.split('/').zip((1..=8).rev()) {
            let mut file = 1;
            for symbol in row.chars().filter(|&symbol| symbol != '~') {
                if symbol.is_alphabetic() {
                    pieces.insert((file, rank), symbol);
                }
                file += symbol.to_digit(10).unwrap_or(1) as i32;
            }
        }
        Self(pieces)
    }

    /// The lower-case letter of the piece on `square`.
    pub fn kind(&self, square: Point) -> Option<char> {
        self.0.get(&square).map(char::to_ascii_lowercase)
    }

    pub fn is_white(&self, square: Point) -> Option<bool> {
        self.0.get(&square).map(char::is_ascii_uppercase)
    }

    pub fn king(&self, white: bool) -> Option<Point> {
        let letter = if white { 'K' } else { 'k' };
        self.0.iter().find(|&(_, &piece)| piece == letter).map(|(&square, _)| square)
    }

    /// Whether the piece on `start` would attack `end` on an empty board.
    pub fn aims_at(&self, start: Point, end: Point) -> bool {
        let (x, y) = (end.0 - start.0, end.1 - start.1);
        let (straight, diagonal) = (x == 0 || y == 0, x.abs() == y.abs());
        start != end
            && match self.0[&start] {
                'P' => diagonal && y == 1,
                'p' => diagonal && y == -1,
                'N' | 'n' => x * x + y * y == 5,
                'B' | 'b' => diagonal,
                'R' | 'r' => straight,
                'Q' | 'q' => straight || diagonal,
                _ => x * x + y * y <= 2,
            }
    }

    pub fn occupied(&self, mut squares: Vec<Point>) -> Vec<Point> {
        squares.retain(|square| self.0.contains_key(square));
        squares.sort();
        squares.dedup();
        squares
    }

    pub fn attackers(&self, target: Point, white: bool) -> Vec<Point> {
        let attacks = |&square: &Point| {
            self.is_white(square) == Some(white)
                && self.aims_at(square, target)
                && self.occupied(between(square, target)).is_empty()
        };
        self.0.keys().copied().filter(attacks).collect()
    }

    /// The board after a move other than castling.
    pub fn after(&self, start: Point, end: Point, atomic: bool) -> Self {
        let mut board = self.clone();
        let piece = board.0.remove(&start).unwrap();
        let en_passant =
            self.kind(start) == Some('p') && start.0 != end.0 && self.kind(end).is_none();
        if en_passant {
            board.0.remove(&(end.0, start.1));
        }
        if (board.0.insert(end, piece).is_some() || en_passant) && atomic {
            board.0.retain(|&square, piece| {
                square != end && (!adjacent(square, end) || piece.eq_ignore_ascii_case(&'p'))
            });
        }
        board
    }
}

pub fn adjacent(a: Point, b: Point) -> bool {
    (a.0 - b.0).abs().max((a.1 - b.1).abs()) == 1
}

pub fn between(start: Point, end: Point) -> Vec<Point> {
    let (x, y) = (end.0 - start.0, end.1 - start.1);
    let steps = if x == 0 || y == 0 || x.abs() == y.abs() { x.abs().max(y.abs()) } else { 0 };
    (1..steps).map(|step| (start.0 + x / steps * step, start.1 + y / steps * step)).collect()
}
