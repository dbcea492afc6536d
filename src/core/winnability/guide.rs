//! Guesses how far a position is from a win. A bad guess only makes a search longer.

use shakmaty::{Bitboard, Board, Color, Position, Rank, Role, Square, attacks, variant::Variant};

use super::{breakthrough, distance::gap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    /// Get a queen or a rook, clear the defenders away, and close in.
    Force,
    /// Walk the king to a corner, and let its own pieces shut it in there.
    Corner,
    /// Take squares from the king wherever it is, for boards on which distance means little.
    Net,
    /// Get a pawn past those in its way, if need be by taking a piece that the other side promotes for it.
    Breakthrough,
    /// Bring the queen beside the king, with a supporter. It finds short mates on a full board.
    Kiss,
    /// Walk the king to the centre, or to the last rank ahead of the other.
    Hill,
    Race,
    /// Give the checks that remain.
    Checks,
    /// Bring a piece beside its king, and take it there.
    Blast,
    /// Have every man of this side taken.
    Strip(Color),
}

impl Guide {
    /// Those that lead to `winner`'s wins, the likeliest first.
    pub fn all(variant: Variant, board: &Board, winner: Color) -> Vec<Self> {
        let (own, has_mate) = match variant {
            Variant::KingOfTheHill => (Some(Self::Hill), true),
            Variant::ThreeCheck => (Some(Self::Checks), true),
            Variant::Atomic => (Some(Self::Blast), true),
            Variant::RacingKings => (Some(Self::Race), false),
            Variant::Antichess => (Some(Self::Strip(winner)), false),
            Variant::Horde if board.king_of(!winner).is_none() => {
                (Some(Self::Strip(!winner)), false)
            }
            Variant::Chess | Variant::Crazyhouse | Variant::Horde => (None, true),
        };
        let mut guides = Vec::from_iter(own);
        if has_mate {
            guides.extend([Self::Force, Self::Corner, Self::Net]);
            let ours = board.by_color(winner);
            if ours.intersects(board.pawns()) && ours.is_disjoint(board.rooks_and_queens()) {
                guides.push(Self::Breakthrough);
            }
        }
        guides
    }

    pub fn estimate(self, position: &impl Position, winner: Color) -> u32 {
        let board = position.board();
        let [ours, theirs] = [winner, !winner].map(|color| board.by_piece(color.king()));
        let men = |color| board.by_color(color) & !board.kings();
        // With no piece but pawns, one may first have to promote.
        let arming =
            |color| if (men(color) & !board.pawns()).any() { 0 } else { promotion(board, color) };
        match self {
            Self::Hill => 3 * gap(ours, Bitboard::CENTER),
            Self::Race => {
                3 * gap(ours, Rank::Eighth.into())
                    + 2 * 3_u32.saturating_sub(gap(theirs, Rank::Eighth.into()))
            }
            Self::Checks => {
                let left = position.remaining_checks().map_or(0, |left| left[winner].into());
                8 * left
                    + gap(men(winner), theirs)
                    + 2 * arming(winner)
                    + 8 * u32::from(men(winner).is_empty())
            }
            Self::Blast => {
                let fuses =
                    theirs.first().map_or(Bitboard::EMPTY, attacks::king_attacks) & men(!winner);
                let is_lit =
                    |fuse| (board.attacks_to(fuse, winner, board.occupied()) & men(winner)).any();
                match fuses.into_iter().any(is_lit) {
                    true => 0,
                    false => {
                        2 * gap(men(!winner), theirs) + gap(men(winner), theirs) + arming(winner)
                    }
                }
            }
            Self::Strip(victim) => {
                let (prey, hunters) = (board.by_color(victim), board.by_color(!victim));
                let is_attacked = |at| board.attacks_to(at, !victim, board.occupied()).any();
                let approach = if prey.into_iter().any(is_attacked) {
                    0
                } else {
                    1 + gap(prey, hunters & !board.pawns()).min(4)
                };
                // The hunters must not die out, and a bishop reaches only half the board.
                let able = (hunters & !board.pawns() & !board.bishops()).count() as u32;
                6 * prey.count() as u32
                    + approach
                    + 4 * 2_u32.saturating_sub(able)
                    + if able == 0 { 2 * promotion(board, !victim) } else { 0 }
            }
            Self::Breakthrough if men(winner).intersects(board.rooks_and_queens()) => {
                Self::Force.toward_mate(position, winner)
            }
            Self::Breakthrough => 40 + breakthrough::estimate(board, winner),
            Self::Kiss => theirs.first().map_or(0, |king| kiss(board, winner, king)),
            Self::Force | Self::Corner | Self::Net => self.toward_mate(position, winner),
        }
    }

    fn toward_mate(self, position: &impl Position, winner: Color) -> u32 {
        let board = position.board();
        let king = board.king_of(!winner).unwrap_or(Square::A1);
        let (ours, theirs) = (board.by_color(winner), board.by_color(!winner));
        let nearest = |set: Bitboard| set.into_iter().map(|at| at.distance(king)).min();
        let flights = flights(board, winner, king);
        let escort = nearest(ours & board.kings()).unwrap_or(0);
        let (heavy, defenders) =
            (ours & board.rooks_and_queens(), theirs & !board.pawns() & !board.kings());
        match self {
            Self::Force => {
                let force = match nearest(heavy) {
                    Some(distance) => distance + 4 * u32::from((heavy & board.queens()).is_empty()),
                    None => 24 + 4 * promotion(board, winner),
                };
                let edge = |coordinate: u32| coordinate.min(7 - coordinate);
                let centrality = edge(king.file().into()).min(edge(king.rank().into()));
                force + 2 * flights + 2 * centrality + escort + 3 * defenders.count() as u32
            }
            Self::Corner => {
                let bishops = ours & board.bishops();
                let is_lit = |corner: &Square| {
                    bishops.is_empty()
                        || bishops.into_iter().any(|at| at.is_light() == corner.is_light())
                };
                let corners = Bitboard::CORNERS.into_iter().filter(is_lit);
                let corner = corners
                    .map(|at| at.file().distance(king.file()) + at.rank().distance(king.rank()))
                    .min()
                    .unwrap_or(0);
                // A queen beside her king nearly always takes the checker, and a rook blocks a bishop.
                let has_knight = (ours & board.knights()).any();
                let mut fit = defenders & !board.queens();
                if !has_knight {
                    let shade = if (bishops & Bitboard::LIGHT_SQUARES).any() {
                        Bitboard::LIGHT_SQUARES
                    } else {
                        Bitboard::DARK_SQUARES
                    };
                    fit &= !board.rooks() & !(board.bishops() & shade);
                }
                let blocker = nearest(fit).unwrap_or_else(|| 10 + 3 * promotion(board, !winner));
                let knight = nearest(ours & board.knights()).unwrap_or(0);
                let lost = 4
                    * u32::from((ours & !board.pawns()).count() < 2)
                    * (4 + promotion(board, winner));
                2 * corner
                    + blocker
                    + knight
                    + 2 * escort
                    + 2 * flights
                    + 3 * (defenders & !fit).count() as u32
                    + lost
            }
            _ => 4 * flights + 2 * u32::from(!position.is_check()),
        }
    }
}

/// About five for each move that it takes to mate with the queen beside `king`.
fn kiss(board: &Board, winner: Color, king: Square) -> u32 {
    let (ours, occupied) = (board.by_color(winner), board.occupied());
    // What some pieces attack now, and what they could after one move.
    let reach = |pieces: Bitboard| {
        pieces.into_iter().fold([Bitboard::EMPTY; 2], |[now, next], from| {
            let (piece, ends) =
                (board.piece_at(from).unwrap_or(winner.pawn()), board.attacks_from(from));
            let stops = if piece.role == Role::Pawn { Bitboard::EMPTY } else { ends & !ours };
            [
                now | ends,
                stops.into_iter().fold(next, |all, stop| {
                    all | attacks::attacks(stop, piece, occupied.without(from))
                }),
            ]
        })
    };
    let [queen, others] = [ours & board.queens(), ours & !board.queens()].map(reach);
    let moves = |[now, next]: [Bitboard; 2], to| {
        u32::from(!now.contains(to)) + u32::from(!(now | next).contains(to))
    };
    let around = attacks::king_attacks(king);
    let cost = |post: Square| {
        let guards = board.attacks_to(post, !winner, occupied).without(king);
        let covered = board.by_color(!winner)
            | others[0]
            | attacks::queen_attacks(post, occupied.without(king));
        5 * (moves(queen, post) + moves(others, post))
            + 4 * (guards.count() + (around & !covered).without(post).count()) as u32
    };
    (around & !ours).into_iter().map(cost).min().unwrap_or(30)
}

/// The squares that the king could step to.
fn flights(board: &Board, winner: Color, king: Square) -> u32 {
    let occupied = board.occupied().without(king);
    let around = attacks::king_attacks(king) & !board.by_color(!winner);
    around
        .into_iter()
        .filter(|&flight| board.attacks_to(flight, winner, occupied).is_empty())
        .count() as u32
}

/// The steps that a side's best pawn needs, with more for each pawn in its way.
fn promotion(board: &Board, color: Color) -> u32 {
    let steps = |pawn: Square| {
        let goal = Square::from_coords(pawn.file(), (!color).backrank());
        let ahead = attacks::between(pawn, goal) & board.pawns();
        pawn.distance(goal) + 3 * ahead.count() as u32
    };
    board.by_piece(Role::Pawn.of(color)).into_iter().map(steps).min().unwrap_or(12)
}
