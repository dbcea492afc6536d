//! The servers under test, and what Linux says that they use.

use std::{
    env, fs,
    net::{SocketAddr, TcpListener, TcpStream},
    path::Path,
    process::{Child, Command},
    thread,
    time::Duration,
};

use tempfile::TempDir;

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    Arbiter,
    DoNothing,
    Stock,
    Python,
}

impl Contender {
    pub fn name(self) -> &'static str {
        match self {
            Self::Arbiter => "Arbiter",
            Self::DoNothing => "do-nothing tonic",
            Self::Stock => "stock runtime",
            Self::Python => "Python",
        }
    }
}

pub struct Process {
    child: Child,
    pub address: SocketAddr,
    _cache: TempDir,
}

impl Process {
    /// Starts a server on `cores`. Arbiter has its default settings, with metrics on.
    pub fn start(contender: Contender, binaries: &Path, cores: &str) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let cache = TempDir::new().unwrap();
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", cores]);
        match contender {
            Contender::Arbiter => command.arg(binaries.join("arbiter")),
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
        Self { child, address, _cache: cache }
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }

    /// User and system time, of all threads.
    pub fn cpu_seconds(&self) -> f64 {
        cpu_seconds(&self.read("stat"))
    }

    /// The same, for each thread that serves calls.
    pub fn serving_threads(&self) -> Vec<f64> {
        let tasks = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        let stats =
            tasks.map(|task| fs::read_to_string(task.unwrap().path().join("stat")).unwrap());
        stats.filter(|stat| stat.contains("(serve-")).map(|stat| cpu_seconds(&stat)).collect()
    }

    pub fn peak_megabytes(&self) -> f64 {
        let status = self.read("status");
        let kibibytes = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// Fields 14 and 15 of `stat`, which count hundredths of a second.
fn cpu_seconds(stat: &str) -> f64 {
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
