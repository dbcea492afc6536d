//! `arbiter move`

use std::io::{self, Read};

use clap::{Args, builder::NonEmptyStringValueParser};
use encoding_rs_io::DecodeReaderBytes;

use super::{
    flags::{JsonFlag, LettersFlag, VoiceFlags},
    position::{self, PositionFlags},
    printout::{Failure, Printout},
    scene,
};
use crate::{
    api::validate_move::{MoveJudge, next_position, typed},
    core::{pgn::move_list, play::Extras, rules::Game, sheet::Look, stop::Stop, text::listed},
    diagram::Mark,
    messages::Voice,
    pb,
};

/// Judge moves in turn; at the first illegal one, say why and exit 1
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter move e4 e5 Nf3
  arbiter move Nc3 --fen '4k3/4r3/8/8/8/8/4N3/4K3 w - -'
  arbiter move Sf3 --piece-letters de --language de
  arbiter move @d4 --variant crazyhouse --moves 'e4 d5 exd5 Nf6'
  echo '1. f3 e5 2. g4 Qh4#' | arbiter move -")]
pub struct Command {
    /// Moves such as Nf3, g1f3 or O-O, or - to read them from standard input
    #[arg(value_name = "MOVE", required = true, value_parser = NonEmptyStringValueParser::new())]
    notations: Vec<String>,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    voice: VoiceFlags,
    #[command(flatten)]
    format: JsonFlag,
}

impl Command {
    pub fn run(self) -> Result<Printout, Failure> {
        let letters = &self.voice.letters;
        let mut game = self.position.game(letters)?;
        let judge = MoveJudge {
            asker: None,
            extras: Extras { pieces: true, ..Extras::default() },
            voice: Voice::new(&self.voice.language, letters.piece_letters),
            counter: &Stop::never(),
        };
        let judge =
            |game: &mut Game, notation: &str| judge.judge(game, typed(notation, judge.voice));
        let mut waiting = moves(self.notations)?;
        waiting.reverse();
        let mut text = String::new();
        while let Some(notation) = waiting.pop() {
            let mut reply = judge(&mut game, &notation);
            let Some(objection) = &reply.objection else {
                // With every move, it would make the output grow as the square of the game.
                reply.next_position = waiting.is_empty().then(|| next_position(&game));
                text += &self.format.choose(&reply, || legal(&reply, waiting.is_empty(), letters));
                continue;
            };
            // A refused argument may be several moves in one pair of quotes, and not one move with a space
            // in it, such as `e2 e5`.
            let words = move_list(&notation);
            let is_no_move =
                matches!(objection.reason(), pb::Reason::Unreadable | pb::Reason::NoSuchPiece);
            let is_list =
                words.len() > 1 && words.iter().all(|word| Look::of(word).may_be_a_move());
            if is_list && (is_no_move || judge(&mut game.fork().into(), &words[0]).legal()) {
                waiting.extend(words.into_iter().rev());
                continue;
            }
            let before = position::state(&game);
            text += &self.format.choose(&reply, || refusal(&reply, objection, &before, letters));
            return Ok(Printout::new(text, false));
        }
        Ok(Printout::new(text, true))
    }
}

fn moves(arguments: Vec<String>) -> Result<Vec<String>, Failure> {
    let moves = match &arguments[..] {
        [dash] if dash == "-" => {
            let mut bytes = Vec::new();
            let read = DecodeReaderBytes::new(io::stdin()).read_to_end(&mut bytes);
            read.map_err(|error| {
                Failure::bad_input(format!("cannot read standard input: {error}"))
            })?;
            move_list(&String::from_utf8_lossy(&bytes))
        }
        [_] => arguments,
        _ => arguments.into_iter().filter(|word| !move_list(word).is_empty()).collect(),
    };
    if moves.is_empty() { Err(Failure::bad_input("there is no move to judge")) } else { Ok(moves) }
}

/// The last move of all is followed by the position after it.
fn legal(reply: &pb::ValidateMoveResponse, is_last: bool, letters: &LettersFlag) -> String {
    let played = reply.played.clone().unwrap_or_default();
    let after = reply.after.clone().unwrap_or_default();
    let news = match &after.outcome {
        Some(outcome) => format!(", {}", scene::outcome(outcome)),
        None => {
            let claim = if after.draw_claims.is_empty() { "" } else { ", a draw may be claimed" };
            format!("{}{claim}", if after.check() { ", check" } else { "" })
        }
    };
    let summary = format!("legal: {} ({}){news}\n", letters.spell(&played), played.uci);
    if !is_last {
        return summary;
    }
    let left = [&played.start, &played.rook_start, &played.capture_square].into_iter();
    let marks = (left.chain(&played.exploded).map(|name| (name, Mark::Passing)))
        .chain([(&played.rook_end, Mark::Focus), (&played.end, Mark::Focus)]);
    format!("{summary}\n{}\n{}\n", scene::board(&after, marks), after.fen)
}

/// The position in which the move was tried, with the pieces that forbid it.
fn refusal(
    reply: &pb::ValidateMoveResponse,
    objection: &pb::Objection,
    before: &pb::PositionState,
    letters: &LettersFlag,
) -> String {
    let marks = (objection.attacked.iter().map(|name| (name, Mark::Passing)))
        .chain([(&reply.end, Mark::Passing), (&reply.start, Mark::Focus)])
        .chain(objection.candidates.iter().map(|candidate| (&candidate.start, Mark::Focus)))
        .chain(objection.squares.iter().map(|name| (name, Mark::Culprit)));
    let meant = listed(objection.suggestions.iter().map(|m| letters.spell(m)), "or");
    let hint = if meant.is_empty() { meant } else { format!("perhaps: {meant}\n") };
    format!("illegal: {}\n{hint}\n{}", objection.explanation, scene::board(before, marks))
}
