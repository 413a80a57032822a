//! What `THCudaCheck` and its kin make of the status that a caller's own call returned.

use super::argument;
use crate::device::driver;
use crate::error::Result;
use std::ffi::c_char;

pub fn of_cuda(code: i32) -> String {
    driver::explain(code)
}

pub fn of_cublas(status: i32) -> String {
    let meaning = match status {
        1 => "not initialized",
        3 => "allocation failed",
        7 => "invalid value",
        8 => "architecture mismatch",
        11 => "mapping error",
        13 => "execution failed",
        14 => "internal error",
        15 => "not supported",
        _ => "see cublasStatus_t",
    };
    format!("cublas runtime error ({status}): {meaning}")
}

pub fn of_cusparse(status: i32) -> String {
    let meaning = match status {
        1 => "not initialized",
        2 => "allocation failed",
        3 => "invalid value",
        4 => "architecture mismatch",
        5 => "mapping error",
        6 => "execution failed",
        7 => "internal error",
        8 => "matrix type not supported",
        9 => "zero pivot",
        10 => "not supported",
        _ => "see cusparseStatus_t",
    };
    format!("cusparse runtime error ({status}): {meaning}")
}

/// # Safety
/// `file` is null or a C string.
pub unsafe fn check(
    status: i32,
    explain: fn(i32) -> String,
    file: *const c_char,
    line: i32,
) -> Result {
    if status == 0 {
        return Ok(());
    }
    let file = String::from_utf8_lossy(unsafe { argument::text(file) }.unwrap_or_default());
    Err(failure!("{} at {file}:{line}", explain(status)))
}

/// # Safety
/// As for [`check`].
pub unsafe fn warn(code: i32, file: *const c_char, line: i32) {
    use std::io::Write;
    if let Err(error) = unsafe { check(code, of_cuda, file, line) } {
        let _ = writeln!(std::io::stderr(), "rekindle: warning: {}", error.message());
    }
}

/// For a function that returns 0 or an `errno`.
pub fn pthread(code: i32) -> Result {
    if code == 0 { Ok(()) } else { Err(failure!("{}", std::io::Error::from_raw_os_error(code))) }
}
