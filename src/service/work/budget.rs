//! One bound on the memory of everything in flight, shared between connections.
//!
//! Memory that is already allocated is always charged. These measures limit the total as it grows. Each applies when
//! one connection, or all of them together, hold the given fraction of the budget:
//!
//! | one connection | all connections | measure |
//! |---|---|---|
//! | 1/8 | 3/8 | jobs wait for the client to read earlier replies; long stream requests are received a few at a time |
//! | 1/4 | 1/2 | the connection's window stops growing for unread stream requests, while any can be answered |
//! | 1/4 | | the connection's new large unary calls are refused |
//! | | 3/4 | the connections with the most memory in unary calls have those calls shed |
//! | | all | the connections with the most memory are closed |
//!
//! A connection's share counts only the messages that it holds. The fixed cost of its open calls
//! counts only toward the total, so a connection is not throttled for having many idle streams.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use prometheus_client::metrics::gauge::Gauge;
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tonic::Status;

use self::Purpose::*;
use crate::service::status;

/// A request of up to this size is never refused, and a connection that holds no more is never shed or closed.
const SMALL_BYTES: usize = 32 << 10;

/// The pause after each round of shedding, which gives the affected connections time to free their memory.
const RELIEF_INTERVAL: Duration = Duration::from_millis(5);

/// How often a connection that waits for memory checks whether other connections have freed some.
const RECHECK: Duration = Duration::from_millis(250);

/// What bytes are held for.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    /// The fixed cost of an open call.
    Call,
    /// A unary request, from its first byte until it is answered.
    Request,
    /// A unary reply that is not yet sent.
    Reply,
    /// Bytes that have been received but are not being processed yet.
    Backlog,
    /// A stream request larger than the flow-control window, while it is being received.
    LongRequest,
    /// A stream's complete requests, while they are being answered.
    StreamRequest,
    /// A stream's replies that are not yet sent.
    StreamReply,
}

pub struct MemoryBudget {
    capacity: usize,
    held: Gauge,
    next_id: AtomicU64,
    accounts: Mutex<HashMap<u64, Weak<Account>>>,
    overdrawn: Notify,
}

impl MemoryBudget {
    pub fn new(capacity: usize, held: Gauge) -> Arc<Self> {
        Arc::new(Self {
            capacity,
            held,
            next_id: AtomicU64::new(0),
            accounts: Mutex::default(),
            overdrawn: Notify::new(),
        })
    }

    pub fn open_account(self: &Arc<Self>) -> Arc<Account> {
        let account = Arc::new(Account {
            id: self.next_id.fetch_add(1, Relaxed),
            budget: self.clone(),
            held: Default::default(),
            released: Notify::new(),
            shed: Notify::new(),
            evicted: CancellationToken::new(),
        });
        self.accounts().insert(account.id, Arc::downgrade(&account));
        account
    }

    fn accounts(&self) -> MutexGuard<'_, HashMap<u64, Weak<Account>>> {
        self.accounts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn eighths(&self, count: usize) -> usize {
        self.capacity / 8 * count
    }

    fn held(&self) -> usize {
        self.held.get().max(0) as usize
    }

    /// Applies the last two rows of the module's table, forever. A notification during the sleep is not lost.
    pub async fn enforce(self: Arc<Self>) {
        loop {
            self.overdrawn.notified().await;
            self.relieve();
            sleep(RELIEF_INTERVAL).await;
        }
    }

    /// Sheds calls and then closes connections, largest first, until the total is expected to be within the limits.
    fn relieve(&self) {
        let accounts: Vec<_> = self.accounts().values().filter_map(Weak::upgrade).collect();
        let mut left = self.held();
        let mut take = |limit: usize, weigh: fn(&Account) -> usize, act: fn(&Account)| {
            let mut holders: Vec<_> = accounts.iter().map(|one| (weigh(one), one)).collect();
            holders.sort_unstable_by_key(|&(bytes, _)| Reverse(bytes));
            for (bytes, account) in holders {
                if left <= limit || bytes <= SMALL_BYTES {
                    break;
                }
                act(account);
                left = left.saturating_sub(bytes);
            }
        };
        take(self.eighths(6), |it| it.sum([Request, Reply]), |it| it.shed.notify_waiters());
        take(self.capacity, Account::in_messages, |it| it.evicted.cancel());
        take(self.capacity, |it| it.sum([Call]), |it| it.evicted.cancel());
    }
}

/// The memory that one connection holds.
pub struct Account {
    pub(super) id: u64,
    budget: Arc<MemoryBudget>,
    /// The bytes held, indexed by `Purpose`.
    held: [AtomicUsize; StreamReply as usize + 1],
    released: Notify,
    shed: Notify,
    evicted: CancellationToken,
}

impl Account {
    pub fn charge(self: &Arc<Self>, purpose: Purpose, bytes: usize) -> Charge {
        let mut charge = Charge { account: self.clone(), purpose, bytes: 0 };
        charge.resize(bytes);
        charge
    }

    /// Refuses a unary request that would take the connection past its share.
    pub fn admit(&self, bytes: usize) -> Result<(), Status> {
        if bytes <= SMALL_BYTES || self.in_messages() + bytes <= self.budget.eighths(2) {
            return Ok(());
        }
        Err(status::overloaded("this connection has too much in flight"))
    }

    /// Whether the connection has enough memory budget left to produce more replies.
    pub fn has_room(&self) -> bool {
        self.is_little(self.sum([Reply, StreamReply])) || self.is_within(1, 3)
    }

    /// Whether the connection may start to receive a stream request larger than the flow-control window.
    pub fn may_take_long(&self) -> bool {
        self.is_little(self.sum([Reply, StreamReply, LongRequest, StreamRequest]))
            || self.is_within(1, 3)
    }

    /// Whether the client may send more while its streams have unread requests. It always may if no unary reply or
    /// stream request is in progress: the unread bytes are then partial requests, and refusing would deadlock.
    pub fn may_queue_more(&self) -> bool {
        self.is_little(self.in_messages())
            || self.is_within(2, 4)
            || self.sum([Reply, StreamRequest]) == 0
    }

    fn is_little(&self, bytes: usize) -> bool {
        bytes < self.budget.capacity / 256
    }

    /// Whether this connection holds less than `own` eighths of the budget, and all together less than `all` eighths.
    fn is_within(&self, own: usize, all: usize) -> bool {
        self.in_messages() < self.budget.eighths(own)
            && self.budget.held() < self.budget.eighths(all)
    }

    pub async fn until(&self, is_met: fn(&Self) -> bool) {
        while !is_met(self) {
            Box::pin(timeout(RECHECK, self.released.notified())).await.unwrap_or(());
        }
    }

    /// Completes when the connection's unary calls must be shed, and returns the status to fail them with.
    pub async fn shed(&self) -> Status {
        self.shed.notified().await;
        status::overloaded("the server is short of memory, and this connection holds the most")
    }

    /// Completes when the connection must be closed to free memory.
    pub async fn evicted(&self) {
        self.evicted.cancelled().await;
    }

    fn sum<const N: usize>(&self, purposes: [Purpose; N]) -> usize {
        purposes.iter().map(|&purpose| self.held[purpose as usize].load(Relaxed)).sum()
    }

    fn in_messages(&self) -> usize {
        self.sum([Request, Reply, Backlog, LongRequest, StreamRequest, StreamReply])
    }
}

impl Drop for Account {
    fn drop(&mut self) {
        self.budget.accounts().remove(&self.id);
    }
}

/// Bytes charged to an account. Dropping the charge releases them.
pub struct Charge {
    account: Arc<Account>,
    purpose: Purpose,
    bytes: usize,
}

impl Charge {
    pub fn resize(&mut self, bytes: usize) {
        let (account, before) = (&self.account, std::mem::replace(&mut self.bytes, bytes));
        let (budget, held) = (&account.budget, &account.held[self.purpose as usize]);
        if bytes > before {
            held.fetch_add(bytes - before, Relaxed);
            budget.held.inc_by((bytes - before) as i64);
            if budget.held() > budget.eighths(6) {
                budget.overdrawn.notify_one();
            }
        } else if bytes < before {
            held.fetch_sub(before - bytes, Relaxed);
            budget.held.dec_by((before - bytes) as i64);
            if before - bytes > SMALL_BYTES / 4 && account.has_room() {
                account.released.notify_waiters();
            }
        }
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.resize(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn growth_just_after_a_relief_is_relieved_though_nothing_grows_again() {
        let budget = MemoryBudget::new(8 << 20, Gauge::default());
        tokio::spawn(budget.clone().enforce());
        let [first, second, modest] = [(); 3].map(|()| budget.open_account());
        let _kept = modest.charge(Backlog, 1 << 20);
        for greedy in [first, second] {
            let _held = greedy.charge(Backlog, 8 << 20);
            timeout(Duration::from_secs(10), greedy.evicted()).await.unwrap();
        }
        assert!(!modest.evicted.is_cancelled());
    }
}
