//! Runs the real binary, and builds the requests that tests and benchmarks send it.

#![allow(dead_code, reason = "each test or benchmark program uses a part")]

pub mod protocols;
pub mod raw;
pub mod requests;
pub mod system;

use std::{
    env, fs,
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, MutexGuard,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

pub use chess_arbiter::internals::proto as pb;
use serde_json::Value;
use tonic::transport::{Channel, Endpoint};

pub type Client = pb::chess_service_client::ChessServiceClient<Channel>;

pub const BINARY: &str = env!("CARGO_BIN_EXE_arbiter");

/// Only ever reached when a test fails, so it is generous.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A server is killed at this age, which ends every wait on it. So no test can hang.
const LIFETIME: Duration = Duration::from_secs(600);

/// Only Linux says how much memory another process has, in `/proc`.
pub const CAN_SEE_MEMORY: bool = cfg!(target_os = "linux");

/// `program`, free of any settings in the caller's environment.
pub fn command(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    let is_setting =
        |name: &str| ["ARBITER_", "OTEL_", "MIMALLOC_"].iter().any(|own| name.starts_with(own));
    for (name, _) in env::vars_os().filter(|(name, _)| is_setting(&name.to_string_lossy())) {
        command.env_remove(name);
    }
    command.env_remove("RUST_LOG").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

/// Runs `arbiter` to its end, and returns its exit status, output and errors.
pub fn arbiter(args: &[&str]) -> (i32, String, String) {
    let output = command(BINARY).args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "waited in vain");
        thread::sleep(Duration::from_millis(5));
    }
}

/// A running server, which is killed when this is dropped.
pub struct Server {
    child: Arc<Mutex<Child>>,
    log: Arc<Mutex<Vec<Value>>>,
    reader: Option<JoinHandle<()>>,
    /// Dropping it calls off the killing at `LIFETIME`.
    _watchdog: mpsc::Sender<()>,
    pub address: SocketAddr,
    pub monitor: SocketAddr,
}

impl Server {
    /// A server without a cache file.
    pub fn start(args: &[&str]) -> Self {
        Self::spawn(command(BINARY).arg("--no-cache").args(args))
    }

    pub fn on(cache: &Path, args: &[&str]) -> Self {
        Self::spawn(command(BINARY).arg("--cache").arg(cache).args(args))
    }

    /// Starts a command that ends in a server, on free ports unless its flags say otherwise.
    pub fn spawn(command: &mut Command) -> Self {
        command
            .env("ARBITER_LISTEN", "127.0.0.1:0")
            .env("ARBITER_METRICS_LISTEN", "127.0.0.1:0")
            .env("ARBITER_LOG_FORMAT", "json")
            .stderr(Stdio::piped());
        let mut child = system::spawn(command).unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        let log = Arc::new(Mutex::new(Vec::new()));
        let sink = log.clone();
        let reader = thread::spawn(move || {
            for line in lines {
                sink.lock().unwrap().push(serde_json::from_str(&line).unwrap_or(Value::from(line)));
            }
        });
        let (_watchdog, dropped) = mpsc::channel();
        let child = Arc::new(Mutex::new(child));
        let watched = child.clone();
        thread::spawn(move || {
            if dropped.recv_timeout(LIFETIME) == Err(RecvTimeoutError::Timeout) {
                watched.lock().unwrap().kill().unwrap();
            }
        });
        let unknown = SocketAddr::from(([127, 0, 0, 1], 0));
        let mut server = Self {
            child,
            log,
            reader: Some(reader),
            _watchdog,
            address: unknown,
            monitor: unknown,
        };
        let address = |message: &str| {
            let find = |log: Vec<Value>| log.into_iter().find(|line| line["message"] == message);
            wait_until(|| {
                assert_eq!(server.child().try_wait().unwrap(), None, "{:?}", server.log());
                find(server.log()).is_some()
            });
            find(server.log()).unwrap()["address"].as_str().unwrap().parse().unwrap()
        };
        let addresses = (address("listening"), address("serving metrics"));
        (server.address, server.monitor) = addresses;
        server
    }

    pub async fn channel(&self) -> Channel {
        Endpoint::from_shared(format!("http://{}", self.address)).unwrap().connect().await.unwrap()
    }

    pub async fn client(&self) -> Client {
        Client::new(self.channel().await)
    }

    pub fn log(&self) -> Vec<Value> {
        self.log.lock().unwrap().clone()
    }

    pub fn warnings(&self) -> Vec<String> {
        let warnings = self.log().into_iter().filter(|line| line["level"] == "WARN");
        warnings.map(|line| line["message"].as_str().unwrap().to_owned()).collect()
    }

    /// The whole reply to a GET on the metrics port.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(self.monitor).unwrap();
        stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: test\r\n\r\n").as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    /// The sum of the series of `name` whose labels hold all of `labels`. There must be one.
    #[track_caller]
    pub fn metric(&self, name: &str, labels: &[&str]) -> u64 {
        let page = self.get("/metrics");
        let series = page.lines().filter(|line| {
            line.split(['{', ' ']).next() == Some(name)
                && labels.iter().all(|label| line.contains(&format!("\"{label}\"")))
        });
        let values = series.map(|line| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap());
        values.reduce(|a, b| a + b).unwrap_or_else(|| panic!("no {name} {labels:?} in {page}"))
    }

    pub fn searches(&self) -> u64 {
        self.metric("arbiter_searches_total", &[])
    }

    fn child(&self) -> MutexGuard<'_, Child> {
        self.child.lock().unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.child().id()
    }

    /// Linux's `VmRSS` or `VmHWM` for the process, in MB.
    pub fn memory(&self, field: &str) -> f64 {
        memory(self.pid(), field)
    }

    /// The CPU time of the threads that the process has now.
    pub fn cpu_seconds(&self) -> f64 {
        let tasks = fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap();
        let stats =
            tasks.filter_map(|task| fs::read_to_string(task.ok()?.path().join("schedstat")).ok());
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9).sum()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: system::Signal) {
        system::signal(self.pid(), signal);
    }

    pub fn press_ctrl_c(&self) {
        system::press_ctrl_c(self.pid());
    }

    /// Tells it to stop, as a service manager would.
    pub fn terminate(&self) {
        system::terminate(self.pid());
    }

    /// Waits for the exit and for the last of the log.
    pub fn wait(&mut self) -> ExitStatus {
        wait_until(|| self.child().try_wait().unwrap().is_some());
        self.reader.take().map(JoinHandle::join);
        self.child().wait().unwrap()
    }

    /// Tells it to stop, and expects a clean exit.
    pub fn stop(&mut self) {
        self.terminate();
        assert!(self.wait().success(), "{:?}", self.log());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let mut child = self.child();
        child.kill().and_then(|()| child.wait()).unwrap();
    }
}

pub fn memory(pid: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// The memory that the manual says to give a server with these flags and few connections, in MB.
pub fn documented_megabytes(max_in_flight_mb: u32, threads: u32, searches: u32) -> f64 {
    let allowed = |purpose: &str| {
        let (before, _) = include_str!("../../docs/operations.md").split_once(purpose).unwrap();
        before.rsplit(' ').next().unwrap().parse::<f64>().unwrap()
    };
    f64::from(max_in_flight_mb) * 1.048
        + f64::from(threads) * allowed(" MB for each of `--threads`")
        + f64::from(searches) * allowed(" MB for each of `--max-searches`")
        + allowed(" MB for itself")
}
