//! Carrying a storage's elements to the new block that a resize gave it.
//!
//! While a graph is recorded, a resize happens once, and so does its copy. But calls that were
//! recorded before it have the old address. If there are any, each replay first moves the elements
//! back to the old block, and moves them on again where the resize was.

use super::pool;
use crate::device::base::Ptr;
use crate::device::driver::Queue;
use crate::device::driver::recording::{Move, Recording};
use crate::error::Result;

/// # Safety
/// Both blocks are that long, and are in the queue's memory.
pub unsafe fn move_elements(queue: Queue, new: Ptr, old: Ptr, bytes: usize) -> Result {
    let recording = queue.recording()?;
    let outer = recording.as_ref().and_then(|recording| recording.outer_stream.get());
    let (Some(recording), Some(&stream)) = (&recording, outer) else {
        // Beside a capture that the caller began, no other stream is known to be in order.
        pool::note_use(old);
        pool::keep_contents(new);
        return unsafe { queue.copy(new, old, bytes) };
    };
    let outer = Queue { stream, ..queue };
    unsafe { outer.copy(new, old, bytes) }?;
    outer.wait();
    pool::keep_contents(new);
    if pool::is_used_by(recording, old) {
        recording.moves.lock().push(Move { old, new, bytes });
        unsafe { queue.copy(new, old, bytes) }?;
    }
    Ok(())
}

/// Call this before each replay.
///
/// # Safety
/// The queue is of the graph's device.
pub(in crate::device) unsafe fn move_back(recording: &Recording, queue: Queue) -> Result {
    let moves = recording.moves.lock().clone();
    moves
        .iter()
        .rev()
        .try_for_each(|&Move { old, new, bytes }| unsafe { queue.copy(old, new, bytes) })
}
