//! Noticing that this process is a forked child, which has neither its parent's threads nor its GPU.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

static FORKS: AtomicU32 = AtomicU32::new(0);

/// How many forks lie between the process that loaded the library and this one.
pub fn count() -> u32 {
    FORKS.load(Relaxed)
}

/// For the locks that are held across a fork, so that no other thread is inside them. Unlike `parking_lot`'s, the
/// standard mutex can be released in the child, where the threads that waited for it are gone.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Called in the child.
pub(in crate::device) fn note_fork() {
    FORKS.fetch_add(1, Relaxed);
}
