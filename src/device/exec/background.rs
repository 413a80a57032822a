//! Threads that compile kernels while the program goes on.
//!
//! NVRTC must not be running when its own exit handlers do. A thread's destructors come before all
//! of those, so one that started work waits for it as it ends. An exit handler does the same for
//! when another thread ends the process.

use crate::device::base::fork::{self, Mutex};
use crate::device::base::guest;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

/// Each with the fork count of the process that started it. A child has none of its parent's.
static WORKERS: Mutex<Vec<(u32, JoinHandle<()>)>> = Mutex::new(Vec::new());
/// How many times the workers have been asked to stop.
static STOPS: AtomicU64 = AtomicU64::new(0);

/// Starts a thread, and says whether it could. Work that has several parts should end once the
/// function that it is given returns true.
pub fn spawn(work: impl FnOnce(&dyn Fn() -> bool) + Send + 'static) -> bool {
    if !stops_at_exit() {
        return false;
    }
    let stops = STOPS.load(Relaxed);
    let builder = thread::Builder::new().name("rekindle-nvrtc".into());
    let run = move || work(&|| STOPS.load(Relaxed) != stops);
    let worker = guest::with_signals_blocked(|| builder.spawn(run));
    worker.map(|worker| WORKERS.lock().push((fork::count(), worker))).is_ok()
}

/// How many threads are at work.
pub fn running() -> usize {
    let mut workers = WORKERS.lock();
    workers.retain(|(_, worker)| !worker.is_finished());
    workers.len()
}

fn stops_at_exit() -> bool {
    struct Stopper;
    impl Drop for Stopper {
        fn drop(&mut self) {
            stop();
        }
    }
    thread_local! {
        static STOPPER: Stopper = const { Stopper };
    }
    static HAS_HANDLER: OnceLock<bool> = OnceLock::new();
    // SAFETY: the handler takes no arguments, and this library is never unloaded.
    STOPPER.try_with(|_| ()).is_ok()
        && *HAS_HANDLER.get_or_init(|| unsafe { libc::atexit(stop) } == 0)
}

/// Waits for the kernels that are being compiled.
extern "C" fn stop() {
    STOPS.fetch_add(1, Relaxed);
    let workers = std::mem::take(&mut *WORKERS.lock());
    for (forks, worker) in workers {
        if forks == fork::count() { drop(worker.join()) } else { std::mem::forget(worker) }
    }
}
