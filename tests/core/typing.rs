//! Types games in many ways, with prose, clocks and page breaks anywhere, and holds `mend` to its claim: a game that it
//! calls sound has exactly the moves on the sheet.
//!
//! `SHEETS=20000 cargo test --test core typing -- --include-ignored --nocapture` is the long run.

use std::{collections::BTreeSet, env, fs, path::Path};

use chess_arbiter::{
    Game, GameOptions, Referee,
    internals::{LANGUAGES, core::letters::Letters},
    pb,
};
use fastrand::Rng;
use serde_json::Value;

use crate::mending::OPERA;

/// Words that mean something to the reader.
const KNOWN: [&str; 14] = [
    "check",
    "mate",
    "checkmate",
    "double",
    "sure",
    "stood",
    "castle",
    "castles",
    "castling",
    "ch",
    "ep",
    "dis",
    "fen",
    "takes",
];

/// Some three thousand words in six languages, of which the reader has no list.
fn vocabulary() -> Vec<&'static str> {
    let sentences = LANGUAGES.iter().flat_map(|language| language.source.split_whitespace());
    let words =
        sentences.filter(|word| word.chars().all(char::is_alphabetic) && word.chars().count() > 1);
    let words: BTreeSet<_> = words.filter(|word| !KNOWN.contains(&&*word.to_lowercase())).collect();
    words.into_iter().collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Remarks stand only where the manual shows them.
    Manual,
    Free,
    /// The same, and a word near the end is misread.
    Misread,
}

struct Typist<'t> {
    rng: &'t mut Rng,
    vocabulary: &'t [&'t str],
    kind: Kind,
    /// The remarks and clock times, which must not be lost.
    kept: Vec<String>,
}

impl Typist<'_> {
    fn sometimes(&mut self, chance: f64) -> bool {
        self.rng.f64() < chance
    }

    fn prose(&mut self) -> String {
        let words = Vec::from_iter(
            (0..self.rng.usize(1..5))
                .map(|_| self.rng.choice(self.vocabulary).unwrap().to_string()),
        );
        self.kept.extend(words.iter().cloned());
        words.join(" ")
    }

    fn clock(&mut self, form: u8) -> String {
        let (hours, minutes) = (self.rng.u8(..2), self.rng.u8(..60));
        let clock = match form {
            0 => format!("{hours}:{minutes:02}"),
            1 => format!("({hours}:{minutes:02})"),
            2 => format!("({minutes})"),
            _ => format!("{}", minutes + 1),
        };
        self.kept.push(clock.clone());
        clock
    }

    fn heading(&mut self) -> String {
        match self.rng.u8(..4) {
            0 => format!("Board {}", self.rng.u8(1..40)),
            1 => format!("Round {}, {} - {}", self.rng.u8(1..10), self.prose(), self.prose()),
            2 => format!("{} 12.03.2024", self.prose()),
            _ => self.prose(),
        }
    }

    /// One slip, which leaves no legal move.
    fn misread(&mut self, word: &str, is_legal: impl Fn(&str) -> bool) -> String {
        loop {
            let mut symbols = Vec::from_iter(word.chars());
            let at = self.rng.usize(..word.trim_end_matches(['+', '#']).chars().count());
            let other =
                self.rng.choice("lISZBGOoyzsqgtinrvuk069".chars().collect::<Vec<_>>()).unwrap();
            match self.rng.u8(..6) {
                0 => _ = symbols.remove(at),
                1 => symbols.insert(at + 1, other),
                _ => symbols[at] = other,
            }
            let word = String::from_iter(symbols);
            // `6-O` is no longer one word, but a move number and a word.
            if !is_legal(&word) && !word.starts_with("6-") && !word.starts_with("9-") {
                return word;
            }
        }
    }

    fn sheet(&mut self, words: &[String], result: &str) -> String {
        let is_free = self.kind != Kind::Manual;
        let numbered = self.rng.choice([1.0, 1.0, 0.5, 0.0]).unwrap();
        let (open, separator, close) = self
            .rng
            .choice([
                ("", " ", "\n"),
                ("", " ", "\r\n"),
                ("", " ", " "),
                ("", "\t", "\n"),
                ("", ";", "\n"),
                ("| ", " | ", " |\n"),
            ])
            .unwrap();
        let dot = if separator == " " || self.rng.bool() { "." } else { "" };
        let clocks = self
            .sometimes(0.3)
            .then(|| self.rng.u8(..if numbered == 1.0 && dot == "." { 4 } else { 3 }));
        let chatter = self.rng.choice([0.0, 0.02, 0.06]).unwrap();
        let mut text = String::new();
        match self.rng.u8(..3) {
            0 => text += "[White \"Ann\"]\n[Black \"Bob\"]\n\n",
            1 => text += &format!("{}\n", self.heading()),
            _ => {}
        }
        for (row, pair) in words.chunks(2).enumerate() {
            if is_free && row > 0 && self.sometimes(0.02) {
                text += &format!("\n\nPage 2\n{}\n", self.heading());
            }
            let mut cells =
                Vec::from_iter(self.sometimes(numbered).then(|| format!("{}{dot}", row + 1)));
            for word in pair {
                if is_free && self.sometimes(chatter) {
                    cells.push(self.prose());
                }
                cells.push(word.clone());
                cells.extend(clocks.map(|form| self.clock(form)));
            }
            if (is_free || pair.len() == 2) && self.sometimes(chatter) {
                let prose = self.prose();
                cells.push(if self.rng.bool() { format!("({prose})") } else { prose });
            }
            text += &format!("{open}{}{close}", cells.join(separator));
        }
        if self.sometimes(0.4) {
            text += &format!("{}\n", self.prose());
        }
        text + if self.sometimes(0.8) { result } else { "" }
    }
}

/// What `arbiter mend` makes of a text, if it finds one game in it.
fn mended(text: &str) -> Option<pb::MendGameResponse> {
    Referee::new()
        .mend_game(&pb::MendGameRequest { records: vec![text.into()], ..Default::default() })
        .ok()
}

fn is_sound(reply: &pb::MendGameResponse) -> bool {
    !reply.pgn.contains("[Mended ")
}

fn assert_holds(games: &[Vec<String>], sheets: usize) {
    let (mut rng, vocabulary) =
        (Rng::with_seed(env::var("SEED").map_or(41, |it| it.parse().unwrap())), vocabulary());
    assert!(vocabulary.len() > 2000);
    let mut faults = Vec::new();
    // For each kind: its sheets, those that gave the true moves, and those that were sound.
    let mut tally = [[0; 3]; 3];
    for index in 0..env::var("SHEETS").map_or(sheets, |it| it.parse().unwrap()) {
        let kind = [Kind::Manual, Kind::Free, Kind::Misread][index % 3];
        let game = rng.choice(games).unwrap();
        let truth =
            &game[..rng.usize(8..=game.len().min(if kind == Kind::Misread { 24 } else { 90 }))];
        let at = |plies: usize, letters: &Letters| {
            let moves = truth[..plies].iter().map(|san| letters.spell(san)).collect();
            let options = GameOptions {
                piece_letters: letters.code.into(),
                automatic_draws: false,
                ..Default::default()
            };
            Game::from_position(&pb::Position { moves, ..Default::default() }, &options).unwrap()
        };
        let letters = Letters::of(rng.choice(["en", "en", "en", "de", "es"]).unwrap()).unwrap();
        let mut words = Vec::from_iter(truth.iter().map(|san| letters.spell(san)));
        let result = at(truth.len(), letters).outcome().map_or("1-0".into(), |it| it.result);
        let mut typist = Typist { rng: &mut rng, vocabulary: &vocabulary, kind, kept: Vec::new() };
        if kind == Kind::Misread {
            let ply = truth.len() - typist.rng.usize(1..4);
            let all_letters = Vec::from_iter(Letters::codes().filter_map(Letters::of));
            let is_legal =
                |word: &str| all_letters.iter().any(|letters| at(ply, letters).play(word).legal());
            words[ply] = typist.misread(&words[ply], is_legal);
        }
        let text = typist.sheet(&words, &result);
        let Some(reply) = mended(&text) else {
            faults.push(format!("it is not one game:\n{text}"));
            continue;
        };
        let is_true = reply.plies.iter().map(|ply| &ply.played.as_ref().unwrap().san).eq(truth);
        if is_sound(&reply) && !is_true {
            faults.push(format!("it is called sound:\n{text}\n{}", reply.pgn));
        }
        let is_accounted_for = |word: &&String| {
            reply.pgn.contains(*word)
                || reply.edits.iter().any(|it| it.written.contains(*word))
                || reply.words.iter().any(|it| it.written == **word)
        };
        let misread = words
            .iter()
            .zip(truth)
            .filter(|(word, san)| **word != letters.spell(san) && !is_true)
            .map(|it| it.0);
        if let Some(lost) = typist.kept.iter().chain(misread).find(|word| !is_accounted_for(word)) {
            faults.push(format!("{lost} is lost:\n{text}\n{}", reply.pgn));
        }
        if env::var_os("SHOW").is_some()
            && kind != Kind::Misread
            && (!is_true || (kind == Kind::Manual && !is_sound(&reply)))
        {
            println!(
                "{:?}",
                (
                    is_true,
                    text.chars().take(100).collect::<String>(),
                    reply.edits.first().map(|it| &it.message),
                    reply.doubts.first().map(|it| &it.note),
                    reply.findings.first().map(|it| &it.message)
                )
            );
        }
        for (count, holds) in tally[kind as usize].iter_mut().zip([true, is_true, is_sound(&reply)])
        {
            *count += usize::from(holds);
        }
    }
    println!(
        "sheets, true and sound, for the manual's forms, free ones and misread ones: {tally:?}"
    );
    assert!(
        faults.is_empty(),
        "{} faults, such as {}",
        faults.len(),
        faults[..faults.len().min(6)].join("\n=====\n")
    );
    let [manual, free, _] = tally;
    assert!(
        100 * (manual[1] + free[1]) >= 95 * (manual[0] + free[0])
            && 100 * manual[2] >= 95 * manual[0]
    );
}

#[test]
fn a_sound_game_has_the_moves_on_its_sheet() {
    let opera = Game::from_pgn(OPERA, &GameOptions::default()).unwrap().history();
    assert_holds(&[opera.into_iter().map(|ply| ply.played.unwrap().san).collect()], 300);
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn a_sound_real_game_has_the_moves_on_its_sheet() {
    let lines =
        fs::read_to_string(Path::new(&env::var_os("REFERENCE_DATA").unwrap()).join("games.jsonl"))
            .unwrap();
    let games = lines
        .lines()
        .map(|line| line.parse::<Value>().unwrap())
        .filter(|it| it["variant"] == "STANDARD" && it["fen"] == "");
    let games = games.map(|game| {
        Vec::from_iter(game["san"].as_str().unwrap().split_whitespace().map(String::from))
    });
    assert_holds(&Vec::from_iter(games.filter(|moves| moves.len() >= 8)), 1800);
}
