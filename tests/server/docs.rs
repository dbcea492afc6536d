//! Runs the `console` blocks of the README and the manual, and compares what they print.

use std::{env, fs, iter, path::Path};

use crate::{
    harness::{BINARY, Server, arbiter, command},
    puzzles::scratch,
};

fn pages() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let manual = manual.filter(|page| page.extension().is_some_and(|it| it == "md"));
    manual.chain([root.join("README.md")]).map(|page| fs::read_to_string(page).unwrap()).collect()
}

/// Each `$ command` of a page with its output. A command goes on while a quote or a `\` is open.
fn examples(page: &str) -> Vec<(String, String)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let mut examples: Vec<(String, String)> = Vec::new();
    for line in blocks.flat_map(|block| block.split_inclusive('\n')) {
        match (line.strip_prefix("$ "), examples.last_mut()) {
            (Some(command), _) => examples.push((command.into(), String::new())),
            (None, Some((command, _)))
                if command.ends_with("\\\n") || command.matches('\'').count() % 2 == 1 =>
            {
                command.push_str(line);
            }
            (None, example) => example.expect("a block begins with a command").1.push_str(line),
        }
    }
    examples
}

fn check(over_the_network: bool) {
    let path = env::var_os("PATH").unwrap();
    let path =
        iter::once(Path::new(BINARY).parent().unwrap().into()).chain(env::split_paths(&path));
    let (path, mut count) = (env::join_paths(path).unwrap(), 0);
    for page in pages() {
        let ((directory, _), server) = (scratch(), Server::start(&[]));
        for (line, expected) in examples(&page) {
            if (line.starts_with("grpcurl") || line.starts_with("curl")) != over_the_network {
                continue;
            }
            let script = format!(
                "exec 2>&1\n{}",
                line.replace("127.0.0.1:50051", &server.address.to_string())
            );
            let output = command("sh")
                .args(["-c", &script])
                .env("PATH", &path)
                .current_dir(&directory)
                .output();
            let actual = String::from_utf8(output.unwrap().stdout).unwrap();
            let lines = |text: &str| {
                text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
            };
            assert!(lines(&actual) == lines(&expected), "$ {line}{actual}");
            count += 1;
        }
    }
    assert!(count >= 5, "only {count} examples were found");
}

#[test]
fn the_command_line_examples_print_what_they_show() {
    check(false);
}

#[test]
#[ignore = "needs curl and grpcurl"]
fn the_curl_and_grpcurl_examples_print_what_they_show() {
    check(true);
}

#[test]
fn every_flag_and_metric_is_in_the_manual() {
    let manual = pages().concat();
    let help = ["serve", "health", "path", "move", "show", "check", "adjudicate"]
        .map(|command| arbiter(&[command, "--help"]).1)
        .concat();
    let flags = help
        .lines()
        .filter_map(|line| line.split_whitespace().next().filter(|word| word.starts_with("--")));
    let metrics = Server::start(&[]).get("/metrics");
    let metrics =
        metrics.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next());
    for name in flags.chain(metrics) {
        assert!(manual.contains(&format!("`{name}")), "{name} is not documented");
    }
}
