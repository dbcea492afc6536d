//! Positions without their move counters, in a few bytes, for telling whether two are the same.

use std::num::NonZeroU32;

use shakmaty::{
    Bitboard, Board, ByColor, ByRole, Color, Position, RemainingChecks, Role, Setup, Square,
};

/// A position of standard chess or Chess960, or the part that every variant has.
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

    pub fn setup(&self) -> Setup {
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
        Setup {
            board: board.expect("the sets came from a board"),
            turn: self.turn,
            castling_rights: Bitboard(u64::from(self.rights[0]) | u64::from(self.rights[1]) << 56),
            ep_square: (self.en_passant > 0).then(|| Square::new(self.en_passant.into())),
            fullmoves: NonZeroU32::MIN,
            ..Setup::empty()
        }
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

    /// `root` is any position of the same game, which tells the variant and how many pieces there are.
    pub fn setup(&self, root: &impl Position) -> Setup {
        let mut setup = Setup { promoted: self.promoted, ..self.position.setup() };
        let [first, second, ..] = self.counters.map(u32::from);
        setup.remaining_checks = root
            .remaining_checks()
            .map(|_| ByColor { white: first, black: second }.map(RemainingChecks::new));
        setup.pockets = root.pockets().map(|pockets| {
            let on = |board: &Board, promoted: Bitboard, role| {
                let unpromoted = board.by_role(role) & !promoted;
                (if role == Role::Pawn { unpromoted | promoted } else { unpromoted }).count() as u8
            };
            let white =
                ByRole::new_with(|role| self.counters.get(role as usize - 1).copied().unwrap_or(0));
            let all = |role| {
                on(root.board(), root.promoted(), role) + pockets.white[role] + pockets.black[role]
            };
            let black = ByRole::new_with(|role| {
                all(role) - on(&setup.board, self.promoted, role) - white[role]
            });
            ByColor { white, black }
        });
        setup
    }

    pub fn digest(&self) -> u64 {
        let counters = self
            .counters
            .iter()
            .fold(self.promoted.0, |all, &count| all.rotate_left(5) ^ u64::from(count));
        (self.position.digest() ^ counters).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}
