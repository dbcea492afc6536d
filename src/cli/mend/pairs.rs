//! Finds the two records of each game in two files.

use std::collections::{HashMap, HashSet, VecDeque};

use super::file_game::FileGame;
use crate::core::rules::pgn::Written;

/// The first file's games in order, each with its partner if it has one, and then the second's that have none.
pub(super) fn of(first: Vec<FileGame>, second: Vec<FileGame>) -> Vec<Vec<FileGame>> {
    let mut named: HashMap<_, VecDeque<usize>> = HashMap::new();
    for (index, entry) in second.iter().enumerate() {
        key(entry).into_iter().for_each(|key| named.entry(key).or_default().push_back(index));
    }
    let mut second: Vec<_> = second.into_iter().map(Some).collect();
    let partner = |entry: &FileGame| second[named.get_mut(&key(entry)?)?.pop_front()?].take();
    let partners: Vec<_> = first.iter().map(partner).collect();
    let mut left: VecDeque<_> = second.into_iter().flatten().collect();
    let pair = |(entry, partner): (FileGame, Option<FileGame>)| {
        // A sheet may be missing from either file, so the next few are tried.
        let partner = partner.or_else(|| {
            left.remove(left.iter().take(16).position(|other| are_alike(&entry, other))?)
        });
        [entry].into_iter().chain(partner).collect()
    };
    let mut games: Vec<_> = first.into_iter().zip(partners).map(pair).collect();
    games.extend(left.into_iter().map(|entry| vec![entry]));
    games
}

/// The players and the round, whatever their case and punctuation, if both players are named.
fn key(entry: &FileGame) -> Option<[String; 3]> {
    let game = entry.game();
    let plain = |name| {
        game.tag(name).map_or(String::new(), |tag| {
            let lower = tag.raw.to_lowercase();
            Vec::from_iter(
                lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()),
            )
            .join(" ")
        })
    };
    Some(["White", "Black", "Round"].map(plain))
        .filter(|[white, black, _]| !white.is_empty() && !black.is_empty())
}

/// Whether two records could be of one game: a third of the shorter one's runs of two words are in the other.
/// If both name their players, some word of those names must be the same too.
fn are_alike(a: &FileGame, b: &FileGame) -> bool {
    let names = |[white, black, _]: [String; 3]| {
        HashSet::<String>::from_iter(format!("{white} {black}").split(' ').map(String::from))
    };
    if key(a).zip(key(b)).is_some_and(|(a, b)| names(a).is_disjoint(&names(b))) {
        return false;
    }
    let runs = |game: &Written| -> HashSet<String> {
        let words: Vec<_> =
            game.main_words().map(|word| word.replace(['x', '+', '#', '!', '?'], "")).collect();
        words.windows(2).map(|run| run.join(" ")).collect()
    };
    let (a, b) = (runs(&a.game()), runs(&b.game()));
    let shorter = a.len().min(b.len());
    shorter < 6 || 3 * a.intersection(&b).count() >= shorter
}
