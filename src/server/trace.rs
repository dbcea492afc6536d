//! The span around a call.

use http::{HeaderMap, HeaderName};
use tracing::{Span, debug_span, info_span};

static TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");

/// A call that is part of a trace always has its span, so that a warning names the trace. Others
/// have one at `debug`, and cost nothing by default.
pub fn span(method: &str, headers: &HeaderMap) -> Span {
    let parent = headers.get(&TRACEPARENT).and_then(|value| value.to_str().ok());
    match parent.and_then(traceparent) {
        Some(traceparent) => info_span!("call", method, traceparent),
        None => debug_span!("call", method),
    }
}

/// The four fields of a well-formed W3C `traceparent`. Nothing else from a header reaches the log.
fn traceparent(value: &str) -> Option<&str> {
    let (known, rest) = value.split_at_checked(55)?;
    let is_hex = |field: &str| field.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'));
    let is_id = |field: &str| field.len() == 2 || field.bytes().any(|digit| digit != b'0');
    let is_shaped = known.split('-').map(str::len).eq([2, 32, 16, 2])
        && known.split('-').all(|field| is_hex(field) && is_id(field));
    // A later version may add fields.
    let is_whole = rest.is_empty() || (rest.starts_with('-') && !known.starts_with("00"));
    (is_shaped && is_whole && !known.starts_with("ff")).then_some(known)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_well_formed_traceparent_is_kept() {
        let good = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";
        assert_eq!(traceparent(good), Some(good));
        let later = good.replacen("00", "01", 1);
        assert_eq!(traceparent(&format!("{later}-more")), Some(&*later));
        let bad = [
            good.to_uppercase(),
            format!("{good}-more"),
            good.replace("b7ad6b7169203331", "0000000000000000"),
            good.replace("0af7", "\" x="),
            good[1..].to_owned(),
        ];
        for value in bad {
            assert_eq!(traceparent(&value), None, "{value}");
        }
    }
}
