//! The table of methods, and the services behind them.

use std::convert::Infallible;

use futures_util::{FutureExt, future::BoxFuture};
use http::{Request, Response};
use hyper::body::Incoming;
use prometheus_client::registry::Registry;
use tokio_util::sync::CancellationToken;
use tonic::{Status, body::Body, codegen::Service as Tower};
use tonic_health::{ServingStatus, server::HealthReporter};
use tonic_reflection::server::Builder;

use super::metrics::{Calls, MethodMetrics};
use crate::{
    proto::{self, chess_service_server::SERVICE_NAME},
    service::Service,
};

type Reply = BoxFuture<'static, Result<Response<Body>, Infallible>>;
type Handler = Box<dyn Fn(Request<Incoming>) -> Reply + Send + Sync>;

/// The values of the `grpc_type` label.
const UNARY: &str = "unary";
const SERVER_STREAM: &str = "server_stream";
const BIDI_STREAM: &str = "bidi_stream";

pub struct Method {
    /// As in a request: `/package.Service/Method`.
    pub path: String,
    /// Its reply goes on until someone ends it.
    pub is_stream: bool,
    pub metrics: MethodMetrics,
    pub handler: Handler,
}

pub struct Router {
    /// The last stands for every path that is not listed, so that a caller cannot name a label.
    pub methods: Vec<Method>,
    pub drain: CancellationToken,
    health: HealthReporter,
}

impl Router {
    pub async fn new(service: Service, drain: CancellationToken, registry: &mut Registry) -> Self {
        let (health, checks) = tonic_health::server::health_reporter();
        health.set_service_status(SERVICE_NAME, ServingStatus::Serving).await;
        let chess = service.into_server();
        let reflection = || {
            Builder::configure()
                .register_encoded_file_descriptor_set(proto::DESCRIPTORS)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
                // Without these, grpcurl cannot show an error's details.
                .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
        };
        let valid = "the descriptors are compiled in";
        let v1 = reflection().build_v1().expect(valid).max_decoding_message_size(4096);
        let v1alpha = reflection().build_v1alpha().expect(valid).max_decoding_message_size(4096);
        let checks = checks.max_decoding_message_size(4096);
        let unknown = |_| async { Ok(Status::unimplemented("no such method").into_http()) }.boxed();

        let table = [
            (SERVICE_NAME, "ValidateMove", UNARY, handler(&chess)),
            (SERVICE_NAME, "CheckColor", UNARY, handler(&chess)),
            (SERVICE_NAME, "KnightPath", UNARY, handler(&chess)),
            (SERVICE_NAME, "DescribePosition", UNARY, handler(&chess)),
            (SERVICE_NAME, "BatchValidateMoves", UNARY, handler(&chess)),
            (SERVICE_NAME, "StreamValidateMoves", BIDI_STREAM, handler(&chess)),
            ("grpc.health.v1.Health", "Check", UNARY, handler(&checks)),
            ("grpc.health.v1.Health", "Watch", SERVER_STREAM, handler(&checks)),
            (
                "grpc.reflection.v1.ServerReflection",
                "ServerReflectionInfo",
                BIDI_STREAM,
                handler(&v1),
            ),
            (
                "grpc.reflection.v1alpha.ServerReflection",
                "ServerReflectionInfo",
                BIDI_STREAM,
                handler(&v1alpha),
            ),
            ("unknown", "unknown", UNARY, Box::new(unknown)),
        ];
        let calls = Calls::new(registry);
        let methods = table.map(|(service, method, kind, handler)| Method {
            path: format!("/{service}/{method}"),
            is_stream: kind != UNARY,
            metrics: calls.for_method(kind, service, method),
            handler,
        });
        Self { methods: methods.into(), drain, health }
    }

    /// The index in `methods` of the one that serves `path`.
    pub fn find(&self, path: &str) -> usize {
        self.methods.iter().position(|method| method.path == path).unwrap_or(self.methods.len() - 1)
    }

    pub async fn report_not_serving(&self) {
        // The empty name, which stands for the whole server, does not follow the others.
        for name in ["", SERVICE_NAME] {
            self.health.set_service_status(name, ServingStatus::NotServing).await;
        }
    }
}

/// tonic's generated servers are always ready, so they are called without asking.
fn handler<S>(server: &S) -> Handler
where
    S: Tower<Request<Incoming>, Future = Reply> + Clone + Send + Sync + 'static,
{
    let server = server.clone();
    Box::new(move |request| server.clone().call(request))
}
