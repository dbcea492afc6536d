//! Generates the messages, client, server, writers and descriptors from the proto file, without protoc.

#[path = "build/playground.rs"]
mod playground;
#[path = "build/writers.rs"]
mod writers;

use std::{env, error::Error, fs, path::PathBuf};

use prost_build::{Config, Service, ServiceGenerator};
use protox::prost_reflect::{DescriptorPool, prost::Message};
use tonic_prost_build::{Builder, configure};

/// Generates tonic's usual client, which only the tests use, and a server whose handlers take and return encoded
/// messages (see `src/service/codec.rs`). Each is written to its own file, separate from the message types.
struct Generator(PathBuf);

impl ServiceGenerator for Generator {
    fn generate(&mut self, mut service: Service, _messages: &mut String) {
        let write = |file, builder: Builder, service| {
            let mut code = String::new();
            builder.service_generator().generate(service, &mut code);
            fs::write(self.0.join(file), code).expect("the build directory is writable");
        };
        write("client.rs", configure().build_server(false), service.clone());
        for method in &mut service.methods {
            for name in [&mut method.input_type, &mut method.output_type] {
                *name = format!("crate::api::shared::Encoded<crate::proto::{name}>");
            }
        }
        let server = configure().build_client(false);
        write("server.rs", server.codec_path("crate::service::codec::Passthrough"), service);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    println!("cargo::rerun-if-changed=web");
    let descriptors = protox::compile(["arbiter/v1/chess.proto"], ["proto"])?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("descriptors.bin"), descriptors.encode_to_vec())?;
    fs::write(out.join("playground.rs"), playground::files(&out)?)?;
    let pool = DescriptorPool::from_file_descriptor_set(descriptors.clone())?;
    fs::write(out.join("writers.rs"), writers::writers(&pool))?;
    fs::write(out.join("numbers.rs"), writers::numbers(&pool))?;

    Config::new()
        .enable_type_names()
        .service_generator(Box::new(Generator(out)))
        .compile_fds(descriptors)?;
    Ok(())
}
