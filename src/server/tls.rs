//! TLS and mutual TLS from PEM files.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        self, RootCertStore, ServerConfig,
        pki_types::{
            CertificateDer, PrivateKeyDer,
            pem::{self, PemObject},
        },
        server::WebPkiClientVerifier,
    },
};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "TLS")]
pub struct Files {
    /// The server's certificate chain, in PEM [default: plaintext]
    #[arg(long, env = "ARBITER_TLS_CERT", value_name = "FILE")]
    tls_cert: Option<PathBuf>,

    /// That certificate's private key, in PEM
    #[arg(long, env = "ARBITER_TLS_KEY", value_name = "FILE")]
    tls_key: Option<PathBuf>,

    /// Require client certificates from these authorities, in PEM
    #[arg(long, env = "ARBITER_TLS_CLIENT_CA", value_name = "FILE")]
    tls_client_ca: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn bad_file(flag: &str, path: &Path, problem: impl Display) -> Error {
    Error(format!("cannot use {flag} {path:?}: {problem}"))
}

impl Files {
    pub fn mode(&self) -> &'static str {
        match (&self.tls_cert, &self.tls_client_ca) {
            (None, _) => "off",
            (_, None) => "on",
            _ => "mutual",
        }
    }

    /// `None` for plaintext.
    pub fn acceptor(&self) -> Result<Option<TlsAcceptor>, Error> {
        let (cert, key) = match (&self.tls_cert, &self.tls_key, &self.tls_client_ca) {
            (None, None, None) => return Ok(None),
            (Some(cert), Some(key), _) => (cert, key),
            (Some(_), None, _) => return Err(Error("--tls-cert needs --tls-key".into())),
            (None, Some(_), _) => return Err(Error("--tls-key needs --tls-cert".into())),
            _ => return Err(Error("--tls-client-ca needs --tls-cert and --tls-key".into())),
        };
        #[allow(
            deprecated,
            reason = "ring builds quickly with only a C compiler; see operations.md"
        )]
        let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
        let builder = ServerConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .expect("the provider supports the default versions");
        let builder = match &self.tls_client_ca {
            None => builder.with_no_client_auth(),
            Some(path) => {
                let bad = |problem: &dyn Display| bad_file("--tls-client-ca", path, problem);
                let mut roots = RootCertStore::empty();
                for authority in certificates("--tls-client-ca", path)? {
                    roots.add(authority).map_err(|error| bad(&error))?;
                }
                let verifier =
                    WebPkiClientVerifier::builder_with_provider(Arc::new(roots), provider).build();
                builder.with_client_cert_verifier(verifier.map_err(|error| bad(&error))?)
            }
        };
        let chain = certificates("--tls-cert", cert)?;
        let private_key = PrivateKeyDer::from_pem_file(key).map_err(|error| {
            bad_file("--tls-key", key, pem_problem(error, "unencrypted private key"))
        })?;
        let mut config =
            builder.with_single_cert(chain, private_key).map_err(|error| match error {
                rustls::Error::InconsistentKeys(_) => bad_file(
                    "--tls-key",
                    key,
                    "it does not belong to the certificate in --tls-cert",
                ),
                rustls::Error::InvalidCertificate(_) => bad_file("--tls-cert", cert, error),
                _ => bad_file("--tls-key", key, error),
            })?;
        config.alpn_protocols = vec![b"h2".to_vec()];
        Ok(Some(Arc::new(config).into()))
    }
}

fn certificates(flag: &str, path: &Path) -> Result<Vec<CertificateDer<'static>>, Error> {
    CertificateDer::pem_file_iter(path)
        .and_then(Iterator::collect)
        .and_then(
            |all: Vec<_>| if all.is_empty() { Err(pem::Error::NoItemsFound) } else { Ok(all) },
        )
        .map_err(|error| bad_file(flag, path, pem_problem(error, "certificate")))
}

/// The library's own messages can quote the file, which may be a key.
fn pem_problem(error: pem::Error, wanted: &str) -> String {
    match error {
        pem::Error::Io(error) => error.to_string(),
        pem::Error::NoItemsFound => format!("it holds no {wanted} in PEM form"),
        _ => "it is not valid PEM".into(),
    }
}
