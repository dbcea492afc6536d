//! Well-known move counts, from chessprogramming.org's perft pages.

use chess_arbiter::internals::core::rules::{Game, Variant};

use crate::perft::perft;

#[test]
fn published_positions_give_their_counts() {
    let kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
    let chess960 = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9";
    let cases = [
        (Variant::Standard, "", 4, 197_281),
        (Variant::Standard, kiwipete, 3, 97_862),
        (Variant::Standard, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43_238),
        (
            Variant::Standard,
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
            3,
            9_467,
        ),
        (Variant::Standard, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
        (Variant::Chess960, chess960, 3, 12_189),
    ];
    for (variant, fen, depth, nodes) in cases {
        assert_eq!(perft(&Game::new(variant, fen).unwrap(), depth), nodes, "{fen}");
    }
}
