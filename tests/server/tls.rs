use std::fs;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tempfile::TempDir;
use tonic::transport::{Certificate, ClientTlsConfig, Endpoint};

use crate::{
    connections::{connect, read_to_close},
    harness::{Client, Server, arbiter, requests::*, wait_until},
};

/// `NAME-ca.pem`, and `NAME.pem` with `NAME.key` signed by it, for "server", "client" and "stranger".
struct Authorities(TempDir);

impl Authorities {
    fn new() -> Self {
        let files = Self(TempDir::new().unwrap());
        for name in ["server", "client", "stranger"] {
            let mut params = CertificateParams::default();
            params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
            params.distinguished_name.push(DnType::CommonName, name);
            let authority =
                CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
            let key = KeyPair::generate().unwrap();
            let params = CertificateParams::new(["localhost".into(), "127.0.0.1".into()]).unwrap();
            let certificate = params.signed_by(&key, &authority).unwrap();
            for (suffix, pem) in [
                ("-ca.pem", authority.pem()),
                (".pem", certificate.pem()),
                (".key", key.serialize_pem()),
            ] {
                fs::write(files.0.path().join(format!("{name}{suffix}")), pem).unwrap();
            }
        }
        files
    }

    /// Splits `flags`, and turns each word that has a dot into a path in the directory.
    fn with<T>(&self, flags: &str, run: impl FnOnce(&[&str]) -> T) -> T {
        let words = flags.split(' ').map(|word| match word.contains('.') && !word.contains(':') {
            true => self.0.path().join(word).display().to_string(),
            false => word.into(),
        });
        run(&words.collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>())
    }

    fn probe(&self, server: &Server, flags: &str) -> i32 {
        self.with(format!("health --address {} {flags}", server.address).trim(), arbiter).0
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn tls_serves_those_who_speak_it() {
    let files = Authorities::new();
    let server = files.with(
        "--tls-cert server.pem --tls-key server.key --handshake-timeout-secs 2",
        Server::start,
    );
    let silent = connect(&server, b"");
    let authority = Certificate::from_pem(fs::read(files.0.path().join("server-ca.pem")).unwrap());
    let endpoint = Endpoint::from_shared(format!("https://{}", server.address)).unwrap();
    let endpoint = endpoint.tls_config(ClientTlsConfig::new().ca_certificate(authority)).unwrap();
    let mut client = Client::new(endpoint.connect().await.unwrap());
    assert!(client.check_color(color("d3")).await.unwrap().get_ref().light());

    assert_eq!(files.probe(&server, "--tls-ca server-ca.pem --tls-server-name localhost"), 0);
    assert_eq!(files.probe(&server, "--tls-ca server-ca.pem --tls-server-name elsewhere"), 1);
    assert_eq!(files.probe(&server, "--tls-ca stranger-ca.pem"), 1);
    assert_eq!(files.probe(&server, ""), 1);
    assert_eq!(read_to_close(silent), b"");
}

#[test]
fn mutual_tls_refuses_no_certificate_and_a_strangers() {
    let files = Authorities::new();
    let server = files.with(
        "--tls-cert server.pem --tls-key server.key --tls-client-ca client-ca.pem",
        Server::start,
    );
    let as_holder = |name| {
        format!("--tls-ca server-ca.pem --tls-client-cert {name}.pem --tls-client-key {name}.key")
    };
    assert_eq!(files.probe(&server, "--tls-ca server-ca.pem"), 1);
    assert_eq!(files.probe(&server, &as_holder("stranger")), 1);
    assert_eq!(server.metric("grpc_server_started_total", &[]), 0);
    assert_eq!(files.probe(&server, &as_holder("client")), 0);
}

#[test]
fn a_bad_configuration_stops_the_start() {
    let files = Authorities::new();
    let cases = [
        ("--tls-cert server.pem", "--tls-cert needs --tls-key"),
        ("--tls-key server.key", "--tls-key needs --tls-cert"),
        ("--tls-client-ca client-ca.pem", "needs --tls-cert and --tls-key"),
        ("--tls-cert server.pem --tls-key missing.key", "missing.key\": "),
        ("--tls-cert server.pem --tls-key server.pem", "holds no unencrypted private key"),
        ("--tls-cert server.key --tls-key server.key", "holds no certificate"),
        ("--tls-cert server.pem --tls-key client.key", "does not belong to the certificate"),
        (
            "--tls-cert server.pem --tls-key server.key --tls-client-ca client.key",
            "--tls-client-ca",
        ),
    ];
    for (flags, says) in cases {
        let (status, _, error) =
            files.with(&format!("--no-cache --listen 127.0.0.1:0 {flags}"), arbiter);
        assert!(
            status == 1 && error.lines().count() == 1 && error.contains(says),
            "{flags}: {error}"
        );
    }
}

/// A certificate for loopback that expires on the first day of `year`, and its key.
fn expiring_in(year: i32) -> [String; 2] {
    let mut params = CertificateParams::new(["127.0.0.1".into()]).unwrap();
    params.not_after = rcgen::date_time_ymd(year, 1, 1);
    let key = KeyPair::generate().unwrap();
    [params.self_signed(&key).unwrap().pem(), key.serialize_pem()]
}

#[test]
fn certificates_rotate_and_a_bad_one_is_not_taken() {
    let files = Authorities::new();
    let path = |name: &str| files.0.path().join(name);
    let install = |[cert, key]: [String; 2]| {
        fs::write(path("live.pem"), cert).and_then(|()| fs::write(path("live.key"), key)).unwrap();
    };
    let issued = |name| {
        ["pem", "key"].map(|kind| fs::read_to_string(path(&format!("{name}.{kind}"))).unwrap())
    };
    install(expiring_in(2000));
    let server = files.with("--tls-cert live.pem --tls-key live.key", Server::start);
    let expiry = || server.metric("arbiter_tls_certificate_expiry_timestamp_seconds", &[]);
    let warns = |text| wait_until(|| server.warnings().iter().any(|line| line.contains(text)));
    warns("has expired, so clients will refuse it");
    assert_eq!(expiry(), 946_684_800);

    install(issued("server"));
    wait_until(|| expiry() > 946_684_800);
    assert_eq!(files.probe(&server, "--tls-ca server-ca.pem"), 0);

    let ([stranger, _], [_, key]) = (issued("stranger"), issued("server"));
    install([stranger, key]);
    warns("does not belong to the certificate");
    install(expiring_in(2001));
    warns("the new one has expired");
    assert_eq!(files.probe(&server, "--tls-ca server-ca.pem"), 0);

    install(issued("stranger"));
    wait_until(|| files.probe(&server, "--tls-ca stranger-ca.pem") == 0);
    assert_eq!(files.probe(&server, "--tls-ca server-ca.pem"), 1);
}

#[test]
fn http_1_is_served_over_tls_only_to_holders_of_a_certificate() {
    use std::io::{Read, Write};

    use tokio_rustls::rustls::{
        self,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    };
    let files = Authorities::new();
    let server = files.with(
        "--tls-cert server.pem --tls-key server.key --tls-client-ca client-ca.pem",
        Server::start,
    );
    let certificate =
        |name: &str| CertificateDer::from_pem_file(files.0.path().join(name)).unwrap();
    for (holder, is_served) in [("client", true), ("stranger", false)] {
        let mut roots = rustls::RootCertStore::empty();
        roots.add(certificate("server-ca.pem")).unwrap();
        let key =
            PrivateKeyDer::from_pem_file(files.0.path().join(format!("{holder}.key"))).unwrap();
        let provider = rustls::crypto::aws_lc_rs::default_provider().into();
        let config = rustls::ClientConfig::builder_with_provider(provider);
        let config =
            config.with_safe_default_protocol_versions().unwrap().with_root_certificates(roots);
        let mut config =
            config.with_client_auth_cert(vec![certificate(&format!("{holder}.pem"))], key).unwrap();
        config.alpn_protocols = vec![b"http/1.1".into()];
        let client = rustls::ClientConnection::new(config.into(), "localhost".try_into().unwrap());
        let (mut stream, mut reply) =
            (rustls::StreamOwned::new(client.unwrap(), connect(&server, b"")), [0; 12]);
        let asked = stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
        assert_eq!(
            asked.and_then(|()| stream.read_exact(&mut reply)).is_ok() && &reply == b"HTTP/1.1 200",
            is_served
        );
    }
}
