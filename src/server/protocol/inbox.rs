//! Buffers a stream's requests between the socket and the service.
//!
//! Data is taken from h2 as soon as it arrives, because a frame queued in h2 costs far more memory than its payload.
//! The flow-control window is released only as requests are passed to the service.

use std::{
    future::{self, poll_fn},
    mem,
    sync::Arc,
    task::Poll,
};

use futures_util::FutureExt;
use tonic::Status;

use super::framing;
use crate::{
    server::net::exchange::{STREAM_WINDOW, Upload},
    service::work::{Account, Charge, Purpose},
};

/// A run (a batch of requests) takes no more messages once it has this many bytes.
const RUN_BYTES: usize = 16 << 10;

pub struct Inbox<'a> {
    upload: &'a mut Upload,
    account: &'a Arc<Account>,
    buffer: Vec<u8>,
    held: Charge,
    has_ended: bool,
}

impl<'a> Inbox<'a> {
    pub fn new(upload: &'a mut Upload, account: &'a Arc<Account>) -> Self {
        let held = account.charge(Purpose::Backlog, 0);
        Self { upload, account, buffer: Vec::new(), held, has_ended: false }
    }

    /// Returns the next run of complete messages, or the partial message if the stream ended in the middle of one.
    pub async fn next_run(&mut self) -> Result<Option<Vec<u8>>, Status> {
        loop {
            let whole = self.whole_bytes();
            if whole > 0 {
                let rest = self.buffer.split_off(whole);
                self.upload.keep_only(rest.len());
                self.held.resize(rest.capacity());
                return Ok(Some(mem::replace(&mut self.buffer, rest)));
            }
            match framing::declared(&self.buffer)? {
                _ if self.has_ended => {
                    return Ok(Some(mem::take(&mut self.buffer)).filter(|rest| !rest.is_empty()));
                }
                Some(length) if length > STREAM_WINDOW => self.receive_long(length).await?,
                _ => self.receive().await?,
            }
        }
    }

    /// Goes on receiving until `work` is done.
    pub async fn during<T>(
        &mut self,
        work: impl Future<Output = Result<T, Status>>,
    ) -> Result<T, Status> {
        let receiving = async {
            while !self.has_ended {
                self.receive().await?;
            }
            future::pending().await
        };
        tokio::select! {
            biased;
            done = work => done,
            failed = receiving => failed,
        }
    }

    fn whole_bytes(&self) -> usize {
        let mut whole = 0;
        while whole < RUN_BYTES
            && let Ok(Some(length)) = framing::declared(&self.buffer[whole..])
            && whole + length <= self.buffer.len()
        {
            whole += length;
        }
        whole
    }

    /// Waits for data, and then buffers everything that has arrived.
    async fn receive(&mut self) -> Result<(), Status> {
        let mut next = Poll::Ready(poll_fn(|cx| self.upload.poll_keep(cx)).await);
        while let Poll::Ready(chunk) = next {
            let Some(chunk) = chunk? else {
                self.has_ended = true;
                break;
            };
            if self.buffer.spare_capacity_mut().len() < chunk.len() {
                self.buffer.reserve_exact(chunk.len().max(self.buffer.len() / 8));
                self.held.resize(self.buffer.capacity());
            }
            self.buffer.extend_from_slice(&chunk);
            next = poll_fn(|cx| Poll::Ready(self.upload.poll_keep(cx))).await;
        }
        Ok(())
    }

    /// Receives a message larger than the stream window, after reserving memory for all of it.
    async fn receive_long(&mut self, length: usize) -> Result<(), Status> {
        let account = self.account;
        self.during(account.until(Account::may_take_long).map(Ok)).await?;
        self.buffer.reserve_exact(length.saturating_sub(self.buffer.len()));
        self.held = account.charge(Purpose::LongRequest, self.buffer.capacity());
        while self.buffer.len() < length && !self.has_ended {
            self.upload.keep_only(0);
            self.receive().await?;
        }
        self.held = account.charge(Purpose::Backlog, self.buffer.capacity());
        Ok(())
    }
}
