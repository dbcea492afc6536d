//! Decides whether a well-formed FEN is a position. shakmaty's flags say what kinds of fault there
//! are; this finds each one's place.

use shakmaty::{
    Bitboard, Board, Color, PositionError, PositionErrorKinds as Kinds, Rank, Setup, Square,
    variant::VariantPosition,
};

use super::{
    fault::{FenFault::*, SetupFault, count},
    material,
};
use crate::core::rules::{
    convert,
    variant::{Rules, Variant},
};

/// Adds the setup's faults to `faults`. The position counts only if none of them is an error.
pub fn position(
    rules: Rules,
    setup: &Setup,
    faults: &mut Vec<SetupFault>,
) -> Option<VariantPosition> {
    let made = VariantPosition::from_setup(
        rules.variant.generator(),
        setup.clone(),
        rules.castling_mode(),
    );
    let made = made.inspect_err(|error| faults.extend(locate(rules, setup, error.kinds())));
    made.or_else(PositionError::ignore_impossible_check)
        .or_else(PositionError::ignore_too_much_material)
        .ok()
}

#[cold]
fn locate(rules: Rules, setup: &Setup, kinds: Kinds) -> Vec<SetupFault> {
    let (variant, board, mut faults) = (rules.variant, &setup.board, Vec::new());
    if kinds.contains(Kinds::EMPTY_BOARD) {
        return vec![EmptyBoard.at(Bitboard::EMPTY)];
    }
    if kinds.intersects(Kinds::MISSING_KING | Kinds::TOO_MANY_KINGS) {
        faults.extend(kings(variant, setup, kinds));
    }
    faults.extend(pawns(variant, board));
    if kinds.contains(Kinds::INVALID_EP_SQUARE) {
        faults.extend(setup.ep_square.and_then(|square| en_passant(setup, square)));
    }
    if kinds.contains(Kinds::TOO_MUCH_MATERIAL) {
        faults.extend(material::surplus(rules, setup));
    }
    let check = |color: Color| {
        let king = board.king_of(color);
        let attackers =
            king.map_or(Bitboard::EMPTY, |king| board.attacks_to(king, !color, board.occupied()));
        let squares = attackers | Bitboard::from_iter(king);
        (convert::side(color), convert::on(board, setup.promoted, attackers), squares)
    };
    if kinds.contains(Kinds::OPPOSITE_CHECK) {
        let (side, others, squares) = check(!setup.turn);
        faults.push(match (squares & board.kings()).more_than_one() {
            true => KingsTouch.at(squares & board.kings()),
            false => WaitingSideInCheck { side, others }.at(squares),
        });
    }
    // Puzzles have checks that no game could produce. The generator copes with those, except in
    // Racing Kings, where it assumes that nobody is ever in check.
    if kinds.contains(Kinds::IMPOSSIBLE_CHECK) {
        let (side, others, squares) = check(setup.turn);
        faults.push(match variant {
            Variant::RacingKings => CheckInRace { side, others }.at(squares),
            _ => SetupFault { is_error: false, ..ImpossibleCheck { side, others }.at(squares) },
        });
    }
    let has_arrived = |color: Color| (board.by_piece(color.king()) & Rank::Eighth).any();
    match variant {
        Variant::ThreeCheck if kinds.contains(Kinds::VARIANT) => {
            faults.push(BothGaveThreeChecks.at(Bitboard::EMPTY))
        }
        Variant::RacingKings
            if setup.turn.is_black() && Color::ALL.into_iter().all(has_arrived) =>
        {
            faults.push(RaceOver.at(board.kings() & Rank::Eighth))
        }
        _ => {}
    }
    faults
}

fn kings(variant: Variant, setup: &Setup, kinds: Kinds) -> Vec<SetupFault> {
    let board = &setup.board;
    if variant == Variant::Horde {
        return vec![HordeKings { count: count(board.kings().count()) }.at(board.kings())];
    }
    let fault = |color: Color| {
        let (side, kings) = (convert::side(color), board.by_piece(color.king()));
        match kings.count() {
            // In Atomic the side to move may have just lost its king.
            0 => kinds.contains(Kinds::MISSING_KING).then(|| NoKing { side }.at(kings)),
            1 => None,
            many => Some(
                SeveralKings { side, count: count(many), squares: convert::squares(kings) }
                    .at(kings),
            ),
        }
    };
    [!setup.turn, setup.turn].into_iter().filter_map(fault).collect()
}

/// One fault for each pawn that cannot be where it is, or in Racing Kings one for all.
fn pawns(variant: Variant, board: &Board) -> Vec<SetupFault> {
    if variant == Variant::RacingKings {
        let first = board.pawns().first().map(convert::square);
        return Vec::from_iter(first.map(|square| PawnInRace { square }.at(board.pawns())));
    }
    let mut pawns = board.pawns() & Bitboard::BACKRANKS;
    for color in Color::ALL.into_iter().filter(|&color| material::is_horde(variant, board, color)) {
        pawns &= !(board.by_color(color) & color.backrank());
    }
    pawns.into_iter().map(|at| PawnOnEndRank { square: convert::square(at) }.at(at)).collect()
}

/// `None` in Racing Kings if only the pawn is to blame.
fn en_passant(setup: &Setup, given: Square) -> Option<SetupFault> {
    let (turn, square) = (setup.turn, convert::square(given));
    let on = |rank| Square::from_coords(given.file(), turn.relative_rank(rank));
    let (skipped, landed, left) = (on(Rank::Sixth), on(Rank::Fifth), on(Rank::Seventh));
    let (start, end) = (convert::square(left), convert::square(landed));
    if given != skipped {
        let rank = convert::square(skipped).rank;
        Some(EnPassantRank { square, side: convert::side(turn), rank }.at(given))
    } else if setup.board.piece_at(landed) != Some((!turn).pawn()) {
        let fault = EnPassantWithoutPawn { square, side: convert::side(!turn), end };
        Some(fault.at(Bitboard::from(given).with(landed)))
    } else {
        let at = [skipped, left].into_iter().find(|&at| setup.board.occupied().contains(at))?;
        let fault = EnPassantBlocked { square, occupied: convert::square(at), start, end };
        Some(fault.at(Bitboard::from(given).with(at)))
    }
}
