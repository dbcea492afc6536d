//! Generates tonic's usual client, which only the tests use, and a server whose handlers take and return encoded
//! messages (see `src/service/codec.rs`). Each is written to its own file, separate from the message types.

use std::{fs, path::PathBuf};

use prost_build::{Service, ServiceGenerator};
use tonic_prost_build::{Builder, configure};

pub struct Generator {
    pub out: PathBuf,
}

impl ServiceGenerator for Generator {
    fn generate(&mut self, mut service: Service, _messages: &mut String) {
        let write = |file, builder: Builder, service| {
            let mut code = String::new();
            builder.service_generator().generate(service, &mut code);
            fs::write(self.out.join(file), code).expect("the build directory is writable");
        };
        write("client.rs", configure().build_server(false), service.clone());
        for method in &mut service.methods {
            for name in [&mut method.input_type, &mut method.output_type] {
                *name = format!("crate::service::wire::Encoded<crate::pb::{name}>");
            }
        }
        let server = configure().build_client(false);
        write("server.rs", server.codec_path("crate::service::codec::Passthrough"), service);
    }
}
