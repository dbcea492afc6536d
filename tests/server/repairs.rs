//! Slips of the pen, put into real games.

use fastrand::Rng;

use crate::{faults::slip, games::reports, harness::Server, reference_data::records};

#[tokio::test]
#[ignore = "needs REFERENCE_DATA"]
async fn the_true_move_is_among_the_first_repairs() {
    let server = Server::start(&[]);
    let (mut client, mut rng) = (server.client().await, Rng::with_seed(5));
    let games: Vec<_> = records("games.jsonl")
        .into_iter()
        .map(|(_, game)| game)
        .filter(|game| game["variant"] == "STANDARD" && game["fen"] == "")
        .collect();
    // For all slips, and for those that show only later: how many, first, and among three.
    let mut tallies = [[0.0; 3]; 2];
    while tallies[0][0] < 2000.0 {
        let mut moves: Vec<&str> =
            rng.choice(&games).unwrap()["san"].as_str().unwrap().split_whitespace().collect();
        let Some(at) = rng.choice(0..moves.len()) else { continue };
        let Some(slipped) = slip(moves[at], &mut rng) else { continue };
        let truth = std::mem::replace(&mut moves[at], &slipped).trim_end_matches(['+', '#']);
        let game =
            reports(&mut client, &format!("[Event \"?\"] {}", moves.join(" "))).await.remove(0);
        let Some(finding) = game.findings.iter().find(|it| it.objection.is_some()) else {
            continue;
        };
        let rank = finding.repairs.iter().position(|it| {
            it.ply as usize == at + 1 && it.san.trim_end_matches(['+', '#']) == truth
        });
        for tally in &mut tallies[..if finding.ply as usize > at + 1 { 2 } else { 1 }] {
            for (count, holds) in tally.iter_mut().zip([true, rank == Some(0), rank.is_some()]) {
                *count += f64::from(holds);
            }
        }
    }
    let [[all, first, three], [late, _, late_three]] = tallies;
    let shares = [first / all, three / all, late_three / late];
    println!("first, among three, and among three for the {late} that show later: {shares:.3?}");
    assert!(shares[0] >= 0.90 && shares[1] >= 0.98 && shares[2] >= 0.90);
}
