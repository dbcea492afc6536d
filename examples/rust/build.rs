//! Generates a client from the proto file. protox stands in for protoc.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../../proto");
    let descriptors = protox::compile(["arbiter/v1/chess.proto"], ["../../proto"])?;
    Ok(tonic_prost_build::configure().build_server(false).compile_fds(descriptors)?)
}
