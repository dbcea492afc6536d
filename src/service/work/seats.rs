//! Limits the number of long searches that are running or queued. At the limit, a new search evicts the newest search
//! of the connection with the most, if that has at least two more than the new one's. Otherwise it is refused.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use tokio_util::sync::CancellationToken;

/// The cancellation tokens of each connection's searches, oldest first.
type Seated = HashMap<u64, Vec<CancellationToken>>;

pub struct Seats {
    count: usize,
    seated: Mutex<Seated>,
}

pub struct Seat<'a> {
    seats: &'a Seats,
    connection: u64,
    pub lost: CancellationToken,
}

impl Seats {
    pub fn new(count: usize) -> Self {
        Self { count, seated: Mutex::default() }
    }

    fn seated(&self) -> MutexGuard<'_, Seated> {
        self.seated.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(&self, connection: u64) -> Option<Seat<'_>> {
        let mut seated = self.seated();
        if seated.values().map(Vec::len).sum::<usize>() >= self.count {
            let own = seated.get(&connection).map_or(0, Vec::len);
            let most = seated.values_mut().max_by_key(|searches| searches.len())?;
            if most.len() <= own + 1 {
                return None;
            }
            most.pop()?.cancel();
        }
        let lost = CancellationToken::new();
        seated.entry(connection).or_default().push(lost.clone());
        Some(Seat { seats: self, connection, lost })
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.lost.cancel();
        let mut seated = self.seats.seated();
        let searches = seated.entry(self.connection).or_default();
        searches.retain(|search| !search.is_cancelled());
        if searches.is_empty() {
            seated.remove(&self.connection);
        }
    }
}
