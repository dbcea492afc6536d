//! How unlikely each fault of a record is, in nats: a cost of 1 more makes a reading e times less
//! likely. The figures are set by hand, from the faults on real scoresheets.

use crate::core::rules::slip::Slip;

pub fn slip(slip: Slip) -> f32 {
    match slip {
        Slip::Incomplete => 0.0,
        Slip::Spelling => 5.5,
        Slip::Coordinate | Slip::NextPawn | Slip::LookAlike => 6.5,
        Slip::Piece => 7.0,
        Slip::Far => 8.5,
        Slip::Diagonal => 10.5,
    }
}

/// The word has nothing to do with the move.
pub const ANY_MOVE: f32 = 12.5;
/// The word names a file or rank that it need not, or lacks one or a promotion.
pub const IMPRECISE: f32 = 3.0;
pub const FALSE_MARK: f32 = 5.0;
/// These two count only on a sheet that has such marks.
pub const NO_CAPTURE_MARK: f32 = 4.0;
pub const NO_CHECK_MARK: f32 = 3.0;

/// One ply is left out, or one of each side.
pub const MISSING: f32 = 6.5;
pub const SWAPPED: f32 = 7.0;
/// The numbers show that a move of a pair is missing, but not which.
pub const OTHER_OF_PAIR: f32 = 0.5;
/// Words are written twice, or the numbers show one too many.
pub const DOUBLED: f32 = 6.0;
/// The same for two moves of each side. Players also repeat those on purpose, and the moves' own cost is then saved.
pub const TWO_PAIRS_DOUBLED: f32 = 20.0;
/// A word stands for no move.
pub const EXTRA: f32 = 13.5;
/// A word is set aside as a remark: one such as `a` or `Rel`, beside prose or not; and a move beside prose. Prose
/// itself costs nothing.
pub const SHORT_AMONG_PROSE: f32 = 2.0;
pub const SHORT_ALONE: f32 = 13.4;
pub const MOVE_AMONG_PROSE: f32 = 10.0;
/// The numbers, and not the moves, are wrong; or a `??` that may be a hole is a glyph.
pub const NO_HOLE: f32 = 6.0;

/// Each last word that is given up. It is more than any move would cost.
pub const GIVEN_UP: f32 = 18.0;
/// The same after a mate that the sheet marks, where no move could follow.
pub const AFTER_MATE: f32 = 7.0;
/// A last king move that was never played, by where it goes.
pub const KING_SIGNALS_RESULT: f32 = 4.0;
pub const KING_TO_CENTRE: f32 = 5.5;
pub const KING_ELSEWHERE: f32 = 9.0;
/// Two of those cost this share of their sum, since one makes the other likely.
pub const BOTH_KINGS: f32 = 0.6;
/// The game ends on the board, and not as its result says.
pub const WRONG_RESULT: f32 = 4.0;

/// The most that a word costs where the other sheet's is confirmed, since a person has then found it wrong.
pub const OVERRULED: f32 = 6.5;
/// A confirmed move has another number than the person saw.
pub const CONFIRMED_ELSEWHERE: f32 = 6.5;
/// The most that it may cost to fit a confirmed move. At more, the game would be made up round it.
pub const CONFIRMATION: f32 = 25.0;

/// How much a move's own unlikelihood counts. Players are less predictable than the model thinks.
pub const PRIOR_WEIGHT: f32 = 0.8;
/// What a ply that is still to come will cost, on average.
pub const UNREAD: f32 = 2.2;
/// A reading that costs less than this more than the best one raises a doubt.
pub const DOUBT: f32 = 4.2;
