//! What lies behind the opaque `THCState`.

use super::allocator::{self, DeviceAllocator, GcHandler};
use super::generator::Generators;
use super::reserved::Reserved;
use super::{Cx, Ptr, choices, cuda, fork, pool};
use crate::error::Result;
use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, Ordering::Relaxed};

#[derive(Default)]
pub struct State {
    mark: AtomicU64,
    /// Names this state in each thread's choices. A shutdown gives it a new one.
    number: AtomicU64,
    /// The caller's choice, or null.
    pub chosen_allocator: AtomicPtr<DeviceAllocator>,
    pub gc_handler: Mutex<Option<GcHandler>>,
    pub kernel_peer_access: AtomicBool,
    pub(super) generators: OnceCell<Generators>,
    pub(super) reserved: Mutex<Reserved>,
    pub(super) peers: Mutex<HashMap<(i32, i32), bool>>,
}

const MARK: u64 = u64::from_le_bytes(*b"THCState");

fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Relaxed)
}

impl State {
    /// Every state that has not been freed.
    pub(super) fn live() -> std::sync::MutexGuard<'static, Vec<Ptr>> {
        static LIVE: std::sync::Mutex<Vec<Ptr>> = std::sync::Mutex::new(Vec::new());
        fork::lock(&LIVE)
    }

    pub fn create() -> *mut Self {
        let state = Box::into_raw(Box::new(Self {
            mark: MARK.into(),
            number: fresh_number().into(),
            ..Self::default()
        }));
        Self::live().push(state.into());
        state
    }

    /// # Safety
    /// No other call may be using the state.
    pub unsafe fn destroy(state: *mut Self) -> Result {
        if state.is_null() {
            return Ok(());
        }
        let mut live = Self::live();
        let place = live.iter().position(|&address| address == state.into());
        live.swap_remove(
            place.ok_or_else(|| {
                invalid!("the state is not one from THCState_alloc, or was freed")
            })?,
        );
        drop(live);
        // SAFETY: it was live, so `create` made it.
        unsafe { Box::from_raw(state) }.mark.store(0, Relaxed);
        choices::forget_stale();
        Ok(())
    }

    /// Whether an address, which need not be readable, is that of a state.
    pub fn is_live(state: *const Self) -> bool {
        Self::live().contains(&state.into())
    }

    pub(super) fn is_live_number(number: u64) -> bool {
        // SAFETY: a state leaves the list before it is freed.
        Self::live().iter().any(|state| unsafe { &*state.as_mut::<Self>() }.number() == number)
    }

    /// # Safety
    /// The pointer is null, or readable for as long as the result is used.
    pub unsafe fn from_raw<'a>(state: *const Self) -> Result<&'a Self> {
        ensure!(!state.is_null(), "the THCState is null");
        // SAFETY: as the caller promises.
        let state = unsafe { &*state };
        ensure!(
            state.mark.load(Relaxed) == MARK,
            "the state is not one from THCState_alloc, or was freed"
        );
        Ok(state)
    }

    pub(super) fn number(&self) -> u64 {
        self.number.load(Relaxed)
    }

    /// What storages and temporaries are allocated with.
    pub fn allocator(&self) -> &'static DeviceAllocator {
        // SAFETY: a caller's allocator outlives all that was allocated with it.
        unsafe { self.chosen_allocator.load(Relaxed).as_ref() }.unwrap_or_else(allocator::caching)
    }

    /// Callers that ask for the device's cache expect the host's with it.
    pub fn caches_pinned_memory(&self) -> bool {
        std::ptr::eq(self.chosen_allocator.load(Relaxed), allocator::caching())
    }
}

impl Cx {
    pub fn initialize(&self) -> Result {
        self.queue()?
            .gpu
            .map_or(Ok(()), |gpu| cuda::compiler::Nvrtc::get()?.target(gpu.architecture).map(drop))
    }

    pub fn shut_down(&self) -> Result {
        let state = self.state()?;
        state.number.store(fresh_number(), Relaxed);
        choices::forget_stale();
        let reserved = std::mem::take(&mut *state.reserved.lock());
        drop(reserved);
        state.allocator().empty_cache().and(pool::pinned::empty())
    }
}
