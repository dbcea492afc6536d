//! Opens a PGN file, unpacks and decodes it, and refuses what is no PGN.

use std::{
    fs::File,
    io::{self, Read},
    iter,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::{ProgressBar, ProgressStyle};
use same_file::Handle;

use super::{
    allowance,
    parts::{Part, Parts},
    words::steers_a_terminal,
};
use crate::core::{pgn::Cursor, record::FindingKind};

/// The largest window that `zstd --long` writes.
const ZSTD_WINDOW_LOG: u32 = if usize::BITS == 64 { 31 } else { 30 };

#[derive(Args, Clone)]
pub struct FileFlags {
    /// The encoding of files with no byte order mark, such as windows-1252
    #[arg(long, env = "ARBITER_ENCODING", value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    pub encoding: &'static Encoding,
    /// Accept these kinds of finding, such as move-number. An illegal move is never accepted
    #[arg(long, env = "ARBITER_ALLOW", value_name = "KIND", value_delimiter = ',', value_parser = allowance::kind)]
    pub allow: Vec<FindingKind>,
}

pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = Encoding::for_label_no_replacement(label.replace("latin-1", "latin1").as_bytes());
    known.ok_or("expected a name such as utf-8, latin1, windows-1251 or utf-16le")
}

pub struct PgnFile {
    /// The path as it can be shown.
    pub name: Arc<str>,
    path: PathBuf,
    encoding: &'static Encoding,
    progress: ProgressBar,
}

impl PgnFile {
    /// `-` is standard input.
    pub fn new(path: PathBuf, encoding: &'static Encoding, progress: ProgressBar) -> Self {
        let name = match path == Path::new("-") {
            true => "<stdin>".into(),
            false => path.display().to_string().replace(steers_a_terminal, "?").into(),
        };
        Self { name, path, encoding, progress }
    }

    /// Parts of about `part_bytes`, or of one game if that is longer. An error is the last item.
    pub fn parts(
        &self,
        start: Cursor,
        part_bytes: usize,
    ) -> Box<dyn Iterator<Item = io::Result<Part>> + Send> {
        let begin = || {
            let mut parts = Parts::new(self.open()?, start, part_bytes).peekable();
            match parts.peek() {
                Some(Ok(first)) => refuse_other_formats(first)?,
                Some(Err(_)) => {}
                None => return Err(io::Error::other("it is empty, so it has no games")),
            }
            Ok(parts)
        };
        match begin() {
            Ok(parts) => Box::new(parts),
            Err(error) => Box::new(iter::once(Err(error))),
        }
    }

    /// A command that wrote onto its own input would read its output for ever. After `>` the shell has
    /// already emptied the file, and that too is better said at once.
    pub fn refuse_as_output(&self) -> Result<(), String> {
        // Only a regular file is opened here, since opening a named pipe would take its text.
        let input = match self.path == Path::new("-") {
            true => Handle::stdin().ok(),
            false => self.path.is_file().then(|| Handle::from_path(&self.path).ok()).flatten(),
        };
        let is_regular = |it: &Handle| it.as_file().metadata().is_ok_and(|data| data.is_file());
        let Some(input) = input.filter(is_regular) else { return Ok(()) };
        match [Handle::stdout(), Handle::stderr()].iter().flatten().any(|output| *output == input) {
            true => {
                Err(format!("{}: the output goes to this same file; write to another", self.name))
            }
            false => Ok(()),
        }
    }

    fn open(&self) -> io::Result<impl Read + Send + use<>> {
        let file: Box<dyn Read + Send> = if self.path == Path::new("-") {
            Box::new(io::stdin())
        } else if self.path.is_dir() {
            let pattern = Path::new(&*self.name).join("*.pgn");
            return Err(io::Error::other(format!(
                "it is a directory; name its files, as in {}",
                pattern.display()
            )));
        } else {
            Box::new(File::open(&self.path)?)
        };
        let file = self.progress.wrap_read(file);
        let extension = self.path.extension().unwrap_or_default().to_ascii_lowercase();
        let unpacked: Box<dyn Read + Send> = match extension.to_str() {
            Some("gz") => Box::new(flate2::read::MultiGzDecoder::new(file)),
            Some("bz2") => Box::new(bzip2::read::MultiBzDecoder::new(file)),
            Some("zst") => {
                let mut decoder = zstd::Decoder::new(file)?;
                decoder.window_log_max(ZSTD_WINDOW_LOG)?;
                Box::new(decoder)
            }
            Some("zip") => {
                return Err(io::Error::other(
                    "it is a zip archive, not PGN; unzip it, or pipe it in with `unzip -p`",
                ));
            }
            _ => Box::new(file),
        };
        let mut decoding = DecodeReaderBytesBuilder::new();
        decoding.encoding(Some(self.encoding)).bom_override(true).strip_bom(true);
        decoding.build_with_buffer(unpacked, vec![0; 64 << 10])
    }
}

fn refuse_other_formats(first: &Part) -> io::Result<()> {
    let is_binary = |byte: &u8| matches!(byte, 0..=8 | 14..=25);
    if first.text().bytes().take(1024).filter(is_binary).count() > 2 {
        let advice = "unpack it or export it as PGN, or if it is UTF-16, give --encoding utf-16le";
        return Err(io::Error::other(format!("it is not PGN text; {advice}")));
    }
    match first.games().next().filter(|game| game.is_game()) {
        Some(_) => Ok(()),
        None if first.text().trim().is_empty() => {
            Err(io::Error::other("it is blank, so it has no games"))
        }
        None => Err(io::Error::other("it is not PGN: it has no tag and no move")),
    }
}

/// It is hidden unless standard error is a terminal. Unless it `counts_packed` bytes, it has an end only for
/// files that are named `.pgn`.
pub fn progress_bar(files: &[PathBuf], counts_packed: bool) -> ProgressBar {
    let is_measured = |path: &&PathBuf| {
        counts_packed || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pgn"))
    };
    let size = |path| {
        Some(path).filter(is_measured)?.metadata().ok().filter(|it| it.is_file()).map(|it| it.len())
    };
    let sizes = files.iter().map(size);
    let (bar, template) = match sizes.sum() {
        Some(bytes) => (ProgressBar::new(bytes), "{wide_bar} {bytes} of {total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes}, {bytes_per_sec}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is fixed"))
}
