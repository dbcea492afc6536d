//! Builds the log filter from `RUST_LOG`.

use std::env;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

/// The filter, and the directives that could not be read.
///
/// `RUST_LOG` adjusts the default and does not replace it: the variable is often inherited from
/// another program, and `EnvFilter` alone would turn off every target that it does not name.
pub fn from_env() -> (EnvFilter, Vec<String>) {
    let mut filter = EnvFilter::default().add_directive(LevelFilter::INFO.into());
    let mut ignored = Vec::new();
    let setting = env::var_os("RUST_LOG").unwrap_or_default();
    for text in setting.to_string_lossy().split(',').map(str::trim).filter(|t| !t.is_empty()) {
        // Accept `warning`, as other languages spell `warn`. `EnvFilter` would take it for a target name.
        let level = text.rsplit('=').next().unwrap_or(text);
        let is_warning = level.eq_ignore_ascii_case("warning");
        match if is_warning { &text[..text.len() - "ing".len()] } else { text }.parse() {
            Ok(directive) => filter = filter.add_directive(directive),
            Err(_) => ignored.push(text.to_owned()),
        }
    }
    (filter, ignored)
}
