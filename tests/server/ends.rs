//! A game has one end, and every call and command gives it.

use std::{collections::HashMap, env, fs};

use fastrand::Rng;
use shakmaty::{
    CastlingMode, EnPassantMode, Move, Position as _,
    fen::{Epd, Fen},
    variant::{self, VariantPosition},
};

use crate::harness::{
    Client, Server, arbiter,
    pb::{self, FindingKind, Termination, Variant},
    requests::*,
};

const FIVEFOLD: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";

/// For each variant: its own start, one near the 75th move or a win, and one with little material.
#[rustfmt::skip]
const STARTS: [(Variant, variant::Variant, [&str; 3]); 9] = [
    (Variant::Standard, variant::Variant::Chess, ["", "6k1/8/5K2/8/8/8/8/QR6 w - - 144 90", "8/8/3k4/3p4/3K4/3B4/8/8 w - - 0 1"]),
    (Variant::Chess960, variant::Variant::Chess, ["", "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 146 90", "7k/8/6K1/8/8/8/8/R7 b - - 149 90"]),
    (Variant::KingOfTheHill, variant::Variant::KingOfTheHill, ["", "8/8/8/k7/8/8/6K1/8 w - - 148 90", "8/1k6/8/8/8/8/6K1/8 w - - 0 1"]),
    (Variant::ThreeCheck, variant::Variant::ThreeCheck, ["", "r3k3/8/8/8/8/8/8/4K2R w - - 2+2 147 90", "8/8/3k4/3p4/3K4/8/8/8 b - - 3+3 0 1"]),
    (Variant::Antichess, variant::Variant::Antichess, ["", "8/8/8/8/8/8/r7/R7 w - - 150 90", "2b5/8/8/8/2p5/8/1B6/3B4 w - - 0 1"]),
    (Variant::Atomic, variant::Variant::Atomic, ["", "3rk3/8/8/8/8/8/8/Q3K3 w - - 146 90", "4k3/8/8/2n5/8/3N4/8/4K3 w - - 0 1"]),
    (Variant::Horde, variant::Variant::Horde, ["", "q3k3/8/8/8/8/8/8/1N5R w - - 147 90", "r3k3/8/8/8/8/8/8/1N6 w - - 0 1"]),
    (Variant::RacingKings, variant::Variant::RacingKings, ["", "8/8/k6K/8/8/8/8/8 w - - 149 90", "8/8/8/k6K/8/8/8/8 w - - 0 1"]),
    (Variant::Crazyhouse, variant::Variant::Crazyhouse, ["", "6k1/8/5K2/8/8/8/8/QR6[q] w - - 148 90", "8/8/3k4/8/8/3K4/8/8[N] w - - 0 1"]),
];

/// A game as plain counting sees it.
struct Plain {
    position: VariantPosition,
    played: Vec<Move>,
    times_stood: HashMap<String, usize>,
    /// The result and the plies of its first end.
    end: Option<(String, i32)>,
}

impl Plain {
    fn new(rules: variant::Variant, fen: &str) -> Self {
        let position = match fen.parse::<Fen>() {
            Ok(fen) => VariantPosition::from_setup(rules, fen.into_setup(), CastlingMode::Chess960)
                .unwrap(),
            Err(_) => VariantPosition::new(rules),
        };
        let mut game =
            Self { position, played: Vec::new(), times_stood: HashMap::new(), end: None };
        game.look();
        game
    }

    fn play(&mut self, m: Move) {
        self.position.play_unchecked(m);
        self.played.push(m);
        self.look();
    }

    fn look(&mut self) {
        let position = &self.position;
        let epd = Epd::from_position(position, EnPassantMode::Legal).to_string();
        let times = self.times_stood.entry(epd).or_default();
        *times += 1;
        let is_drawn = *times == 5 || (position.halfmoves() >= 150 && position.pockets().is_none());
        let result = position.outcome().known().map(|it| it.to_string());
        let result = result.or(is_drawn.then(|| "1/2-1/2".into()));
        self.end = self.end.take().or(result.map(|result| (result, self.played.len() as i32)));
    }

    /// It shuffles until the game has ended, and then makes for a win.
    fn choose(&self, rng: &mut Rng) -> Option<Move> {
        let legal = self.position.legal_moves();
        let last = self.played.iter().rev().nth(1);
        let goes_back = |m: &&Move| {
            last.is_some_and(|last| (m.from(), Some(m.to())) == (Some(last.to()), last.from()))
        };
        let wins =
            |m: &&Move| self.position.clone().play(**m).unwrap().outcome().winner().is_some();
        let wanted = match self.end {
            None => legal.iter().find(goes_back).filter(|_| rng.u8(..20) > 0),
            Some(_) => legal.iter().find(wins).or(legal.iter().find(|m| m.is_zeroing())),
        };
        wanted.or(rng.choice(&legal)).copied().filter(|_| !self.position.is_variant_end())
    }
}

async fn state(client: &mut Client, position: &pb::Position) -> pb::PositionState {
    let reply = client.describe_position(describe(position.clone(), &[])).await;
    reply.unwrap().into_inner().state.unwrap()
}

async fn claim(client: &mut Client, position: &pb::Position) -> pb::AdjudicateResponse {
    let position = Some(position.clone());
    let request = pb::AdjudicateRequest { position, claim_draw: true, ..Default::default() };
    client.adjudicate(request).await.unwrap().into_inner()
}

async fn write(
    client: &mut Client,
    position: &pb::Position,
    result: &str,
) -> Result<String, tonic::Status> {
    let position = Some(position.clone());
    let request = pb::WriteGameRequest { position, result: result.into(), ..Default::default() };
    Ok(client.write_game(request).await?.into_inner().pgn)
}

async fn report(client: &mut Client, pgn: &str) -> pb::GameReport {
    let request = pb::ValidateGamesRequest { pgn: pgn.into(), ..Default::default() };
    client.validate_games(request).await.unwrap().into_inner().games.remove(0)
}

fn kinds(findings: &[pb::Finding]) -> Vec<FindingKind> {
    findings.iter().map(|finding| finding.kind()).collect()
}

#[tokio::test]
async fn every_call_gives_the_first_end_at_every_ply_of_games_that_play_on() {
    let server = Server::start(&[]);
    let (mut client, mut rng) = (server.client().await, Rng::with_seed(39));
    let mut exports = String::new();
    let mut played_past = HashMap::<Termination, usize>::new();
    for (variant, rules, fens) in STARTS {
        let mut wins_after_a_draw = 0;
        for fen in fens.repeat(3) {
            let mut plain = Plain::new(rules, fen);
            let mut whole = position(variant, fen, "");
            let mut chain = whole.clone();
            let is_long = |plain: &Plain| {
                plain.played.len() as i32 >= plain.end.as_ref().map_or(40, |end| end.1 + 10)
            };
            while !is_long(&plain)
                && let Some(m) = plain.choose(&mut rng)
            {
                plain.play(m);
                let uci = m.to_uci(CastlingMode::Chess960).to_string();
                let request = pb::ValidateMoveRequest {
                    include_next_position: true,
                    ..play(chain.clone(), &uci)
                };
                let verdict = client.validate_move(request).await.unwrap().into_inner();
                let after = verdict.after.unwrap();
                let unsent = (whole.moves.len() - chain.moves.len()) as i32;
                chain = verdict.next_position.unwrap();
                whole.moves.push(uci);

                let described = state(&mut client, &whole).await;
                let outcome = &described.outcome;
                let result = outcome.as_ref().map_or("*", |it| &it.result);
                let end = described.ended_at.map(|plies| (result.to_owned(), plies));
                assert_eq!(end, plain.end, "{whole:?}");
                assert!(outcome.is_none() || described.draw_claims.is_empty(), "{whole:?}");
                assert_eq!(&after.outcome, outcome, "{whole:?}");
                assert_eq!(
                    after.ended_at.map(|plies| plies + unsent),
                    described.ended_at,
                    "{whole:?}"
                );
                assert_eq!(&state(&mut client, &chain).await.outcome, outcome, "{whole:?}");

                let [on_whole, on_chain] =
                    [claim(&mut client, &whole).await, claim(&mut client, &chain).await];
                assert_eq!(on_whole.outcome, on_chain.outcome, "{whole:?}");
                assert_eq!(on_whole.ended_at, described.ended_at, "{whole:?}");
                assert!(
                    &on_whole.outcome == outcome || !described.draw_claims.is_empty(),
                    "{whole:?}"
                );

                let pgn = write(&mut client, &whole, "").await.unwrap();
                let checked = report(&mut client, &pgn).await;
                assert!(checked.valid() && checked.result == result, "{pgn}");
                assert_eq!(&checked.last.unwrap().outcome, outcome, "{pgn}");
                exports += &pgn;
            }
            let outcome = state(&mut client, &whole).await.outcome;
            if plain.end.is_some_and(|(_, plies)| plies < plain.played.len() as i32) {
                *played_past.entry(outcome.unwrap().termination()).or_default() += 1;
                wins_after_a_draw += usize::from(plain.position.outcome().winner().is_some());
            }
        }
        assert!(wins_after_a_draw > 0, "{variant:?}");
    }
    assert!(
        played_past.len() == 3 && played_past.values().all(|&games| games >= 3),
        "{played_past:?}"
    );

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &exports).unwrap();
    let (status, written, _) = arbiter(&["check", "--pgn", file.path().to_str().unwrap()]);
    assert!(status == 0 && written == exports);
}

#[tokio::test]
async fn a_record_that_plays_on_to_a_mate_has_two_right_results() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mated = position(Variant::Standard, "", &format!("{FIVEFOLD} f3 e5 g4 Qh4"));
    assert!(write(&mut client, &mated, "").await.unwrap().ends_with(" 1/2-1/2\n\n"));
    assert_eq!(
        blame(&write(&mut client, &mated, "1-0").await.unwrap_err()),
        "CONFLICTING_FIELDS result"
    );
    let resigned = position(Variant::Standard, "", &format!("{FIVEFOLD} f3"));
    let late = position(Variant::Standard, "6k1/8/5K2/8/8/8/8/R7 w - - 149 99", "Kg6 Kh8 Ra8");
    for (game, result) in [
        (&mated, "1/2-1/2"),
        (&mated, "0-1"),
        (&resigned, "0-1"),
        (&late, "1/2-1/2"),
        (&late, "1-0"),
    ] {
        let pgn = write(&mut client, game, result).await.unwrap();
        let checked = report(&mut client, &pgn).await;
        assert_eq!(
            (&*checked.result, kinds(&checked.findings)),
            (result, vec![FindingKind::PlayedOn])
        );
        // A slip takes mending through its search.
        for sheet in [pgn.clone(), pgn.replace("Kg6", "Kg9")] {
            let request =
                pb::MendGameRequest { records: vec![sheet], accept: true, ..Default::default() };
            let mended = client.mend_game(request).await.unwrap().into_inner();
            assert_eq!((&mended.pgn, kinds(&mended.findings)), (&pgn, vec![FindingKind::PlayedOn]));
        }
    }
    let wrong = write(&mut client, &mated, "0-1").await.unwrap().replace("0-1", "1-0");
    assert!(!report(&mut client, &wrong).await.valid());
}

#[test]
fn the_commands_give_a_draw_that_the_start_already_shows() {
    let fen = "7k/8/6K1/8/8/8/8/R7 w - - 150 100";
    for command in
        [&["move", "Ra8"][..], &["show", "--moves", "Ra8"], &["adjudicate", "--moves", "Ra8"]]
    {
        let (status, said, _) = arbiter(&[command, &["--fen", fen]].concat());
        assert!(
            status == 0 && said.contains("75 moves: a draw") && !said.contains("wins"),
            "{said}"
        );
    }
}

#[tokio::test]
async fn the_longest_next_position_still_has_the_end() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let request = play(shuffle(Variant::Crazyhouse, 20_000), "a3");
    let request = pb::ValidateMoveRequest { include_next_position: true, ..request };
    let next = client.validate_move(request).await.unwrap().into_inner().next_position.unwrap();
    let outcome = state(&mut client, &next).await.outcome.unwrap();
    assert_eq!(
        (next.moves.len(), outcome.termination()),
        (20_000, Termination::FivefoldRepetition)
    );
}

#[tokio::test]
async fn a_claim_without_its_history_is_not_told_how_often_the_position_stood() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let fen = |clock| format!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - {clock} 5");
    for (clock, is_missing) in [(8, true), (0, false)] {
        let position = position(Variant::Standard, &fen(clock), "Nf3 Nf6 Ng1 Ng8");
        let said = claim(&mut client, &position).await.explanation;
        assert_eq!(
            (said.contains("history is missing"), said.contains("has stood")),
            (is_missing, !is_missing)
        );
    }
}

#[tokio::test]
#[ignore = "needs REFERENCE_DATA"]
async fn dead_positions_have_an_outcome_with_no_option_and_no_other_is_called_dead() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for (file, least) in [("lichess", 1766), ("vectors", 830)] {
        let path = format!("{}/winnability/{file}.jsonl", env::var("REFERENCE_DATA").unwrap());
        let mut found = 0;
        for line in fs::read_to_string(path).unwrap().lines() {
            let line: serde_json::Value = serde_json::from_str(line).unwrap();
            let labelled = position(Variant::Chess960, line["fen"].as_str().unwrap(), "");
            let termination =
                state(&mut client, &labelled).await.outcome.map(|it| it.termination());
            if line["white_can_mate"] == true || line["black_can_mate"] == true {
                assert_ne!(termination, Some(Termination::DeadPosition), "{line}");
            } else {
                found += usize::from(termination.is_some());
            }
        }
        assert!(found >= least, "{found} in {file}");
    }
}
