//! The board as bitmaps ("planes"), so that a search of 67 million squares fits in 42 MB.

use super::{
    edges::Edges,
    hop::{Hop, Offset},
};

/// The index of a square in a [`Grid`]'s planes.
pub type CellIndex = u32;

/// One bit for each cell.
#[derive(Clone)]
struct Plane(Vec<u8>);

impl Plane {
    fn get(&self, cell: CellIndex) -> bool {
        self.0[cell as usize / 8] >> (cell % 8) & 1 == 1
    }

    fn set(&mut self, cell: CellIndex) {
        self.0[cell as usize / 8] |= 1 << (cell % 8);
    }

    /// The bits of `first` and the seven cells after it.
    fn run(&self, first: CellIndex) -> u8 {
        let byte = first as usize / 8;
        let pair = u16::from_le_bytes([self.0[byte], self.0[byte + 1]]);
        (pair >> (first % 8)) as u8
    }
}

/// A board and its obstacles, padded with a wall two cells thick so that no knight move needs a bounds check.
pub struct Grid {
    /// The coordinates of cell 0.
    corner: Offset,
    stride: u32,
    walls: Plane,
}

impl Grid {
    pub fn new(arena: Edges, blocked: &[Offset]) -> Self {
        let corner = arena.low - Offset::new(2, 2);
        let size = arena.high - corner + Offset::new(3, 3);
        let (stride, rows) = (size.x as u32, size.y as u32);
        let walls = Plane(vec![0; (stride * rows) as usize / 8 + 2]);
        let mut grid = Self { corner, stride, walls };
        for row in 0..rows {
            let cells = row * stride..(row + 1) * stride;
            if row < 2 || row >= rows - 2 {
                cells.for_each(|cell| grid.walls.set(cell));
            } else {
                for cell in [cells.start, cells.start + 1, cells.end - 2, cells.end - 1] {
                    grid.walls.set(cell);
                }
            }
        }
        for &point in blocked {
            grid.walls.set(grid.cell(point));
        }
        grid
    }

    pub fn cell(&self, point: Offset) -> CellIndex {
        let point = point - self.corner;
        point.y as u32 * self.stride + point.x as u32
    }

    fn step(&self, cell: CellIndex, offset: Offset) -> CellIndex {
        cell.wrapping_add_signed(offset.y * self.stride as i32 + offset.x)
    }
}

/// The cells that a search from one end has reached, each at its shortest distance from that end.
pub struct Trail<'a> {
    grid: &'a Grid,
    /// The cells that are either reached or walls.
    closed: Plane,
    /// Bit 1 of each reached cell's distance. A knight's neighbours are exactly one move nearer or
    /// further, and those two distances differ in this bit, so it is enough to find the way back.
    phase: Plane,
}

impl<'a> Trail<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, closed: grid.walls.clone(), phase: Plane(vec![0; grid.walls.0.len()]) }
    }

    pub fn is_closed(&self, cell: CellIndex) -> bool {
        self.closed.get(cell)
    }

    pub fn reach(&mut self, cell: CellIndex, distance: u32) {
        self.closed.set(cell);
        if distance & 2 != 0 {
            self.phase.set(cell);
        }
    }

    /// The cells a knight's move from `cell` that are not closed, read a rank at a time.
    pub fn open_neighbours(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> + use<> {
        /// A knight's targets, one byte for each of ranks -2, -1, +1 and +2. Bit 0 is two files to the left.
        const KNIGHT: u32 = u32::from_le_bytes([0b01010, 0b10001, 0b10001, 0b01010]);
        let runs = [-2, -1, 1, 2].map(|y| self.grid.step(cell, Offset::new(-2, y)));
        let mut open = KNIGHT & !u32::from_le_bytes(runs.map(|first| self.closed.run(first)));
        std::iter::from_fn(move || {
            let bit = (open != 0).then(|| open.trailing_zeros())?;
            open &= open - 1;
            Some(runs[bit as usize / 8] + bit % 8)
        })
    }

    /// The hops from `cell`, which was reached at `distance`, back to where the search began.
    pub fn way_back(&self, mut cell: CellIndex, distance: u32) -> Vec<Hop> {
        let mut hops = Vec::with_capacity(distance as usize);
        for nearer in (0..distance).rev() {
            let (hop, previous) = Hop::ALL
                .into_iter()
                .map(|hop| (hop, self.grid.step(cell, hop.offset())))
                .find(|&(_, next)| {
                    self.closed.get(next)
                        && !self.grid.walls.get(next)
                        && self.phase.get(next) == (nearer & 2 != 0)
                })
                .expect("a reached cell was reached from a neighbour");
            hops.push(hop);
            cell = previous;
        }
        hops
    }

    /// The hops from where the search began to `cell`.
    pub fn way_to(&self, cell: CellIndex, distance: u32) -> Vec<Hop> {
        self.way_back(cell, distance).into_iter().rev().map(Hop::reversed).collect()
    }
}
