//! `arbiter mend`

mod account;
mod filed;
mod pairs;

use std::{
    io::{self, ErrorKind, Write},
    iter,
    path::PathBuf,
};

use clap::Args;
use indicatif::ProgressBar;

use self::{
    account::{Mender, Status, Treated},
    filed::Filed,
};
use super::{
    files::{self, FileFlags, PgnFile},
    flags::{JsonFlag, ThreadsFlag, VariantFlag, VoiceFlags},
    printout::{Failure, Printout},
};
use crate::{
    core::{rules::record::Options, text::counted},
    messages::Voice,
};

/// Propose the games that faulty records most likely stand for; exit 1 if any needs a person's look
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter mend round3.pgn > mended.pgn
  arbiter mend white-sheets.pgn black-sheets.pgn > mended.pgn")]
pub struct Command {
    /// A PGN file, which may be packed as .gz, .zst or .bz2; or - for standard input
    file: PathBuf,
    /// The other players' records of the same games
    other: Option<PathBuf>,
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

/// The one or two records of a game, or why a file could not be read on.
type Sheets = Result<Vec<Filed>, String>;

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let letters = &self.voice.letters;
        let mender = Mender {
            options: Options {
                rules: self.rules.variant.0,
                letters: letters.or_english(),
                with_pgn: true,
                ..Options::default()
            },
            voice: Voice::new(&self.voice.language, letters.piece_letters),
            json: self.format.json,
        };
        // A file is read well ahead of the work, so the bar follows the games that are done.
        let open = |path| filed::games(PgnFile::new(path, self.reading, ProgressBar::hidden()));
        let progress = files::progress_bar(std::slice::from_ref(&self.file), false);
        let mut is_unpaired = false;
        let tasks: Box<dyn Iterator<Item = Sheets> + Send> = match self.other.clone() {
            None => Box::new(open(self.file.clone()).map(|entry| Ok(vec![entry?]))),
            Some(other) => {
                let [first, second] = [self.file.clone(), other]
                    .map(|path| open(path).collect::<Result<Vec<_>, _>>());
                let games = pairs::of(
                    first.map_err(Failure::bad_input)?,
                    second.map_err(Failure::bad_input)?,
                );
                for lone in games.iter().filter(|sheets| sheets.len() == 1) {
                    is_unpaired = true;
                    let Filed { file, number, .. } = &lone[0];
                    writeln!(
                        io::stderr(),
                        "{file}: game {number} has no partner in the other file"
                    )
                    .unwrap_or(());
                }
                Box::new(games.into_iter().map(Ok))
            }
        };
        let (mut counts, mut undecoded, mut unread) = ([0; 5], 0, None);
        let work = move |sheets: Sheets, emit: files::Emit<_>| {
            _ = emit(sheets.map(|sheets| mender.treat(&sheets)))
        };
        let written = files::in_order(self.threads.count(), tasks, work, |treated| {
            let Treated { output, account, status, is_undecoded, bytes } = match treated {
                Ok(treated) => treated,
                Err(problem) => {
                    unread = Some(problem);
                    return Ok(());
                }
            };
            counts[status as usize] += 1;
            undecoded += usize::from(is_undecoded);
            progress.inc(bytes);
            progress.suspend(|| {
                io::stderr()
                    .write_all(account.as_bytes())
                    .and_then(|()| io::stdout().write_all(output.as_bytes()))
            })
        });
        progress.finish_and_clear();
        match (written, unread) {
            // Whoever closed the pipe needs no message, but what was not written is no success.
            (Err(error), _) if error.kind() == ErrorKind::BrokenPipe => {
                return Ok(Printout::silent(2));
            }
            (Err(error), _) => return Err(Failure::bad_input(format!("cannot finish: {error}"))),
            (_, Some(problem)) => return Err(Failure::bad_input(problem)),
            (Ok(()), None) => {
                writeln!(io::stderr(), "{}", summary(counts, undecoded)).unwrap_or(())
            }
        }
        let is_settled = counts[Status::Doubtful as usize..].iter().all(|&count| count == 0);
        Ok(Printout::new(String::new(), is_settled && undecoded == 0 && !is_unpaired))
    }
}

fn summary(counts: [usize; 5], undecoded: usize) -> String {
    let names = ["sound", "mended", "mended with doubts", "mended in part", "copied as it was"];
    let kinds = iter::zip(counts, names)
        .filter(|&(count, _)| count > 0)
        .map(|(count, name)| format!("{count} {name}"));
    let mut line = counted(counts.iter().sum(), "game");
    kinds
        .zip(iter::once(": ").chain(iter::repeat(", ")))
        .for_each(|(kind, gap)| line += &format!("{gap}{kind}"));
    if undecoded > 0 {
        line += &format!("; {}", files::undecoded_advice(undecoded));
    }
    line
}
