//! Rough nanoseconds of CPU. They decide only where work runs and how long its turns are.

/// Decoding a byte of a request, and reading what it says.
pub const BYTE: usize = 8;
/// Unpacking a byte of gzip, at the worst.
pub const PACKED_BYTE: usize = 200;
/// Turning a byte of JSON into protobuf.
pub const JSON_BYTE: usize = 20;
/// A step that the core counts on a `Stop`.
pub const STEP: usize = 150;
pub const MOVE: usize = 2_000;
pub const HISTORY_PLY: usize = 400;
pub const LEGAL_MOVES: usize = 15_000;
pub const PREMOVES: usize = 15_000;
/// How many times more moves there can be with full pockets.
pub const DROPS: usize = 10;
/// Naming a square in a reply.
pub const SQUARE: usize = 130;
/// A square that a knight's search may visit.
pub const SEARCHED_SQUARE: usize = 12;
/// The small analysis of whether a position is dead, when it is not soon given up.
pub const DEAD_POSITION: usize = 20_000;
/// Work whose cost is known only when it is done, so that none of it is tried on a serving thread.
pub const UNKNOWN: usize = INLINE + 1;

/// The most that a job spends on the thread that read its request.
pub const INLINE: usize = 100_000;
/// What a job spends on a worker before it lets another connection have it.
pub const TURN: usize = 2_000_000;
/// A search past this is a long one, which has threads of its own.
pub const LONG_SEARCH: usize = 12_000_000;
