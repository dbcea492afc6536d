//! The full rules, on the 8x8 board. Nothing outside this module uses shakmaty.
//!
//! A move goes `notation` → `intent` → `moves`. Only `moves` can call it legal.
//! After it has said no, `objection` finds out why.

mod chess960;
mod claim;
mod convert;
mod ending;
mod format;
mod game;
mod intent;
mod key;
mod material;
pub mod mend;
mod moment;
mod moves;
mod objection;
mod obstacles;
mod past;
mod ply;
mod position;
mod premove;
pub mod record;
mod shortcut;
mod slip;
mod square_report;
mod state;
mod variant;
pub mod winnability;

pub use claim::ClaimRuling;
#[cfg(feature = "internals")]
pub use format::fen::FenFault;
pub use game::{Game, Proposal};
pub use moment::Moment;
pub use obstacles::obstacles;
pub use ply::{FlatLine, Ply};
pub use position::Position;
pub use square_report::SquareReport;
pub use state::{Extras, State};
pub use variant::{Rules, Variant};
#[cfg(feature = "internals")]
pub use {claim::Evidence, moment::Moments};

pub mod pgn {
    //! Reading games out of a text.

    #[cfg(feature = "internals")]
    pub use super::format::pgn::cursor::games;
    pub use super::format::pgn::{
        clock,
        count::Due,
        cursor::{Cursor, WINDOW_BYTES},
        move_list::move_list,
        result::{GameResult, Score},
        tag::is_name as is_tag_name,
        written::{Close, Written},
    };
}
