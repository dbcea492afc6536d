//! A radix sort for many points whose coordinates lie in a small range.

use std::mem;

use super::hop::Offset;

/// Sorts `points` and removes duplicates. Their coordinates must be within the size limit of a board.
pub fn distinct(mut points: Vec<Offset>) -> Vec<Offset> {
    if !points.is_sorted() {
        let mut by_y = points.clone();
        deal(&points, &mut by_y, |point| point.y);
        deal(&by_y, &mut points, |point| point.x);
    }
    points.dedup();
    points
}

/// A stable counting sort.
fn deal(points: &[Offset], sorted: &mut [Offset], key: impl Fn(&Offset) -> i32) {
    let widen = |(low, high): (i32, i32), key| (low.min(key), high.max(key));
    let (low, high) = points.iter().map(&key).fold((i32::MAX, i32::MIN), widen);
    let mut places = vec![0_u32; (high - low) as usize + 1];
    points.iter().for_each(|point| places[(key(point) - low) as usize] += 1);
    places.iter_mut().fold(0, |before, count| before + mem::replace(count, before));
    for point in points {
        let place = &mut places[(key(point) - low) as usize];
        sorted[*place as usize] = *point;
        *place += 1;
    }
}
