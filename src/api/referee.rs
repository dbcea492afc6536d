//! The library's way to the service's calls.

use std::{fmt, sync::Arc};

use crate::core::stop::Stop;

/// Answers the service's unary calls, on the calling thread.
///
/// It keeps nothing between calls, and starts no thread, runtime or logger. A player's mistake is an answer.
/// Only a request that makes no sense is an error, a [`BadInput`](crate::BadInput).
#[derive(Clone, Default)]
pub struct Referee {
    should_stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Referee {
    /// A referee whose calls always run to their end.
    pub const fn new() -> Self {
        Self { should_stop: None }
    }

    /// A referee whose long calls ask `should_stop` now and then. At the first yes, the call ends with the
    /// reason `CANCELLED`.
    ///
    /// ```
    /// use chess_arbiter::{Referee, pb};
    ///
    /// let sheet = "1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4 Nf6";
    /// let request = pb::MendGameRequest { records: vec![sheet.into()], ..Default::default() };
    /// let error = Referee::with_stop(|| true).mend_game(&request).unwrap_err();
    /// assert_eq!(error.reason(), "CANCELLED");
    /// ```
    pub fn with_stop(should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { should_stop: Some(Arc::new(should_stop)) }
    }

    /// For one call's long work.
    pub(crate) fn stop(&self) -> Stop<'_> {
        match &self.should_stop {
            Some(should_stop) => Stop::new(&**should_stop),
            None => Stop::never(),
        }
    }
}

impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee").finish_non_exhaustive()
    }
}
