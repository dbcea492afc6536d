//! Shows at once that not every line ends: each side can step a piece to and fro for ever.
//!
//! That holds in nearly every position of a real game, and takes no list of moves to see.

use shakmaty::{Bitboard, Board, Chess, Color, File, Piece, Position, Role, Square, attacks};

use crate::core::rules::shortcut::is_safe;

/// A piece's step or leap onto an empty square, which it can take back.
#[derive(Clone, Copy)]
struct Sortie {
    piece: Piece,
    from: Square,
    to: Square,
}

/// Whether four legal moves lead back to the same board. It may overlook some that do.
pub fn is_possible(chess: &Chess) -> bool {
    let (board, mover) = (chess.board(), chess.turn());
    is_possible_out_of_sight(chess)
        || has_sortie(board, mover, |first, after_first| {
            has_sortie(after_first, !mover, |second, _| {
                // The last of the four needs no test, since it leads back to this position.
                second.to != first.from && has_safe_king(&second.made_on(board), mover)
            })
        })
}

/// The commonest case, with no loop. A move between squares that neither king can see gives no check and allows none.
#[inline(always)]
fn is_possible_out_of_sight(chess: &Chess) -> bool {
    let board = chess.board();
    let sight =
        |king| attacks::queen_attacks(king, board.occupied()) | attacks::knight_attacks(king);
    let [Some(white_king), Some(black_king)] = Color::ALL.map(|color| board.king_of(color)) else {
        return false;
    };
    let unseen = !(sight(white_king) | sight(black_king));
    let [white, black] = Color::ALL.map(|color| {
        let own = board.by_color(color) & unseen;
        let sideways = |set: Bitboard| {
            (set & !Bitboard::from_file(File::A)).shift(-1)
                | (set & !Bitboard::from_file(File::H)).shift(1)
        };
        let along = |set: Bitboard, ranks: i32| set.shift(8 * ranks) | set.shift(-8 * ranks);
        let (straight, slanting) =
            (own & board.rooks_and_queens(), own & board.bishops_and_queens());
        let targets = along(sideways(own & board.knights()), 2)
            | along(sideways(slanting) | straight, 1)
            | sideways(straight);
        targets & unseen & !board.occupied()
    });
    white.any() & black.any() & (white | black).more_than_one() & !chess.is_check()
}

/// Whether `color` has a legal sortie that `serves`, which is also shown the board after it.
#[inline(always)]
fn has_sortie(board: &Board, color: Color, serves: impl Fn(Sortie, &Board) -> bool) -> bool {
    for role in [Role::King, Role::Knight, Role::Rook, Role::Bishop, Role::Queen] {
        let piece = role.of(color);
        for from in board.by_piece(piece) {
            for to in nearest_squares(role, from) & !board.occupied() {
                let sortie = Sortie { piece, from, to };
                let after = sortie.made_on(board);
                if has_safe_king(&after, color) && serves(sortie, &after) {
                    return true;
                }
            }
        }
    }
    false
}

/// Nothing can come between these and the piece.
#[inline(always)]
fn nearest_squares(role: Role, from: Square) -> Bitboard {
    match role {
        Role::Knight => attacks::knight_attacks(from),
        Role::Rook => attacks::king_attacks(from) & attacks::rook_attacks(from, Bitboard::EMPTY),
        Role::Bishop => attacks::king_attacks(from) & !attacks::rook_attacks(from, Bitboard::EMPTY),
        _ => attacks::king_attacks(from),
    }
}

#[inline(always)]
fn has_safe_king(board: &Board, color: Color) -> bool {
    board.king_of(color).is_some_and(|king| is_safe(board, color, king, board.occupied(), king))
}

impl Sortie {
    #[inline(always)]
    fn made_on(self, board: &Board) -> Board {
        let mut after = board.clone();
        after.discard_piece_at(self.from);
        after.set_piece_at(self.to, self.piece);
        after
    }
}
