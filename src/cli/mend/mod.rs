//! `arbiter mend`

mod account;
mod file_game;
mod pairs;

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use clap::{Args, builder::BoolishValueParser};
use encoding_rs::{Encoding, UTF_8};
use indicatif::ProgressBar;

use self::{
    account::{GameAccount, Reporter, Status},
    file_game::FileGame,
};
use super::{
    files::{self, Allowable, FileFlags, PgnFile},
    flags::{JsonFlag, ThreadsFlag, VariantFlag, VoiceFlags},
    printout::{Failure, Printout},
};
use crate::{
    api::mend_game::Mender,
    core::{mend::MendOptions, record::FindingKind, text::counted},
    messages::Voice,
};

/// Propose the games that faulty records most likely stand for; exit 1 unless each is sound or accepted
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter mend round3.pgn > mended.pgn
  arbiter mend white-sheets.pgn black-sheets.pgn > mended.pgn
  arbiter mend --accept white-sheets.pgn black-sheets.pgn > finished.pgn

Each sheet is read in the piece letters that fit it best, unless --piece-letters is given. After a move,
{sure} confirms it, and {stood} says that it was illegal and was really played.")]
pub struct Command {
    /// A PGN file, which may be packed as .gz, .zst or .bz2; or - for standard input
    file: PathBuf,
    /// The other players' records of the same games
    other: Option<PathBuf>,
    /// Agree with the readings, and write finished games with none of Arbiter's notes
    #[arg(long, env = "ARBITER_ACCEPT", value_parser = BoolishValueParser::new())]
    accept: bool,
    #[command(flatten)]
    reading: FileFlags,
    /// The encoding of OTHER [default: that of --encoding]
    #[arg(long, env = "ARBITER_OTHER_ENCODING", value_name = "NAME", value_parser = files::encoding)]
    other_encoding: Option<&'static Encoding>,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    rules: VariantFlag,
    #[command(flatten)]
    voice: VoiceFlags,
    #[command(flatten)]
    format: JsonFlag,
}

/// The one or two records of each game, until a file cannot be read on.
type FileGames = Box<dyn Iterator<Item = Result<Vec<FileGame>, String>> + Send>;

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let mut summary = Summary::default();
        let games = self.games(&mut summary).map_err(Failure::bad_input)?;
        let letters = &self.voice.letters;
        let mender = Mender {
            settings: MendOptions {
                rules: self.rules.variant.0,
                letters: letters.piece_letters,
                allowed: self.reading.allow,
                is_accepted: self.accept,
            },
            voice: Voice::new(&self.voice.language, letters.piece_letters),
        };
        let reporter = Reporter { mender, json: self.format.json };
        // A file is read well ahead of the work, so the bar follows the games that are done.
        let progress = files::progress_bar(std::slice::from_ref(&self.file), false);
        let work = move |entries: Result<Vec<FileGame>, String>, emit: files::Emit<_>| {
            emit(entries.map(|entries| (reporter.mend(&entries), entries[0].game().text.len())));
        };
        let written = files::in_order(self.threads.count(), games, work, |done| {
            let (GameAccount { status, output, remarks, allowable }, bytes) =
                done.map_err(io::Error::other)?;
            *summary.counts.entry(status).or_default() += 1;
            summary.allowable.add(allowable);
            progress.inc(bytes as u64);
            progress.suspend(|| {
                anstream::stderr().write_all(remarks.as_bytes())?;
                io::stdout().write_all(output.as_bytes())
            })
        });
        progress.finish_and_clear();
        match written {
            Ok(()) => {
                writeln!(io::stderr(), "{}", summary.line()).unwrap_or(());
                Ok(Printout::new(String::new(), summary.is_settled()))
            }
            // Whoever closed the pipe needs no message, but what was not written is no success.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Printout::silent(2)),
            Err(error) => Err(Failure::bad_input(format!("cannot finish: {error}"))),
        }
    }

    fn games(&self, summary: &mut Summary) -> Result<FileGames, String> {
        let open = |path: &PathBuf, encoding, flag| {
            let file = PgnFile::new(path.clone(), encoding, ProgressBar::hidden());
            file.refuse_as_output()?;
            let may_be_undecoded = self.reading.allow.contains(&FindingKind::Encoding);
            Ok::<_, String>(file_game::all(file, flag, may_be_undecoded))
        };
        let first = open(&self.file, self.reading.encoding, "--encoding")?;
        let Some(other) = &self.other else {
            return Ok(Box::new(first.map(|entry| Ok(vec![entry?]))));
        };
        let second = open(
            other,
            self.other_encoding.unwrap_or(self.reading.encoding),
            "--other-encoding (or for both files, --encoding)",
        )?;
        let (mut games, unpaired) =
            pairs::of(first.collect::<Result<_, _>>()?, second.collect::<Result<_, _>>()?);
        summary.pairs = Some(games.iter().filter(|entries| entries.len() == 2).count());
        for entry in unpaired {
            summary.has_unpaired = true;
            let FileGame { file, number, .. } = &entry;
            let players = files::players(&entry.game());
            writeln!(
                io::stderr(),
                "{file}: game {number} has no partner in the first file{players}"
            )
            .unwrap_or(());
            games.push(vec![entry]);
        }
        if summary.has_unpaired && self.other_encoding.is_none() && self.reading.encoding != UTF_8 {
            writeln!(
                io::stderr(),
                "If those names look wrong, give the second file's --other-encoding"
            )
            .unwrap_or(());
        }
        Ok(Box::new(games.into_iter().map(Ok)))
    }
}

#[derive(Default)]
struct Summary {
    counts: BTreeMap<Status, usize>,
    allowable: Allowable,
    /// The games that have both sheets, if there are two files.
    pairs: Option<usize>,
    /// A second sheet has no first.
    has_unpaired: bool,
}

impl Summary {
    fn is_settled(&self) -> bool {
        !self.has_unpaired && !self.counts.keys().any(|status| status.needs_a_look())
    }

    fn line(&self) -> String {
        let games = counted(self.counts.values().sum(), "game");
        let kinds = self.counts.iter().map(|(status, count)| format!("{count} {}", status.name()));
        let advice = self.allowable.advice().map_or(String::new(), |advice| format!("; {advice}"));
        let pairs = self.pairs.map_or(String::new(), |pairs| format!(", {pairs} with both sheets"));
        format!("{games}{pairs}: {}{advice}", Vec::from_iter(kinds).join(", "))
    }
}
