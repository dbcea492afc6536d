//! The peer for `cargo bench --bench ratios -- mates`. For each line of `w` or `b` and a FEN, it
//! prints the seconds that chasolver takes to decide, or `inf`.

use std::{io, time::Instant};

use chess::{Board, Color};

fn main() {
    for line in io::stdin().lines().map_while(Result::ok) {
        let side = if line.starts_with('w') { Color::White } else { Color::Black };
        let (board, began) = (line[2..].parse::<Board>().ok(), Instant::now());
        let decided = board.and_then(|board| chasolver::winnability(&board, side));
        println!("{}", decided.map_or(f64::INFINITY, |_| began.elapsed().as_secs_f64()));
    }
}
