//! Chess960's starting arrays, by Scharnagl's numbers.

pub const ARRAYS: u32 = 960;

/// White's first rank, from the a-file. `number` is below [`ARRAYS`].
pub fn array(number: u32) -> String {
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    let number = number as usize;
    // The pieces go in from the last to be chosen to the first, each among those before it.
    let mut rank = vec!['R', 'K', 'R'];
    let (first, second) = KNIGHTS[number / 96];
    rank.insert(first, 'N');
    rank.insert(second, 'N');
    rank.insert(number / 16 % 6, 'Q');
    let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
    rank.insert(light.min(dark), 'B');
    rank.insert(light.max(dark), 'B');
    String::from_iter(rank)
}
