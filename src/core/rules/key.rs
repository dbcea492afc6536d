//! Positions without their move counters, in a few bytes, for telling whether two are the same.

use std::num::NonZeroU32;

use shakmaty::{
    Bitboard, Board, ByColor, ByRole, CastlingMode, Chess, Color, FromSetup, Position,
    PositionError, Setup, Square,
};

/// A position of standard chess or Chess960.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionKey {
    /// White's pieces, and three sets in which each kind of piece has its own pattern.
    sets: [u64; 4],
    /// The rooks that may castle, on the first rank and on the last.
    rights: [u8; 2],
    /// The square's index, or 0 for none, since a1 is never an en passant square.
    en_passant: u8,
    turn: Color,
}

impl PositionKey {
    pub fn of(position: &impl Position) -> Self {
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
            .or_else(PositionError::ignore_too_much_material)
            .expect("the key came from a position")
    }

    pub fn digest(&self) -> u64 {
        let mix =
            |all: u64, &set: &u64| (all.rotate_left(26) ^ set).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.sets.iter().fold(self.turn as u64, mix)
    }
}

/// What must be the same for a position to have been repeated, in any variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RepetitionKey {
    position: PositionKey,
    promoted: Bitboard,
    /// White's pocket, since Black has the rest; or the checks that each side must still give.
    counters: [u8; 5],
}

impl RepetitionKey {
    pub fn of(position: &impl Position) -> Self {
        let mut counters = [0; 5];
        if let Some(ByColor { white: held, .. }) = position.pockets() {
            counters = [held.pawn, held.knight, held.bishop, held.rook, held.queen];
        } else if let Some(left) = position.remaining_checks() {
            counters[..2].copy_from_slice(&[left.white, left.black].map(|it| u32::from(it) as u8));
        }
        Self { position: PositionKey::of(position), promoted: position.promoted(), counters }
    }

    pub fn digest(&self) -> u64 {
        self.position.digest()
    }
}
