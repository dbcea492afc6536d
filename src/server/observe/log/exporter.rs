//! Exports spans to the collector on a dedicated thread, and logs when exporting fails or recovers.

use std::{
    error::Error,
    future,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use opentelemetry_otlp::{WithExportConfig, WithTonicConfig};
use opentelemetry_sdk::{
    Resource,
    error::OTelSdkResult,
    trace::{SpanData, SpanExporter},
};
use tokio::runtime::{self, Handle};
use tonic::transport::ClientTlsConfig;
use tracing::{info, warn};

#[derive(Debug)]
pub struct Exporter {
    otlp: opentelemetry_otlp::SpanExporter,
    /// Drives the connection to the collector. The server's runtimes are busy with calls, and may stop earlier.
    runtime: Handle,
    is_failing: AtomicBool,
}

impl Exporter {
    /// Does not connect until there is something to send.
    pub fn start(
        endpoint: Option<String>,
        tls: Option<ClientTlsConfig>,
    ) -> Result<Self, Box<dyn Error>> {
        let driven = runtime::Builder::new_current_thread().enable_all().build()?;
        let runtime = driven.handle().clone();
        thread::Builder::new()
            .name("traces".into())
            .spawn(move || driven.block_on(future::pending::<()>()))?;
        let mut builder = opentelemetry_otlp::SpanExporter::builder().with_tonic();
        if let Some(endpoint) = endpoint {
            builder = builder.with_endpoint(endpoint);
        }
        if let Some(tls) = tls {
            builder = builder.with_tls_config(tls);
        }
        let otlp = {
            let _inside = runtime.enter();
            builder.build()?
        };
        Ok(Self { otlp, runtime, is_failing: AtomicBool::new(false) })
    }
}

impl SpanExporter for Exporter {
    /// The SDK calls this on its own thread, outside any runtime, so blocking is safe.
    async fn export(&self, batch: Vec<SpanData>) -> OTelSdkResult {
        let sent = self.runtime.block_on(self.otlp.export(batch));
        match (&sent, self.is_failing.swap(sent.is_err(), Ordering::Relaxed)) {
            (Err(error), false) => {
                warn!(%error, "traces: cannot send to the collector; dropping spans")
            }
            (Ok(()), true) => info!("traces are being sent again"),
            _ => {}
        }
        sent
    }

    fn set_resource(&mut self, resource: &Resource) {
        self.otlp.set_resource(resource);
    }
}
