//! The server's log.

use std::{io, panic};

use anstream::{AutoStream, ColorChoice};
use clap::ValueEnum;
use tracing::{error, level_filters::LevelFilter};
use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn start(format: Format) {
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    let log = tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(io::stderr)
        // Reporting that standard error is closed would panic.
        .log_internal_errors(false);
    match format {
        Format::Text => {
            let is_coloured = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
            log.with_target(false).with_ansi(is_coloured).init();
        }
        Format::Json => log.json().flatten_event(true).with_span_list(false).init(),
    }
    panic::set_hook(Box::new(|panic| {
        let location = panic.location().map(ToString::to_string);
        error!(location, cause = panic.payload_as_str(), "panicked; please report this bug");
    }));
}
