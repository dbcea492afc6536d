//! The referee in your own process: `cargo run --example referee`.

use chess_arbiter::{BadInput, Referee, pb};

fn main() -> Result<(), BadInput> {
    let request =
        pb::KnightPathRequest { start: "g2".into(), end: "a8".into(), ..Default::default() };
    let reply: Result<pb::KnightPathResponse, BadInput> = Referee::new().knight_path(&request);
    println!("{} moves", reply?.move_count());
    Ok(())
}
