//! What earlier moves still mean for a position.

use shakmaty::{
    ByColor, Castles, CastlingSide, Color, Move, Position, Role, Square, variant::VariantPosition,
};

use super::moves::specialised;

/// How a right to castle went.
#[derive(Clone, Copy, Debug)]
pub enum Loss {
    Castled,
    KingMoved,
    RookMoved(Square),
    RookTaken(Square),
}

/// What explains a refusal, though it changes no verdict.
#[derive(Clone, Copy, Debug, Default)]
pub struct Past {
    pub last_move: Option<Move>,
    losses: ByColor<[Option<Loss>; 2]>,
}

impl Past {
    #[inline]
    pub fn play(&mut self, position: &mut VariantPosition, m: Move) {
        specialised!(position => self.play_in(position, m));
    }

    #[inline]
    fn play_in(&mut self, position: &mut impl Position, m: Move) {
        let (castles, mover) = (position.castles().clone(), position.turn());
        position.play_unchecked(m);
        self.last_move = Some(m);
        if castles.castling_rights() != position.castles().castling_rights() {
            self.note_losses(&castles, mover, m, position.castles());
        }
    }

    #[cold]
    fn note_losses(&mut self, before: &Castles, mover: Color, m: Move, after: &Castles) {
        for color in Color::ALL {
            for wing in CastlingSide::ALL.into_iter().filter(|&wing| !after.has(color, wing)) {
                let Some(rook) = before.rook(color, wing) else { continue };
                self.losses[color][wing as usize] = Some(match m {
                    _ if color != mover => Loss::RookTaken(rook),
                    Move::Castle { .. } => Loss::Castled,
                    _ if m.role() == Role::King => Loss::KingMoved,
                    _ if m.from() == Some(rook) => Loss::RookMoved(rook),
                    _ => Loss::RookTaken(rook),
                });
            }
        }
    }

    pub fn loss(&self, color: Color, wing: CastlingSide) -> Option<Loss> {
        self.losses[color][wing as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// The positions that could still recur, each with the move that was played in it.
    pub earlier: Vec<(VariantPosition, Move)>,
    pub past: Past,
}

impl History {
    pub fn play(&mut self, position: &mut VariantPosition, m: Move) {
        if m.is_zeroing() && position.pockets().is_none() {
            self.earlier.clear();
        } else {
            self.earlier.push((position.clone(), m));
        }
        self.past.play(position, m);
    }

    /// How often `position` has stood, now included.
    pub fn occurrences(&self, position: &VariantPosition) -> usize {
        1 + self.earlier.iter().filter(|(other, _)| other == position).count()
    }
}
