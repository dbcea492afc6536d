//! TLS and mutual TLS from PEM files.

use std::{
    fmt::Display,
    fs,
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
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
use x509_cert::{
    certificate::{CertificateInner, Raw},
    der::Decode,
};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "TLS")]
pub struct TlsFiles {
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

impl TlsFiles {
    pub fn mode(&self) -> &'static str {
        match (&self.tls_cert, &self.tls_client_ca) {
            (None, _) => "off",
            (_, None) => "on",
            _ => "mutual",
        }
    }

    /// The files' contents, or `None` for plaintext.
    pub fn read(&self) -> Result<Option<Pem>, Error> {
        let read = |flag, path: &PathBuf| match fs::read(path) {
            Ok(bytes) => Ok(PemFile { flag, path: path.clone(), bytes }),
            Err(error) => Err(bad_file(flag, path, error)),
        };
        match (&self.tls_cert, &self.tls_key, &self.tls_client_ca) {
            (None, None, None) => Ok(None),
            (Some(cert), Some(key), client_ca) => Ok(Some(Pem {
                cert: read("--tls-cert", cert)?,
                key: read("--tls-key", key)?,
                client_ca: client_ca.as_ref().map(|ca| read("--tls-client-ca", ca)).transpose()?,
            })),
            (Some(_), None, _) => Err(Error("--tls-cert needs --tls-key".into())),
            (None, Some(_), _) => Err(Error("--tls-key needs --tls-cert".into())),
            _ => Err(Error("--tls-client-ca needs --tls-cert and --tls-key".into())),
        }
    }
}

#[derive(PartialEq)]
pub struct Pem {
    cert: PemFile,
    key: PemFile,
    client_ca: Option<PemFile>,
}

/// The TLS configuration built from one set of PEM files.
pub struct TlsIdentity {
    pub acceptor: TlsAcceptor,
    /// The validity period of the server's own certificate.
    pub validity: Range<SystemTime>,
}

impl Pem {
    pub fn identity(&self) -> Result<TlsIdentity, Error> {
        let Self { cert, key, client_ca } = self;
        let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
        let builder = ServerConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .expect("the provider supports the default versions");
        let builder = match client_ca {
            None => builder.with_no_client_auth(),
            Some(file) => {
                let mut roots = RootCertStore::empty();
                for authority in file.certificates()? {
                    roots.add(authority).map_err(|error| file.bad(error))?;
                }
                let verifier =
                    WebPkiClientVerifier::builder_with_provider(Arc::new(roots), provider).build();
                builder.with_client_cert_verifier(verifier.map_err(|error| file.bad(error))?)
            }
        };
        let chain = cert.certificates()?;
        let own = CertificateInner::<Raw>::from_der(&chain[0]).map_err(|error| cert.bad(error))?;
        let dates = own.tbs_certificate().validity();
        let validity = dates.not_before.to_system_time()..dates.not_after.to_system_time();
        let private_key = PrivateKeyDer::from_pem_slice(&key.bytes)
            .map_err(|error| key.bad(pem_problem(error, "unencrypted private key")))?;
        let mut config =
            builder.with_single_cert(chain, private_key).map_err(|error| match error {
                rustls::Error::InconsistentKeys(_) => {
                    key.bad("it does not belong to the certificate in --tls-cert")
                }
                rustls::Error::InvalidCertificate(_) => cert.bad(error),
                _ => key.bad(error),
            })?;
        config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
        Ok(TlsIdentity { acceptor: Arc::new(config).into(), validity })
    }
}

#[derive(PartialEq)]
struct PemFile {
    flag: &'static str,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl PemFile {
    fn bad(&self, problem: impl Display) -> Error {
        bad_file(self.flag, &self.path, problem)
    }

    /// Parses the file's certificates, and fails if there are none.
    fn certificates(&self) -> Result<Vec<CertificateDer<'static>>, Error> {
        let all: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(&self.bytes).collect();
        all.and_then(|all| if all.is_empty() { Err(pem::Error::NoItemsFound) } else { Ok(all) })
            .map_err(|error| self.bad(pem_problem(error, "certificate")))
    }
}

/// Describes a PEM error without the library's message, which can quote the file and so leak a key.
fn pem_problem(error: pem::Error, wanted: &str) -> String {
    match error {
        pem::Error::NoItemsFound => format!("it holds no {wanted} in PEM form"),
        _ => "it is not valid PEM".into(),
    }
}
