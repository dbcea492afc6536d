//! The table of methods, taken from the descriptors, and the services behind them.

use std::{convert::Infallible, future, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use http::{Request, Response};
use prometheus_client::registry::Registry;
use prost_reflect::{DescriptorPool, MessageDescriptor};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tonic::{body::Body, codec::CompressionEncoding::Gzip, codegen::Service as Tower};
use tonic_health::pb::health_server::HealthServer;
use tonic_reflection::{pb as reflection, server::Builder};

use super::{
    config::{Config, ConnectionLimits},
    cors::Origins,
    health::Health,
    observe::metrics::{Calls, MethodMetrics},
    shutdown::Shutdown,
};
use crate::{
    schema,
    service::{Resources, work::Caller},
};

/// The size limit for a health or reflection request.
const SMALL_REQUEST_BYTES: usize = 4096;

pub type Replying = BoxFuture<'static, Result<Response<Body>, Infallible>>;
pub type Handler = Box<dyn Fn(Request<Body>) -> Replying + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MethodKind {
    Unary,
    ServerStream,
    /// A bidirectional stream whose requests are independent of each other.
    BidiStream,
}

pub struct Method {
    /// The request path, in the form `/package.Service/Method`.
    pub path: String,
    pub kind: MethodKind,
    pub metrics: MethodMetrics,
    /// The types of its request and reply.
    pub messages: Option<(MessageDescriptor, MessageDescriptor)>,
    /// `None` for a chess method, which uses the connection's own handler, `Session::chess`.
    handler: Option<Arc<Handler>>,
}

pub struct Router {
    methods: Vec<Method>,
    /// The entry for every unknown path, so that a caller cannot create new metric labels.
    unknown: Method,
    pub resources: Resources,
    pub unhealthy: CancellationToken,
    pub drain: CancellationToken,
    pub stall_timeout: Duration,
    pub origins: Origins,
    pub has_playground: bool,
}

impl Router {
    pub fn new(
        resources: Resources,
        config: &Config,
        shutdown: &Shutdown,
        registry: &mut Registry,
    ) -> Self {
        let (unhealthy, drain) = (shutdown.unhealthy.clone(), shutdown.drain.clone());
        let health = Health { unhealthy: unhealthy.clone(), drain: drain.clone() };
        let calls = Calls::new(registry);
        let method = |service: &str, name: &str, kind, messages, handler| {
            let label = match kind {
                MethodKind::Unary => "unary",
                MethodKind::ServerStream => "server_stream",
                MethodKind::BidiStream => "bidi_stream",
            };
            let metrics = calls.for_method(label, service, name);
            Method { path: format!("/{service}/{name}"), kind, metrics, messages, handler }
        };
        let mut methods = Vec::new();
        for (descriptors, handler) in services(health) {
            for service in DescriptorPool::decode(descriptors).expect(COMPILED_IN).services() {
                methods.extend(service.methods().map(|rpc| {
                    let kind = match (rpc.is_client_streaming(), rpc.is_server_streaming()) {
                        (true, _) => MethodKind::BidiStream,
                        (false, true) => MethodKind::ServerStream,
                        (false, false) => MethodKind::Unary,
                    };
                    let messages = Some((rpc.input(), rpc.output()));
                    method(service.full_name(), rpc.name(), kind, messages, handler.clone())
                }));
            }
        }
        let unknown = method("unknown", "unknown", MethodKind::Unary, None, None);
        let stall_timeout = config.limits.stall_timeout();
        Self {
            methods,
            unknown,
            resources,
            unhealthy,
            drain,
            stall_timeout,
            origins: Origins(config.cors_origin.clone()),
            has_playground: !config.no_playground,
        }
    }

    /// Returns the method that serves `path`, or `Err` with the shared entry for unknown paths.
    pub fn find(&self, path: &str) -> Result<&Method, &Method> {
        self.methods.iter().find(|method| method.path == path).ok_or(&self.unknown)
    }

    /// Completes when a connection opened now should stop taking calls: at its maximum age, or when the drain begins.
    pub async fn retirement(&self, limits: ConnectionLimits) {
        let old_age = async {
            match limits.max_age() {
                // The jitter keeps clients that connected together from reconnecting together.
                Some(age) => sleep(age.mul_f64(0.9 + fastrand::f64() / 5.0)).await,
                None => future::pending().await,
            }
        };
        self.drain.run_until_cancelled(old_age).await;
    }

    /// Completes 500 ms after the drain begins, which gives requests already in transit time to arrive.
    pub fn last_call(&self) -> impl Future<Output = ()> + use<> {
        self.drain.clone().cancelled_owned().then(|()| sleep(Duration::from_millis(500)))
    }

    pub fn session(self: &Arc<Self>) -> Session {
        let service = self.resources.service();
        let caller = service.caller.clone();
        Session { router: self.clone(), caller, chess: handler(service.into_server()) }
    }
}

/// What the calls of one connection share.
pub struct Session {
    pub router: Arc<Router>,
    pub caller: Arc<Caller>,
    pub(super) chess: Handler,
}

impl Session {
    /// Hands whole gRPC messages to the service that `method` belongs to.
    pub fn call(&self, method: &Method, request: Request<Body>) -> Replying {
        method.handler.as_deref().unwrap_or(&self.chess)(request)
    }
}

const COMPILED_IN: &str = "the descriptors are compiled in";

/// Each service's descriptors, and its handler if all connections share one.
fn services(health: Health) -> [(&'static [u8], Option<Arc<Handler>>); 4] {
    macro_rules! shared {
        ($server:expr) => {{
            let server = $server.max_decoding_message_size(SMALL_REQUEST_BYTES);
            Some(Arc::new(handler(server.accept_compressed(Gzip))))
        }};
    }
    let mirror = || {
        Builder::configure()
            .register_encoded_file_descriptor_set(schema::DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
            // Without these, grpcurl cannot show an error's details.
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
    };
    let (v1, v1alpha) = (mirror().build_v1(), mirror().build_v1alpha());
    [
        (schema::DESCRIPTORS, None),
        (tonic_health::pb::FILE_DESCRIPTOR_SET, shared!(HealthServer::new(health))),
        (reflection::v1::FILE_DESCRIPTOR_SET, shared!(v1.expect(COMPILED_IN))),
        (reflection::v1alpha::FILE_DESCRIPTOR_SET, shared!(v1alpha.expect(COMPILED_IN))),
    ]
}

/// Boxes a server as a `Handler`. tonic's generated servers are always ready, so `poll_ready` is skipped.
fn handler<S>(server: S) -> Handler
where
    S: Tower<Request<Body>, Future = Replying> + Clone + Send + Sync + 'static,
{
    Box::new(move |request| server.clone().call(request))
}
