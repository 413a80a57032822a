//! Whether this thread is holding calls back for fusion, and how to send them off. The calls
//! themselves are in `tensor/fusion`; this is all that the layers below it know of them.

use crate::error::Result;
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Set when any thread first holds a call. Until then, calls skip the thread-local lookup.
static EVER_HELD: AtomicBool = AtomicBool::new(false);

thread_local! {
    static SEND: Cell<Option<fn() -> Result>> = const { Cell::new(None) };
}

/// Says that the thread holds calls, which `send` would queue.
pub fn set_sender(send: fn() -> Result) {
    if !EVER_HELD.load(Relaxed) {
        EVER_HELD.store(true, Relaxed);
    }
    SEND.set(Some(send));
}

/// Queues whatever this thread is holding back.
#[inline]
pub fn flush() -> Result {
    if EVER_HELD.load(Relaxed) { SEND.take().map_or(Ok(()), |send| send()) } else { Ok(()) }
}
