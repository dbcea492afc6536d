//! Arbiter for Python. Messages go in and out encoded.

mod calls;
mod errors;
mod game;
mod reader;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        calls::{call, descriptors},
        game::Game,
        reader::GameReader,
    };
}
