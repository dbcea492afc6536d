//! The full rules, on the 8x8 board. Nothing outside this module uses shakmaty.
//!
//! A move goes `notation` → `intent` → `moves`. Only `moves` can call it legal.
//! After it has said no, `objection` finds out why.

mod chess960;
mod convert;
mod format;
mod game;
mod history;
mod intent;
mod material;
mod moves;
mod objection;
mod obstacles;
mod outcome;
mod ply;
mod position;
mod premove;
pub mod record;
mod report;
mod shortcut;
mod state;
mod variant;
pub mod winnability;

pub use format::decoration::is_decoration;
pub use game::{Game, Preview, Proposal};
pub use obstacles::obstacles;
pub use ply::Ply;
pub use position::Position;
pub use report::SquareReport;
pub use state::{Extras, State};
pub use variant::{Rules, Variant};

pub mod pgn {
    //! Reading games out of a text.

    pub use super::format::pgn::{
        cut::last_beginning,
        games::{Cursor, MAX_TAGS, Written, games},
        place::Place,
        result::GameResult,
        tag::{is_name as is_tag_name, opens as opens_tag},
    };
}
