//! What reaches standard error, and what happens when nobody reads it.

use std::{
    fs,
    io::{self, BufRead, BufReader, PipeReader, Read},
    net::TcpListener,
    process::{Child, Command, ExitStatus},
};

use serde_json::Value;

use crate::{
    harness::{BINARY, Client, PATIENCE, command, requests::*, system, wait_until},
    puzzles::scratch,
};

/// A server whose output and errors go to one pipe, which is read only on demand.
struct Piped {
    child: Child,
    log: BufReader<PipeReader>,
}

impl Piped {
    fn spawn(mut command: Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        command.env("ARBITER_LISTEN", "127.0.0.1:0").env("ARBITER_LOG_FORMAT", "json");
        let child =
            system::spawn(command.stdout(writer.try_clone().unwrap()).stderr(writer)).unwrap();
        Self { child, log: BufReader::new(reader) }
    }

    /// Logs far more than the pipe and the queue hold, without reading any of it.
    async fn flooded() -> Self {
        let mut command = command(BINARY);
        command.arg("--no-cache").env("RUST_LOG", "chess_arbiter=debug");
        let mut server = Self::spawn(command);
        let address =
            format!("http://{}", server.read_to("listening")["address"].as_str().unwrap());
        let mut client = Client::connect(address).await.unwrap();
        let calls = async {
            for _ in 0..8000 {
                client.check_color(color("d3")).await.unwrap();
            }
        };
        tokio::time::timeout(PATIENCE, calls).await.expect("the server froze");
        server
    }

    /// Every line on the way must be whole.
    fn read_to(&mut self, message: &str) -> Value {
        let mut lines = (&mut self.log)
            .lines()
            .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        lines.find(|line| line["message"].as_str().unwrap().starts_with(message)).unwrap()
    }

    fn terminate(&self) {
        system::terminate(self.child.id());
    }

    fn wait(&mut self) -> ExitStatus {
        wait_until(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    fn rest(&mut self) -> String {
        let mut text = String::new();
        self.log.read_to_string(&mut text).unwrap();
        text
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// The whole log of a server that meets a damaged cache.
fn log_under(filter: &str) -> String {
    let (_directory, cache) = scratch();
    fs::write(&cache, "SQLite format 3").unwrap();
    let mut command = command(BINARY);
    command.arg("--cache").arg(&cache).env("RUST_LOG", filter);
    let mut server = Piped::spawn(command);
    wait_until(|| fs::metadata(&cache).is_ok_and(|file| file.len() > 4096));
    server.terminate();
    assert!(server.wait().success());
    server.rest()
}

#[test]
fn only_a_filter_that_says_so_hides_warnings() {
    for (filter, has_warnings, has_info) in [
        ("", true, true),
        ("myapp=debug", true, true),
        ("verbose", true, true),
        ("chess_arbiter=", true, true),
        ("h2=off, chess_arbiter::server=debug", true, true),
        ("warn", true, false),
        ("warning", true, false),
        ("myapp=debug,chess_arbiter=WARNING", true, false),
        ("error", false, false),
        ("myapp=debug,off", false, false),
        ("chess_arbiter=off", false, false),
    ] {
        let log = log_under(filter);
        let found = (log.contains("cache file: it is damaged"), log.contains("\"listening\""));
        assert_eq!(found, (has_warnings, has_info), "{filter}: {log}");
    }
}

#[test]
fn an_unreadable_directive_is_a_warning_and_the_last_lines_come_in_order() {
    let log = log_under("chess_arbiter=loud");
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0]["directive"], "chess_arbiter=loud");
    assert!(log.contains("cache file: it is damaged") && log.contains("shutting down"), "{log}");
    assert_eq!(lines.last().unwrap()["message"], "stopped");
}

#[test]
fn an_error_at_the_start_comes_after_what_was_logged() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = command(BINARY);
    command.args(["--no-cache", "--listen", &taken.local_addr().unwrap().to_string()]);
    command.env("RUST_LOG", "chess_arbiter=loud");
    let mut server = Piped::spawn(command);
    assert_eq!(server.wait().code(), Some(1));
    server.read_to("ignoring a part of RUST_LOG");
    assert!(server.rest().starts_with("error: cannot listen on"));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unread_log_holds_up_neither_calls_nor_the_exit() {
    let mut server = Piped::flooded().await;
    server.terminate();
    assert!(server.wait().success());
    assert!(!server.rest().contains("stopped"), "the pipe should have been full");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_log_that_is_read_again_counts_what_it_dropped() {
    let mut server = Piped::flooded().await;
    let dropped = server.read_to("log lines were dropped")["lines"].as_u64().unwrap();
    assert!((1..8000).contains(&dropped), "{dropped}");
    server.terminate();
    server.read_to("stopped");
    assert!(server.wait().success());
}
