//! What is remembered of earlier moves in order to explain a refusal. It changes no verdict.

use shakmaty::{ByColor, Castles, CastlingSide, Color, Move, Position, Role, Square};

/// How a right to castle was lost.
#[derive(Clone, Copy, Debug)]
pub enum Loss {
    Castled,
    KingMoved,
    RookMoved(Square),
    RookTaken(Square),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Past {
    pub last_move: Option<Move>,
    losses: ByColor<[Option<Loss>; 2]>,
}

impl Past {
    pub fn apply(&mut self, position: &mut impl Position, m: Move) {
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
