//! The span around a call, for the log and for a collector of traces.

use std::{collections::HashMap, sync::LazyLock};

use http::{HeaderMap, HeaderName};
use opentelemetry::{Context, propagation::TextMapPropagator, trace::Status};
use opentelemetry_sdk::{propagation::TraceContextPropagator, trace::SdkTracer};
use tonic::Code;
use tracing::{Span, debug_span, dispatcher, info_span};
use tracing_opentelemetry::{OpenTelemetryLayer, OpenTelemetrySpanExt};
use tracing_subscriber::Registry;

use crate::server::codes::CONNECT_CODES;

static TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");
static TRACESTATE: HeaderName = HeaderName::from_static("tracestate");

/// The longest `tracestate` that is propagated, which is the W3C's minimum. Each queued span holds a copy.
const MAX_TRACESTATE: usize = 512;

/// Whether spans are exported. It can be cached, as the subscriber is set before the first call and never changes.
static IS_EXPORTING: LazyLock<bool> = LazyLock::new(|| {
    dispatcher::get_default(|subscriber| subscriber.is::<OpenTelemetryLayer<Registry, SdkTracer>>())
});

/// The protocol of a call, as OpenTelemetry tells them apart. gRPC-Web counts as gRPC.
#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Grpc,
    Connect,
}

/// Creates a call's span. A call with a valid `traceparent` always gets one, so that warnings name the trace. Without a
/// collector, other calls get a `debug` span, which costs nothing at the default level.
pub fn span(method: &str, system: System, headers: &HeaderMap) -> Span {
    let parent = headers.get(&TRACEPARENT).and_then(|value| value.to_str().ok());
    match parent.and_then(traceparent) {
        traceparent if *IS_EXPORTING => exported(method, system, traceparent, headers),
        Some(traceparent) => info_span!("call", method, traceparent),
        None => debug_span!("call", method),
    }
}

/// Records how the call ended.
pub fn finish(span: &Span, system: System, code: Code) {
    use Code::*;
    if !*IS_EXPORTING {
        return;
    }
    // An exported span's end time is its last exit, which may be long before a cancellation, so enter it again.
    let _entered = span.enter();
    span.set_attribute("rpc.grpc.status_code", code as i64);
    if system == System::Connect && code != Ok {
        span.set_attribute("rpc.connect_rpc.error_code", CONNECT_CODES[code as usize].0);
    }
    // By OpenTelemetry's conventions, a caller's own mistake is not the server's error.
    if matches!(
        code,
        Unknown | DeadlineExceeded | Unimplemented | Internal | Unavailable | DataLoss
    ) {
        span.set_status(Status::error(format!("{code:?}")));
    }
}

fn exported(path: &str, system: System, traceparent: Option<&str>, headers: &HeaderMap) -> Span {
    let name = path.trim_start_matches('/');
    let span = info_span!(parent: None, "call", method = path, traceparent, otel.name = name, otel.kind = "server");
    if let Some(traceparent) = traceparent {
        // This fails only if the span is disabled or has already started.
        span.set_parent(caller(traceparent, headers)).unwrap_or(());
    }
    let (service, method) = name.split_once('/').unwrap_or((name, name));
    span.set_attribute("rpc.system", if system == System::Grpc { "grpc" } else { "connect_rpc" });
    span.set_attribute("rpc.service", service.to_owned());
    span.set_attribute("rpc.method", method.to_owned());
    span
}

fn caller(traceparent: &str, headers: &HeaderMap) -> Context {
    let mut fields = HashMap::from([(TRACEPARENT.to_string(), traceparent.to_owned())]);
    let state = headers.get(&TRACESTATE).and_then(|value| value.to_str().ok());
    if let Some(state) = state.filter(|state| state.len() <= MAX_TRACESTATE) {
        fields.insert(TRACESTATE.to_string(), state.to_owned());
    }
    TraceContextPropagator::new().extract_with_context(&Context::new(), &fields)
}

/// Validates a W3C `traceparent` and returns its first four fields. No other header text reaches the log.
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
