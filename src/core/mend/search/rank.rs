//! Which readings keep their place in the search's beam.

/// A reading that costs this much more than the best, both with the lookahead and without, is dropped.
const REACH: f32 = 16.0;

/// Two estimates of what a reading will cost when it is whole.
#[derive(Clone, Copy)]
pub struct Rank {
    /// Its cost so far, and an average cost for each word that is still unread.
    pub plain: f32,
    /// That, and how badly the next words fit its position.
    pub with_lookahead: f32,
}

impl Rank {
    pub const WORST: Self = Self { plain: f32::INFINITY, with_lookahead: f32::INFINITY };

    pub fn new(plain: f32, lookahead: f32) -> Self {
        Self { plain, with_lookahead: plain + lookahead }
    }

    pub fn lookahead(self) -> f32 {
        self.with_lookahead - self.plain
    }

    /// The lower of each estimate.
    pub fn best(self, other: Self) -> Self {
        Self {
            plain: self.plain.min(other.plain),
            with_lookahead: self.with_lookahead.min(other.with_lookahead),
        }
    }

    /// The plain rank below which a reading with this `lookahead` is within reach of `self`, the best.
    pub fn limit(self, lookahead: f32) -> f32 {
        self.plain.max(self.with_lookahead - lookahead) + REACH
    }

    fn is_within_reach_of(self, best: Self) -> bool {
        self.plain < best.plain + REACH || self.with_lookahead < best.with_lookahead + REACH
    }
}

/// Keeps at most `count` items, best first by their rank with the lookahead. A third of the places go by the
/// plain rank, since the lookahead misleads near a missing move.
pub fn keep_best<T>(items: &mut Vec<T>, count: usize, rank: impl Fn(&T) -> Rank) {
    let ranks: Vec<Rank> = items.iter().map(rank).collect();
    let best = ranks.iter().copied().fold(Rank::WORST, Rank::best);
    let by_plain =
        |&a: &usize, &b: &usize| ranks[a].plain.total_cmp(&ranks[b].plain).then(a.cmp(&b));
    let by_lookahead = |&a: &usize, &b: &usize| {
        ranks[a].with_lookahead.total_cmp(&ranks[b].with_lookahead).then(a.cmp(&b))
    };

    let mut kept: Vec<usize> =
        (0..ranks.len()).filter(|&index| ranks[index].is_within_reach_of(best)).collect();
    if kept.len() > count {
        let third = count / 3;
        kept.select_nth_unstable_by(third, by_plain);
        kept[third..].select_nth_unstable_by(count - third, by_lookahead);
        kept.truncate(count);
    }
    kept.sort_unstable_by(by_lookahead);

    let mut all: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(kept.into_iter().filter_map(|index| all[index].take()));
}
