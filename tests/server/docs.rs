//! Runs the `console` blocks of the README and the manual, and compares what they print.

use std::{env, fs, iter, path::Path};

use crate::{
    harness::{BINARY, Server, arbiter, command, wait_until},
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
        let (directory, _) = scratch();
        let server = Server::on(&directory.path().join("arbiter.db"), &[]);
        for (line, expected) in examples(&page) {
            let reads_the_cache = line.contains("cache stats");
            if (line.starts_with("grpcurl") || line.starts_with("curl") || reads_the_cache)
                != over_the_network
            {
                continue;
            }
            let script = line.replace("127.0.0.1:50051", &server.address.to_string());
            let script =
                format!("exec 2>&1\n{}", script.replace("cargo run --quiet --", "arbiter"));
            let run = || {
                let mut shell = command("sh");
                shell.args(["-c", &script]).env("PATH", &path).current_dir(&directory);
                String::from_utf8(shell.output().unwrap().stdout).unwrap()
            };
            // The file is written a moment after the reply, which is sooner than a person can type.
            wait_until(|| !reads_the_cache || run() == expected);
            let actual = run();
            let is_as_shown =
                actual.trim_end().lines().map(str::trim_end).eq(expected.trim_end().lines());
            assert!(is_as_shown, "$ {line}{actual}");
            count += 1;
        }
    }
    assert!(count >= 5, "only {count} examples were found");
}

#[test]
#[cfg_attr(windows, ignore = "the examples use a POSIX shell's pipes and tools")]
fn the_command_line_examples_print_what_they_show() {
    check(false);
}

#[test]
#[ignore = "needs curl and grpcurl"]
fn the_curl_and_grpcurl_examples_print_what_they_show() {
    check(true);
}

#[test]
fn every_metric_is_in_the_manual() {
    let (manual, metrics) = (pages().concat(), Server::start(&[]).get("/metrics"));
    for name in metrics.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next()) {
        assert!(manual.contains(&format!("`{name}")), "{name} is not documented");
    }
}

#[test]
fn every_flag_that_the_manual_names_exists() {
    let commands = "serve health cache path move show check mend adjudicate".split(' ');
    let help: String = commands.map(|command| arbiter(&[command, "--help"]).1).collect();
    let flags = Vec::from_iter(help.split_whitespace().filter(|word| word.starts_with("--")));
    let manual = pages().concat();
    let names = manual.split("`--").skip(1).map(|rest| rest.split(['`', ' ']).next().unwrap());
    // These are cargo's and protoc's.
    for name in names.filter(|name| !["", "release"].contains(name) && !name.starts_with("go")) {
        assert!(flags.contains(&&*format!("--{name}")), "there is no flag --{name}");
    }
}
