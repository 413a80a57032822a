//! Host memory that a GPU reaches directly. On the host back end it is plain memory.

use super::segment;
use super::users::Users;
use crate::device::base::Ptr;
use crate::device::base::fork::Mutex;
use crate::device::driver::recording::Recording;
use crate::device::driver::{Backend, Context, Queue, check, cuda, fetch, relaxed_capture};
use crate::error::{Error, Kind, Result};
use cudarc::driver::sys;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum HostKind {
    Pinned,
    /// Pinned, and kept for reuse when freed, since pinning is slow and unpinning waits for the
    /// device.
    Cached,
    Managed,
}

struct Block {
    bytes: usize,
    kind: HostKind,
    gpu: Option<&'static Context>,
    users: Users,
}

struct Blocks {
    allocated: BTreeMap<Ptr, Block>,
    freed: Vec<(Ptr, Block)>,
}

static BLOCKS: Mutex<Blocks> = Mutex::new(Blocks { allocated: BTreeMap::new(), freed: Vec::new() });

pub fn allocate(queue: Queue, kind: HostKind, bytes: isize) -> Result<Ptr> {
    ensure!(bytes >= 0, "cannot allocate {bytes} bytes");
    if bytes == 0 {
        return Ok(Ptr::NULL);
    }
    // Cached sizes go up in eighths of a power of two, so that similar requests meet.
    let grain = if kind == HostKind::Cached {
        ((bytes as usize).next_power_of_two() / 8).max(512)
    } else {
        1
    };
    let (bytes, gpu) = ((bytes as usize).next_multiple_of(grain), queue.gpu);
    let fits = |(_, block): &mut (Ptr, Block)| {
        (block.bytes, block.kind, block.gpu) == (bytes, kind, gpu) && block.users.forget_finished()
    };
    // The block that was freed last, so that freeing and allocating again gives the same address.
    let mut blocks = BLOCKS.lock();
    let cached = blocks.freed.iter_mut().rposition(fits).map(|at| blocks.freed.remove(at));
    drop(blocks);
    let fresh = || from_system(gpu, kind, bytes);
    let ptr = cached
        .map_or_else(|| fresh().or_else(|_| empty().and_then(|()| fresh())), |(ptr, _)| Ok(ptr));
    let ptr = ptr.map_err(|error| match error.kind() {
        Kind::OutOfMemory => {
            Error::new(error.kind(), format!("out of pinned memory: {bytes} bytes were asked for"))
        }
        _ => error,
    })?;
    BLOCKS.lock().allocated.insert(ptr, Block { bytes, kind, gpu, users: Users::default() });
    Ok(ptr)
}

/// `kind` matters only for memory that the caller got from CUDA itself.
pub fn release(kind: HostKind, ptr: Ptr) -> Result {
    let mut blocks = BLOCKS.lock();
    let Some(block) = blocks.allocated.remove(&ptr) else {
        ensure!(
            blocks.freed.iter().all(|freed| freed.0 != ptr),
            "the memory at {:#x} is already free",
            ptr.0
        );
        return match Backend::get()? {
            _ if ptr.is_null() => Ok(()),
            Backend::Host => to_system(None, kind, ptr),
            Backend::Cuda => {
                Context::current().map_or(Ok(()), |gpu| to_system(Some(gpu), kind, ptr))
            }
        };
    };
    let is_kept = block.kind == HostKind::Cached;
    blocks.freed.push((ptr, block));
    if is_kept { Ok(()) } else { blocks.give_back(|block| block.kind != HostKind::Cached) }
}

/// Keeps the block that holds this address, if there is one, from reuse until the queue's present
/// work has run.
pub fn note_work(ptr: Ptr, queue: Queue) -> Result {
    match queue.recording()? {
        Some(recording) => keep_for(&recording, ptr),
        None => with_users(ptr, |users| users.add_work(queue)),
    }
    Ok(())
}

pub(super) fn keep_for(recording: &Arc<Recording>, ptr: Ptr) {
    with_users(ptr, |users| users.add_graph(recording));
}

fn with_users(ptr: Ptr, change: impl FnOnce(&mut Users)) {
    with_block(ptr, |block| change(&mut block.users));
}

/// Whether the address lies in managed memory that we allocated.
pub fn is_managed(ptr: Ptr) -> bool {
    with_block(ptr, |block| block.kind == HostKind::Managed).unwrap_or(false)
}

/// `None` if no block holds the address.
fn with_block<R>(ptr: Ptr, visit: impl FnOnce(&mut Block) -> R) -> Option<R> {
    let mut blocks = BLOCKS.lock();
    let (start, block) = blocks.allocated.range_mut(..=ptr).next_back()?;
    (ptr.0 - start.0 < block.bytes).then(|| visit(block))
}

pub fn empty() -> Result {
    BLOCKS.lock().give_back(|_| true)
}

impl Blocks {
    fn give_back(&mut self, which: impl Fn(&Block) -> bool) -> Result {
        let is_idle = |(_, block): &mut (Ptr, Block)| {
            which(block) && {
                block.users.wait();
                block.users.forget_finished()
            }
        };
        self.freed
            .extract_if(.., is_idle)
            .try_for_each(|(ptr, block)| to_system(block.gpu, block.kind, ptr))
    }
}

fn from_system(gpu: Option<&Context>, kind: HostKind, bytes: usize) -> Result<Ptr> {
    const PINNED: u32 = sys::CU_MEMHOSTALLOC_PORTABLE | sys::CU_MEMHOSTALLOC_DEVICEMAP;
    const MANAGED: u32 = sys::CUmemAttach_flags::CU_MEM_ATTACH_GLOBAL as u32;
    if gpu.is_none() {
        return segment::allocate(None, bytes);
    }
    // SAFETY: the context is current.
    relaxed_capture(|| match kind {
        HostKind::Managed => fetch(|at| unsafe { cuda!(cuMemAllocManaged(at, bytes, MANAGED)) })
            .map(|at| Ptr(at as usize)),
        _ => fetch(|at| unsafe { cuda!(cuMemHostAlloc(at, bytes, PINNED)) }).map(|at| Ptr::of(at)),
    })
}

fn to_system(gpu: Option<&Context>, kind: HostKind, ptr: Ptr) -> Result {
    match gpu.filter(|_| kind != HostKind::Managed) {
        // SAFETY: nothing uses the memory any more.
        Some(gpu) => gpu
            .while_current(|| unsafe { cuda!(cuMemFreeHost(ptr.as_mut())) })
            .map_or(Ok(()), check),
        None => segment::free(gpu, ptr),
    }
}
