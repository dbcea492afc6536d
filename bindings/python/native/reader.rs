//! The reader beneath `read_games`.

use chess_arbiter::{bindings, pb};
use prost::Message;
use pyo3::prelude::*;

use crate::errors::{guarded, raised};

#[pyclass]
pub struct GameReader(bindings::GameReader);

#[pymethods]
impl GameReader {
    #[new]
    fn new(request: &[u8]) -> PyResult<Self> {
        let request = pb::ValidateGamesRequest::decode(request).map_err(raised)?;
        bindings::GameReader::new(&request).map(Self).map_err(raised)
    }

    fn feed(&mut self, more: &Bound<'_, pyo3::types::PyString>) {
        self.0.feed(&more.to_string_lossy());
    }

    fn next_report(&mut self, is_whole: bool) -> PyResult<Option<Vec<u8>>> {
        guarded(|| Ok(self.0.next_report(is_whole).map_err(raised)?.map(|it| it.encode_to_vec())))
    }
}
