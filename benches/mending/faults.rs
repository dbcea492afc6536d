//! Puts faults into the record of a game. The tests use it too.

use fastrand::Rng;

pub type Damage = fn(&mut Vec<String>, &mut Rng);

/// Each row's name, its number of sheets, and the faults of each sheet.
pub const ROWS: [(&str, usize, Damage); 13] = [
    ("1 slip of the pen", 1, slips::<1>),
    ("2 slips", 1, slips::<2>),
    ("3 slips", 1, slips::<3>),
    ("5 slips", 1, slips::<5>),
    ("a hole", 1, holes::<1>),
    ("a pair of holes", 1, holes::<2>),
    ("a ply missing, the rest shifted", 1, missing::<1>),
    ("a pair missing, renumbered", 1, missing::<2>),
    ("a pair doubled", 1, doubled),
    ("one side's moves transposed", 1, swapped::<2>),
    ("White's and Black's swapped", 1, swapped::<1>),
    ("a mix of 1 to 3 faults", 1, mixed),
    ("two sheets, each such a mix", 2, mixed),
];

/// The damaged game, numbered anew as on a printed sheet.
pub fn record(game: &[String], damage: Damage, rng: &mut Rng) -> String {
    let mut words = game.to_vec();
    damage(&mut words, rng);
    words
        .chunks(2)
        .zip(1..)
        .map(|(pair, number)| format!("{number}. {} ", pair.join(" ")))
        .collect()
}

/// A neighbouring or mirrored file or rank, a wrong piece, or a missing disambiguation.
pub fn slip(san: &str, rng: &mut Rng) -> Option<String> {
    let mut bytes = san.as_bytes().to_vec();
    let rank = bytes.iter().rposition(u8::is_ascii_digit)?;
    let is_piece = bytes[0].is_ascii_uppercase();
    let mut shift = |at: usize, first: u8, rng: &mut Rng| {
        let old = bytes[at] - first;
        let new = rng.choice([old.wrapping_sub(1), old + 1, 7 - old]).filter(|&new| new < 8)?;
        bytes[at] = first + new;
        Some(())
    };
    match rng.u8(..4) {
        0 => shift(rank - 1, b'a', rng)?,
        1 => shift(rank, b'1', rng)?,
        2 if is_piece => bytes[0] = rng.choice(*b"NBRQK")?,
        3 if is_piece && rank > 2 && bytes[1] != b'x' => drop(bytes.remove(1)),
        _ => return None,
    }
    String::from_utf8(bytes).ok().filter(|slipped| slipped != san)
}

#[expect(clippy::ptr_arg, reason = "it is a `Damage`")]
fn slips<const COUNT: usize>(words: &mut Vec<String>, rng: &mut Rng) {
    let mut slipped = Vec::new();
    while slipped.len() < COUNT {
        let at = rng.usize(..words.len());
        if let Some(word) = slip(&words[at], rng).filter(|_| !slipped.contains(&at)) {
            words[at] = word;
            slipped.push(at);
        }
    }
}

/// Where a run of `length` words begins. A run of two is a pair, and at least two words follow.
fn place(words: &[String], length: usize, rng: &mut Rng) -> usize {
    let at = rng.usize(..words.len() - length - 1);
    if length == 2 { at & !1 } else { at }
}

fn holes<const COUNT: usize>(words: &mut Vec<String>, rng: &mut Rng) {
    let at = place(words, COUNT, rng);
    words.splice(at..at + COUNT, ["??"; COUNT].map(String::from));
}

fn missing<const COUNT: usize>(words: &mut Vec<String>, rng: &mut Rng) {
    let at = place(words, COUNT, rng);
    words.drain(at..at + COUNT);
}

fn doubled(words: &mut Vec<String>, rng: &mut Rng) {
    let at = place(words, 2, rng);
    words.splice(at..at, words[at..at + 2].to_vec());
}

#[expect(clippy::ptr_arg, reason = "it is a `Damage`")]
fn swapped<const APART: usize>(words: &mut Vec<String>, rng: &mut Rng) {
    let at = place(words, APART + 1, rng);
    words.swap(at, at + APART);
}

/// Half of the faults are slips of the pen, and the rest are of each other kind alike.
pub fn mixed(words: &mut Vec<String>, rng: &mut Rng) {
    for _ in 0..rng.usize(1..=3) {
        ROWS[if rng.bool() { 0 } else { rng.usize(4..11) }].2(words, rng);
    }
}
