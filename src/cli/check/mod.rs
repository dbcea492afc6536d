//! `arbiter check`. One thread reads, several check, and this one prints in the order of the input.

mod parts;
mod printer;
mod reader;
mod render;

use std::{
    io::ErrorKind,
    num::NonZero,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
};

use clap::{Args, builder::BoolishValueParser, value_parser};
use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressStyle};

use self::{
    printer::Printer,
    reader::{Reader, Task},
    render::{Settings, Tally},
};
use super::{
    flags::{JsonFlag, VariantFlag, VoiceFlags},
    printout::{Failure, Printout},
};
use crate::{
    core::{letters::ENGLISH, rules::record::Options},
    messages::Voice,
};

/// Check PGN files, and propose repairs; exit 1 if a game is not valid
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter check round3.pgn
  arbiter check --pgn --encoding windows-1252 old.pgn > clean.pgn
  zstdcat games.pgn.zst | arbiter check --json -")]
pub struct Command {
    /// PGN files, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print the valid games in export form, and the findings on standard error
    #[arg(long, env = "ARBITER_PGN", value_parser = BoolishValueParser::new())]
    pgn: bool,
    /// The encoding of files with no byte order mark, such as windows-1252
    #[arg(long, env = "ARBITER_ENCODING", value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
    /// Threads that check games [default: the cores available]
    #[arg(long, env = "ARBITER_THREADS", value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    rules: VariantFlag,
    #[command(flatten)]
    voice: VoiceFlags,
    #[command(flatten)]
    format: JsonFlag,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = Encoding::for_label_no_replacement(label.replace("latin-1", "latin1").as_bytes());
    known.ok_or("expected a name such as utf-8, latin1, windows-1251 or utf-16le")
}

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let letters = self.voice.letters.piece_letters;
        let options = Options {
            rules: self.rules.variant.0,
            letters: letters.unwrap_or(ENGLISH),
            with_comments: false,
            with_pgn: self.pgn,
            with_repairs: true,
        };
        let settings = Settings {
            options,
            voice: Voice::new(&self.voice.language, letters),
            json: self.format.json,
        };
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let (tasks, waiting) = mpsc::sync_channel::<Task>(1);
        let waiting = Arc::new(Mutex::new(waiting));
        for waiting in vec![waiting; threads] {
            let next = move || waiting.lock().unwrap_or_else(PoisonError::into_inner).recv();
            thread::spawn(move || {
                while let Ok((part, output)) = next() {
                    render::render_part(&part, settings, |item| output.send(item).is_ok());
                }
            });
        }
        let progress = progress_bar(&self.files);
        let (events, in_order) = mpsc::sync_channel(2 * threads);
        let reader = Reader { encoding: self.encoding, progress: progress.clone(), tasks, events };
        thread::spawn(move || self.files.iter().try_for_each(|path| reader.read(path)));

        let mut printer = Printer {
            progress,
            is_data: self.pgn || self.format.json,
            json: self.format.json,
            total: Tally::default(),
            unreadable: false,
        };
        let printed = printer.print(&in_order);
        printer.progress.finish_and_clear();
        match printed.and_then(|()| printer.summarise()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Failure::bad_input(format!("cannot write: {error}")))
            }
            _ if printer.unreadable => Ok(Printout::silent(2)),
            _ => Ok(Printout::silent((printer.total.invalid > 0).into())),
        }
    }
}

/// It is hidden unless standard error is a terminal.
fn progress_bar(files: &[PathBuf]) -> ProgressBar {
    let sizes =
        files.iter().map(|path| path.metadata().ok().filter(|it| it.is_file()).map(|it| it.len()));
    let (bar, template) = match sizes.sum() {
        Some(bytes) => (ProgressBar::new(bytes), "{wide_bar} {bytes} of {total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes}, {bytes_per_sec}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is fixed"))
}
