//! Surviving `fork`. The child has neither its parent's other threads nor its GPU, so it must find
//! no lock taken, and must be able to tell that it is a child.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{self, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

static FORKS: AtomicU32 = AtomicU32::new(0);

/// Shared by the threads that are inside any [`Mutex`], and taken alone by one that forks. Unlike
/// `parking_lot`'s, the standard locks can be released in the child, whose waiters are gone.
static GATE: RwLock<()> = RwLock::new(());

thread_local! {
    /// How many [`Mutex`]es this thread holds, and its share of the gate while it holds any.
    static DEPTH: Cell<u32> = const { Cell::new(0) };
    static SHARE: Slot<RwLockReadGuard<'static, ()>> = const { empty_slot() };
    static FORKING: Slot<RwLockWriteGuard<'static, ()>> = const { empty_slot() };
}

/// Without a destructor, so that it can be used while the thread ends.
type Slot<T> = std::mem::ManuallyDrop<Cell<Option<T>>>;

const fn empty_slot<T>() -> Slot<T> {
    Slot::new(Cell::new(None))
}

/// How many forks lie between the process that loaded the library and this one.
pub fn count() -> u32 {
    FORKS.load(Relaxed)
}

/// A mutex that no thread holds at the moment of a fork. Use it for all that the host back end
/// locks. Nothing may fork, or wait for another thread to take such a mutex, while holding one.
#[derive(Default)]
pub struct Mutex<T>(sync::Mutex<T>);

pub struct Guard<'a, T> {
    // The fields are dropped in this order.
    inner: sync::MutexGuard<'a, T>,
    _inside: InsideGate,
}

impl<T> Mutex<T> {
    pub const fn new(value: T) -> Self {
        Self(sync::Mutex::new(value))
    }

    pub fn lock(&self) -> Guard<'_, T> {
        let _inside = InsideGate::enter();
        Guard { inner: self.0.lock().unwrap_or_else(PoisonError::into_inner), _inside }
    }
}

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.inner
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.inner
    }
}

struct InsideGate;

impl InsideGate {
    /// A nested lock does not take the gate again, where it would wait behind a fork.
    fn enter() -> Self {
        if DEPTH.replace(DEPTH.get() + 1) == 0 {
            let share = GATE.read().unwrap_or_else(PoisonError::into_inner);
            SHARE.with(|slot| slot.set(Some(share)));
        }
        Self
    }
}

impl Drop for InsideGate {
    fn drop(&mut self) {
        if DEPTH.replace(DEPTH.get() - 1) == 1 {
            SHARE.with(|slot| slot.set(None));
        }
    }
}

#[ctor::ctor(unsafe)]
fn register_handlers() {
    extern "C" fn before() {
        let alone = GATE.write().unwrap_or_else(PoisonError::into_inner);
        FORKING.with(|slot| slot.set(Some(alone)));
    }
    extern "C" fn in_parent() {
        FORKING.with(|slot| slot.set(None));
    }
    extern "C" fn in_child() {
        FORKS.fetch_add(1, Relaxed);
        in_parent();
    }
    // SAFETY: the handlers only take and release the gate.
    unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) };
}
