//! What each option of `ValidateMove` adds to a move, through the real server in batches.

use crate::{
    games,
    harness::{Server, pb, requests::*},
    heading, shown,
};

type Choose = fn(&mut pb::ValidateMoveRequest);

const OPTIONS: &[(&str, Choose)] = &[
    ("none", |_| {}),
    ("`include_next_position`", |request| request.include_next_position = true),
    ("`include_pieces`", |request| request.include_pieces = true),
    ("`include_legal_moves`", |request| request.include_legal_moves = true),
    ("`include_premoves`", |request| request.include_premoves = true),
    ("`detect_dead_position: false`", |request| request.detect_dead_position = Some(false)),
];

#[tokio::main(worker_threads = 1)]
pub async fn run() {
    let server = Server::start(&["--threads", "1"]);
    let mut client = server.client().await;
    let mut questions = games::questions();
    let number = |fen: &str| fen.rsplit(' ').next().unwrap().parse::<u32>().unwrap();
    questions.retain(|question| question.answer.is_some());
    let middlegame: Vec<_> =
        questions.iter().filter(|q| (15..=30).contains(&number(&q.fen))).collect();
    let men = |fen: &str| fen.split(' ').next().unwrap().matches(char::is_alphabetic).count();
    let endings: Vec<_> = questions.iter().filter(|q| men(&q.fen) <= 8).collect();
    let all = questions.iter().collect();
    for (title, questions) in
        [("any move", all), ("moves 15 to 30", middlegame), ("eight men or fewer", endings)]
    {
        let mut samples = vec![Vec::new(); OPTIONS.len()];
        for chunk in questions.chunks_exact(1000).cycle().take(36) {
            for ((_, choose), samples) in OPTIONS.iter().zip(&mut samples) {
                let mut requests = batch(chunk.iter().map(|q| play(standard(&q.fen), &q.notation)));
                requests.requests.iter_mut().for_each(choose);
                let before = server.cpu_seconds();
                client.batch_validate_moves(requests).await.unwrap();
                samples.push((server.cpu_seconds() - before) / 1000.0);
            }
        }
        let means: Vec<f64> =
            samples.iter().map(|all| all.iter().sum::<f64>() / all.len() as f64).collect();
        heading(&["option", &format!("CPU, {title}"), "÷ none"]);
        for ((name, _), cpu) in OPTIONS.iter().zip(&means) {
            println!("| {name} | {} | {:.2} |", shown(*cpu), cpu / means[0]);
        }
    }
}
