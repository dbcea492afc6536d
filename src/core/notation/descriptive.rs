//! Recognises English descriptive notation, which is never played: `P-B4` also reads as algebraic,
//! for another square.

use shakmaty::{Bitboard, Color, File, Move, Rank, Role};

use super::signs::is_dash;
use crate::core::text;

pub struct Descriptive {
    role: Role,
    destination: Destination,
}

enum Destination {
    /// The rank is counted from the mover's own side.
    Square {
        files: Bitboard,
        rank: Rank,
    },
    Victim(Role),
}

/// Reads a move such as `N-KB3`, `QR-Q1`, `P-K8(Q)` or `BxKt`, without its suffixes.
pub fn read(text: &str) -> Option<Descriptive> {
    if !text.starts_with(['K', 'Q', 'R', 'B', 'N', 'P']) {
        return None;
    }
    let (mover, destination) = text.split_once(|c| is_dash(c) || c == 'x')?;
    let role = *pieces(mover.split(['(', '/']).next()?)?.last()?;
    let (name, rank) = destination
        .split_at(destination.find(|c: char| c.is_ascii_digit()).unwrap_or(destination.len()));
    let name = pieces(name.split(['(', '/']).next()?)?;
    let is_capture = text[mover.len()..].starts_with('x');
    let destination = match (rank.chars().next(), is_capture) {
        (None, true) => Destination::Victim(*name.last()?),
        (Some(rank), false) => {
            Destination::Square { files: files(&name)?, rank: Rank::from_char(rank)? }
        }
        _ => return None,
    };
    Some(Descriptive { role, destination })
}

fn pieces(letters: &str) -> Option<Vec<Role>> {
    let role = |c: char| Role::from_char(c).filter(|_| c.is_ascii_uppercase());
    let roles: Vec<Role> =
        text::trim(letters).replace("Kt", "N").chars().map(role).collect::<Option<_>>()?;
    (roles.len() <= 3).then_some(roles)
}

/// A file is named for the piece that starts on it, and perhaps for its wing.
fn files(name: &[Role]) -> Option<Bitboard> {
    let (queenside, kingside) = match name.last()? {
        Role::Rook => (File::A, File::H),
        Role::Knight => (File::B, File::G),
        Role::Bishop => (File::C, File::F),
        Role::Queen => (File::D, File::D),
        Role::King => (File::E, File::E),
        Role::Pawn => return None,
    };
    match name {
        [_] => Some(Bitboard::from(queenside) | kingside),
        [Role::Queen, _] => Some(queenside.into()),
        [Role::King, _] => Some(kingside.into()),
        _ => None,
    }
}

impl Descriptive {
    pub fn could_be(&self, m: Move, turn: Color) -> bool {
        m.role() == self.role
            && match self.destination {
                Destination::Square { files, rank } => {
                    (files & turn.relative_rank(rank)).contains(m.to())
                }
                Destination::Victim(victim) => m.capture() == Some(victim),
            }
    }
}
