//! Reads the files, and hands their parts out.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::mpsc::{self, Receiver, SyncSender},
};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::ProgressBar;

use super::{
    parts::{Part, Parts},
    render::Rendered,
};
use crate::core::rules::pgn;

/// A part to check, and where its output goes.
pub type Task = (Part, SyncSender<Rendered>);

/// What the printing thread is told, in order.
pub enum Event {
    File(String),
    Part(Receiver<Rendered>),
    Unreadable(String),
}

pub struct Reader {
    pub encoding: &'static Encoding,
    pub progress: ProgressBar,
    pub tasks: SyncSender<Task>,
    pub events: SyncSender<Event>,
}

impl Reader {
    /// `None` when nobody listens any more.
    pub fn read(&self, path: &Path) -> Option<()> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin {
            "<stdin>".into()
        } else {
            path.display().to_string().replace(char::is_control, "?")
        };
        self.events.send(Event::File(name)).ok()?;
        let source: io::Result<Box<dyn Read>> = match is_stdin {
            true => Ok(Box::new(io::stdin())),
            false => File::open(path).map(|file| Box::new(file) as _),
        };
        match source.and_then(|source| self.hand_out(source)) {
            Ok(()) => Some(()),
            Err(error) => self.events.send(Event::Unreadable(error.to_string())).ok(),
        }
    }

    fn hand_out(&self, source: impl Read) -> io::Result<()> {
        let mut decoding = DecodeReaderBytesBuilder::new();
        decoding.encoding(Some(self.encoding)).bom_override(true).strip_bom(true);
        let mut parts = Parts::new(
            decoding.build_with_buffer(self.progress.wrap_read(source), vec![0; 64 << 10])?,
        );
        let mut is_first = true;
        while let Some(part) = parts.next()? {
            if std::mem::take(&mut is_first) {
                refuse_other_formats(&part)?;
            }
            let (output, outputs) = mpsc::sync_channel(8);
            let is_heard = self.events.send(Event::Part(outputs)).is_ok()
                && self.tasks.send((part, output)).is_ok();
            if !is_heard {
                break;
            }
        }
        Ok(())
    }
}

fn refuse_other_formats(first: &Part) -> io::Result<()> {
    let is_binary = |byte: &u8| matches!(byte, 0..=8 | 14..=25);
    if first.text.bytes().take(1024).filter(is_binary).count() > 2 {
        let advice = "unpack it or export it as PGN, or if it is UTF-16, give --encoding utf-16le";
        return Err(io::Error::other(format!("it is not PGN text; {advice}")));
    }
    match pgn::games(&first.text, first.place).next() {
        None if !first.text.trim().is_empty() => {
            Err(io::Error::other("it is not PGN: it has no tag and no move"))
        }
        _ => Ok(()),
    }
}
