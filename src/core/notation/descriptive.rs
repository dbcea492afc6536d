//! Recognises English descriptive notation. Only mending plays it, since `P-B4` also reads as algebraic,
//! for another square.

use shakmaty::{Bitboard, CastlingSide, Color, File, Move, Rank, Role};

use super::signs::is_dash;
use crate::core::text;

const QUEENSIDE: Bitboard = Bitboard(0x0f0f_0f0f_0f0f_0f0f);

pub struct Descriptive {
    mover: Man,
    destination: Destination,
    /// The last piece that is named, which counts only if the move promotes.
    promotion: Option<Role>,
}

/// A piece or a pawn, such as `N`, `QR` or `KBP`.
#[derive(Clone, Copy)]
struct Man {
    role: Role,
    /// A pawn's files, or the wing that a piece began on.
    home: Bitboard,
}

enum Destination {
    /// The rank is counted from the mover's own side.
    Square {
        files: Bitboard,
        rank: Rank,
    },
    Victim(Man),
    Castles,
}

/// Reads a move such as `N-KB3`, `QR-Q1`, `P-K8(Q)` or `BxKt`, without its suffixes.
pub fn read(text: &str) -> Option<Descriptive> {
    if !text.starts_with(['K', 'Q', 'R', 'B', 'N', 'P']) {
        return None;
    }
    let (mover, destination) = text.split_once(|c| is_dash(c) || c == 'x')?;
    let is_capture = text[mover.len()..].starts_with('x');
    let mover = Man::named(mover.split(['(', '/']).next()?)?;
    let (name, rest) = split_name(destination);
    let (destination, tail) = if is_capture {
        (Destination::Victim(Man::named(name)?), rest)
    } else {
        let rank = Rank::from_char(rest.chars().next()?)?;
        (Destination::Square { files: files(&roles(name)?)?, rank }, &rest[1..])
    };
    let promotion =
        roles(tail.trim_matches(['(', ')', '=', '/'])).and_then(|it| it.last().copied());
    let promotes = mover.role == Role::Pawn && rest.starts_with('8') && promotion.is_some();
    (promotes || !tail.starts_with(char::is_alphanumeric)).then_some(Descriptive {
        mover,
        destination,
        promotion,
    })
}

/// The same, or `Castles` with no wing. Where PGN is expected, that is only prose.
pub fn read_patiently(text: &str) -> Option<Descriptive> {
    let mover = Man { role: Role::King, home: Bitboard::FULL };
    match castling(text) {
        Some(None) => {
            Some(Descriptive { mover, destination: Destination::Castles, promotion: None })
        }
        _ => read(text),
    }
}

/// Reads `Castles`, and any wing after it, with no space between them.
pub fn castling(text: &str) -> Option<Option<CastlingSide>> {
    let (verb, wing) = text.split_at_checked("castle".len())?;
    if !verb.eq_ignore_ascii_case("castle") {
        return None;
    }
    let wing = wing.to_ascii_lowercase().replace(['(', ')', '-'], "");
    match wing.strip_prefix('s').filter(|_| wing != "short").unwrap_or(&wing) {
        "" => Some(None),
        "k" | "kr" | "kside" | "kingside" | "short" => Some(Some(CastlingSide::KingSide)),
        "q" | "qr" | "qside" | "queenside" | "long" => Some(Some(CastlingSide::QueenSide)),
        _ => None,
    }
}

/// The name that `text` begins with, and what follows it.
fn split_name(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| c.is_ascii_digit() || matches!(c, '(' | '/' | '='));
    text.split_at(end.unwrap_or(text.len()))
}

fn roles(letters: &str) -> Option<Vec<Role>> {
    let role = |c: char| Role::from_char(c).filter(|_| c.is_ascii_uppercase());
    text::trim(letters).replace("Kt", "N").chars().map(role).collect()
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
        [Role::Queen, _] if queenside != kingside => Some(queenside.into()),
        [Role::King, _] if queenside != kingside => Some(kingside.into()),
        _ => None,
    }
}

impl Man {
    fn named(name: &str) -> Option<Self> {
        let roles = roles(name)?;
        let (&role, qualifier) = roles.split_last()?;
        let home = match (role, qualifier) {
            (_, []) => Bitboard::FULL,
            (Role::Pawn, file) => files(file)?,
            _ if files(&roles)?.intersects(QUEENSIDE) => QUEENSIDE,
            _ => !QUEENSIDE,
        };
        Some(Self { role, home })
    }

    /// A piece may have left its wing, but a pawn is named for the file that it stands on.
    fn could_be(self, role: Role, square: shakmaty::Square) -> bool {
        role == self.role && (role != Role::Pawn || self.home.contains(square))
    }
}

impl Descriptive {
    pub fn is_castling(&self) -> bool {
        matches!(self.destination, Destination::Castles)
    }

    pub fn could_be(&self, m: Move, turn: Color) -> bool {
        let reaches = match self.destination {
            Destination::Castles => m.is_castle(),
            Destination::Square { files, rank } => {
                !m.is_castle() && (files & turn.relative_rank(rank)).contains(m.to())
            }
            Destination::Victim(victim) => {
                m.capture().is_some_and(|it| victim.could_be(it, m.to()))
            }
        };
        reaches
            && m.from().is_some_and(|from| self.mover.could_be(m.role(), from))
            && m.promotion().zip(self.promotion).is_none_or(|(made, named)| made == named)
    }

    /// The one of the `legal` moves that it can be. Of two pieces, `QR` is the one on the queen's wing.
    pub fn only(&self, legal: impl IntoIterator<Item = Move>, turn: Color) -> Option<Move> {
        let mut fitting: Vec<Move> =
            legal.into_iter().filter(|&m| self.could_be(m, turn)).collect();
        if fitting.len() > 1 {
            fitting.retain(|m| m.from().is_some_and(|from| self.mover.home.contains(from)));
        }
        fitting.pop().filter(|_| fitting.is_empty())
    }
}
