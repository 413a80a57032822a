//! Host memory that a GPU reaches directly. On the host back end it is plain memory.

use super::segment;
use super::users::Users;
use crate::device::recording::Recording;
use crate::device::{Backend, Cx, Ptr, Queue, cuda};
use crate::error::{Error, Kind, Result};
use cudarc::driver::sys;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Pinned,
    /// Pinned, and kept for reuse when freed, since pinning is slow and unpinning waits for the device.
    Cached,
    Managed,
}

struct Block {
    bytes: usize,
    sort: Sort,
    gpu: Option<&'static cuda::Context>,
    users: Users,
}

struct Blocks {
    allocated: BTreeMap<Ptr, Block>,
    freed: Vec<(Ptr, Block)>,
}

static BLOCKS: Mutex<Blocks> = Mutex::new(Blocks { allocated: BTreeMap::new(), freed: Vec::new() });

pub fn allocate(cx: &Cx, sort: Sort, bytes: isize) -> Result<Ptr> {
    ensure!(bytes >= 0, "cannot allocate {bytes} bytes");
    if bytes == 0 {
        return Ok(Ptr::NULL);
    }
    // Cached sizes go up in eighths of a power of two, so that similar requests meet.
    let grain =
        if sort == Sort::Cached { ((bytes as usize).next_power_of_two() / 8).max(512) } else { 1 };
    let (bytes, gpu) = ((bytes as usize).next_multiple_of(grain), cx.queue()?.gpu);
    let fits = |(_, block): &mut (Ptr, Block)| {
        (block.bytes, block.sort, block.gpu) == (bytes, sort, gpu) && block.users.forget_finished()
    };
    let cached = BLOCKS.lock().freed.extract_if(.., fits).next();
    let fresh = || from_system(gpu, sort, bytes);
    let ptr = cached
        .map_or_else(|| fresh().or_else(|_| empty().and_then(|()| fresh())), |(ptr, _)| Ok(ptr));
    let ptr = ptr.map_err(|error| match error.kind() {
        Kind::OutOfMemory => {
            Error::new(error.kind(), format!("out of pinned memory: {bytes} bytes were asked for"))
        }
        _ => error,
    })?;
    BLOCKS.lock().allocated.insert(ptr, Block { bytes, sort, gpu, users: Users::default() });
    Ok(ptr)
}

/// `sort` matters only for memory that the caller got from CUDA itself.
pub fn release(sort: Sort, ptr: Ptr) -> Result {
    let mut blocks = BLOCKS.lock();
    let Some(block) = blocks.allocated.remove(&ptr) else {
        ensure!(
            blocks.freed.iter().all(|freed| freed.0 != ptr),
            "the memory at {:#x} is already free",
            ptr.0
        );
        return match Backend::get()? {
            _ if ptr.is_null() => Ok(()),
            Backend::Host => to_system(None, sort, ptr),
            Backend::Cuda => {
                cuda::Context::current().map_or(Ok(()), |gpu| to_system(Some(gpu), sort, ptr))
            }
        };
    };
    let is_kept = block.sort == Sort::Cached;
    blocks.freed.push((ptr, block));
    if is_kept { Ok(()) } else { blocks.give_back(|block| block.sort != Sort::Cached) }
}

/// Keeps the block that holds this address, if there is one, from reuse until the queue's present work has run.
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
    if let Some((start, block)) = BLOCKS.lock().allocated.range_mut(..=ptr).next_back()
        && ptr.0 - start.0 < block.bytes
    {
        change(&mut block.users);
    }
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
            .try_for_each(|(ptr, block)| to_system(block.gpu, block.sort, ptr))
    }
}

fn from_system(gpu: Option<&cuda::Context>, sort: Sort, bytes: usize) -> Result<Ptr> {
    const PINNED: u32 = sys::CU_MEMHOSTALLOC_PORTABLE | sys::CU_MEMHOSTALLOC_DEVICEMAP;
    const MANAGED: u32 = sys::CUmemAttach_flags::CU_MEM_ATTACH_GLOBAL as u32;
    if gpu.is_none() {
        return segment::allocate(None, bytes);
    }
    // SAFETY: the context is current.
    cuda::capture::aside(|| match sort {
        Sort::Managed => cuda::fetch(|at| unsafe { sys::cuMemAllocManaged(at, bytes, MANAGED) })
            .map(|at| Ptr(at as usize)),
        _ => cuda::fetch(|at| unsafe { sys::cuMemHostAlloc(at, bytes, PINNED) }).map(Ptr::from),
    })
}

fn to_system(gpu: Option<&cuda::Context>, sort: Sort, ptr: Ptr) -> Result {
    match gpu.filter(|_| sort != Sort::Managed) {
        // SAFETY: nothing uses the memory any more.
        Some(gpu) => {
            gpu.tidy(|| unsafe { sys::cuMemFreeHost(ptr.as_mut()) }).map_or(Ok(()), cuda::check)
        }
        None => segment::free(gpu, ptr),
    }
}
