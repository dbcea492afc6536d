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
    api::validate_games::{Checker, Wanted},
    core::{pgn::Cursor, record::Options},
    messages::Voice,
    system,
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
    /// Fail on a warning too, and leave games with warnings out of --pgn
    #[arg(long, env = "ARBITER_STRICT", value_parser = BoolishValueParser::new())]
    strict: bool,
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

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let json = self.format.json;
        let strict = self.strict;
        let options = Options {
            rules: self.rules.variant.0,
            letters: self.voice.letters.or_english(),
            allowed: self.reading.allow,
            with_tree: self.pgn,
            with_repairs: true,
            is_typed: false,
        };
        let voice = Voice::new(&self.voice.language, self.voice.letters.piece_letters);
        let wanted = Wanted { pgn: self.pgn, ..Wanted::default() };
        let settings = Settings { checker: Checker { options, wanted, voice }, json, strict };
        let paths = Vec::from_iter(self.files.into_iter().flat_map(system::files_named));
        let progress = files::progress_bar(&paths, true);
        let mut printer = Printer::new(progress.clone(), self.pgn, json, strict);
        let open = |path| PgnFile::new(path, self.reading.encoding, progress.clone());
        let sources = Vec::from_iter(paths.into_iter().map(open));
        sources.iter().try_for_each(PgnFile::refuse_as_output).map_err(Failure::bad_input)?;
        // `None` stands for the end of a file.
        let tasks = sources.into_iter().flat_map(|source| {
            source
                .parts(Cursor::START, PART_BYTES)
                .map(Some)
                .chain([None])
                .zip(iter::repeat(source.name))
        });
        let printed = files::in_order(
            self.threads.count(),
            tasks,
            move |(task, name), emit| match task {
                Some(Ok(part)) => render::render_part(&part, &name, &settings, emit),
                Some(Err(error)) => {
                    _ = emit(vec![Rendered::Unreadable(format!("{name}: {error}"))])
                }
                None => _ = emit(vec![Rendered::EndOfFile]),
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
