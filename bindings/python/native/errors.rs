//! Rust's failures as Python's exceptions.

use std::panic::{AssertUnwindSafe, catch_unwind};

use chess_arbiter::BadInput;
use pyo3::{exceptions::PyRuntimeError, prelude::*};

mod python {
    pyo3::import_exception!(chess_arbiter._errors, BadInput);
}

pub fn raised(bad: impl Into<BadInput>) -> PyErr {
    let bad = bad.into();
    python::BadInput::new_err((bad.message(), bad.reason(), bad.field().to_owned()))
}

/// PyO3's own exception for a panic would pass `except Exception`.
pub fn guarded<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let said = panic.downcast_ref::<String>().map_or("a panic", String::as_str);
        Err(PyRuntimeError::new_err(format!("a bug in Arbiter: {said}")))
    })
}
