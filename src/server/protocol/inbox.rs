//! A stream's requests, between the socket and the service.
//!
//! They are taken from h2 as soon as they arrive, since each frame that waits there costs far more
//! than its bytes, but the client may send more only as they are answered.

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

/// A run ends with the message that passes this.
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

    /// The next whole messages, or what is left of a stream that ends within one.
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

    /// Waits for some bytes, and takes all that have come.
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

    /// A message that no window holds needs room for all of it before the rest may come.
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
