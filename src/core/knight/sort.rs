//! Sorting many points, whose coordinates lie close together.

/// A stable counting sort by `key`, whose values must be within the limits of a board.
pub fn by_coordinate<T: Copy>(
    items: impl Iterator<Item = T> + Clone,
    key: impl Fn(T) -> i32,
) -> Vec<T> {
    let Some(any) = items.clone().next() else { return Vec::new() };
    let (low, high) = items
        .clone()
        .fold((i32::MAX, i32::MIN), |(low, high), item| (low.min(key(item)), high.max(key(item))));
    let mut places = vec![0_u32; (high - low) as usize + 1];
    items.clone().for_each(|item| places[(key(item) - low) as usize] += 1);
    let total =
        places.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
    let mut sorted = vec![any; total as usize];
    items.for_each(|item| {
        let place = &mut places[(key(item) - low) as usize];
        sorted[*place as usize] = item;
        *place += 1;
    });
    sorted
}
