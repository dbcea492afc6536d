//! Sets up the server's logging and trace export.

mod collector;
mod exporter;
mod filter;
mod queue;

use std::{fmt::Display, io, panic, sync::Arc, time::Duration};

use anstream::ColorChoice;
use clap::ValueEnum;
use opentelemetry_sdk::trace::SdkTracerProvider;
use tracing::{Subscriber, error, warn};
use tracing_subscriber::{Layer, fmt, prelude::*, registry, registry::LookupSpan};

use self::queue::LogQueue;

/// How long the process waits at exit to flush spans, and then again to flush the log.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// Dropping this sends the last spans and writes the last lines.
pub struct Log {
    queue: Arc<LogQueue>,
    traces: Option<SdkTracerProvider>,
}

impl Log {
    /// Writes a plain line after those already logged, whatever the filter and the format.
    pub fn write_line(&self, line: impl Display) {
        self.queue.push(format!("{line}\n").as_bytes());
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        if self.traces.take().is_some_and(|traces| traces.shutdown_with_timeout(PATIENCE).is_err())
        {
            warn!("traces: the collector did not take the last spans in time");
        }
        self.queue.drain(PATIENCE);
    }
}

pub fn start(format: LogFormat) -> io::Result<Log> {
    let queue = LogQueue::start()?;
    let (filter, ignored) = filter::from_env();
    let (traces, refusal) = match collector::from_env() {
        Ok(traces) => (traces, None),
        Err(reason) => (None, Some(reason)),
    };
    match &traces {
        // Use a per-layer filter, so that `RUST_LOG` does not affect traces. It is slower than a global filter.
        Some(traces) => registry()
            .with(collector::layer(traces))
            .with(lines(format, queue.clone()).with_filter(filter))
            .init(),
        None => registry().with(lines(format, queue.clone())).with(filter).init(),
    }
    panic::set_hook(Box::new(|panic| {
        let location = panic.location().map(ToString::to_string);
        error!(location, cause = panic.payload_as_str(), "panicked; please report this bug");
    }));
    for directive in ignored {
        warn!(directive, "ignoring a part of RUST_LOG that is not a filter");
    }
    if let Some(reason) = refusal {
        warn!("traces are off: {reason}");
    }
    Ok(Log { queue, traces })
}

fn lines<S>(format: LogFormat, queue: Arc<LogQueue>) -> Box<dyn Layer<S> + Send + Sync>
where
    S: Subscriber + for<'a> LookupSpan<'a>,
{
    // Internal errors would be written straight to standard error, which may block or be closed.
    let lines = fmt::layer().with_writer(queue).log_internal_errors(false);
    match format {
        LogFormat::Text => {
            // Making the stream also turns on escape codes in a Windows console.
            let is_coloured = anstream::stderr().current_choice() == ColorChoice::AlwaysAnsi;
            lines.with_target(false).with_ansi(is_coloured).boxed()
        }
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    }
}
