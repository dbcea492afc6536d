//! The servers under test, and what Linux says that they use.

use std::{
    collections::HashMap,
    env, fs,
    net::{SocketAddr, TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
    time::Duration,
};

use tempfile::TempDir;
use tokio_rustls::{TlsConnector, rustls};

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    Arbiter,
    Tls,
    /// The build of Arbiter that `EARLIER` names.
    Earlier,
    DoNothing,
    Stock,
    Python,
}

impl Contender {
    pub fn name(self) -> &'static str {
        match self {
            Self::Arbiter => "Arbiter",
            Self::Earlier => "earlier Arbiter",
            Self::Tls => "Arbiter with TLS",
            Self::DoNothing => "do-nothing tonic",
            Self::Stock => "stock runtime",
            Self::Python => "Python",
        }
    }
}

/// Each thread's CPU seconds, by its directory in `/proc`.
pub type Threads = HashMap<PathBuf, f64>;

pub struct Process {
    child: Child,
    pub address: SocketAddr,
    pub tls: Option<TlsConnector>,
    _cache: TempDir,
}

impl Process {
    /// Starts a server on `cores`. Arbiter has its default settings, with metrics on.
    pub fn start(contender: Contender, binaries: &Path, cores: &str) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let cache = TempDir::new().unwrap();
        let pem = cache.path().join("identity.pem");
        let tls = (contender == Contender::Tls).then(|| identity(&pem));
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", cores]);
        match contender {
            Contender::Arbiter => command.arg(binaries.join("arbiter")),
            Contender::Earlier => command.arg(env::var("EARLIER").unwrap()),
            Contender::Tls => command
                .arg(binaries.join("arbiter"))
                .envs([("ARBITER_TLS_CERT", &pem), ("ARBITER_TLS_KEY", &pem)]),
            Contender::DoNothing => command.arg(env::current_exe().unwrap()).arg("do-nothing"),
            Contender::Stock => command.arg(binaries.join("examples/stock-server")),
            Contender::Python => command.args(["python", "benches/compare/python_server.py"]),
        };
        let mut child = command
            .env("ARBITER_LISTEN", address.to_string())
            .env("ARBITER_METRICS_LISTEN", "127.0.0.1:0")
            .env("ARBITER_CACHE", cache.path().join("cache.db"))
            .stderr(fs::File::create(cache.path().join("log")).unwrap())
            .spawn()
            .unwrap();
        while TcpStream::connect(address).is_err() {
            let log = || fs::read_to_string(cache.path().join("log")).unwrap();
            assert_eq!(child.try_wait().unwrap(), None, "{}", log());
            thread::sleep(Duration::from_millis(10));
        }
        Self { child, address, tls, _cache: cache }
    }

    /// The scheduler's count of nanoseconds, user and system together.
    pub fn cpu_by_thread(&self) -> Threads {
        let thread = |task: PathBuf| {
            let read = |file| fs::read_to_string(task.join(file)).ok();
            let nanoseconds: f64 = read("schedstat")?.split(' ').next()?.parse().ok()?;
            Some((task, nanoseconds / 1e9))
        };
        let tasks = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        tasks.filter_map(|task| thread(task.ok()?.path())).collect()
    }

    /// A thread that has ended since `before` did so for want of work, and is left out.
    pub fn cpu_since(&self, before: &Threads) -> f64 {
        let now = self.cpu_by_thread().into_iter();
        now.map(|(task, seconds)| seconds - before.get(&task).unwrap_or(&0.0)).sum()
    }

    pub fn peak_megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let kibibytes = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// Writes a certificate and its key to one file, and returns a client that trusts it.
fn identity(pem: &Path) -> TlsConnector {
    let made = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    fs::write(pem, made.cert.pem() + &made.signing_key.serialize_pem()).unwrap();
    let mut roots = rustls::RootCertStore::empty();
    roots.add(made.cert.der().clone()).unwrap();
    let provider = rustls::crypto::aws_lc_rs::default_provider().into();
    let config = rustls::ClientConfig::builder_with_provider(provider);
    let config = config.with_safe_default_protocol_versions().unwrap();
    let config = config.with_root_certificates(roots).with_no_client_auth();
    std::sync::Arc::new(config).into()
}
