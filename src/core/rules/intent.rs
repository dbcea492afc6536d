//! What a player asked for, before anyone knows whether it is legal.

use shakmaty::{
    Bitboard, CastlingSide, Color, File, Position, Rank, Role, Square, attacks,
    variant::VariantPosition,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Pass,
    Castle(CastlingSide),
    Drop {
        role: Role,
        end: Square,
    },
    Step(Step),
    /// A capture by files alone, such as `cd`, that several pawns can make.
    SeveralCaptures {
        origins: Bitboard,
        ends: Bitboard,
    },
}

/// Some piece is to go to `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Absent in plain coordinates, which move whatever stands on the start.
    pub role: Option<Role>,
    /// The squares that it may start from: one, a file, a rank or all.
    pub origins: Bitboard,
    pub end: Square,
    pub promotion: Promotion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promotion {
    Absent,
    /// Ignored unless the move promotes, because many boards always send a queen.
    Offered(Role),
    /// Part of the notation, so the move must promote.
    Written(Role),
}

impl Promotion {
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Absent => None,
            Self::Offered(role) | Self::Written(role) => Some(role),
        }
    }

    /// Whether a move that promotes to `actual` is the one meant.
    pub fn fits(self, actual: Option<Role>) -> bool {
        self.role() == actual || matches!((self, actual), (Self::Offered(_), None))
    }
}

impl Step {
    /// The pieces of the side to move that this could name.
    pub fn movers(&self, position: &VariantPosition) -> Bitboard {
        self.origins & self.role.map_or(position.us(), |role| position.our(role))
    }

    /// The wing, if taking the piece on `start` to `end` is a way to spell castling.
    pub fn castling(&self, position: &VariantPosition, start: Square) -> Option<CastlingSide> {
        let home = position.turn().backrank();
        let onto_rook = position.our(Role::Rook).contains(self.end);
        let wing = CastlingSide::from_king_side(self.end > start);
        let spelled = match (start.file(), self.end.file()) {
            // One square is a king's step, wherever castling would land it.
            (from, to) if position.castles().mode().is_chess960() => {
                onto_rook || (to == wing.king_to_file() && from.distance(to) > 1)
            }
            (File::E, File::A | File::H) => onto_rook,
            (File::E, File::C | File::G) => true,
            _ => false,
        };
        let by_king = position.our(Role::King).contains(start);
        (spelled && by_king && start.rank() == home && self.end.rank() == home).then_some(wing)
    }

    /// Whether this spells castling with `rook`. In Chess960 a wing may hold a second rook.
    pub fn castles_with(&self, position: &VariantPosition, rook: Square) -> bool {
        let names_a_rook = position.our(Role::Rook).contains(self.end);
        rook == self.end || !names_a_rook || !position.castles().mode().is_chess960()
    }
}

/// Where a pawn could ever go from `start`. Only Horde has pawns on the first rank, and those
/// may step twice too.
pub fn pawn_reach(color: Color, start: Square) -> Bitboard {
    let forward = color.fold_wb(8, -8);
    let one = Bitboard::from(start).shift(forward);
    let may_step_twice = color.relative_rank(start.rank()) <= Rank::Second;
    let two = if may_step_twice { one.shift(forward) } else { Bitboard::EMPTY };
    one | two | attacks::pawn_attacks(color, start)
}
