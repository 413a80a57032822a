//! Memory that is zero between a stream's kernels. It holds the counters by which the blocks of a
//! kernel find which of them finishes last, or the slots of `kernels/kaldi/handoff.cuh`.

use crate::device::base::Ptr;
use crate::device::driver::{Queue, Stream, cuda, fetch};
use crate::device::memory::pool;
use crate::error::Result;
use parking_lot::Mutex;
use std::collections::BTreeMap;

/// How many counters a kernel may use.
pub const COUNT: i64 = 4096;
pub const BYTES: usize = 128 << 10;
const _: () = assert!(COUNT as usize * size_of::<u32>() <= BYTES);

/// By context and stream.
static COUNTERS: Mutex<BTreeMap<(u64, Stream), Ptr>> = Mutex::new(BTreeMap::new());

/// A GPU queue's counters for `is_last_block`, which are zero between its kernels.
pub fn of(queue: Queue) -> Result<Ptr> {
    // SAFETY: the memory is as long as what is cleared.
    let zeroed = |counters| unsafe { queue.zero(counters, BYTES) }.map(|()| counters);
    // A graph may run beside the stream that it was recorded on, so it has its own.
    if let Some(recording) = queue.recording()? {
        let allocate = || zeroed(pool::allocate_for_graph(queue, BYTES)?);
        return recording.tickets.get_or_try_init(allocate).copied();
    }
    let key = (queue.gpu.expect("a GPU queue").id(), queue.stream.identity());
    let mut all = COUNTERS.lock();
    if let Some(&counters) = all.get(&key) {
        return Ok(counters);
    }
    // SAFETY: the context is current.
    let address = pool::making_room(|| fetch(|at| unsafe { cuda!(cuMemAlloc_v2(at, BYTES)) }))?;
    let counters = zeroed(Ptr(address as usize))?;
    all.insert(key, counters);
    Ok(counters)
}

/// Frees the counters of a stream that is about to be destroyed.
pub fn forget(queue: Queue) {
    let Some(gpu) = queue.gpu else { return };
    let Some(counters) = COUNTERS.lock().remove(&(gpu.id(), queue.stream.identity())) else {
        return;
    };
    // SAFETY: CUDA waits for the work that may still use them.
    gpu.while_current(|| unsafe { cuda!(cuMemFree_v2(counters.0 as u64)) });
}
