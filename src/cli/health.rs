//! `arbiter health`

use std::{error::Error, fs, iter, path::PathBuf, time::Duration};

use clap::{Args, value_parser};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tonic::transport::{Certificate, ClientTlsConfig, Endpoint, Identity};
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use super::printout::{Failure, Printout};
use crate::server::Config;

/// Ask a running server for its health; exit 0 only if it is serving
#[derive(Args)]
#[command(
    after_help = "Examples:\n  arbiter health\n  arbiter health --address chess.internal:50051 --tls-ca ca.pem"
)]
pub struct Probe {
    /// The server. It shares --listen's variable, so a probe beside the server needs no flag
    #[arg(long, env = "ARBITER_LISTEN", value_name = "ADDR", default_value = Config::DEFAULT_ADDRESS)]
    address: String,

    /// Ask /healthz on the metrics port, which needs no TLS and answers even at --max-connections
    #[arg(long, env = "ARBITER_HEALTHZ", value_parser = clap::builder::BoolishValueParser::new(), requires = "metrics_listen")]
    healthz: bool,

    /// That port's address, for --healthz
    #[arg(long, env = "ARBITER_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<String>,

    /// How long to wait for the answer
    #[arg(long, env = "ARBITER_TIMEOUT_SECS", value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    timeout_secs: u32,

    /// Use TLS, and trust these authorities, in PEM
    #[arg(long, env = "ARBITER_TLS_CA", value_name = "FILE")]
    tls_ca: Option<PathBuf>,

    /// The name to expect in the server's certificate [default: the address's host]
    #[arg(long, env = "ARBITER_TLS_SERVER_NAME", value_name = "NAME", requires = "tls_ca")]
    tls_server_name: Option<String>,

    /// A certificate for mutual TLS, in PEM
    #[arg(long, env = "ARBITER_TLS_CLIENT_CERT", value_name = "FILE", requires_all = ["tls_ca", "tls_client_key"])]
    tls_client_cert: Option<PathBuf>,

    /// That certificate's private key, in PEM
    #[arg(long, env = "ARBITER_TLS_CLIENT_KEY", value_name = "FILE", requires = "tls_client_cert")]
    tls_client_key: Option<PathBuf>,
}

impl Probe {
    pub(super) async fn run(self) -> Result<Printout, Failure> {
        let monitor = self.metrics_listen.as_deref().filter(|_| self.healthz);
        let endpoint = if monitor.is_none() { Some(self.endpoint()?) } else { None };
        let address = monitor.unwrap_or(&self.address);
        let asked = async {
            match endpoint {
                Some(endpoint) => ask_grpc(endpoint).await,
                None => ask_healthz(address).await,
            }
        };
        let answer = timeout(Duration::from_secs(self.timeout_secs.into()), asked).await;
        let status = answer.unwrap_or_else(|_| Err("timed out".into())).map_err(|error| {
            let may_need_tls = self.tls_ca.is_none() && !self.healthz;
            let hint = if may_need_tls {
                " (if it uses TLS, give --tls-ca; if it is full, --healthz)"
            } else {
                ""
            };
            Failure::failed(format!("no answer from {address}: {}{hint}", root_cause(&*error)))
        })?;
        Ok(Printout::new(format!("{}\n", status.as_str_name()), status == ServingStatus::Serving))
    }

    fn endpoint(&self) -> Result<Endpoint, Failure> {
        let address = reachable(&self.address);
        let scheme = if self.tls_ca.is_some() { "https" } else { "http" };
        let endpoint = Endpoint::from_shared(format!("{scheme}://{address}")).ok();
        let endpoint =
            endpoint.filter(|endpoint| endpoint.uri().port().is_some()).ok_or_else(|| {
                Failure::bad_input(format!("--address {address:?} is not a host and a port"))
            })?;
        let Some(authorities) = &self.tls_ca else { return Ok(endpoint) };

        let read = |path: &PathBuf| {
            fs::read(path)
                .map_err(|error| Failure::bad_input(format!("cannot read {path:?}: {error}")))
        };
        let mut tls =
            ClientTlsConfig::new().ca_certificate(Certificate::from_pem(read(authorities)?));
        if let Some(name) = &self.tls_server_name {
            tls = tls.domain_name(name);
        }
        if let Some((cert, key)) = self.tls_client_cert.as_ref().zip(self.tls_client_key.as_ref()) {
            tls = tls.identity(Identity::from_pem(read(cert)?, read(key)?));
        }
        endpoint.tls_config(tls).map_err(|error| {
            Failure::bad_input(format!("cannot use the TLS settings: {}", root_cause(&error)))
        })
    }
}

/// A server that listens on every interface is reached on loopback.
fn reachable(address: &str) -> String {
    match address.rsplit_once(':') {
        Some(("0.0.0.0", port)) => format!("127.0.0.1:{port}"),
        Some(("[::]", port)) => format!("[::1]:{port}"),
        _ => address.into(),
    }
}

async fn ask_grpc(endpoint: Endpoint) -> Result<ServingStatus, Box<dyn Error>> {
    let mut client = HealthClient::new(endpoint.connect().await?);
    Ok(client.check(HealthCheckRequest::default()).await?.get_ref().status())
}

async fn ask_healthz(address: &str) -> Result<ServingStatus, Box<dyn Error>> {
    let mut stream = TcpStream::connect(reachable(address)).await?;
    let mut reply = String::new();
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").await?;
    stream.take(4096).read_to_string(&mut reply).await?;
    let status = reply.lines().last().and_then(ServingStatus::from_str_name);
    Ok(status.ok_or("the reply is not Arbiter's")?)
}

/// tonic's own message is only "transport error".
fn root_cause(error: &(dyn Error + 'static)) -> String {
    iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error).to_string()
}
