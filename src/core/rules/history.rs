//! What earlier moves still mean for a position.

use shakmaty::{Move, Position, variant::VariantPosition};

#[derive(Clone, Debug, Default)]
pub struct History {
    /// The positions that could still recur.
    earlier: Vec<VariantPosition>,
}

impl History {
    pub fn record(&mut self, before: VariantPosition, m: Move) {
        if m.is_zeroing() && before.pockets().is_none() {
            self.earlier.clear();
        } else {
            self.earlier.push(before);
        }
    }

    /// How often `position` has stood, now included.
    pub fn occurrences(&self, position: &VariantPosition) -> usize {
        1 + self.earlier.iter().filter(|&other| other == position).count()
    }
}
