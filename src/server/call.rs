//! What surrounds every call: its span and metrics, its deadline, a panic, and the drain.

use std::{
    future::poll_fn,
    panic::{self, AssertUnwindSafe},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
};

use bytes::Bytes;
use futures_util::{FutureExt, future::BoxFuture};
use http::{HeaderMap, Request, Response};
use http_body::{Body as HttpBody, Frame};
use hyper::body::Incoming;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;
use tonic::{Code, Status, body::Body};
use tracing::{Span, debug};

use super::{deadline, router::Router, trace};

fn expired() -> Status {
    Status::deadline_exceeded("the call's deadline has passed")
}

fn panicked() -> Status {
    Status::internal("the server met a bug while answering this call; its log has the details")
}

/// A call under way. One that is dropped before it has a code was cancelled by its caller.
struct Call {
    router: Arc<Router>,
    method: usize,
    began: Instant,
    span: Span,
    code: Code,
}

impl Call {
    /// Notes the status in a reply's headers or trailers.
    fn note(&mut self, headers: &HeaderMap) {
        if let Some(code) = headers.get(Status::GRPC_STATUS) {
            self.code = Code::from_bytes(code.as_bytes());
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        let elapsed = self.began.elapsed();
        self.router.methods[self.method].metrics.finish(self.code, elapsed);
        debug!(parent: &self.span, code = ?self.code, ?elapsed, "call finished");
    }
}

pub async fn answer(router: Arc<Router>, request: Request<Incoming>) -> Response<Reply> {
    let (began, index) = (Instant::now(), router.find(request.uri().path()));
    let span = trace::span(&router.methods[index].path, request.headers());
    let deadline = deadline::timeout(request.headers()).and_then(|after| began.checked_add(after));
    let mut call = Call { router, method: index, began, span, code: Code::Cancelled };
    let method = &call.router.methods[index];
    method.metrics.start();

    let mut work = AssertUnwindSafe((method.handler)(request)).catch_unwind();
    let work = poll_fn(|cx| call.span.in_scope(|| work.poll_unpin(cx)));
    let outcome = match deadline {
        // Passing the deadline drops the work, which stops any search that it was waiting for.
        Some(deadline) => Box::pin(timeout_at(deadline, work)).await,
        None => Ok(work.await),
    };
    let response = match outcome {
        Ok(Ok(Ok(response))) => response,
        Ok(Err(_)) => panicked().into_http(),
        Err(_) => expired().into_http(),
    };
    let ending = match method.is_stream {
        true => Ending::When(interruption(call.router.drain.clone(), deadline).boxed()),
        false => Ending::Natural,
    };
    call.note(response.headers());
    response.map(|body| Reply { body, call, ending })
}

/// Waits for a reason to cut a stream off.
async fn interruption(drain: CancellationToken, deadline: Option<Instant>) -> Status {
    match deadline {
        Some(deadline) if timeout_at(deadline, drain.cancelled()).await.is_err() => {
            return expired();
        }
        _ => drain.cancelled().await,
    }
    Status::unavailable("the server is shutting down")
}

enum Ending {
    Natural,
    /// A stream is cut off with this status, when it comes.
    When(BoxFuture<'static, Status>),
    Now(Status),
}

/// A reply's body, which holds its call open.
pub struct Reply {
    body: Body,
    call: Call,
    ending: Ending,
}

impl Reply {
    fn end(&mut self, status: &Status) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        (self.body, self.ending, self.call.code) = (Body::empty(), Ending::Natural, status.code());
        let mut trailers = HeaderMap::new();
        Poll::Ready(Some(status.add_header(&mut trailers).map(|()| Frame::trailers(trailers))))
    }
}

impl HttpBody for Reply {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(
        self: Pin<&mut Self>,
        cx: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        let this = self.get_mut();
        match &mut this.ending {
            Ending::Natural => {}
            // The stream gets one more turn, in which a health watch says NOT_SERVING.
            Ending::When(cause) => {
                if let Poll::Ready(status) = cause.poll_unpin(cx) {
                    this.ending = Ending::Now(status);
                }
            }
            Ending::Now(status) => {
                let status = status.clone();
                return this.end(&status);
            }
        }
        let next = || this.call.span.in_scope(|| Pin::new(&mut this.body).poll_frame(cx));
        let Ok(frame) = panic::catch_unwind(AssertUnwindSafe(next)) else {
            return this.end(&panicked());
        };
        match &frame {
            Poll::Ready(Some(Ok(frame))) if let Some(trailers) = frame.trailers_ref() => {
                this.ending = Ending::Natural;
                this.call.note(trailers);
            }
            Poll::Pending if matches!(this.ending, Ending::Now(_)) => cx.waker().wake_by_ref(),
            _ => {}
        }
        frame
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }
}
