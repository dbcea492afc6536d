//! What earlier moves still mean for a position.

use shakmaty::{
    ByColor, CastlingSide, Color, Move, Position, Role, Square, variant::VariantPosition,
};

/// How a right to castle went.
#[derive(Clone, Copy, Debug)]
pub enum Loss {
    Castled,
    KingMoved,
    RookMoved(Square),
    RookTaken(Square),
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// The positions that could still recur, each with the move that was played in it.
    earlier: Vec<(VariantPosition, Move)>,
    last_move: Option<Move>,
    losses: ByColor<[Option<Loss>; 2]>,
}

impl History {
    pub fn record(&mut self, before: VariantPosition, m: Move, after: &VariantPosition) {
        if before.castles().castling_rights() != after.castles().castling_rights() {
            self.note_losses(&before, m, after);
        }
        self.last_move = Some(m);
        if m.is_zeroing() && before.pockets().is_none() {
            self.earlier.clear();
        } else {
            self.earlier.push((before, m));
        }
    }

    fn note_losses(&mut self, before: &VariantPosition, m: Move, after: &VariantPosition) {
        for color in Color::ALL {
            for wing in CastlingSide::ALL.into_iter().filter(|&it| !after.castles().has(color, it))
            {
                let Some(rook) = before.castles().rook(color, wing) else { continue };
                self.losses[color][wing as usize] = Some(match m {
                    _ if color != before.turn() => Loss::RookTaken(rook),
                    Move::Castle { .. } => Loss::Castled,
                    _ if m.role() == Role::King => Loss::KingMoved,
                    _ if m.from() == Some(rook) => Loss::RookMoved(rook),
                    _ => Loss::RookTaken(rook),
                });
            }
        }
    }

    /// How often `position` has stood, now included.
    pub fn occurrences(&self, position: &VariantPosition) -> usize {
        1 + self.earlier.iter().filter(|(other, _)| other == position).count()
    }

    pub fn since_irreversible(&self) -> &[(VariantPosition, Move)] {
        &self.earlier
    }

    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    pub fn loss(&self, color: Color, wing: CastlingSide) -> Option<Loss> {
        self.losses[color][wing as usize]
    }
}
