//! Builds the log filter from `RUST_LOG`.

use std::env;

use tracing_subscriber::filter::Targets;

/// The filter, and the directives that could not be read.
///
/// `RUST_LOG` adjusts the default and does not replace it: the variable is often inherited from
/// another program, and alone it would turn off every target that it does not name.
pub fn from_env() -> (Targets, Vec<String>) {
    let setting = env::var_os("RUST_LOG").unwrap_or_default();
    let setting = setting.to_string_lossy();
    let (mut directives, mut ignored) = (vec!["info"], Vec::new());
    for text in setting.split(',').map(str::trim).filter(|text| !text.is_empty()) {
        // Accept `warning`, as other languages spell `warn`. `Targets` would take it for a target name.
        let level = text.rsplit('=').next().unwrap_or(text);
        let is_warning = level.eq_ignore_ascii_case("warning");
        let directive = if is_warning { &text[..text.len() - "ing".len()] } else { text };
        // An empty level would be read as `error`, and hide warnings.
        if !level.is_empty() && directive.parse::<Targets>().is_ok() {
            directives.push(directive);
        } else {
            ignored.push(text.to_owned());
        }
    }
    (directives.join(",").parse().expect("each directive was read"), ignored)
}
