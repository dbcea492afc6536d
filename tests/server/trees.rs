//! Game trees, out of `ValidateGames` and into `WriteGame`. `tests/python/trees.py` holds them to
//! python-chess's on real games.

use crate::harness::{Client, Server, pb, requests::*};

async fn read(client: &mut Client, pgn: &str) -> pb::GameReport {
    let request = pb::ValidateGamesRequest {
        pgn: pgn.into(),
        include_variations: true,
        include_text: true,
        ..Default::default()
    };
    client.validate_games(request).await.unwrap().into_inner().games.remove(0)
}

/// Each line as "parent/replaces {comment} move$glyph@clock …".
fn outline(game: &pb::GameReport) -> String {
    let line = |comment: &str, plies: &[pb::Ply]| {
        let ply = |ply: &pb::Ply| {
            let glyphs: String = ply.glyphs.iter().map(|glyph| format!("${glyph}")).collect();
            let clock = ply.clock_seconds.map_or(String::new(), |seconds| format!("@{seconds}"));
            format!(" {}{glyphs}{clock}", ply.played.as_ref().unwrap().uci)
        };
        format!("{{{comment}}}{}", plies.iter().map(ply).collect::<String>())
    };
    let variations = game
        .variations
        .iter()
        .map(|it| format!(" | {}/{} {}", it.parent(), it.replaces(), line(&it.comment, &it.plies)));
    line(&game.comment, &game.plies) + &variations.collect::<String>()
}

fn writing(game: &pb::GameReport) -> pb::WriteGameRequest {
    let pb::GameReport { start, plies, variations, comment, .. } = game.clone();
    pb::WriteGameRequest { position: start, plies, variations, comment, ..Default::default() }
}

fn ply(san: &str) -> pb::Ply {
    pb::Ply {
        played: Some(pb::Move { san: san.into(), ..Default::default() }),
        ..Default::default()
    }
}

fn variation(parent: i32, replaces: i32, san: &str) -> pb::Variation {
    pb::Variation {
        parent: Some(parent),
        replaces: Some(replaces),
        comment: "".into(),
        plies: vec![ply(san)],
    }
}

#[tokio::test]
async fn a_tree_is_read_and_written_back() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for (pgn, expected) in [
        (
            "{a} 1. e4! {[%clk 0:02:59.5]} ({b} 1. d4 d5 (1... Nf6 $14) 2. c4) ($142 1. c4 --) $1 $7 e5 *",
            "{a} e2e4$1$7@179.5 e7e5 | 0/0 {b} d2d4 d7d5 c2c4 | 1/1 {} g8f6$14 | 0/0 {} c2c4$142 0000",
        ),
        ("1. e4 (1. d4 (1. c4)) () ({only words}) *", "{} e2e4 | 0/0 {} d2d4 | 1/0 {} c2c4"),
        ("1. e4 (1. e5 (1. d4)) (1. d4 d4! (1... d5)) e4 (1... e5) *", "{} e2e4 | 0/0 {} d2d4"),
        ("1. e4 (1. d4 (", "{} e2e4 | 0/0 {} d2d4"),
        ("[Event \"\"] {nothing} *", "{nothing}"),
    ] {
        let game = read(&mut client, pgn).await;
        assert_eq!([&outline(&game), &game.text], [expected, pgn]);
        let written = client.write_game(writing(&game)).await.unwrap().into_inner().pgn;
        let again = read(&mut client, &written).await;
        assert!(again.findings.is_empty() && writing(&again) == writing(&game), "{written}");
    }
}

#[tokio::test]
async fn a_tree_that_cannot_be_written_is_refused_with_its_path() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let good = writing(&read(&mut client, "1. e4 (1. d4) e5 *").await);
    type Damage = fn(&mut pb::WriteGameRequest);
    let cases: [(Damage, &str); 17] = [
        (|it| it.variations[0].parent = Some(1), "INVALID_HISTORY variations[0].parent"),
        (|it| it.variations[0].parent = Some(-1), "INVALID_HISTORY variations[0].parent"),
        (|it| it.variations[0].replaces = Some(2), "INVALID_HISTORY variations[0].replaces"),
        (|it| it.variations[0].replaces = Some(1), "INVALID_HISTORY variations[0].plies[0].played"),
        (|it| it.variations[0].plies.clear(), "MISSING_FIELD variations[0].plies"),
        (|it| it.plies[1].played = None, "MISSING_FIELD plies[1].played"),
        (|it| it.plies[1] = ply("--"), "INVALID_HISTORY plies[1].played"),
        (|it| it.plies[0].glyphs = vec![256], "LIMIT_EXCEEDED plies[0].glyphs"),
        (|it| it.plies[0].glyphs = vec![-1], "LIMIT_EXCEEDED plies[0].glyphs"),
        (|it| it.plies[0].glyphs = vec![1; 257], "LIMIT_EXCEEDED plies[0].glyphs"),
        (|it| it.plies[0].clock_seconds = Some(-0.5), "LIMIT_EXCEEDED plies[0].clock_seconds"),
        (|it| it.plies[0].clock_seconds = Some(f64::NAN), "LIMIT_EXCEEDED plies[0].clock_seconds"),
        (
            |it| it.plies[0].clock_seconds = Some(f64::INFINITY),
            "LIMIT_EXCEEDED plies[0].clock_seconds",
        ),
        (|it| it.comments = vec!["".into(); 2], "CONFLICTING_FIELDS plies"),
        (|it| it.position.as_mut().unwrap().moves.push("e4".into()), "CONFLICTING_FIELDS plies"),
        (
            |it| it.variations.extend((1..=256).map(|it| variation(it, 0, "c4"))),
            "LIMIT_EXCEEDED variations[256].parent",
        ),
        (|it| it.variations = vec![variation(0, 0, "c4"); 19_999], "LIMIT_EXCEEDED variations"),
    ];
    for (damage, expected) in cases {
        let mut request = good.clone();
        damage(&mut request);
        assert_eq!(blame(&client.write_game(request).await.unwrap_err()), expected);
    }
}

#[tokio::test]
async fn the_largest_trees_go_in_and_come_out() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for depth in [1, 256] {
        let parent = |index: i32| if index % depth == 0 { 0 } else { index };
        let variations: Vec<_> =
            (0..19_999).map(|index| variation(parent(index), 0, "d4")).collect();
        let request = pb::WriteGameRequest {
            position: Some(standard("")),
            plies: vec![ply("e4")],
            variations,
            ..Default::default()
        };
        let pgn = client.write_game(request).await.unwrap().into_inner().pgn;
        let game = read(&mut client, &pgn).await;
        assert!(game.findings.is_empty());
        assert!(game.variations.iter().map(pb::Variation::parent).eq((0..19_999).map(parent)));
    }
    let pgn =
        format!("e4 {} *", "(d4 {abcdefghijklmnopqrstuvwxyz0123456789abcdefg})".repeat(19_999));
    let request = pb::ValidateGamesRequest {
        pgn,
        include_variations: true,
        include_text: true,
        include_pgn: true,
        ..Default::default()
    };
    let game = client.validate_games(request).await.unwrap().into_inner().games.remove(0);
    assert!(game.valid() && game.variations.is_empty() && game.plies.len() == 1);
    assert_eq!(game.findings[0].kind(), pb::FindingKind::Syntax);
}
