//! Holds the library's global locks across `fork`, so that the child finds none of them taken.

use super::base::fork;
use super::exec::threads;
use super::memory::pool;
use super::state::State;
use std::any::Any;
use std::cell::Cell;

#[ctor::ctor(unsafe)]
fn register() {
    thread_local! {
        static HELD: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
    }
    extern "C" fn before() {
        let _ = HELD.try_with(|held| {
            held.set(Some(Box::new((State::live(), pool::arenas(), threads::workers()))))
        });
    }
    extern "C" fn in_parent() {
        let _ = HELD.try_with(Cell::take);
    }
    extern "C" fn in_child() {
        fork::note_fork();
        in_parent();
    }
    // SAFETY: the hooks only take and release locks under which nothing forks.
    unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) };
}
