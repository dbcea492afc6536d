//! Flags that several commands share.

use std::{num::NonZero, thread};

use clap::{Args, builder::BoolishValueParser, value_parser};
use prost::Name;

use super::values::{self, NamedRules};
use crate::{
    core::{
        letters::{ENGLISH, Letters},
        text,
    },
    json, pb,
};

#[derive(Args)]
pub struct VariantFlag {
    /// The rules: standard, chess960, king-of-the-hill, three-check, antichess, atomic, horde,
    /// racing-kings or crazyhouse. Add 960, as in atomic960, for Chess960's castling
    #[arg(long, env = "ARBITER_VARIANT", default_value = "standard", value_parser = values::rules)]
    pub variant: NamedRules,
}

#[derive(Args)]
pub struct VoiceFlags {
    /// The language of explanations: en, de, es, fr, pt or ru
    #[arg(long, env = "ARBITER_LANGUAGE", value_name = "TAG", default_value = "en")]
    pub language: String,
    #[command(flatten)]
    pub letters: LettersFlag,
}

#[derive(Args)]
pub struct LettersFlag {
    /// The language whose piece letters moves are written in, such as de for Sf3 [default: en]
    #[arg(long, env = "ARBITER_PIECE_LETTERS", value_name = "CODE", value_parser = letters)]
    pub piece_letters: Option<&'static Letters>,
}

impl LettersFlag {
    pub fn or_english(&self) -> &'static Letters {
        self.piece_letters.unwrap_or(ENGLISH)
    }

    pub fn spell(&self, m: &pb::Move) -> String {
        self.or_english().spell(&m.san)
    }
}

fn letters(code: &str) -> Result<&'static Letters, String> {
    Letters::of(code).ok_or_else(|| format!("expected {}", text::listed(Letters::codes(), "or")))
}

#[derive(Args)]
pub struct BoardFlag {
    /// Files by ranks, or "unbounded"
    #[arg(long, env = "ARBITER_BOARD", value_name = "SIZE", default_value = "8x8", value_parser = values::board)]
    pub board: pb::Board,
}

#[derive(Args)]
pub struct ThreadsFlag {
    /// Threads that work on games [default: the cores available]
    #[arg(long, env = "ARBITER_THREADS", value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadsFlag {
    pub fn count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Args)]
pub struct JsonFlag {
    /// Print the gRPC reply as JSON, as grpcurl would, and an error as JSON too
    #[arg(long, env = "ARBITER_JSON", value_parser = BoolishValueParser::new())]
    pub json: bool,
}

impl JsonFlag {
    /// The reply in protobuf's standard JSON form, or else what `text` makes of it.
    pub fn choose<M: Name>(&self, reply: &M, text: impl FnOnce() -> String) -> String {
        if !self.json {
            return text();
        }
        let reply: serde_json::Value = json::to_string(reply).parse().expect("it is JSON");
        format!("{reply:#}\n")
    }
}
