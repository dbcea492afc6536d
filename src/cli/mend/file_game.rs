//! A game with its place in a file.

use std::{io, iter, sync::Arc};

use crate::{
    cli::files::{Part, PgnFile, encoding_advice},
    core::{
        pgn::{Close, Written},
        sheet,
    },
};

/// One game, as a file has it.
pub struct FileGame {
    pub file: Arc<str>,
    /// From 1.
    pub number: usize,
    part: Part,
    /// The later parts of a game that is too long to be read.
    overflow: String,
}

impl FileGame {
    pub fn game(&self) -> Written<'_> {
        self.part.games().next().expect("a part with no game is no entry")
    }

    /// All of it, however long.
    pub fn text(&self) -> String {
        [self.part.text(), &self.overflow].concat()
    }

    fn is_undecoded(&self) -> bool {
        [self.part.text(), &self.overflow].iter().any(|text| text.contains('\u{fffd}'))
    }
}

/// The games of a file. Bytes that do not decode are an error unless the file `may_be_undecoded`, since
/// mending would write a guess or U+FFFD in their place.
pub fn all(
    file: PgnFile,
    encoding_flag: &'static str,
    may_be_undecoded: bool,
) -> impl Iterator<Item = Result<FileGame, String>> + Send {
    let has_no_game =
        |part: &io::Result<Part>| part.as_ref().is_ok_and(|it| it.games().next().is_none());
    let mut parts = file.parts(sheet::START, 1).peekable();
    let mut number = 0;
    iter::from_fn(move || {
        let part = match parts.find(|part| !has_no_game(part))? {
            Ok(part) => part,
            Err(error) => return Some(Err(format!("{}: {error}", file.name))),
        };
        number += 1;
        let mut entry = FileGame { file: file.name.clone(), number, part, overflow: String::new() };
        let Written { close, line, .. } = entry.game();
        if close == Close::Unread {
            while let Some(Ok(part)) = parts.next_if(has_no_game) {
                entry.overflow += part.text();
            }
        }
        if entry.is_undecoded() && !may_be_undecoded {
            let problem =
                format!("game {number} did not decode, so {}", encoding_advice(encoding_flag));
            return Some(Err(format!("{}:{line}: {problem}", file.name)));
        }
        Some(Ok(entry))
    })
}
