//! `arbiter check`

mod printer;
mod render;

use std::{io::ErrorKind, iter, path::PathBuf};

use clap::{Args, builder::BoolishValueParser};

use self::{
    printer::Printer,
    render::{Rendered, Settings},
};
use super::{
    files::{self, FileFlags, PgnFile},
    flags::{JsonFlag, ThreadsFlag, VariantFlag, VoiceFlags},
    printout::{Failure, Printout},
};
use crate::{
    core::{
        rules::record::{FindingKind, Options},
        text::listed,
    },
    messages::Voice,
    proto as pb,
};

/// With smaller parts, waking the threads costs a few percent of the whole.
const PART_BYTES: usize = 512 << 10;

/// Check PGN files, and propose repairs; exit 1 if a game is not valid
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter check round3.pgn
  arbiter check --pgn --strict --encoding windows-1252 old.pgn > clean.pgn
  arbiter check --json --allow played-on,false-mark games.pgn.zst")]
pub struct Command {
    /// PGN files, which may be packed as .gz, .zst or .bz2; or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print the valid games in export form, and the findings on standard error
    #[arg(long, env = "ARBITER_PGN", value_parser = BoolishValueParser::new())]
    pgn: bool,
    /// Fail on a warning or a file with no games too, and leave games with warnings out of --pgn
    #[arg(long, env = "ARBITER_STRICT", value_parser = BoolishValueParser::new())]
    strict: bool,
    /// Neither show nor count warnings of these kinds, such as move-number
    #[arg(long, env = "ARBITER_ALLOW", value_name = "KIND", value_delimiter = ',', value_parser = kind)]
    allow: Vec<FindingKind>,
    #[command(flatten)]
    reading: FileFlags,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    rules: VariantFlag,
    #[command(flatten)]
    voice: VoiceFlags,
    #[command(flatten)]
    format: JsonFlag,
}

/// Reads `move-number`, or the name that `--json` gives it.
fn kind(given: &str) -> Result<FindingKind, String> {
    let plain =
        |name: &str| name.trim().to_lowercase().replace('_', "-").replace("finding-kind-", "");
    let name = |kind: FindingKind| plain(pb::FindingKind::from(kind).as_str_name());
    let known = FindingKind::ALL.into_iter().find(|&kind| name(kind) == plain(given));
    known.ok_or_else(|| {
        format!("expected {}", listed(FindingKind::ALL[1..].iter().copied().map(name), "or"))
    })
}

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let (json, strict) = (self.format.json, self.strict);
        let options = Options {
            rules: self.rules.variant.0,
            letters: self.voice.letters.or_english(),
            allowed: self.allow,
            with_pgn: self.pgn,
            with_repairs: true,
            ..Options::default()
        };
        let voice = Voice::new(&self.voice.language, self.voice.letters.piece_letters);
        let settings = Settings { options, voice, json, strict };
        let progress = files::progress_bar(&self.files, true);
        let mut printer = Printer::new(progress.clone(), self.pgn, json, strict);
        // `None` stands for the end of a file.
        let tasks = self.files.into_iter().flat_map(move |path| {
            let source = PgnFile::new(path, self.reading, progress.clone());
            source.parts(PART_BYTES).map(Some).chain([None]).zip(iter::repeat(source.name))
        });
        let printed = files::in_order(
            self.threads.count(),
            tasks,
            move |(task, name), emit| match task {
                Some(Ok(part)) => render::render_part(&part, &name, &settings, emit),
                Some(Err(error)) => {
                    _ = emit(vec![Rendered::Unreadable(format!("{name}: {error}"))])
                }
                None => _ = emit(vec![Rendered::EndOfFile(name)]),
            },
            |batch| printer.print(batch),
        );
        match printed.and_then(|()| printer.summarise()) {
            Ok(()) => Ok(Printout::silent(printer.status())),
            // Whoever closed the pipe needs no message, but what was not written is no success.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Printout::silent(2)),
            Err(error) => Err(Failure::bad_input(format!("cannot finish: {error}"))),
        }
    }
}
