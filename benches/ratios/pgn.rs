//! `arbiter check` beside pgn-extract, and beside pgn-reader with shakmaty. Each is a process that
//! reads the same file. It needs pgn-extract, and GNU time for the peak of memory.

use std::{
    env,
    fs::{self, File},
    ops::ControlFlow,
    path::Path,
    process::Command,
    time::Instant,
};

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, Position};

use crate::{games, harness::BINARY, heading, median, shown};

struct Player(usize);

impl Visitor for Player {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(Chess::new())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<()> {
        position.play_unchecked(san.san.to_move(position).unwrap());
        self.0 += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) {}
}

/// The peer, which this program becomes when it is started with `--pgn-reader FILE`.
pub fn read_with_the_peer(path: &str) {
    let mut player = Player(0);
    Reader::new(File::open(path).unwrap()).visit_all_games(&mut player).unwrap();
    assert!(player.0 > 0);
}

/// The games with Lichess's usual tags, and the plies in them.
fn text() -> (String, usize) {
    let (mut pgn, mut plies) = (String::new(), 0);
    for (index, game) in games::games().into_iter().enumerate() {
        let result = ["1-0", "0-1", "1/2-1/2"][index % 3];
        for name in [
            "Event",
            "Site",
            "Date",
            "Round",
            "White",
            "Black",
            "WhiteElo",
            "BlackElo",
            "ECO",
            "Opening",
            "TimeControl",
            "Termination",
        ] {
            pgn += &format!("[{name} \"{name} number {index}\"]\n");
        }
        let (mut position, mut movetext) = (Chess::new(), String::new());
        for (ply, &m) in game.iter().enumerate() {
            let number = if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
            movetext +=
                &format!("{number}{} ", SanPlus::from_move_and_play_unchecked(&mut position, m));
        }
        let result = position.outcome().known().map_or(result.into(), |it| it.to_string());
        pgn += &format!("[Result \"{result}\"]\n\n{movetext}{result}\n\n");
        plies += game.len();
    }
    (pgn, plies)
}

/// CPU seconds, seconds on the clock, and peak MB.
fn measure(words: &[&str], file: &Path) -> [f64; 3] {
    let (began, report) = (Instant::now(), file.with_extension("time"));
    let mut time = Command::new("/usr/bin/time");
    let output =
        time.args(["-f", "%U %S %M", "-o"]).arg(&report).args(words).arg(file).output().unwrap();
    assert!(output.status.success(), "{words:?}: {}", String::from_utf8_lossy(&output.stderr));
    let figures: Vec<f64> = fs::read_to_string(report)
        .unwrap()
        .split_whitespace()
        .map(|it| it.parse().unwrap())
        .collect();
    [figures[0] + figures[1], began.elapsed().as_secs_f64(), figures[2] * 1024.0 / 1e6]
}

pub fn run() {
    let (directory, (pgn, plies)) = (tempfile::tempdir().unwrap(), text());
    let [small, large] = [10, 100].map(|times| {
        let path = directory.path().join(format!("{times}.pgn"));
        fs::write(&path, pgn.repeat(times)).unwrap();
        path
    });
    let own = env::current_exe().unwrap();
    let mut contenders = vec![
        ("`check`, one thread", vec![BINARY, "check", "--threads", "1"]),
        ("`check`, two threads", vec![BINARY, "check", "--threads", "2"]),
        ("`check --pgn`, one thread", vec![BINARY, "check", "--pgn", "--threads", "1"]),
        ("pgn-reader with shakmaty", vec![own.to_str().unwrap(), "--pgn-reader"]),
        ("pgn-extract", vec!["/usr/games/pgn-extract", "-r", "-s"]),
    ];
    let earlier = env::var("EARLIER").ok();
    if let Some(earlier) = &earlier {
        contenders.push(("`EARLIER`", vec![earlier, "check", "--threads", "1"]));
        contenders.push(("`EARLIER --pgn`", vec![earlier, "check", "--pgn", "--threads", "1"]));
    }
    let round = |_| contenders.iter().map(|(_, words)| measure(words, &large)).collect();
    let rounds: Vec<Vec<_>> = (0..9).map(round).collect();
    let figure =
        |row: usize, column: usize| median(rounds.iter().map(|round| round[row][column]).collect());
    println!("\n{} plies from {}, in {} MB", plies * 100, games::source(), pgn.len() / 10_000);
    heading(&["reader", "CPU a ply", "`check`'s CPU ÷ this", "time", "peak MB"]);
    for (row, (name, _)) in contenders.iter().enumerate() {
        let [cpu, time, peak] = [0, 1, 2].map(|column| figure(row, column));
        let each = shown(cpu / plies as f64 / 100.0);
        println!("| {name} | {each} | {:.2} | {} | {peak:.0} |", figure(0, 0) / cpu, shown(time));
    }
    println!(
        "\nOn a tenth of the file, two threads peak at {:.0} MB.",
        measure(&contenders[1].1, &small)[2]
    );
}
