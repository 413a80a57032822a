//! The struct behind the opaque `THCState`, and its life.

use super::generator::Generators;
use super::peers::Peers;
use super::per_thread::{self, ThreadState};
use super::reserved::Reserved;
use super::settings::Settings;
use crate::device::base::Ptr;
use crate::device::base::fork::Mutex;
use crate::device::driver::{Backend, GpuInfo};
use crate::device::exec::nvrtc::Nvrtc;
use crate::device::memory::pressure::SoftLimit;
use crate::device::memory::{HostAllocator, MemoryPolicy, pinned};
use crate::error::Result;
use once_cell::sync::OnceCell;
use std::sync::atomic::{AtomicPtr, AtomicU64, Ordering::Relaxed};

#[derive(Default)]
#[repr(C)]
pub struct State {
    /// [`MARK`] until the state is freed.
    mark: AtomicU64,
    /// The address of [`LIVE`] in the copy of the engine that made the state.
    engine: Ptr,
    /// Names this state in each thread's table. A shutdown gives it a new one.
    number: AtomicU64,
    pub soft_limit: SoftLimit,
    padding: usize,
    /// Null, or the `THAllocator` that Lua's cutorch has stored here itself.
    pub host_allocator: AtomicPtr<HostAllocator>,
    pub memory: MemoryPolicy,
    pub peers: Peers,
    pub settings: Settings,
    generators: OnceCell<Generators>,
    pub(super) reserved: Mutex<Reserved>,
}

/// Where Torch7's `THCState` has `cudaHostAllocator`.
const _: () = assert!(std::mem::offset_of!(State, host_allocator) == 40);

const MARK: u64 = u64::from_le_bytes(*b"THCState");
const NOT_A_STATE: &str = "the state is not one from THCState_alloc, or was freed";

/// Every state that has not been freed.
static LIVE: Mutex<Vec<Ptr>> = Mutex::new(Vec::new());

fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Relaxed)
}

impl State {
    pub fn create() -> *mut Self {
        let state = Box::into_raw(Box::new(Self {
            mark: MARK.into(),
            engine: Ptr::of(&LIVE),
            number: fresh_number().into(),
            ..Self::default()
        }));
        LIVE.lock().push(Ptr::of(state));
        state
    }

    /// # Safety
    /// No other call may be using the state.
    pub unsafe fn destroy(state: *mut Self) -> Result {
        if state.is_null() {
            return Ok(());
        }
        let mut live = LIVE.lock();
        let place = live.iter().position(|&address| address == Ptr::of(state));
        live.swap_remove(place.ok_or_else(|| invalid!("{NOT_A_STATE}"))?);
        drop(live);
        // SAFETY: it was live, so `create` made it.
        unsafe { Box::from_raw(state) }.mark.store(0, Relaxed);
        Self::forget_stale_thread_states();
        Ok(())
    }

    /// Whether an address, which need not be readable, is that of a state.
    pub fn is_live(state: *const Self) -> bool {
        LIVE.lock().contains(&Ptr::of(state))
    }

    /// # Safety
    /// The pointer is null, or readable for as long as the result is used.
    #[inline]
    pub unsafe fn from_raw<'a>(state: *const Self) -> Result<&'a Self> {
        ensure!(!state.is_null(), "the THCState is null");
        // SAFETY: as the caller promises.
        let state = unsafe { &*state };
        ensure!(state.mark.load(Relaxed) == MARK, "{NOT_A_STATE}");
        // Another copy has its own streams and caches, which this one would silently bypass.
        ensure!(
            state.engine == Ptr::of(&LIVE),
            "the state is from another copy of Rekindle in this process; load only one"
        );
        Ok(state)
    }

    /// Chooses the back end, and makes sure that kernels can be compiled for one of the GPUs. It
    /// makes no context, since the program may have yet to pick its GPU.
    pub fn initialize(&self) -> Result {
        if Backend::get()? == Backend::Host {
            return Ok(());
        }
        let newest = GpuInfo::all()?.iter().map(|gpu| gpu.architecture).max();
        Nvrtc::get()?.target(newest.unwrap_or_default()).map(drop)
    }

    pub fn shut_down(&self) -> Result {
        self.number.store(fresh_number(), Relaxed);
        Self::forget_stale_thread_states();
        // The caller's allocator takes the scratch spaces back with no lock held.
        let reserved = std::mem::take(&mut *self.reserved.lock());
        drop(reserved);
        self.memory.allocator().empty_cache().and(pinned::empty())
    }

    pub fn generators(&self) -> Result<&Generators> {
        self.generators.get_or_try_init(Generators::new)
    }

    /// `None` if the calling thread has chosen nothing under this state.
    #[inline]
    pub(super) fn of_thread<R>(&self, read: impl FnOnce(&ThreadState) -> Option<R>) -> Option<R> {
        per_thread::read(self.number.load(Relaxed), read)
    }

    pub(super) fn update_thread<R>(&self, change: impl FnOnce(&mut ThreadState) -> R) -> R {
        if self.of_thread(|_| Some(())).is_none() {
            Self::forget_stale_thread_states();
        }
        per_thread::update(self.number.load(Relaxed), change)
    }

    /// Drops what this thread chose under states that have since been shut down or freed.
    fn forget_stale_thread_states() {
        // SAFETY: a state leaves the list before it is freed.
        let number_of = |state: &Ptr| unsafe { &*state.as_mut::<Self>() }.number.load(Relaxed);
        per_thread::retain(|number| LIVE.lock().iter().any(|state| number_of(state) == number));
    }
}
