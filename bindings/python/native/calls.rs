//! The referee's calls: an encoded request in, and an encoded reply out.

use std::{
    sync::{Arc, Mutex, OnceLock},
    time::{Duration, Instant},
};

use chess_arbiter::{Referee, bindings};
use pyo3::{prelude::*, types::PyBytes};

use crate::errors::{guarded, raised};

/// How often a long call takes the GIL to look for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// The proto file, as an encoded `FileDescriptorSet`.
#[pyfunction]
pub fn descriptors(py: Python<'_>) -> Bound<'_, PyBytes> {
    PyBytes::new(py, bindings::DESCRIPTORS)
}

#[pyfunction]
pub fn call(py: Python<'_>, method: &str, request: &[u8]) -> PyResult<Vec<u8>> {
    guarded(|| match is_brief(method, request) {
        true => bindings::call(&Referee::new(), method, request).map_err(raised),
        false => py.detach(|| call_until_signalled(method, request)),
    })
}

/// These take microseconds, which is far less than it may take to get the GIL back from a busy thread.
fn is_brief(method: &str, request: &[u8]) -> bool {
    request.len() < 2000
        && matches!(method, "ValidateMove" | "DescribePosition" | "ValidatePosition" | "CheckColor")
}

/// Ends with the exception of a signal's handler, if one raises any.
fn call_until_signalled(method: &str, request: &[u8]) -> PyResult<Vec<u8>> {
    let interruption = Arc::new(OnceLock::new());
    let last_look = Mutex::new(Instant::now());
    let referee = Referee::with_stop({
        let interruption = interruption.clone();
        move || {
            let mut last_look = last_look.lock().expect("only this call's thread asks");
            if last_look.elapsed() < SIGNAL_INTERVAL {
                return false;
            }
            let handled = Python::attach(|py| py.check_signals());
            *last_look = Instant::now();
            handled.is_err_and(|error| interruption.set(error).is_ok())
        }
    });
    let answered = bindings::call(&referee, method, request);
    match interruption.get() {
        Some(error) => Err(Python::attach(|py| error.clone_ref(py))),
        None => answered.map_err(raised),
    }
}
