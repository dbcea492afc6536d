//! The ways in which a move that was written or typed differs from the one that was meant.
//! Suggestions, repairs and mending all rank moves by them.

use shakmaty::{Bitboard, Color, File, Move, Role, Square};

use super::intent::{Intent, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It fits, though the intent may have left something out.
    Incomplete,
    /// The right piece and square, wrongly written.
    Spelling,
    /// A neighbouring or mirrored file or rank.
    Coordinate,
    /// The right square, and another kind of piece.
    Piece,
    /// Both coordinates are one off.
    Diagonal,
    /// A file or rank that looks like the true one in handwriting.
    LookAlike,
    /// A pawn's push on a neighbouring or mirrored file.
    NextPawn,
    /// Any other file, or any other rank.
    Far,
}

impl Slip {
    /// From 0 for the nearest. `None` for a slip that is too large to suggest to a player.
    pub fn distance(self) -> Option<u8> {
        match self {
            Self::Incomplete => Some(0),
            Self::Spelling => Some(1),
            Self::Coordinate => Some(2),
            Self::Piece | Self::Diagonal => Some(3),
            Self::LookAlike | Self::NextPawn | Self::Far => None,
        }
    }

    /// `None` if no single slip leads from `m`, played by `turn`, to `intent`.
    #[inline]
    pub fn of(intent: Intent, m: Move, turn: Color) -> Option<Self> {
        let to = m.castling_side().map_or(m.to(), |wing| wing.king_to(turn));
        match intent {
            Intent::Pass => None,
            Intent::SeveralCaptures { origins, ends } => {
                let fits =
                    m.role() == Role::Pawn && origins.contains(m.from()?) && ends.contains(to);
                fits.then_some(Self::Incomplete)
            }
            Intent::Castle(_) => m.is_castle().then_some(Self::Coordinate),
            Intent::Drop { role, end } => match (m.role() == role, to == end) {
                (true, true) => Some(Self::Spelling),
                (true, false) if m.is_put() => between(end, to),
                (false, true) if m.is_put() => Some(Self::Piece),
                _ => None,
            },
            Intent::Step(step) => {
                let fits_start = m.from().is_some_and(|from| step.origins.contains(from));
                let fits_role = step.role.map_or(fits_start, |role| role == m.role());
                match (fits_role, fits_start, to == step.end) {
                    (true, true, true) => Some(Self::Incomplete),
                    (true, true, false) => between(step.end, to),
                    (true, false, true) => Some(Self::Spelling),
                    (true, false, false) => other_pawn(&step, m),
                    (false, _, true) => other_piece(&step, m),
                    _ => None,
                }
            }
        }
    }
}

/// A push names its file only once, so one slip changes both its start and its end.
fn other_pawn(step: &Step, m: Move) -> Option<Slip> {
    let is_push = m.role() == Role::Pawn
        && !m.is_capture()
        && step.origins == Bitboard::from(step.end.file());
    match between(step.end, m.to()).filter(|_| is_push && step.end.rank() == m.to().rank())? {
        Slip::Coordinate => Some(Slip::NextPawn),
        other => Some(other),
    }
}

fn other_piece(step: &Step, m: Move) -> Option<Slip> {
    let from = m.from()?;
    match (step.role, m.role()) {
        (Some(Role::Bishop), Role::Pawn) if from.file() == File::B && m.is_capture() => {
            Some(Slip::Spelling)
        }
        (Some(Role::Pawn), Role::Bishop)
            if step.origins == Bitboard::from(File::B) && step.end.file() != File::B =>
        {
            Some(Slip::Spelling)
        }
        (Some(_), _) => Some(Slip::Piece),
        (None, _) => between(step.origins.first()?, from)?.distance().map(|_| Slip::Piece),
    }
}

fn between(written: Square, real: Square) -> Option<Slip> {
    let is_mirror = [written.flip_vertical(), written.flip_horizontal()].contains(&real);
    let is_aligned = written.file() == real.file() || written.rank() == real.rank();
    let files = [written.file().min(real.file()), written.file().max(real.file())];
    match written.distance(real) {
        1 if is_aligned => Some(Slip::Coordinate),
        _ if is_mirror => Some(Slip::Coordinate),
        1 => Some(Slip::Diagonal),
        _ if !is_aligned => None,
        _ if matches!(
            files.map(File::char),
            ['c', 'e'] | ['a', 'c' | 'd' | 'g'] | ['b', 'd' | 'h']
        ) =>
        {
            Some(Slip::LookAlike)
        }
        _ => Some(Slip::Far),
    }
}
