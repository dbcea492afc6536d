//! Decides whether a well-formed FEN is a position. shakmaty's flags say what kind of fault there
//! is; this finds where.

use shakmaty::{
    Bitboard, Board, Chess, Color, FromSetup, PositionError, PositionErrorKinds as Kinds, Rank,
    Role, Setup, variant::VariantPosition,
};

use super::error::FenError;
use crate::core::{
    rules::{
        convert,
        variant::{Rules, Variant},
    },
    text::{counted, listed},
};

#[inline]
pub fn position(rules: Rules, setup: &Setup) -> Result<VariantPosition, FenError> {
    // `VariantPosition` would copy the position several times on its way out.
    if rules.is_orthodox()
        && let Ok(chess) = Chess::from_setup(setup.clone(), rules.castling_mode())
    {
        return Ok(VariantPosition::Chess(chess));
    }
    in_any_variant(rules, setup)
}

fn in_any_variant(rules: Rules, setup: &Setup) -> Result<VariantPosition, FenError> {
    let variant = rules.variant;
    // Puzzles have checks that no game could produce. The generator copes with those, except in
    // Racing Kings, where it assumes that nobody is ever in check.
    let mut tolerated = Kinds::empty();
    tolerated.set(Kinds::IMPOSSIBLE_CHECK, variant != Variant::RacingKings);
    tolerated.set(Kinds::TOO_MUCH_MATERIAL, rules.composed && is_composable(variant, &setup.board));
    match VariantPosition::from_setup(variant.generator(), setup.clone(), rules.castling_mode()) {
        Ok(position) => Ok(position),
        Err(error) => {
            let faults = error.kinds() - tolerated;
            let position =
                error.ignore_impossible_check().or_else(PositionError::ignore_too_much_material);
            let position = position.ok().filter(|_| faults.is_empty());
            position.ok_or_else(|| FenError(locate(variant, setup, faults)))
        }
    }
}

/// The limits of a composed position, within which the generator's list of moves is long enough.
fn is_composable(variant: Variant, board: &Board) -> bool {
    let fits = |color: Color| {
        board.by_color(color).count() <= 16 && board.by_piece(color.pawn()).count() <= 8
    };
    !matches!(variant, Variant::Crazyhouse | Variant::Horde) && Color::ALL.into_iter().all(fits)
}

fn locate(variant: Variant, setup: &Setup, kinds: Kinds) -> String {
    let board = &setup.board;
    if kinds.contains(Kinds::EMPTY_BOARD) {
        "the board is empty".into()
    } else if kinds.intersects(Kinds::MISSING_KING | Kinds::TOO_MANY_KINGS) {
        kings(variant, setup)
    } else if variant == Variant::RacingKings && board.pawns().any() {
        format!("Racing Kings has no pawns, but there is one on {}", first(board.pawns()))
    } else if kinds.contains(Kinds::PAWNS_ON_BACKRANK) {
        let mut pawns = board.pawns() & Bitboard::BACKRANKS;
        if let Some(horde) = horde(variant, board) {
            pawns &= !(board.by_color(horde) & horde.backrank());
        }
        format!("there is a pawn on {}, an end rank", first(pawns))
    } else if kinds.contains(Kinds::INVALID_EP_SQUARE) {
        en_passant(setup)
    } else if kinds.contains(Kinds::TOO_MUCH_MATERIAL) {
        material(variant, setup)
    } else if kinds.contains(Kinds::OPPOSITE_CHECK) {
        let mover = player(setup.turn);
        format!("{}, but it is {mover}'s move", describe_check(board, !setup.turn))
    } else if kinds.contains(Kinds::IMPOSSIBLE_CHECK) {
        format!("{}, and {variant} allows no checks", describe_check(board, setup.turn))
    } else if variant == Variant::ThreeCheck {
        "the check counter says that both sides have given three checks".into()
    } else if variant == Variant::RacingKings {
        "both kings are on rank 8 with Black to move, so the race was already over".into()
    } else {
        format!("the position breaks the rules of {variant}")
    }
}

fn player(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

fn first(squares: Bitboard) -> String {
    listed(squares.first(), "and")
}

/// The side without a king in Horde.
fn horde(variant: Variant, board: &Board) -> Option<Color> {
    let kingless = |&color: &Color| board.king_of(color).is_none();
    Color::ALL.into_iter().find(kingless).filter(|_| variant == Variant::Horde)
}

fn kings(variant: Variant, setup: &Setup) -> String {
    let board = &setup.board;
    if variant == Variant::Horde {
        let count = counted(board.kings().count(), "king");
        return format!("the board has {count}; Horde has exactly one");
    }
    // In Atomic the side to move may have just lost its king, so look at the other side first.
    let kings = [!setup.turn, setup.turn].map(|color| (color, board.by_piece(color.king())));
    match kings.into_iter().find(|(_, kings)| kings.more_than_one()) {
        Some((color, kings)) => {
            format!("there are {} {color} kings, on {}", kings.count(), listed(kings, "and"))
        }
        None => {
            let color = if kings[0].1.is_empty() { kings[0].0 } else { kings[1].0 };
            format!("there is no {color} king")
        }
    }
}

fn en_passant(setup: &Setup) -> String {
    let Some(square) = setup.ep_square else { return String::new() };
    let (mover, other) = (player(setup.turn), !setup.turn);
    let on = |rank| shakmaty::Square::from_coords(square.file(), setup.turn.relative_rank(rank));
    let (skipped, landed, left) = (on(Rank::Sixth), on(Rank::Fifth), on(Rank::Seventh));
    let fault = if square != skipped {
        format!("with {mover} to move it must be on rank {}", skipped.rank())
    } else if setup.board.piece_at(landed) != Some(other.pawn()) {
        format!("no {other} pawn on {landed}")
    } else {
        let occupied = if setup.board.occupied().contains(skipped) { skipped } else { left };
        format!("{occupied} is occupied, so no pawn has just stepped from {left} to {landed}")
    };
    format!("en passant square {square}, but {fault}")
}

fn describe_check(board: &Board, color: Color) -> String {
    let attackers = board
        .king_of(color)
        .map_or(Bitboard::EMPTY, |king| board.attacks_to(king, !color, board.occupied()));
    let name = |square| Some(format!("the {} on {square}", convert::piece(board.role_at(square)?)));
    let attackers = listed(attackers.into_iter().filter_map(name), "and");
    format!("the {color} king is in check from {attackers}")
}

fn material(variant: Variant, setup: &Setup) -> String {
    let board = &setup.board;
    if variant == Variant::Crazyhouse {
        return crazyhouse_material(setup);
    }
    if let Some(horde) = horde(variant, board).filter(|&horde| board.by_color(horde).count() > 36) {
        return format!("the horde has {} pieces; at most 36 fit", board.by_color(horde).count());
    }
    let excess = |color: Color| {
        let beyond =
            |set: Bitboard, usual| (set & board.by_color(color)).count().saturating_sub(usual);
        let bishops = match variant {
            Variant::RacingKings => beyond(board.bishops(), 2),
            _ => {
                beyond(board.bishops() & Bitboard::LIGHT_SQUARES, 1)
                    + beyond(board.bishops() & Bitboard::DARK_SQUARES, 1)
            }
        };
        let extra =
            beyond(board.queens(), 1) + beyond(board.rooks(), 2) + beyond(board.knights(), 2);
        (beyond(board.pawns(), 0), extra + bishops)
    };
    let (color, (pawns, extra)) = Color::ALL
        .into_iter()
        .filter(|&color| Some(color) != horde(variant, board))
        .map(|color| (color, excess(color)))
        .max_by_key(|(_, (pawns, extra))| pawns + extra)
        .unwrap_or((Color::White, (0, 0)));
    let (side, pawns) = (player(color), counted(pawns, "pawn"));
    match (variant, extra) {
        (Variant::RacingKings, _) => {
            format!("{side} has {} more than Racing Kings starts with", counted(extra, "piece"))
        }
        (_, 0) => format!("{side} has {pawns}; at most 8 fit"),
        _ => format!(
            "{side} has {pawns} and {} that only promotion could give; at most 8 fit",
            counted(extra, "piece")
        ),
    }
}

/// Pieces change sides in Crazyhouse, so the two sets are counted together.
fn crazyhouse_material(setup: &Setup) -> String {
    let pockets = setup.pockets.unwrap_or_default();
    let count = |role: Role| {
        let on_board = match role {
            Role::Pawn => setup.board.pawns() | setup.promoted,
            _ => setup.board.by_role(role) & !setup.promoted,
        };
        on_board.count() + usize::from(pockets.white[role]) + usize::from(pockets.black[role])
    };
    let sets =
        [(Role::Pawn, 16), (Role::Knight, 4), (Role::Bishop, 4), (Role::Rook, 4), (Role::Queen, 2)];
    let surplus =
        sets.into_iter().filter(|&(role, most)| count(role) > most).map(|(role, most)| {
            format!("{} {}s where the two sets have {most}", count(role), convert::piece(role))
        });
    format!(
        "the board and pockets hold {} (a promoted piece is marked \"~\" and counts as a pawn)",
        listed(surplus, "and")
    )
}
