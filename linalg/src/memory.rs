//! Workspaces. Each allocation may fail, where those of `Vec` and faer would abort the process.

use crate::{Error, Result};
use faer::dyn_stack::{MemBuffer, StackReq};
use faer::prelude::*;
use once_cell::sync::Lazy;
use std::cell::Cell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

pub fn zeros(rows: usize, columns: usize) -> Result<Mat<f64>> {
    // Columns that are a multiple of this apart would compete for the same sets of the cache.
    const CONFLICTING_ROWS: usize = 128;
    let padding = if rows.is_multiple_of(CONFLICTING_ROWS) { 8 } else { 0 };
    let mut matrix = Mat::new();
    matrix.try_reserve(rows + padding, columns).map_err(|_| Error::OutOfMemory)?;
    matrix.resize_with(rows, columns, |_, _| 0.0);
    Ok(matrix)
}

pub fn copy_of(a: MatRef<f64>) -> Result<Mat<f64>> {
    let mut copy = zeros(a.nrows(), a.ncols())?;
    copy.copy_from(a);
    Ok(copy)
}

pub fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(length).map_err(|_| Error::OutOfMemory)?;
    vector.resize(length, value);
    Ok(vector)
}

pub fn workspace(request: StackReq) -> Result<MemBuffer> {
    MemBuffer::try_new(request).map_err(|_| Error::OutOfMemory)
}

/// Call this before any product or factorisation. It allocates this thread's packing buffer, and
/// falls back to one thread if the others might find no room for theirs.
///
/// faer's product allocates that buffer when a thread first needs it, and a second one if the
/// thread takes on another product while it waits. It aborts if it cannot.
pub fn prepare(threads: usize) -> Result<Par> {
    /// The smallest order of a product that faer packs.
    const PACKED_ORDER: usize = 17;
    static ALLOCATING: AtomicUsize = AtomicUsize::new(0);
    thread_local!(static HAS_BUFFER: Cell<bool> = const { Cell::new(false) });

    if !HAS_BUFFER.get() {
        let factor = zeros(PACKED_ORDER, PACKED_ORDER)?;
        let mut product = zeros(PACKED_ORDER, PACKED_ORDER)?;
        if has_room_for_buffers(ALLOCATING.fetch_add(1, SeqCst) + 1) {
            crate::product::assign(product.as_mut(), factor.as_ref(), factor.as_ref(), Par::Seq);
            HAS_BUFFER.set(true);
        }
        ALLOCATING.fetch_sub(1, SeqCst);
    }
    match threads {
        _ if !HAS_BUFFER.get() => Err(Error::OutOfMemory),
        2.. if has_room_for_buffers(2 * threads) => Ok(Par::rayon(threads)),
        _ => Ok(Par::Seq),
    }
}

/// The memory is never touched, so this costs only address space, and only for a moment.
fn has_room_for_buffers(count: usize) -> bool {
    /// What the buffer may take on a machine that reports little cache or none.
    const LEAST_BYTES: usize = 32 << 20;
    /// The buffer is twice the size of the machine's level 3 caches.
    static BYTES: Lazy<usize> = Lazy::new(|| (2 * level_3_bytes()).max(LEAST_BYTES));
    let request = StackReq::new::<u8>(*BYTES);
    let buffers = (0..count).map(|_| workspace(request)).collect::<Result<Vec<_>>>();
    std::hint::black_box(buffers).is_ok()
}

fn level_3_bytes() -> usize {
    let cache_of = |cpu: usize| {
        let directory = format!("/sys/devices/system/cpu/cpu{cpu}/cache/index3");
        let read = |name: &str| std::fs::read_to_string(format!("{directory}/{name}")).ok();
        let kibibytes: usize = read("size")?.trim().strip_suffix('K')?.parse().ok()?;
        Some((read("shared_cpu_list")?, kibibytes << 10))
    };
    HashMap::<_, _>::from_iter((0..).map_while(cache_of)).values().sum()
}
