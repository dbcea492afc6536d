//! Configures trace export from the `OTEL_*` environment variables, and selects the spans to export.
//!
//! The SDK reads the rest itself: the sampler, the batching, headers, compression and timeouts.

use std::{env, error::Error, fs};

use opentelemetry::{Key, KeyValue, trace::TracerProvider};
use opentelemetry_sdk::{
    Resource,
    resource::{EnvResourceDetector, ResourceDetector},
    trace::SdkTracerProvider,
};
use tonic::transport::{Certificate, ClientTlsConfig};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{Layer, Registry, filter::filter_fn};

use super::exporter::Exporter;

/// Builds the tracer provider. Returns `None` if tracing is off, and an error if its settings cannot be used.
pub fn from_env() -> Result<Option<SdkTracerProvider>, Box<dyn Error>> {
    if is_true(variable("OTEL_SDK_DISABLED")) {
        return Ok(None);
    }
    let endpoint = otlp("ENDPOINT");
    match variable("OTEL_TRACES_EXPORTER").map(|names| names.to_lowercase()).as_deref() {
        None if endpoint.is_some() => {}
        None | Some("none") => return Ok(None),
        Some(names) if names.split(',').any(|name| name.trim() == "otlp") => {}
        Some(other) => {
            return Err(format!(
                "OTEL_TRACES_EXPORTER is {other:?}, and only \"otlp\" is supported"
            )
            .into());
        }
    }
    if let Some(protocol) = otlp("PROTOCOL").filter(|name| !name.eq_ignore_ascii_case("grpc")) {
        return Err(format!(
            "the OTLP protocol {protocol:?} is not supported; set \
             OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=grpc and name the collector's gRPC port, usually 4317"
        )
        .into());
    }
    let is_tls = endpoint.as_ref().is_some_and(|endpoint| match endpoint.split_once("://") {
        Some((scheme, _)) => scheme.eq_ignore_ascii_case("https"),
        None => !is_true(otlp("INSECURE")),
    });
    let exporter = Exporter::start(endpoint, is_tls.then(tls).transpose()?)?;
    let provider = SdkTracerProvider::builder().with_resource(resource());
    Ok(Some(provider.with_batch_exporter(exporter).build()))
}

/// Exports only the spans that declare an `otel.kind`, which excludes libraries' spans and log events.
pub fn layer(provider: &SdkTracerProvider) -> impl Layer<Registry> + use<> {
    let is_exported =
        filter_fn(|span| span.is_span() && span.fields().field("otel.kind").is_some());
    tracing_opentelemetry::layer()
        .with_tracer(provider.tracer("arbiter"))
        .with_location(false)
        .with_threads(false)
        .with_target(false)
        .with_tracked_inactivity(false)
        .with_context_activation(false)
        .with_filter(is_exported.with_max_level_hint(LevelFilter::INFO))
}

/// Trusts the configured CA certificate, or else the system's roots. By default the exporter trusts no CA.
fn tls() -> Result<ClientTlsConfig, String> {
    let config = ClientTlsConfig::new();
    let Some(path) = otlp("CERTIFICATE") else { return Ok(config.with_native_roots()) };
    let pem = fs::read(&path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
    Ok(config.ca_certificate(Certificate::from_pem(pem)))
}

fn resource() -> Resource {
    let listed = EnvResourceDetector::new().detect();
    let name = variable("OTEL_SERVICE_NAME")
        .or_else(|| Some(listed.get(&Key::new("service.name"))?.to_string()))
        .unwrap_or_else(|| "arbiter".into());
    let version = Key::new("service.version");
    let release = listed.get(&version).unwrap_or(env!("CARGO_PKG_VERSION").into());
    Resource::builder()
        .with_service_name(name)
        .with_attribute(KeyValue::new(version, release))
        .build()
}

/// Reads the traces-specific OTLP variable for `setting`, falling back to the general one.
fn otlp(setting: &str) -> Option<String> {
    variable(&format!("OTEL_EXPORTER_OTLP_TRACES_{setting}"))
        .or_else(|| variable(&format!("OTEL_EXPORTER_OTLP_{setting}")))
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn is_true(value: Option<String>) -> bool {
    value.is_some_and(|value| value.eq_ignore_ascii_case("true"))
}
