//! Looks for a request that costs much more than its size. Short fragments are repeated to 100 kB and to 1 MB, and
//! sent to the real server in each field that is read as text. `ONLY` names one method.

mod texts;

use std::{env, fs, time::Duration};

use bytes::Bytes;
use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use self::texts::Field;
use crate::{
    harness::{Server, raw::Raw},
    heading, median, shown,
};

/// Growth is judged only where the longer text takes this many seconds, since less is lost in the noise.
const NOTICEABLE: f64 = 0.005;

/// A server with default settings, and one connection to it.
struct Subject {
    server: Server,
    raw: Raw,
    idle_megabytes: f64,
}

struct Cost {
    cpu_seconds: f64,
    reply_bytes: usize,
}

impl Subject {
    async fn start() -> Self {
        let server = Server::start(&[]);
        let raw = Raw::connect(&server, 16 << 20).await;
        Self { idle_megabytes: server.memory("VmRSS"), server, raw }
    }

    async fn send(&mut self, method: &str, request: &Bytes) -> Cost {
        let before = self.server.cpu_seconds();
        let call = self.raw.call(method, &[], request.clone(), true).await.finish();
        let finished = timeout(Duration::from_secs(20), call).await;
        let (reply_bytes, status) = finished.expect("a call took over 20 seconds").unwrap();
        assert_ne!(status.code(), tonic::Code::Internal, "{status}");
        Cost { cpu_seconds: self.server.cpu_seconds() - before, reply_bytes }
    }

    async fn median_seconds(&mut self, method: &str, request: &Bytes) -> f64 {
        let mut times = Vec::new();
        for _ in 0..5 {
            times.push(self.send(method, request).await.cpu_seconds);
        }
        median(times)
    }

    /// The peak since this was last asked, above the idle server.
    fn added_megabytes(&self) -> f64 {
        let peak = self.server.memory("VmHWM");
        fs::write(format!("/proc/{}/clear_refs", self.server.pid()), "5").unwrap();
        peak - self.idle_megabytes
    }

    /// The most CPU that the server spends after a call is given up, at a few points of its `seconds`.
    async fn seconds_after_cancelling(
        &mut self,
        method: &str,
        request: &Bytes,
        seconds: f64,
    ) -> f64 {
        let mut worst: f64 = 0.0;
        for share in [0.1, 0.4, 0.7] {
            let call = self.raw.call(method, &[], request.clone(), true).await;
            sleep(Duration::from_secs_f64(seconds * share)).await;
            drop(call);
            let at_cancelling = self.server.cpu_seconds();
            sleep(Duration::from_secs_f64(seconds.min(0.5) + 0.02)).await;
            worst = worst.max(self.server.cpu_seconds() - at_cancelling);
        }
        worst
    }
}

/// The largest of some figure, and the fragment that gave it.
#[derive(Default)]
struct Worst {
    figure: f64,
    fragment: String,
}

impl Worst {
    fn offer(&mut self, figure: f64, fragment: &str) {
        if figure > self.figure {
            *self = Self { figure, fragment: fragment.into() };
        }
    }

    fn cell(&self, figure: String) -> String {
        if self.fragment.is_empty() {
            "".into()
        } else {
            format!("{figure} ``{:?}``", self.fragment)
        }
    }
}

/// What a request adds to a new server's memory, in MB.
async fn megabytes_alone(method: &str, request: &Bytes) -> f64 {
    let mut subject = Subject::start().await;
    subject.send(method, request).await;
    subject.added_megabytes()
}

/// Prints a field's row, and gives the request that took the most memory, with that.
async fn try_field(field: &Field) -> (f64, Bytes) {
    let Field { name, method, .. } = *field;
    let request =
        |fragment: &str, bytes: usize| (field.request)(&fragment.repeat(bytes / fragment.len()));
    let mut subject = Subject::start().await;
    let [mut growth, mut time, mut memory, mut reply] = [(); 4].map(|()| Worst::default());
    let mut peaks = Vec::new();
    for fragment in &field.fragments {
        let long = request(fragment, 1_000_000);
        let Cost { mut cpu_seconds, reply_bytes } = subject.send(method, &long).await;
        reply.offer(reply_bytes as f64, fragment);
        peaks.push((subject.added_megabytes(), fragment));
        if cpu_seconds > NOTICEABLE {
            let short = request(fragment, 100_000);
            let mut ratio = cpu_seconds / subject.send(method, &short).await.cpu_seconds;
            // A single timing is noisy, so one that would be a record is taken again.
            if ratio > growth.figure || cpu_seconds > time.figure {
                cpu_seconds = subject.median_seconds(method, &long).await;
                ratio = cpu_seconds / subject.median_seconds(method, &short).await;
            }
            growth.offer(ratio, fragment);
        }
        time.offer(cpu_seconds, fragment);
    }
    // The allocator keeps freed memory for a while, so the texts at which the peak rose most are tried alone.
    let mut rises: Vec<_> = (0..peaks.len())
        .map(|at| {
            (peaks[at].0 - at.checked_sub(1).map_or(0.0, |before| peaks[before].0), peaks[at].1)
        })
        .collect();
    rises.sort_by(|a, b| b.0.total_cmp(&a.0));
    peaks.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, fragment) in rises.iter().take(8).chain(peaks.iter().take(8)) {
        memory.offer(megabytes_alone(method, &request(fragment, 1_000_000)).await, fragment);
    }
    let slowest = request(&time.fragment, 1_000_000);
    let lingering = subject.seconds_after_cancelling(method, &slowest, time.figure).await;
    println!(
        "| `{method}` | {name} | {} | {} | {} | {} | {:.1} | {} |",
        field.fragments.len(),
        growth.cell(format!("{:.1}", growth.figure)),
        time.cell(shown(time.figure)),
        memory.cell(format!("{:.0}", memory.figure)),
        reply.figure / 1e6,
        shown(lingering),
    );
    (memory.figure, request(&memory.fragment, 1_000_000))
}

/// The peak with `request` on every thread of a server with four, and the manual's sum for it.
async fn on_every_thread(method: &str, request: &Bytes) -> (f64, f64) {
    let server = Server::start(&["--threads", "4"]);
    let calls = (0..16).map(async |_| {
        let mut raw = Raw::connect(&server, 16 << 20).await;
        raw.call(method, &[], request.clone(), true).await.finish().await.unwrap()
    });
    join_all(calls).await;
    (server.memory("VmHWM"), crate::harness::documented_megabytes(256, 4, 4))
}

#[tokio::main(worker_threads = 1)]
pub async fn run() {
    let is_chosen = |method: &str| env::var("ONLY").map_or(true, |only| only == method);
    let mut largest = Vec::new();
    heading(&[
        "call",
        "text in",
        "texts",
        "worst growth",
        "CPU",
        "added MB",
        "reply MB",
        "CPU after cancelling",
    ]);
    for field in texts::fields().iter().filter(|field| is_chosen(field.method)) {
        let (megabytes, request) = try_field(field).await;
        largest.push((megabytes, field.method, request));
    }

    heading(&["call", "game", "CPU", "added MB", "reply MB", "CPU after cancelling"]);
    for (name, method, request) in texts::costly_games().into_iter().filter(|it| is_chosen(it.1)) {
        let mut subject = Subject::start().await;
        let Cost { cpu_seconds, reply_bytes } = subject.send(method, &request).await;
        let megabytes = subject.added_megabytes();
        let lingering = subject.seconds_after_cancelling(method, &request, cpu_seconds).await;
        let (cpu, reply) = (shown(cpu_seconds), reply_bytes as f64 / 1e6);
        println!(
            "| `{method}` | {name} | {cpu} | {megabytes:.0} | {reply:.1} | {} |",
            shown(lingering)
        );
        largest.push((megabytes, method, request));
    }

    let (_, method, request) = largest.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let (peak, documented) = on_every_thread(method, &request).await;
    println!(
        "\nSixteen of the largest `{method}` on four threads peak at {peak:.0} MB. The manual allows {documented:.0}."
    );
}
