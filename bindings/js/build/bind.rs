//! Writes the glue for a WebAssembly file into a folder, as the `wasm-bindgen` program does. Built here, it always
//! has the version of the crate that it must match.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: bind WASM FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .reset_state_function(true)
        .omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    Ok(())
}
