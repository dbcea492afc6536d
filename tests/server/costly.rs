//! No request costs much more than its size. How long each takes is in `benches/ratios/hostile`.

use std::{
    io::Write,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use bytes::Bytes;
use chess_arbiter::{BadInput, Referee};
use flate2::{Compression, write::GzEncoder};
use prost::Message;
use tonic::Code;

use crate::harness::{CAN_SEE_MEMORY, Server, documented_megabytes, pb, raw::Raw, requests::*};

fn everything(pgn: String) -> pb::ValidateGamesRequest {
    pb::ValidateGamesRequest {
        pgn,
        include_plies: true,
        include_pgn: true,
        include_text: true,
        include_repairs: true,
        ..Default::default()
    }
}

fn mend(record: String) -> pb::MendGameRequest {
    pb::MendGameRequest { records: vec![record], ..Default::default() }
}

/// How often `call` asks whether to stop, which it does once in a thousand steps. It must also stop when it is told
/// to halfway, and ask no more.
fn asks<T>(call: impl Fn(&Referee) -> Result<T, BadInput>) -> usize {
    let run = |last_ask: usize| {
        let asked = Arc::new(AtomicUsize::new(0));
        let counter = asked.clone();
        let referee = Referee::with_stop(move || counter.fetch_add(1, Relaxed) + 1 >= last_ask);
        (call(&referee).err().map(|bad| bad.reason()), asked.load(Relaxed))
    };
    let (error, asks) = run(usize::MAX);
    assert_eq!(error, None);
    assert_eq!(run(asks / 2), (Some("CANCELLED"), asks / 2));
    asks
}

#[test]
fn repairs_and_mending_take_a_bounded_count_of_steps_and_stop_when_told() {
    for variant in ["Standard", "Atomic"] {
        let pgn = format!("[Variant \"{variant}\"] {} Qe5 *", "Nf3 Nf6 Ng1 Ng8 ".repeat(2400));
        let asked = asks(|referee| referee.validate_games(&everything(pgn.clone())));
        assert!((1000..4000).contains(&asked), "{variant}: {asked}");
    }
    let nonsense = mend(format!("[Variant \"Crazyhouse\"] {}", "Qz9 Kxa1 N@e4 ".repeat(30)));
    let asked = asks(|referee| referee.mend_game(&nonsense));
    assert!(asked < 3000, "{asked}");
}

#[tokio::test]
async fn a_game_of_too_many_words_is_cut_there_and_the_next_is_read() {
    let server = Server::start(&["--threads", "1", "--max-searches", "1"]);
    let mut client = server.client().await;
    for junk in [")", "() ", "[A \"] x ", "= ", "1."] {
        let junk = junk.repeat(1_000_000 / junk.len());
        let pgn = format!("1. e4 e5 2. Ke3 {junk}\n\n[Event \"next\"]\n\n1. d4 *");
        let request = pb::ValidateGamesRequest { pgn, ..Default::default() };
        let games = client.validate_games(request).await.unwrap().into_inner().games;
        let last = games.last().unwrap();
        assert!(!games[0].valid() && last.valid() && last.tags.last().unwrap().value == "next");
    }
    for moves in ["1. e4 e5 2. Ke3 ", "1. e4 e5 2. Nf3 "] {
        let status = client.mend_game(mend(moves.to_owned() + &")".repeat(1_000_000))).await;
        let status = status.unwrap_err();
        assert_eq!(blame(&status), "LIMIT_EXCEEDED records[0]");
        assert!(status.message().contains("over 200000 words"), "{status}");
    }
    let gaps: String = (0..500).map(|pair| format!("{}. e4 ", 1 + 4 * pair)).collect();
    let status = client.mend_game(mend(gaps)).await.unwrap_err();
    assert!(status.message().contains("the moves that it lacks"), "{status}");
    if CAN_SEE_MEMORY {
        assert!(server.memory("VmHWM") < documented_megabytes(0, 1, 0));
    }
}

#[tokio::test]
async fn a_reply_fits_a_stock_client_or_is_refused() {
    let server = Server::start(&[]);
    // tonic's client takes 4 MiB, as grpcio does, and reports more as `OUT_OF_RANGE`.
    let mut client = server.client().await;
    let clocks = "Nf3 {[%clk 1:00:00] and a few words} Nf6 {[%clk 1:00:00] and a few words} \
        Ng1 {[%clk 1:00:00] and a few words} Ng8 {[%clk 1:00:00] and a few words} ";
    let request = everything(format!("1. e4 *\n\n{} *", clocks.repeat(5000)));
    let first = client.validate_games(request.clone()).await.unwrap().into_inner();
    assert!(first.more && first.games.len() == 1);
    let rest = pb::ValidateGamesRequest { skip_games: 1, ..request };
    let status = client.validate_games(rest.clone()).await.unwrap_err();
    assert!(status.code() == Code::ResourceExhausted && status.message().contains("4 MiB"));
    let less = pb::ValidateGamesRequest { include_plies: false, ..rest };
    assert!(client.validate_games(less).await.unwrap().get_ref().games[0].valid());

    let signs = everything(format!("1. e4 {}", "=".repeat(1_000_000)));
    assert!(!client.validate_games(signs).await.unwrap().get_ref().games[0].valid());
}

#[test]
fn what_is_written_is_never_too_long_to_check() {
    let written = |plies: usize| {
        let ply = |san: &&str| pb::Ply {
            played: Some(pb::Move { san: san.to_string(), ..Default::default() }),
            glyphs: (0..256).collect(),
            ..Default::default()
        };
        let plies = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().take(plies).map(ply).collect();
        let request =
            pb::WriteGameRequest { position: Some(standard("")), plies, ..Default::default() };
        Referee::new().write_game(&request)
    };
    let request = pb::ValidateGamesRequest { pgn: written(770).unwrap().pgn, ..Default::default() };
    assert!(Referee::new().validate_games(&request).unwrap().games[0].valid());
    assert_eq!(written(790).unwrap_err().reason(), "LIMIT_EXCEEDED");
}

/// `message` as a packed gRPC message, after `padding` bytes of empty blocks.
fn packed(message: &impl Message, padding: usize) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&message.encode_to_vec()).unwrap();
    let mut gzip = encoder.finish().unwrap();
    gzip.splice(10..10, b"\x02\x08\x20\x80\x00".repeat(padding / 5));
    [&[1], &(gzip.len() as u32).to_be_bytes()[..], &gzip].concat()
}

#[tokio::test(flavor = "multi_thread")]
async fn padded_gzip_is_answered_and_damaged_gzip_is_not() {
    let server = Server::start(&[]);
    let mut raw = Raw::connect(&server, 1 << 20).await;
    let mut send = async |method, bytes: Vec<u8>| {
        let call = raw.call(method, &[("grpc-encoding", "gzip")], Bytes::from(bytes), true).await;
        let (length, status) = call.finish().await.unwrap();
        (length, status.code())
    };
    let (length, code) = send("CheckColor", packed(&color("d3"), 0)).await;
    assert!(length > 5 && code == Code::Ok);
    assert_eq!(send("CheckColor", packed(&color("d3"), 1_000_000)).await, (length, Code::Ok));

    let e4 = item(1, play(standard(""), "e4"));
    let (length, _) = send("StreamValidateMoves", packed(&e4, 0)).await;
    let three = [packed(&e4, 0), packed(&e4, 500_000), crate::harness::raw::framed(&e4).into()];
    assert_eq!(send("StreamValidateMoves", three.concat()).await, (3 * length, Code::Ok));

    let bomb = packed(&color(&" ".repeat(2 << 20)), 0);
    assert_eq!(send("CheckColor", bomb).await.1, Code::ResourceExhausted);
    let whole = packed(&color("d3"), 0);
    for length in 1..whole.len() - 5 {
        let cut = [&[1], &(length as u32).to_be_bytes()[..], &whole[5..5 + length]].concat();
        assert_eq!(send("CheckColor", cut).await.1, Code::InvalidArgument, "{length}");
    }
}
