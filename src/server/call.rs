//! Per-call handling common to all protocols: tracing, metrics, deadlines, stall timeouts, panics,
//! load shedding and the shutdown drain.

use std::{
    future::{self, poll_fn},
    panic::{self, AssertUnwindSafe},
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use http::HeaderMap;
use tokio::time::{Instant, sleep, sleep_until};
use tonic::{Code, Status};
use tracing::{Span, debug};

use super::{
    observe::trace::{self, System},
    router::{Method, MethodKind, Session},
    shutdown::shutting_down,
};
use crate::service::work::{Charge, Purpose};

/// The approximate memory that a call uses, excluding its headers and any long message.
pub const CALL_BYTES: usize = 4096;

pub struct Call<'a> {
    pub session: &'a Session,
    pub method: &'a Method,
    began: Instant,
    deadline: Option<Instant>,
    span: Span,
    system: System,
    _held: Charge,
}

impl<'a> Call<'a> {
    pub fn begin(
        session: &'a Session,
        method: &'a Method,
        system: System,
        headers: &HeaderMap,
        timeout: Option<Duration>,
    ) -> Self {
        method.metrics.start();
        let began = Instant::now();
        let header_bytes: usize = headers.values().map(|value| 64 + value.len()).sum();
        Self {
            session,
            method,
            began,
            deadline: timeout.and_then(|after| began.checked_add(after)),
            span: trace::span(&method.path, system, headers),
            system,
            _held: session.caller.account.charge(Purpose::Call, CALL_BYTES + header_bytes),
        }
    }

    /// Runs `work` in the call's span until it completes, panics, or is interrupted by the deadline, load shedding or
    /// the drain. Dropping `work` afterwards cancels any job that it was waiting for.
    pub async fn watch<T>(
        &self,
        mut work: Pin<&mut impl Future<Output = Result<T, Status>>>,
    ) -> Result<T, Status> {
        // Created lazily: most calls finish on the first poll, and so never need a timer.
        let mut interruption = None;
        let watched = poll_fn(|cx| {
            let step = AssertUnwindSafe(|| self.span.in_scope(|| work.as_mut().poll(cx)));
            match panic::catch_unwind(step) {
                Ok(Poll::Pending) => {}
                Ok(done) => return done,
                Err(_) => return Poll::Ready(Err(self.panicked())),
            }
            let interruption = interruption.get_or_insert_with(|| Box::pin(self.interruption()));
            interruption.as_mut().poll(cx).map(Err)
        });
        watched.await
    }

    fn panicked(&self) -> Status {
        self.method.metrics.panics.inc();
        Status::internal("the server met a bug while answering this call; its log has the details")
    }

    async fn interruption(&self) -> Status {
        let expiry = async {
            match self.deadline {
                Some(deadline) => sleep_until(deadline).await,
                None => future::pending().await,
            }
        };
        let kind = self.method.kind;
        tokio::select! {
            () = expiry => Status::deadline_exceeded("the call's deadline has passed"),
            status = self.session.caller.account.shed(), if kind == MethodKind::Unary => status,
            // A health watch ends itself, after it has said NOT_SERVING.
            () = self.session.router.drain.cancelled(), if kind == MethodKind::BidiStream => shutting_down(),
        }
    }

    pub fn finish(&self, code: Code) {
        let elapsed = self.began.elapsed();
        self.method.metrics.finish(code, elapsed);
        trace::finish(&self.span, self.system, code);
        debug!(parent: &self.span, ?code, ?elapsed, "call finished");
    }
}

impl Session {
    /// Polls one read or write of a unary message, and fails if it makes no progress within the stall timeout.
    pub fn progress<T>(
        &self,
        mut step: impl FnMut(&mut Context) -> Poll<Result<T, Status>>,
    ) -> impl Future<Output = Result<T, Status>> {
        let (patience, mut timer) = (self.router.stall_timeout, None);
        poll_fn(move |cx| {
            if let done @ Poll::Ready(_) = step(cx) {
                return done;
            }
            ready!(timer.get_or_insert_with(|| Box::pin(sleep(patience))).as_mut().poll(cx));
            let stalled = format!("the call made no progress for {patience:?}");
            Poll::Ready(Err(Status::deadline_exceeded(stalled)))
        })
    }
}
