//! Noticing that this process is a forked child, which has neither its parent's threads nor its GPU.

use super::{State, host, pool};
use std::any::Any;
use std::cell::Cell;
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

#[ctor::ctor(unsafe)]
fn watch() {
    thread_local! {
        static HELD: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
    }
    extern "C" fn before() {
        let _ = HELD.try_with(|held| {
            held.set(Some(Box::new((State::live(), pool::arenas(), host::workers()))))
        });
    }
    extern "C" fn in_parent() {
        let _ = HELD.try_with(Cell::take);
    }
    extern "C" fn in_child() {
        FORKS.fetch_add(1, Relaxed);
        in_parent();
    }
    // SAFETY: the hooks only take and release locks under which nothing forks.
    unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) };
}
