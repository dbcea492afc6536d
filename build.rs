//! Generates the messages, client, server, writers and descriptors from the proto file, without protoc.

#[path = "build/playground.rs"]
mod playground;
#[path = "build/writers.rs"]
mod writers;

use std::{env, error::Error, fs, path::PathBuf};

use prost_build::{Config, Service, ServiceGenerator};
use protox::prost_reflect::{DescriptorPool, prost::Message};

/// Generates tonic's usual client, and a server whose handlers take and return messages still
/// encoded. `src/service/codec.rs` says why.
struct Generator {
    client: Box<dyn ServiceGenerator>,
    server: Box<dyn ServiceGenerator>,
}

impl ServiceGenerator for Generator {
    fn generate(&mut self, mut service: Service, code: &mut String) {
        self.client.generate(service.clone(), code);
        for method in &mut service.methods {
            for name in [&mut method.input_type, &mut method.output_type] {
                *name = format!("crate::service::codec::Encoded<super::{name}>");
            }
        }
        self.server.generate(service, code);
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

    let generator = Generator {
        client: tonic_prost_build::configure().build_server(false).service_generator(),
        server: tonic_prost_build::configure()
            .build_client(false)
            .codec_path("crate::service::codec::Passthrough")
            .service_generator(),
    };
    Config::new()
        .enable_type_names()
        .service_generator(Box::new(generator))
        .compile_fds(descriptors)?;
    Ok(())
}
