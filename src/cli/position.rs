//! The flags that give a position: a FEN or a place in a PGN file, and moves from there.

use std::{io::Write, path::PathBuf};

use clap::{Args, builder::BoolishValueParser, value_parser};
use indicatif::ProgressBar;

use super::{
    files::{Allowable, FileFlags, PgnFile},
    flags::{LettersFlag, VariantFlag},
    printout::Failure,
};
use crate::{
    api::shared::{input, output},
    core::{
        due::Due,
        pgn::{self, Cursor, Written},
        piece::Side,
        play::Proposal,
        record::{self, Finding, FindingKind, Options},
        rules::Game,
        stop::Stop,
        text::{self, counted},
    },
    diagram,
    messages::Voice,
    pb,
};

#[derive(Args)]
pub struct PositionFlags {
    /// The position, in quotes [default: the variant's start]
    #[arg(long, env = "ARBITER_FEN")]
    pub fen: Option<String>,
    /// Moves already played from there, separated by commas or spaces
    #[arg(long, env = "ARBITER_MOVES")]
    moves: Option<String>,
    #[command(flatten)]
    rules: VariantFlag,
    /// Start from this Chess960 array, 0 to 959
    #[arg(long, env = "ARBITER_CHESS960_NUMBER", value_name = "N")]
    chess960_number: Option<i32>,
    /// Allow material that no game could produce, up to 16 men and 8 pawns a side
    #[arg(long, env = "ARBITER_COMPOSED", value_parser = BoolishValueParser::new())]
    composed: bool,
    /// Take the position, with its history, from this PGN file
    #[arg(long, env = "ARBITER_FILE")]
    file: Option<PathBuf>,
    /// The game's number in that file, as `check` gives it [default: its only game]
    #[arg(long, env = "ARBITER_GAME", value_name = "N", requires = "file", value_parser = value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// The move that is due in that game: 47w for White's 47th, 47b for Black's [default: the end]
    #[arg(long, env = "ARBITER_AT", value_name = "MOVE", requires = "file", value_parser = due)]
    at: Option<Due>,
    #[command(flatten)]
    reading: FileFlags,
}

fn due(given: &str) -> Result<Due, &'static str> {
    let given = text::trim(given).to_lowercase();
    let side = given.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = given[..given.len() - side.len()].parse().ok();
    let side = match side.trim() {
        "" | "." | "w" | "white" => Some(Side::White),
        ".." | "..." | "…" | "b" | "black" => Some(Side::Black),
        _ => None,
    };
    number
        .zip(side)
        .map(|(number, side)| Due { number, side })
        .ok_or("expected a move's number and side, such as 47w or 47b")
}

impl PositionFlags {
    /// The position that the flags other than `--file` and `--moves` give.
    pub fn set_up(&self) -> pb::Position {
        let fen = self.fen.clone().unwrap_or_default();
        let Self { chess960_number, composed, .. } = *self;
        pb::Position { chess960_number, composed, ..self.rules.variant.position(fen) }
    }

    /// The API reads a history in English, but on a command line it has the same letters as the rest.
    pub fn game(&self, letters: &LettersFlag) -> Result<Game, Failure> {
        let mut game = match &self.file {
            None => input::start(&self.set_up())?.into(),
            Some(_) if self.fen.is_some() || self.chess960_number.is_some() => {
                return Err(blame("--file", "it gives the position, so give no other".into()));
            }
            Some(path) => self.in_file(
                &PgnFile::new(path.clone(), self.reading.encoding, ProgressBar::hidden()),
                letters,
            )?,
        };
        let voice = Voice::new("", letters.piece_letters);
        for (index, notation) in
            pgn::move_list(self.moves.as_deref().unwrap_or("")).iter().enumerate()
        {
            let played = game.play(Proposal::Localised(notation, letters.or_english()), None);
            played.map_err(|refusal| {
                input::bad_history(format_args!("moves[{index}]"), notation, &refusal, voice)
            })?;
        }
        Ok(game)
    }

    fn in_file(&self, file: &PgnFile, letters: &LettersFlag) -> Result<Game, Failure> {
        let name = &file.name;
        let mut count = 0;
        let mut found = None;
        for part in file.parts(Cursor::START, 1 << 20) {
            for written in
                part.map_err(|error| blame("--file", format!("{name}: {error}")))?.games()
            {
                count += 1;
                match self.game {
                    Some(wanted) if wanted as usize == count => {
                        return self.in_record(&written, name, letters);
                    }
                    None if count == 1 => found = Some(self.in_record(&written, name, letters)),
                    _ => {}
                }
            }
        }
        let problem = || format!("{name} has {}; give the number of one", counted(count, "game"));
        found.filter(|_| count == 1).unwrap_or_else(|| Err(blame("--game", problem())))
    }

    /// An error in a variation, at a later move or in the result does not bear on the position, and any
    /// other does.
    fn in_record(
        &self,
        written: &Written,
        name: &str,
        letters: &LettersFlag,
    ) -> Result<Game, Failure> {
        let options = Options {
            rules: self.rules.variant.0,
            letters: letters.or_english(),
            allowed: self.reading.allow.clone(),
            ..Options::default()
        };
        let report = record::check(written, &options, &Stop::never()).expect("nothing stops it");
        let wanted = self.at.map(|due| report.count.plies_before(due));
        let next = wanted.flatten().and_then(|plies| written.main_spans().nth(plies));
        let bears = |it: &&Finding| {
            !it.in_variation && next.is_none_or(|next| it.span.start() < next.start())
        };
        for finding in report.findings.iter().filter(bears) {
            let place = finding.place;
            let said = Voice::english().say(&finding.flaw);
            let line = format!("{name}:{}:{}: {said}", place.line, place.column);
            if finding.is_error() && finding.flaw.kind() != FindingKind::ResultMismatch {
                let advice = Allowable::among([finding]).advice();
                return Err(blame(
                    "--file",
                    line + &advice.map_or(String::new(), |it| format!(" ({it})")),
                ));
            }
            writeln!(std::io::stderr(), "warning: {line}").unwrap_or(());
        }
        let whole = report.game.expect("a game with no start has an error");
        let whole = renumbered(&whole, report.count.due(0).number).unwrap_or(whole);
        let plies = wanted.unwrap_or(Some(whole.ply_count()));
        plies.and_then(|plies| whole.after(plies)).ok_or_else(|| {
            let [first, last] = [0, whole.ply_count()].map(|plies| {
                let Due { number, side } = report.count.due(plies);
                format!("{}'s move {number}", diagram::side(side.into()))
            });
            let range = format!("the first that is due is {first}, and the last {last}");
            blame("--at", format!("the game has no such move; {range}"))
        })
    }
}

/// The same game with another first move number, so that a ruling speaks in the record's own numbers.
fn renumbered(game: &Game, number: u32) -> Option<Game> {
    let fen = game.start().fen();
    let (unnumbered, _) = fen.rsplit_once(' ')?;
    let mut again = Game::new(game.start().rules, &format!("{unnumbered} {number}")).ok()?;
    game.uci_moves(0).try_for_each(|uci| again.replay(&uci)).ok()?;
    Some(again)
}

fn blame(flag: &str, problem: String) -> Failure {
    Failure { flag: Some(flag.into()), ..Failure::bad_input(problem) }
}

/// `game` as a request gives it.
pub fn message(game: &Game) -> pb::Position {
    output::position(game.start().rules, game.start().fen(), game.uci_moves(0).collect())
}

/// What is needed to draw the board.
pub fn state(game: &Game) -> pb::PositionState {
    output::state_with_pieces(game, Voice::english())
}
