//! Finds the two records of each game in two files.

use std::collections::{HashMap, HashSet, VecDeque};

use deunicode::deunicode;

use super::file_game::FileGame;
use crate::core::{notation::last_square, pgn::Written, text};

/// A sheet may be missing from either file, so this many are tried for each partner.
const TRIED: usize = 16;

/// The first file's games in order, each with its partner if it has one, and the second's that have none.
pub(super) fn of(
    first: Vec<FileGame>,
    second: Vec<FileGame>,
) -> (Vec<Vec<FileGame>>, Vec<FileGame>) {
    let described = |game: FileGame| (Heading::of(&game.game()), game);
    let first = Vec::from_iter(first.into_iter().map(described));
    let mut second = Vec::from_iter(second.into_iter().map(described).map(Some));

    let mut named: HashMap<_, VecDeque<usize>> = HashMap::new();
    for (index, (heading, _)) in second.iter().flatten().enumerate() {
        if let Some(key) = heading.key() {
            named.entry(key).or_default().push_back(index);
        }
    }
    let partner_by_name = |(heading, _): &(Heading, FileGame)| {
        let namesakes = named.get_mut(&heading.key()?)?;
        let fits =
            |&index: &usize| second[index].as_ref().is_some_and(|(other, _)| heading.may_be(other));
        let index = namesakes.remove(namesakes.iter().take(TRIED).position(fits)?)?;
        second[index].take()
    };
    let partners = Vec::from_iter(first.iter().map(partner_by_name));

    let mut left: VecDeque<_> = second.into_iter().flatten().collect();
    let mut games = Vec::new();
    for ((heading, game), partner) in first.into_iter().zip(partners) {
        let fits = |(other_heading, other): &(Heading, FileGame)| {
            heading.may_be(other_heading) && have_like_moves(&game.game(), &other.game())
        };
        let partner = partner.or_else(|| left.remove(left.iter().take(TRIED).position(fits)?));
        games.push([game].into_iter().chain(partner.map(|(_, other)| other)).collect());
    }
    (games, left.into_iter().map(|(_, game)| game).collect())
}

/// The tags that tell one game from another, as lower-case words in ASCII. One that is not known has none.
struct Heading {
    white: Vec<String>,
    black: Vec<String>,
    round: Vec<String>,
    date: Vec<String>,
}

impl Heading {
    fn of(game: &Written) -> Self {
        let words = |name| {
            let value = game
                .tag(name)
                .map_or(String::new(), |tag| deunicode(text::clipped(tag.raw)).to_lowercase());
            let words = value.split(|c: char| !c.is_alphanumeric());
            words
                .map(|word| word.trim_start_matches('0').to_owned())
                .filter(|it| !it.is_empty())
                .collect()
        };
        Self {
            white: words("White"),
            black: words("Black"),
            round: words("Round"),
            date: words("Date"),
        }
    }

    /// It has one if both players are named.
    fn key(&self) -> Option<[Vec<String>; 3]> {
        let is_named = !self.white.is_empty() && !self.black.is_empty();
        is_named.then(|| [&self.white, &self.black, &self.round].map(Vec::clone))
    }

    /// Whether nothing that both state sets them apart. Round 3 may be round 3.1, with its board.
    fn may_be(&self, other: &Self) -> bool {
        let begin_alike = |a: &[String], b: &[String]| a.iter().zip(b).all(|(a, b)| a == b);
        let is_same_time = match self.round.is_empty() || other.round.is_empty() {
            true => begin_alike(&self.date, &other.date),
            false => begin_alike(&self.round, &other.round),
        };
        is_same_time
            && may_be_one_name(&self.white, &other.white)
            && may_be_one_name(&self.black, &other.black)
    }
}

/// Every word of one name is in the other: whole, shortened as to an initial, or slightly misspelled.
fn may_be_one_name(a: &[String], b: &[String]) -> bool {
    let is_like = |a: &str, b: &str| {
        a.starts_with(b) || b.starts_with(a) || strsim::normalized_damerau_levenshtein(a, b) >= 0.7
    };
    let is_within = |a: &[String], b: &[String]| a.iter().all(|a| b.iter().any(|b| is_like(a, b)));
    is_within(a, b) || is_within(b, a)
}

/// A third of the shorter record's runs of two words are in the other, unless it is too short to tell.
fn have_like_moves(a: &Written, b: &Written) -> bool {
    let runs = |game: &Written| -> HashSet<String> {
        let words = game.main_words().map(last_square);
        Vec::from_iter(words).windows(2).map(|run| run.join(" ")).collect()
    };
    let (a, b) = (runs(a), runs(b));
    let shorter = a.len().min(b.len());
    shorter < 6 || 3 * a.intersection(&b).count() >= shorter
}
