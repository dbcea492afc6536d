//! The core's enums as the wire's.

use crate::{
    core::{
        mend::EditKind,
        objection::Reason,
        outcome::{DrawClaim, Termination},
        piece::{Piece, Side},
        record::FindingKind,
        rules::Variant,
    },
    pb,
};

/// Pairs each variant with the one of the same name. The compiler checks that none is missing.
macro_rules! same_names {
    ($name:ident: $($variant:ident),+ $(,)?) => {
        impl From<$name> for pb::$name {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant),+
                }
            }
        }
    };
}

same_names!(Piece: Pawn, Knight, Bishop, Rook, Queen, King);
same_names!(
    Variant: Standard, Chess960, KingOfTheHill, ThreeCheck, Antichess, Atomic, Horde, RacingKings,
    Crazyhouse,
);
same_names!(
    FindingKind: IllegalMove, BadSetup, Syntax, ResultMismatch, PlayedOn, Encoding, WinnerCannotWin,
    MoveNumber, FalseMark, CutShort, Unconfirmed,
);
same_names!(EditKind: Replaced, Inserted, Deleted);
same_names!(Side: White, Black);
same_names!(DrawClaim: ThreefoldRepetition, FiftyMoves);
same_names!(
    Termination: VariantEnd, Checkmate, Stalemate, InsufficientMaterial, SeventyFiveMoves,
    FivefoldRepetition, DeadPosition, TimeForfeit, TimeDraw, Resignation, ResignationDraw,
    ThreefoldRepetition, FiftyMoves, Undecided, Agreement, Recorded,
);
same_names!(
    Reason: Unreadable, OffBoard, GameOver, NotYourTurn, NoMovement, NoSuchPiece, Ambiguous,
    WrongShape, NoCastlingRight, PathBlocked, OwnPieceOnEnd, NothingToCapture, CastlingOutOfCheck,
    CastlingThroughCheck, KingIntoCheck, Pinned, CheckNotAnswered, CaptureRequired, OwnKingExplodes,
    CheckForbidden, DropNotAllowed, PromotionRequired, PromotionNotAllowed,
);

/// "PINNED"
pub fn reason_name(reason: pb::Reason) -> &'static str {
    reason.as_str_name().trim_start_matches("REASON_")
}
