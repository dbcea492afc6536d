//! The positions that a search has seen. They are kept whole, since a clash of hashes could hide a
//! mate.

use std::num::NonZeroU32;

use shakmaty::{
    Bitboard, Board, ByColor, ByRole, CastlingMode, Chess, Color, FromSetup, Move, Position,
    PositionError, Setup, Square,
};

/// A position without its counters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    /// White's pieces, and three sets in which each kind of piece has its own pattern.
    sets: [u64; 4],
    /// The rooks that may castle, on the first rank and on the last.
    rights: [u8; 2],
    /// 0 for none, since a1 is never one.
    en_passant: u8,
    turn: Color,
}

impl Key {
    pub fn of(position: &Chess) -> Self {
        let (board, rights) =
            (position.board(), position.castles().castling_rights().0.to_le_bytes());
        let sets = [
            board.white(),
            board.pawns() | board.bishops() | board.queens(),
            board.knights() | board.bishops() | board.kings(),
            board.rooks_and_queens() | board.kings(),
        ];
        let en_passant =
            position.maybe_ep_square().and_then(|_| position.legal_ep_square()).map_or(0, u8::from);
        Self {
            sets: sets.map(u64::from),
            rights: [rights[0], rights[7]],
            en_passant,
            turn: position.turn(),
        }
    }

    pub fn position(&self) -> Chess {
        let [white, a, b, c] = self.sets.map(Bitboard);
        let roles = ByRole {
            pawn: a & !b & !c,
            knight: b & !a & !c,
            bishop: a & b,
            rook: c & !a & !b,
            queen: a & c,
            king: b & c,
        };
        let board =
            Board::try_from_bitboards(roles, ByColor { white, black: (a | b | c) & !white });
        let setup = Setup {
            board: board.expect("the sets came from a board"),
            turn: self.turn,
            castling_rights: Bitboard(u64::from(self.rights[0]) | u64::from(self.rights[1]) << 56),
            ep_square: (self.en_passant > 0).then(|| Square::new(self.en_passant.into())),
            fullmoves: NonZeroU32::MIN,
            ..Setup::empty()
        };
        let position = Chess::from_setup(setup, CastlingMode::Chess960);
        position
            .or_else(PositionError::ignore_impossible_check)
            .expect("the key came from a position")
    }

    fn hash(&self) -> u64 {
        let mix =
            |all: u64, &set: &u64| (all.rotate_left(26) ^ set).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.sets.iter().fold(self.turn as u64, mix)
    }
}

pub struct Graph {
    /// Each with the index of the one that led to it.
    nodes: Vec<(Key, u32)>,
    /// An open table of indices, each plus one.
    table: Vec<u32>,
    most: usize,
}

impl Graph {
    pub fn new(root: &Chess, most: usize) -> Self {
        let table = vec![0; (most * 3 / 2).next_power_of_two()];
        let mut graph = Self { nodes: Vec::with_capacity(most + 256), table, most };
        graph.insert(Key::of(root), 0);
        graph
    }

    /// There is room for one more position's moves, and no more.
    pub fn is_full(&self) -> bool {
        self.nodes.len() >= self.most
    }

    /// The new node's index, unless the position is known.
    pub fn insert(&mut self, key: Key, parent: u32) -> Option<u32> {
        let mut slot = (key.hash() >> (64 - self.table.len().ilog2())) as usize;
        while let Some(index) = self.table[slot].checked_sub(1) {
            if self.nodes[index as usize].0 == key {
                return None;
            }
            slot = (slot + 1) & (self.table.len() - 1);
        }
        self.nodes.push((key, parent));
        self.table[slot] = self.nodes.len() as u32;
        Some(self.table[slot] - 1)
    }

    pub fn position(&self, index: u32) -> Chess {
        self.nodes[index as usize].0.position()
    }

    /// The moves from the root to a node, with any that lead to a later point taken as short cuts.
    /// `None` if they are too many to show.
    pub fn line_to(&self, mut index: u32) -> Option<Vec<Move>> {
        let mut way = Vec::new();
        while index > 0 {
            way.push(self.nodes[index as usize].0);
            index = self.nodes[index as usize].1;
        }
        if way.len() > 2000 {
            return None;
        }
        let (mut position, mut line) = (self.position(0), Vec::new());
        while !way.is_empty() {
            let step = |m: Move| {
                let mut next = position.clone();
                next.play_unchecked(m);
                let key = Key::of(&next);
                Some((way.iter().position(|&other| other == key)?, m, next))
            };
            let best =
                position.legal_moves().into_iter().filter_map(step).min_by_key(|step| step.0);
            let (left, m, next) = best.expect("each node follows from its parent");
            way.truncate(left);
            line.push(m);
            position = next;
        }
        Some(line)
    }
}
