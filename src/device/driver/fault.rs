//! The record in which a kernel reports a bad index.

use crate::device::base::Ptr;
use crate::device::base::kernels::FaultRecord;
use crate::error::Result;
use std::cell::Cell;
use std::ffi::CStr;

/// Where the host kernels that this thread starts report bad indices.
pub fn of_thread() -> Ptr {
    thread_local! {
        static RECORD: Cell<FaultRecord> = const { Cell::new(FaultRecord { operation: Ptr::NULL, index: 0, bound: 0 }) };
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
        let FaultRecord { operation, index, bound } = record.read_volatile();
        if operation.is_null() {
            return Ok(());
        }
        record.write_volatile(FaultRecord::default());
        let operation = CStr::from_ptr(operation.as_mut()).to_string_lossy();
        // No size is negative, so `refuse_weights` puts the complement of a row there.
        Err(match bound {
            ..0 => failure!(
                "row {} has a weight that is negative or not finite, or too few above 0, in {operation}",
                !bound
            ),
            _ => failure!("index {index} is out of range for size {bound}, in {operation}"),
        })
    }
}
