//! The caching allocator. Freed memory is kept for later work on the same stream, which needs no waiting.

use super::arena::{Arena, Usage};
use super::{pinned, segment, users};
use crate::device::base::{Ptr, fork};
use crate::device::driver::recording::{self, Recording};
use crate::device::driver::{Queue, relaxed_capture};
use crate::error::{Kind, Result};

use std::sync::{Arc, Mutex, MutexGuard};

/// One for each CUDA context and one for the host, the oldest first. A device that was reset may give an address
/// out again, and in this order it is the lost block that is freed first, never the live one too early.
pub(in crate::device) fn arenas() -> MutexGuard<'static, Vec<Arena>> {
    static ARENAS: Mutex<Vec<Arena>> = Mutex::new(Vec::new());
    fork::lock(&ARENAS)
}

/// Memory for work on this queue; null for no bytes.
pub fn allocate(queue: Queue, bytes: usize) -> Result<Ptr> {
    if bytes == 0 {
        return Ok(Ptr::NULL);
    }
    let (recording, mut arenas) = (queue.recording()?, arenas());
    let place = arenas.iter().position(|arena| arena.gpu == queue.gpu).unwrap_or_else(|| {
        arenas.push(Arena::new(queue.gpu));
        arenas.len() - 1
    });
    arenas[place].allocate(queue.stream.identity(), bytes, recording.as_ref())
}

/// Memory that is a recording queue's alone until its graph is destroyed, and is then freed.
pub fn allocate_for_graph(queue: Queue, bytes: usize) -> Result<Ptr> {
    let ptr = allocate(queue, bytes)?;
    with_users(ptr, users::Users::forbid_reuse);
    release(ptr).map(|_| ptr)
}

/// Takes memory back, and says whether it was ours. This works even after CUDA has shut down.
pub fn release(ptr: Ptr) -> Result<bool> {
    let mut arenas = arenas();
    if ptr.is_null() || arenas.iter_mut().any(|arena| arena.release(ptr)) {
        return Ok(true);
    }
    let is_ours = arenas.iter().any(|arena| arena.is_alive() && arena.segment_of(ptr).is_some());
    ensure!(!is_ours, "{:#x} is not the start of an allocation, or is already free", ptr.0);
    Ok(false)
}

/// Also frees what the caller got from `cudaMalloc` (on the host, `malloc`) and gave to a storage.
pub fn release_any(ptr: Ptr) -> Result {
    if release(ptr)? { Ok(()) } else { segment::free_foreign(ptr) }
}

/// Says whether the address is in a block that is allocated.
fn with_users(ptr: Ptr, change: impl FnOnce(&mut users::Users)) -> bool {
    arenas().iter_mut().rev().find_map(|arena| arena.users_of(ptr)).map(change).is_some()
}

/// Once freed, the block that holds this address is not reused until the work that this queue has then has run.
pub fn record_stream(ptr: Ptr, queue: Queue) -> Result {
    let known = ptr.is_null() || with_users(ptr, |users| users.add_stream(queue));
    ensure!(known, "the memory at {:#x} is not from the caching allocator", ptr.0);
    Ok(())
}

/// Says that the running call may give this memory to a kernel. If that call is being recorded, the
/// memory is kept for the graph.
#[inline]
pub fn note_use(ptr: Ptr) {
    if let Some(recording) = recording::current() {
        keep_for(&recording, ptr);
    }
}

/// Keeps the block that holds this address, if there is one, for as long as a graph lives.
#[cold]
fn keep_for(recording: &Arc<Recording>, ptr: Ptr) {
    if !with_users(ptr, |users| users.add_graph(recording)) {
        pinned::keep_for(recording, ptr);
    }
}

/// The start and the length of the system's allocation that holds this address.
pub fn segment_of(ptr: Ptr) -> Result<(Ptr, usize)> {
    let found = arenas().iter().rev().find_map(|arena| arena.segment_of(ptr));
    found.ok_or_else(|| invalid!("the memory at {:#x} is not from the caching allocator", ptr.0))
}

/// Call this before destroying a stream. Its memory goes back to the system as it becomes free.
pub fn retire(queue: Queue) {
    arenas().iter_mut().for_each(|arena| arena.retire(queue));
}

/// Gives every unused segment back to the system.
pub fn empty() -> Result {
    arenas().iter_mut().try_for_each(Arena::empty)
}

/// Runs driver calls that take device memory for themselves, and again with the cache emptied if there was none.
pub fn making_room<R>(work: impl Fn() -> Result<R>) -> Result<R> {
    match relaxed_capture(&work) {
        Err(error) if error.kind() == Kind::OutOfMemory => {
            empty().and_then(|()| relaxed_capture(&work))
        }
        outcome => outcome,
    }
}

pub fn usage(device: i32) -> Usage {
    let mut arenas = arenas();
    let on_gpu =
        arenas.iter().rposition(|arena| arena.gpu.is_some_and(|gpu| gpu.ordinal == device));
    let on_host = || (device == 0 && arenas.len() == 1 && arenas[0].gpu.is_none()).then_some(0);
    on_gpu.or_else(on_host).map(|place| arenas[place].usage()).unwrap_or_default()
}
