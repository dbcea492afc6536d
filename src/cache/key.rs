//! The key under which a knight problem's solution is kept.

use crate::core::knight::{Edges, Offset, Problem};

/// A problem, with a hash in place of its obstacles. Keys are stored on disk, so their meaning is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub end: Offset,
    pub edges: Option<Edges>,
    /// BLAKE3 of the sorted obstacles, each as `x` then `y` in 32 little-endian bits.
    pub blocked: Option<[u8; 32]>,
}

impl Key {
    pub fn of(Problem { end, edges, blocked }: &Problem) -> Self {
        let digest = (!blocked.is_empty()).then(|| {
            let bytes: Vec<_> =
                blocked.iter().map(|point| [point.x, point.y].map(i32::to_le_bytes)).collect();
            blake3::hash(bytes.as_flattened().as_flattened()).into()
        });
        Self { end: *end, edges: *edges, blocked: digest }
    }
}
