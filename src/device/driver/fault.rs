//! The record in which a kernel reports bad input.

use crate::device::base::Ptr;
use crate::device::base::kernels::{FAULT_BAD_WEIGHTS, FaultRecord};
use crate::error::Result;
use std::cell::Cell;
use std::ffi::CStr;

/// Where the host kernels that this thread starts report bad indices.
pub fn of_thread() -> Ptr {
    const EMPTY: FaultRecord = FaultRecord { operation: Ptr::NULL, kind: 0, index: 0, bound: 0 };
    thread_local! {
        static RECORD: Cell<FaultRecord> = const { Cell::new(EMPTY) };
    }
    RECORD.with(|record| Ptr::of(record.as_ptr()))
}

/// Reports, once, a bad index that a finished kernel met.
///
/// # Safety
/// The record is live.
pub unsafe fn report(record: Ptr) -> Result {
    let record = record.as_mut::<FaultRecord>();
    // SAFETY: as the caller promises, and `operation` is a symbol's name.
    unsafe {
        let FaultRecord { operation, kind, index, bound } = record.read_volatile();
        if operation.is_null() {
            return Ok(());
        }
        record.write_volatile(FaultRecord::default());
        let operation = CStr::from_ptr(operation.as_mut()).to_string_lossy();
        Err(match kind as usize {
            FAULT_BAD_WEIGHTS => failure!(
                "row {index} has a weight that is negative or not finite, or too few above 0, in \
                 {operation}"
            ),
            _ => failure!("index {index} is out of range for size {bound}, in {operation}"),
        })
    }
}
