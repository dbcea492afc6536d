//! Generates the messages and descriptors from the proto file, without protoc.

#[path = "build/pieces.rs"]
mod pieces;
#[cfg(feature = "server")]
#[path = "build/playground.rs"]
mod playground;
#[cfg(feature = "server")]
#[path = "build/stubs.rs"]
mod stubs;

use std::{env, error::Error, fs, path::PathBuf};

use prost_build::Config;
use protox::prost_reflect::prost::Message;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let descriptors = protox::compile(["arbiter/v1/chess.proto"], ["proto"])?;
    fs::write(out.join("descriptors.bin"), descriptors.encode_to_vec())?;
    let mut uncommented = descriptors.clone();
    uncommented.file.iter_mut().for_each(|file| file.source_code_info = None);
    fs::write(out.join("uncommented_descriptors.bin"), uncommented.encode_to_vec())?;
    fs::write(out.join("pieces.rs"), format!("{:?}", pieces::all().map(|(_, outline)| outline)))?;

    let mut config = Config::new();
    #[cfg(feature = "server")]
    {
        println!("cargo::rerun-if-changed=web");
        println!("cargo::rustc-env=BUILD_PROFILE={}", env::var("PROFILE")?);
        fs::write(out.join("playground.rs"), playground::files(&out)?)?;
        config.service_generator(Box::new(stubs::Generator { out }));
    }
    config.enable_type_names().compile_fds(descriptors)?;
    Ok(())
}
