//! Notices an automatic draw in a main line, at little cost for each ply.

use shakmaty::{Color, Position, Role, variant::VariantPosition};

use crate::core::{
    finding::Remark,
    rules::{material, moves::specialised},
};

#[derive(Default)]
pub struct Draws {
    /// A digest of each position since the last that cannot recur.
    seen: Vec<u64>,
}

impl Draws {
    /// Call this with each position in turn. It says what to remark if a move follows.
    #[inline]
    pub fn after(&mut self, position: &VariantPosition) -> Option<Remark> {
        let whole = position;
        specialised!(position => self.note(position, whole))
    }

    #[inline]
    fn note(&mut self, position: &impl Position, whole: &VariantPosition) -> Option<Remark> {
        let (board, has_pockets) = (position.board(), position.pockets().is_some());
        if position.halfmoves() == 0 && !has_pockets {
            self.seen.clear();
        }
        let digest = digest(position);
        self.seen.push(digest);
        let is_bare = || {
            board.pawns().is_empty()
                && Color::ALL.into_iter().all(|color| material::cannot_win(whole, color))
        };
        // Only a capture or a promotion changes the material.
        if (self.seen.len() == 1 || has_pockets) && is_bare() {
            Some(Remark::PlayedOnWithoutMaterial)
        } else if position.halfmoves() >= 150 && !has_pockets {
            Some(Remark::PlayedOnAfter75Moves)
        } else {
            let stood = || self.seen.iter().filter(|&&other| other == digest).count();
            (self.seen.len() > 16 && stood() >= 5).then_some(Remark::PlayedOnAfterFivefold)
        }
    }
}

#[inline]
fn digest(position: &impl Position) -> u64 {
    let board = position.board();
    let en_passant = position.maybe_ep_square().and_then(|_| position.legal_ep_square());
    let mut extra = position.turn() as u64 | en_passant.map_or(0, |square| (square as u64) << 1);
    if let Some(pockets) = position.pockets() {
        extra =
            Role::ALL.iter().fold(extra, |all, &role| all << 5 | u64::from(pockets.white[role]));
    } else if let Some(checks) = position.remaining_checks() {
        extra = checks.iter().fold(extra, |all, &left| all << 2 | u64::from(u32::from(left)));
    }
    let sets = [
        board.white(),
        board.knights() | board.pawns() | board.queens(),
        board.bishops() | board.pawns() | board.kings(),
        board.rooks_and_queens() | board.kings(),
        position.castles().castling_rights() ^ position.promoted(),
    ];
    sets.iter()
        .fold(extra, |all, set| (all.rotate_left(29) ^ set.0).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}
