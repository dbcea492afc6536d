use futures_util::stream;
use prost::Message;
use prost_reflect::prost_types::FileDescriptorProto;

use crate::{
    harness::{BINARY, Server, arbiter, command, wait_until},
    puzzles::{answers, scratch},
};

#[test]
fn a_port_in_use_stops_the_start_with_one_line_and_no_file() {
    let (_directory, cache) = scratch();
    let first = Server::start(&[]);
    let (taken, cache_flag) = (first.address.to_string(), format!("--cache={}", cache.display()));
    for flags in [
        ["--listen", &taken, "--metrics-listen=127.0.0.1:0"],
        ["--metrics-listen", &taken, "--listen=127.0.0.1:0"],
    ] {
        let (status, _, error) = arbiter(&[&["serve", &cache_flag], &flags[..]].concat());
        assert_eq!((status, error.lines().count()), (1, 1), "{error}");
        assert!(error.contains(&format!("cannot listen on {taken} ({})", flags[0])), "{error}");
        assert!(!cache.exists());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cache_that_cannot_be_opened_is_one_warning() {
    let (directory, _) = scratch();
    for cache in [directory.path().join("missing/cache.db"), directory.path().into()] {
        let mut server = Server::on(&cache, &[]);
        answers(&server, 0..5).await;
        server.stop();
        let warnings = server.warnings();
        assert!(
            warnings.len() == 1 && warnings[0].ends_with("serving from memory"),
            "{warnings:?}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_cache_is_arbiter_db_unless_a_variable_says_otherwise() {
    let cases = [
        ("ARBITER_NO_CACHE", "false", Some("arbiter.db")),
        ("ARBITER_NO_CACHE", "1", None),
        ("ARBITER_CACHE", "a b.db", Some("a b.db")),
        // These mean something to SQLite. Windows has no such names.
        #[cfg(unix)]
        ("ARBITER_CACHE", "file:a b?mode=memory", Some("file:a b?mode=memory")),
        #[cfg(unix)]
        ("ARBITER_CACHE", ":memory:", Some(":memory:")),
    ];
    for (variable, value, file) in cases {
        let (directory, _) = scratch();
        let mut server =
            Server::spawn(command(BINARY).current_dir(&directory).env(variable, value));
        answers(&server, 0..1).await;
        server.stop();
        let files = directory.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        assert_eq!(files.collect::<Vec<_>>(), file.as_slice());
    }
}

#[test]
fn an_empty_variable_is_unset_and_the_servers_do_not_bind_other_commands() {
    let empty = [("ARBITER_TLS_CERT", ""), ("ARBITER_THREADS", ""), ("ARBITER_BOARD", "")];
    Server::spawn(command(BINARY).arg("--no-cache").envs(empty)).stop();
    let asked =
        command(BINARY).args(["color", "d3"]).envs(empty).env("ARBITER_LISTEN", "bad").output();
    assert_eq!(asked.unwrap().stdout, b"d3 is light\n");
}

#[test]
fn every_flag_has_a_variable() {
    for command in ["serve", "color", "path", "move", "show", "check", "health", "cache"] {
        let help = arbiter(&[command, "--help"]).1;
        let flags = help.lines().filter(|line| line.trim_start().starts_with("--"));
        // A position for `path` is never taken from the variables that are set for `move`.
        assert_eq!(
            flags.count() - if command == "path" { 3 } else { 0 },
            help.matches("ARBITER_").count(),
            "{help}"
        );
    }
}

#[test]
fn listening_beyond_loopback_without_tls_is_a_warning() {
    let server = Server::start(&["--listen", "0.0.0.0:0"]);
    wait_until(|| server.warnings().len() == 1);
    assert!(server.warnings()[0].contains("without TLS"));
}

/// Both versions of reflection have the same messages under different names.
macro_rules! reflection_test {
    ($version:ident) => {
        #[tokio::test]
        async fn $version() {
            use tonic_reflection::pb::$version::{
                ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
                server_reflection_request::MessageRequest,
                server_reflection_response::MessageResponse,
            };
            let server = Server::start(&[]);
            let mut client = ServerReflectionClient::new(server.channel().await);
            let mut ask = async |question| {
                let request =
                    ServerReflectionRequest { host: "".into(), message_request: Some(question) };
                let mut replies =
                    client.server_reflection_info(stream::iter([request])).await.unwrap();
                replies.get_mut().message().await.unwrap().unwrap().message_response.unwrap()
            };
            let listed = format!("{:?}", ask(MessageRequest::ListServices("".into())).await);
            assert!(
                listed.contains("arbiter.v1.ChessService")
                    && listed.contains("grpc.health.v1.Health")
            );
            for symbol in
                ["google.rpc.ErrorInfo", "google.rpc.BadRequest", "arbiter.v1.ChessService"]
            {
                let reply = ask(MessageRequest::FileContainingSymbol(symbol.into())).await;
                let MessageResponse::FileDescriptorResponse(files) = reply else {
                    panic!("{reply:?}")
                };
                let file = FileDescriptorProto::decode(&*files.file_descriptor_proto[0]).unwrap();
                let has_comments = format!("{file:?}").contains("Says whether a square is light");
                assert_eq!(has_comments, symbol.starts_with("arbiter"));
            }
        }
    };
}

mod reflection {
    use super::*;
    reflection_test!(v1);
    reflection_test!(v1alpha);
}
