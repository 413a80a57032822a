//! The host back end's threads.

use crate::device::base::fork::{self, Mutex};
use crate::device::base::guest;
use crate::error::Result;
use rayon::ThreadPool;

use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// Element steps below which handing work to another thread costs more than it saves.
const WORTH_A_THREAD: i64 = 1 << 16;

/// 0 until the caller sets it.
static THREADS: AtomicUsize = AtomicUsize::new(0);

pub fn cores() -> usize {
    static CORES: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

pub fn threads() -> usize {
    match THREADS.load(Relaxed) {
        0 => cores(),
        chosen => chosen,
    }
}

/// 0 means one for each core.
pub fn set_threads(count: usize) {
    THREADS.store(count, Relaxed);
}

/// The threads, and the fork count of the process that started them.
static POOL: Mutex<Option<(u32, Arc<ThreadPool>)>> = Mutex::new(None);

/// The threads, unless there is to be only one or they cannot be started.
fn pool() -> Option<Arc<ThreadPool>> {
    let (count, forks) = (threads(), fork::count());
    if count == 1 {
        return None;
    }
    let mut slot = POOL.lock();
    // A forked child has the parent's pool, but none of its threads.
    std::mem::forget(slot.take_if(|(made_after, _)| *made_after != forks));
    if slot.as_ref().is_none_or(|(_, pool)| pool.current_num_threads() != count) {
        let builder = rayon::ThreadPoolBuilder::new()
            .num_threads(count)
            .thread_name(|n| format!("rekindle-{n}"));
        *slot = guest::with_signals_blocked(|| builder.build())
            .ok()
            .map(|pool| (forks, Arc::new(pool)));
    }
    slot.as_ref().map(|(_, pool)| pool.clone())
}

/// Calls `work` on ranges that cover `0..items`, each item costing about `cost` element steps.
pub fn in_parallel(items: i64, cost: i64, work: &(dyn Fn(i64, i64) + Sync)) {
    let pieces = (items.saturating_mul(cost) / WORTH_A_THREAD).min(items).min(8 * threads() as i64);
    let Some(pool) = (pieces > 1).then(pool).flatten() else { return work(0, items) };
    let bound = |piece: i64| (i128::from(items) * i128::from(piece) / i128::from(pieces)) as i64;
    let next = AtomicI64::new(0);
    let take_pieces = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        taken
            .take_while(|&piece| piece < pieces)
            .for_each(|piece| work(bound(piece), bound(piece + 1)));
    };
    // The caller works too, so the time that the others take to wake is not lost.
    pool.in_place_scope(|scope| {
        (1..pieces.min(pool.current_num_threads() as i64))
            .for_each(|_| scope.spawn(|_| take_pieces()));
        take_pieces();
    });
}

/// As [`in_parallel`], one item at a time, for work that may fail. Returns one of the errors.
pub fn try_in_parallel(items: i64, cost: i64, work: &(dyn Fn(i64) -> Result + Sync)) -> Result {
    let failure = OnceLock::new();
    in_parallel(items, cost, &|begin, end| {
        if let Err(error) = (begin..end).try_for_each(work) {
            let _ = failure.set(error);
        }
    });
    failure.into_inner().map_or(Ok(()), Err)
}

/// Runs work that uses rayon itself on these threads, and tells it how many there are.
pub fn in_pool<R: Send>(work: impl FnOnce(usize) -> R + Send) -> R {
    match pool() {
        Some(pool) => pool.install(|| work(pool.current_num_threads())),
        None => work(1),
    }
}
