//! A key and its solution as the columns of `routes`. This is the stored format: a change here
//! needs a migration.

use super::key::Key;
use crate::core::knight::{Edges, Hop, Offset, Solution};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowKey {
    pub dx: i32,
    pub dy: i32,
    pub edges: String,
    pub blocked: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub key: RowKey,
    pub moves: Option<i64>,
    pub hops: Option<String>,
    pub effort: i64,
    pub checksum: i64,
}

impl From<&Key> for RowKey {
    fn from(key: &Key) -> Self {
        let edges =
            |Edges { low, high }| format!("x {}..{}, y {}..{}", low.x, high.x, low.y, high.y);
        let hex = |digest| blake3::Hash::from_bytes(digest).to_string();
        Self {
            dx: key.end.x,
            dy: key.end.y,
            edges: key.edges.map(edges).unwrap_or_default(),
            blocked: key.blocked.map(hex).unwrap_or_default(),
        }
    }
}

impl Row {
    /// The columns that [`from_sql`](Self::from_sql) expects, in order.
    pub(super) const COLUMNS: &str = "dx, dy, edges, blocked, moves, hops, effort, checksum";

    pub fn encode(key: &Key, solution: &Solution) -> Self {
        let route = solution.route.as_deref();
        let mut row = Self {
            key: key.into(),
            moves: route.map(|route| route.len() as i64),
            hops: route.map(write_hops),
            effort: solution.effort.cast_signed(),
            checksum: 0,
        };
        row.checksum = row.expected_checksum();
        row
    }

    /// The solution, or `None` if the row is damaged.
    pub fn decode(&self) -> Option<Solution> {
        if self.checksum != self.expected_checksum() {
            return None;
        }
        let route = match (&self.hops, self.moves) {
            (None, None) if self.key.edges.is_empty() && self.key.blocked.is_empty() => {
                return None;
            }
            (None, None) => None,
            (Some(hops), Some(moves)) => {
                let route = read_hops(hops)?;
                let end = route.iter().fold(Offset::ZERO, |here, hop| here + hop.offset());
                let is_whole =
                    route.len() as i64 == moves && end == Offset::new(self.key.dx, self.key.dy);
                Some(is_whole.then_some(route)?)
            }
            _ => return None,
        };
        Some(Solution { route, effort: self.effort.try_into().ok()? })
    }

    /// The first eight bytes, little-endian, of the BLAKE3 of the columns joined by `|`, with `-`
    /// for NULL.
    pub fn expected_checksum(&self) -> i64 {
        let Self { key: RowKey { dx, dy, edges, blocked }, effort, .. } = self;
        let moves = self.moves.map_or("-".into(), |moves| moves.to_string());
        let hops = self.hops.as_deref().unwrap_or("-");
        let text = format!("{dx}|{dy}|{edges}|{blocked}|{moves}|{hops}|{effort}");
        let hash = blake3::hash(text.as_bytes());
        i64::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]))
    }

    /// Reads a row selected with `COLUMNS`. Returns `None` if a column has the wrong type.
    pub(super) fn from_sql(row: &rusqlite::Row) -> Option<Self> {
        let key = RowKey {
            dx: row.get(0).ok()?,
            dy: row.get(1).ok()?,
            edges: row.get(2).ok()?,
            blocked: row.get(3).ok()?,
        };
        Some(Self {
            key,
            moves: row.get(4).ok()?,
            hops: row.get(5).ok()?,
            effort: row.get(6).ok()?,
            checksum: row.get(7).ok()?,
        })
    }

    /// Roughly the bytes that the row and its index entries take.
    pub(super) fn bytes(&self) -> u64 {
        let key = self.key.edges.len() + self.key.blocked.len();
        (64 + 2 * key + self.hops.as_ref().map_or(0, String::len)) as u64
    }
}

fn write_hops(route: &[Hop]) -> String {
    let mut text = String::with_capacity(5 * route.len());
    for Offset { x, y } in route.iter().map(|hop| hop.offset()) {
        for step in [x, y] {
            text.push(if step < 0 { '-' } else { '+' });
            text.push(if step.abs() == 1 { '1' } else { '2' });
        }
        text.push(' ');
    }
    text.pop();
    text
}

fn read_hops(text: &str) -> Option<Vec<Hop>> {
    let step = |sign, digit: u8| match sign {
        b'+' => Some(i32::from(digit) - i32::from(b'0')),
        b'-' => Some(i32::from(b'0') - i32::from(digit)),
        _ => None,
    };
    let hop = |bytes: &[u8]| match *bytes {
        [a, b, c, d] | [a, b, c, d, b' '] => Hop::new(Offset::new(step(a, b)?, step(c, d)?)),
        _ => None,
    };
    text.as_bytes().chunks(5).map(hop).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> (Row, Solution) {
        let edges = Edges { low: Offset::new(-3, 0), high: Offset::new(4, 7) };
        let key = Key { end: Offset::new(1, 1), edges: Some(edges), blocked: Some([0xab; 32]) };
        let route = [(-1, 2), (2, -1)].map(|(x, y)| Hop::new(Offset::new(x, y)).unwrap());
        let solution = Solution { route: Some(route.to_vec()), effort: 9 };
        (Row::encode(&key, &solution), solution)
    }

    #[test]
    fn a_row_is_readable_and_reads_back() {
        let (row, solution) = sample();
        assert_eq!(row.key.edges, "x -3..4, y 0..7");
        assert_eq!(row.hops.as_deref(), Some("-1+2 +2-1"));
        assert_eq!(row.decode(), Some(solution));
    }

    #[test]
    fn a_change_to_any_column_is_noticed() {
        let changes: [fn(&mut Row); 8] = [
            |row| row.key.dx += 1,
            |row| row.key.dy += 1,
            |row| row.key.edges.clear(),
            |row| row.key.blocked.clear(),
            |row| (row.moves, row.hops) = (None, None),
            |row| row.hops = Some("+2-1 -1+2".into()),
            |row| row.effort += 1,
            |row| row.checksum ^= 1,
        ];
        for change in changes {
            let (mut row, _) = sample();
            change(&mut row);
            assert_eq!(row.decode(), None, "{row:?}");
        }
    }

    #[test]
    fn a_good_checksum_does_not_excuse_a_bad_route() {
        for hops in ["", "-1+2", "+1+1 +0+0", "-1+2 +2+1", "-1+2,+2-1", "é+2 +2-1"] {
            let mut row = Row { hops: Some(hops.into()), ..sample().0 };
            row.checksum = row.expected_checksum();
            assert_eq!(row.decode(), None, "{hops}");
        }
    }
}
