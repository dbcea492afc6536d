//! Where each piece could ever stand.
//!
//! Every piece starts as frozen, and its region grows by each move that nothing permanent forbids,
//! until nothing changes. By induction on a game's moves, no piece then ever leaves its region, and
//! none is captured unless it is marked so: each rule below only rules out moves that are illegal
//! while that has held. Pins, checks and turns are ignored, which can only make regions larger.
//! In Atomic this holds only until a capture, so it is of use there only if none can be made.

use shakmaty::{
    Bitboard, ByColor, CastlingSide, Color, Piece, Position, Role, Square, attacks,
    variant::Variant,
};

use super::searched::Searched;

#[derive(Clone, Copy)]
pub struct Unit {
    pub piece: Piece,
    pub home: Square,
    pub region: Bitboard,
    /// What it attacks from anywhere in its region, if only walls are in the way.
    pub attacks: Bitboard,
    pub may_be_taken: bool,
    /// A pawn that may capture, and so leave its file.
    may_stray: bool,
}

impl Unit {
    /// It never moves and is never taken.
    pub fn is_wall(&self) -> bool {
        !self.may_be_taken && !self.region.more_than_one()
    }
}

pub struct Reach {
    pub units: Vec<Unit>,
    pub walls: Bitboard,
    pub variant: Variant,
}

impl Reach {
    /// `None` if a pawn may promote, and so go anywhere, or may take en passant now.
    pub fn of(position: &impl Searched) -> Option<Self> {
        if position.legal_ep_square().is_some() {
            return None;
        }
        let unit = |(home, piece): (Square, Piece)| {
            let (region, attacks) = (home.into(), Bitboard::EMPTY);
            Unit { piece, home, region, attacks, may_be_taken: false, may_stray: false }
        };
        let units = position.board().iter().map(unit).collect();
        let walls = position.board().occupied();
        let mut reach = Self { units, walls, variant: position.variant() };
        while reach.grow(position)? {}
        Some(reach)
    }

    pub fn allows_a_capture(&self) -> bool {
        self.units.iter().any(|unit| unit.may_be_taken)
    }

    fn union(&self, of: impl Fn(&Unit) -> Bitboard) -> ByColor<Bitboard> {
        let mut all = ByColor::<Bitboard>::default();
        for unit in &self.units {
            all[unit.piece.color] |= of(unit);
        }
        all
    }

    /// One round, which says whether anything changed.
    fn grow(&mut self, position: &impl Position) -> Option<bool> {
        let (board, walls) = (position.board(), self.walls);
        let when = |holds: bool, set: Bitboard| if holds { set } else { Bitboard::EMPTY };
        // In Antichess a king is a piece like any other.
        let has_royal_kings = self.variant != Variant::Antichess;
        let is_royal = |unit: &Unit| has_royal_kings && unit.piece.role == Role::King;
        // Nothing can come between a wall and a square that it touches, so no king ever steps there.
        let guarded = self.union(|unit| {
            when(unit.is_wall(), attacks::attacks(unit.home, unit.piece, Bitboard::FULL))
        });
        let prey = self.union(|unit| when(!is_royal(unit), unit.region));
        // These stay on their files for good, since any promotion ends the analysis.
        let is_confined =
            |unit: &Unit| unit.piece.role == Role::Pawn && !unit.may_be_taken && !unit.may_stray;
        let confined = self.union(|unit| when(is_confined(unit), unit.home.into()));

        let (mut captures, mut has_changed) = (ByColor::<Bitboard>::default(), false);
        for index in 0..self.units.len() {
            let mut unit = self.units[index];
            let Piece { color, role } = unit.piece;
            // A wall of the other side can be taken, and is then no wall, unless it is the king.
            let mut closed = walls & (board.by_color(color) | when(has_royal_kings, board.kings()));
            if role == Role::Pawn {
                // A pawn that keeps to its file cannot pass another that does.
                closed = walls | when(!unit.may_stray, confined[!color]);
                unit.region = pushes(color, unit.region, closed);
                unit.attacks = pawn_attacks(color, unit.region);
                // A pawn that is taken en passant has the square that it passed in its region.
                let taken = unit.attacks & prey[!color];
                (unit.region, unit.may_stray) = (unit.region | taken, taken.any());
                captures[color] |= taken;
                if (unit.region & Bitboard::BACKRANKS).any() {
                    return None;
                }
            } else {
                // In Atomic a king never captures, and is safe anywhere beside the other king.
                let is_atomic_king = role == Role::King && self.variant == Variant::Atomic;
                closed |=
                    if is_atomic_king { walls } else { when(is_royal(&unit), guarded[!color]) };
                unit.region |= self.castling_end(position, &unit);
                let mut fresh = unit.region;
                while fresh.any() {
                    unit.attacks |= fresh.into_iter().fold(Bitboard::EMPTY, |all, from| {
                        all | attacks::attacks(from, unit.piece, walls)
                    });
                    fresh = unit.attacks & !closed & !unit.region;
                    unit.region |= fresh;
                }
                captures[color] |= when(!is_atomic_king, unit.attacks & !closed);
            }
            let before = std::mem::replace(&mut self.units[index], unit);
            has_changed |= (before.region, before.may_stray) != (unit.region, unit.may_stray);
        }
        for unit in self.units.iter_mut().filter(|unit| !is_royal(unit) && !unit.may_be_taken) {
            unit.may_be_taken = (unit.region & captures[!unit.piece.color]).any();
            has_changed |= unit.may_be_taken;
        }
        self.walls =
            self.units.iter().filter(|unit| unit.is_wall()).map(|unit| unit.home).collect();
        Some(has_changed)
    }

    /// Castling can free a king and a rook that have no other move, unless a wall is in its path.
    fn castling_end(&self, position: &impl Position, unit: &Unit) -> Bitboard {
        let (castles, color) = (position.castles(), unit.piece.color);
        let end = |wing: CastlingSide| {
            let rook = castles
                .rook(color, wing)
                .filter(|_| (castles.path(color, wing) & self.walls).is_empty())?;
            match unit.piece.role {
                Role::King => Some(wing.king_to(color)),
                _ => (unit.home == rook).then(|| wing.rook_to(color)),
            }
        };
        CastlingSide::ALL.into_iter().filter_map(end).collect()
    }
}

fn pushes(color: Color, mut region: Bitboard, closed: Bitboard) -> Bitboard {
    while let ahead = region.shift(color.fold_wb(8, -8)) & !closed & !region
        && ahead.any()
    {
        region |= ahead;
    }
    region
}

fn pawn_attacks(color: Color, region: Bitboard) -> Bitboard {
    region.into_iter().fold(Bitboard::EMPTY, |all, from| all | attacks::pawn_attacks(color, from))
}
