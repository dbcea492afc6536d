//! An HTTP/1.1 connection, on hyper. It carries one call at a time, so a call that is cut off
//! takes the connection with it.

use std::{
    convert::Infallible,
    future::poll_fn,
    pin::{Pin, pin},
    sync::Arc,
    task::{Context, Poll, ready},
};

use bytes::Bytes;
use http::{Request, Response, header::CONTENT_LENGTH};
use http_body::{Body, Frame};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    sync::{mpsc, oneshot},
};
use tokio_util::sync::{CancellationToken, PollSender};
use tonic::{Code, Status};

use super::{
    closing::Closed,
    paced::Paced,
    transport::{PIECE_BYTES, Piece, Sink, Source, Unsent, gone},
};
use crate::{
    server::{config::ConnectionLimits, protocol, router::Session},
    service::work::Charge,
};

pub async fn serve(
    session: Session,
    limits: ConnectionLimits,
    io: Paced<impl AsyncRead + AsyncWrite + Unpin + 'static>,
) -> Result<(), Closed> {
    let (session, pace, cut) = (Arc::new(session), io.pace(), CancellationToken::new());
    let service = service_fn(|request: Request<Incoming>| {
        let ((head, mut body), (respond, response)) = (request.into_parts(), oneshot::channel());
        let mut sink = Responder {
            respond: Some(respond),
            body: None,
            unsent: Unsent::default(),
            cut: cut.clone(),
        };
        let session = session.clone();
        tokio::spawn(
            async move { protocol::answer_plain(&session, &head, &mut body, &mut sink).await },
        );
        response
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        // This also ends a connection that is idle between requests.
        .header_read_timeout(limits.keepalive())
        .max_buf_size(2 * PIECE_BYTES)
        .auto_date_header(false)
        .serve_connection(TokioIo::new(io), service);
    let (mut connection, mut retirement) =
        (pin!(connection), Some(Box::pin(session.router.retirement(limits))));
    let served = poll_fn(|cx| {
        pace.begin_turn();
        if retirement.take_if(|retirement| retirement.as_mut().poll(cx).is_ready()).is_some() {
            connection.as_mut().graceful_shutdown();
        }
        connection.as_mut().poll(cx)
    });
    tokio::select! {
        biased;
        ended = served => ended.map_err(|error| match error.is_parse() {
            true => Closed::Protocol(error.to_string()),
            false => Closed::Ordinary(error.to_string()),
        }),
        () = cut.cancelled() => Err(Closed::Ordinary("its call was cut off".into())),
        () = session.caller.account.evicted() => Err(Closed::Memory),
    }
}

impl Source for Incoming {
    fn poll_take(&mut self, cx: &mut Context) -> Poll<Result<Option<Bytes>, Status>> {
        let frame = ready!(Pin::new(self).poll_frame(cx)).transpose().map_err(|_| gone())?;
        Poll::Ready(Ok(frame.and_then(|frame| frame.into_data().ok())))
    }
}

struct Responder {
    respond: Option<oneshot::Sender<Response<Pieces>>>,
    body: Option<PollSender<Piece>>,
    unsent: Unsent,
    cut: CancellationToken,
}

impl Sink for Responder {
    fn start(&mut self, response: Response<Bytes>, charge: Charge) -> Result<(), Status> {
        let ((mut head, bytes), (sender, pieces)) = (response.into_parts(), mpsc::channel(1));
        head.headers.entry(CONTENT_LENGTH).or_insert(bytes.len().into());
        (self.unsent, self.body) = (Unsent::new(bytes, charge), Some(PollSender::new(sender)));
        self.respond
            .take()
            .ok_or_else(gone)?
            .send(Response::from_parts(head, Pieces(pieces)))
            .map_err(|_| gone())
    }

    fn poll_advance(&mut self, cx: &mut Context) -> Poll<Result<bool, Status>> {
        if let Some(body) = self.body.as_mut().filter(|_| self.unsent.len() > 0) {
            ready!(body.poll_reserve(cx)).map_err(|_| gone())?;
            body.send_item(self.unsent.take(PIECE_BYTES)).map_err(|_| gone())?;
        }
        Poll::Ready(Ok(self.unsent.len() == 0))
    }

    fn poll_cancelled(&mut self, cx: &mut Context) -> Poll<()> {
        self.respond.as_mut().map_or(Poll::Pending, |respond| respond.poll_closed(cx))
    }

    fn abort(&mut self, _: Code) {
        self.cut.cancel();
    }
}

struct Pieces(mpsc::Receiver<Piece>);

impl Body for Pieces {
    type Data = Piece;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
    ) -> Poll<Option<Result<Frame<Piece>, Infallible>>> {
        self.0.poll_recv(cx).map(|piece| piece.map(|piece| Ok(Frame::data(piece))))
    }
}
