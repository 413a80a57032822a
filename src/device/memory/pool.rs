//! The caching allocator. Freed memory is kept for later work on the same stream, which needs no
//! waiting.

use super::arena::{Arena, Contents, FreeSpace, Usage};
use super::{pinned, segment, users};
use crate::device::base::fork::Mutex;
use crate::device::base::{Ptr, guest};
use crate::device::driver::recording::{self, Recording};
use crate::device::driver::{Queue, relaxed_capture};
use crate::error::{Kind, Result};

use std::sync::Arc;

/// One for each CUDA context and each device of the host, the oldest first. A device that was reset
/// may give an address out again, and in this order it is the lost block that is freed first, never
/// the live one too early.
static ARENAS: Mutex<Vec<Arena>> = Mutex::new(Vec::new());

/// Memory for work on this queue; null for no bytes.
pub fn allocate(queue: Queue, bytes: usize, contents: Contents) -> Result<Ptr> {
    if bytes == 0 {
        return Ok(Ptr::NULL);
    }
    let (recording, mut arenas) = (queue.recording()?, ARENAS.lock());
    let place = arenas.iter().position(|arena| arena.serves(queue)).unwrap_or_else(|| {
        arenas.push(Arena::new(queue));
        arenas.len() - 1
    });
    // A graph's own stream ends with the recording, so its memory is that of the stream before.
    let outer = recording.as_ref().and_then(|recording| recording.outer_stream.get());
    let stream = outer.unwrap_or(&queue.stream).identity();
    arenas[place].allocate(stream, bytes, contents, recording.as_ref())
}

/// Memory that is a recording queue's alone until its graph is destroyed, and is then freed.
pub fn allocate_for_graph(queue: Queue, bytes: usize) -> Result<Ptr> {
    let ptr = allocate(queue, bytes, Contents::Kept)?;
    with_users(ptr, users::Users::forbid_reuse);
    release(ptr).map(|_| ptr)
}

/// Says that a block holds values between replays, so that the graph which is being recorded does
/// not reuse it once it is freed.
pub(super) fn keep_contents(ptr: Ptr) {
    if recording::current().is_some() {
        with_users(ptr, users::Users::forbid_reuse);
    }
}

/// Whether a graph's work may use the block that holds this address.
pub(super) fn is_used_by(recording: &Arc<Recording>, ptr: Ptr) -> bool {
    let mut is_used = false;
    with_users(ptr, |users| is_used = users.has_graph(recording));
    is_used
}

/// Takes memory back, and says whether it was ours. This works even after CUDA has shut down.
pub fn release(ptr: Ptr) -> Result<bool> {
    let mut arenas = ARENAS.lock();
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
    ARENAS.lock().iter_mut().rev().find_map(|arena| arena.users_of(ptr)).map(change).is_some()
}

/// Once freed, the block that holds this address is not reused until the work that this queue has
/// then has run.
pub fn record_stream(ptr: Ptr, queue: Queue) -> Result {
    let known = ptr.is_null()
        || ARENAS.lock().iter_mut().rev().any(|arena| arena.record_stream(ptr, queue));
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
    let found = ARENAS.lock().iter().rev().find_map(|arena| arena.segment_of(ptr));
    found.ok_or_else(|| invalid!("the memory at {:#x} is not from the caching allocator", ptr.0))
}

/// Call this before destroying a stream. Other streams get its memory once its work has run.
pub fn retire(queue: Queue) {
    ARENAS.lock().iter_mut().for_each(|arena| arena.retire(queue));
}

/// Gives every unused segment back to the system.
pub fn empty() -> Result {
    ARENAS.lock().iter_mut().try_for_each(Arena::empty)
}

/// Runs calls to the driver or a library that take device memory for themselves, and again with the
/// cache emptied if they fail. Out of memory, NVIDIA's libraries give all kinds of status.
pub fn making_room<R>(work: impl Fn() -> Result<R>) -> Result<R> {
    let attempt = || guest::on_full_stack(|| relaxed_capture(&work));
    attempt().or_else(|error| match error.kind() {
        Kind::Argument(_) => Err(error),
        _ => empty().and_then(|()| attempt()),
    })
}

/// Empties the cache if the GPU is nearly full. Call this before a library's work that loads
/// kernels or takes memory of its own, and that cannot be run twice.
pub fn leave_room_for_library(queue: Queue) -> Result {
    /// Several times what cuSOLVER or cuDNN takes at its first call.
    const HEADROOM: usize = 512 << 20;
    let is_tight = relaxed_capture(|| queue.memory_info())?.0 < HEADROOM;
    // Giving memory back waits for the device, which a capture cannot do.
    if is_tight && queue.recording()?.is_none() { empty() } else { Ok(()) }
}

/// Looks at a device's newest arena, if it has one.
fn of_device<R: Default>(device: i32, look: impl FnOnce(&mut Arena) -> R) -> R {
    let mut arenas = ARENAS.lock();
    arenas.iter_mut().rfind(|arena| arena.device == device).map(look).unwrap_or_default()
}

pub fn usage(device: i32) -> Usage {
    of_device(device, |arena| arena.usage)
}

pub fn free_space(device: i32) -> FreeSpace {
    of_device(device, Arena::free_space)
}

/// The device whose cache holds this address.
pub fn device_of(ptr: Ptr) -> Option<i32> {
    let arenas = ARENAS.lock();
    arenas.iter().rfind(|arena| arena.segment_of(ptr).is_some()).map(|arena| arena.device)
}
