//! Baseline: the least that a tonic call can cost. It answers any unary call with an empty message,
//! on a current-thread runtime with mimalloc and no router.

use std::{
    convert::Infallible,
    future::{self, Ready},
    net::SocketAddr,
    task::{Context, Poll},
};

use futures_util::{FutureExt, future::BoxFuture};
use tonic::{
    Request, Response, Status,
    body::Body,
    codegen::Service,
    server::{Grpc, UnaryService},
    transport::Server,
};
use tonic_prost::ProstCodec;

struct Nothing;

impl UnaryService<()> for Nothing {
    type Response = ();
    type Future = Ready<Result<Response<()>, Status>>;

    fn call(&mut self, _: Request<()>) -> Self::Future {
        future::ready(Ok(Response::new(())))
    }
}

#[derive(Clone)]
struct AnyMethod;

impl Service<http::Request<Body>> for AnyMethod {
    type Response = http::Response<Body>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Self::Response, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: http::Request<Body>) -> Self::Future {
        async { Ok(Grpc::new(ProstCodec::default()).unary(Nothing, request).await) }.boxed()
    }
}

pub async fn serve(address: SocketAddr) {
    Server::builder().serve(address, AnyMethod).await.unwrap();
}
