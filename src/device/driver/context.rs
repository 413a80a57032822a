//! What we keep for each CUDA context: its loaded kernels and a little memory. We use the caller's
//! current context, and start afresh when the caller has reset the device.

use super::api::{check, check_not_forked, cuda, fetch, relaxed_capture};
use super::{Function, GpuInfo};
use crate::device::base::Ptr;
use crate::device::base::kernels::{Driver, FaultRecord, INSTANCES};
use crate::error::Result;
use cudarc::driver::sys::{self, CUresult};
use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use std::cell::Cell;

use std::ptr::null_mut;

/// Never freed, so the order in which a process shuts down does not matter.
pub struct Context {
    handle: Ptr,
    /// Changes when the device is reset, which the handle does not.
    id: u64,
    pub ordinal: i32,
    pub info: GpuInfo,
    /// Where the kernels of graphs that the caller captured report bad indices, in pinned memory.
    pub(super) fault_record_of_captures: Ptr,
    /// A slot for each variant of each kernel instance, filled when that is first launched.
    pub(in crate::device) functions: Box<[OnceCell<Function>]>,
    mailboxes: Mutex<Vec<Ptr>>,
}

impl PartialEq for Context {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The newest last.
static CONTEXTS: Mutex<Vec<&'static Context>> = Mutex::new(Vec::new());

fn id_of(handle: Ptr) -> Result<u64> {
    // SAFETY: the driver checks the handle. Null means the current context.
    fetch(|id| unsafe { cuda!(cuCtxGetId(handle.as_mut(), id)) })
}

pub(super) fn primary(ordinal: i32) -> Result<sys::CUcontext> {
    // SAFETY: the driver checks the ordinal. The reference is never released.
    fetch(|handle| unsafe { cuda!(cuDevicePrimaryCtxRetain(handle, ordinal)) })
}

impl Context {
    pub fn current() -> Result<&'static Self> {
        thread_local! {
            static LAST_USED: Cell<Option<&'static Context>> = const { Cell::new(None) };
        }
        check_not_forked()?;
        let id = id_of(Ptr::NULL).or_else(|_| Self::activate())?;
        if let Some(context) = LAST_USED.get().filter(|context| context.id == id) {
            return Ok(context);
        }
        let mut known = CONTEXTS.lock();
        if !known.iter().any(|context| context.id == id) {
            known.push(Box::leak(Box::new(Self::new(id)?)));
        }
        LAST_USED.set(known.iter().copied().find(|context| context.id == id));
        Ok(LAST_USED.get().expect("it was just found"))
    }

    /// Does what the runtime does when a thread has no context, or one that was reset.
    fn activate() -> Result<u64> {
        // SAFETY: these calls take no memory of ours.
        unsafe {
            let stale = Ptr::of(fetch(|handle| cuda!(cuCtxGetCurrent(handle)))?);
            let known = CONTEXTS
                .lock()
                .iter()
                .rfind(|context| context.handle == stale)
                .map(|context| context.ordinal);
            let ordinal =
                known.or_else(|| fetch(|device| cuda!(cuCtxGetDevice(device))).ok()).unwrap_or(0);
            check(cuda!(cuCtxSetCurrent(primary(ordinal)?)))?;
        }
        id_of(Ptr::NULL)
    }

    fn new(id: u64) -> Result<Self> {
        // SAFETY: the context is current.
        let (handle, ordinal) = unsafe {
            (fetch(|h| cuda!(cuCtxGetCurrent(h)))?, fetch(|d| cuda!(cuCtxGetDevice(d)))?)
        };
        let page = pinned_page()?;
        Ok(Self {
            handle: Ptr::of(handle),
            id,
            ordinal,
            info: GpuInfo::of_device(ordinal)?,
            fault_record_of_captures: page,
            functions: (0..INSTANCES * Driver::MOST_VARIANTS).map(|_| OnceCell::new()).collect(),
            mailboxes: Mutex::new(slots(page).skip(1).collect()),
        })
    }

    /// Those that this process has used, with any that have been reset since.
    pub fn all() -> Vec<&'static Self> {
        if check_not_forked().is_ok() { CONTEXTS.lock().clone() } else { Vec::new() }
    }

    /// Unique in the process, also across resets.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// False once the device has been reset or CUDA has shut down.
    pub fn is_alive(&self) -> bool {
        check_not_forked().is_ok() && id_of(self.handle).is_ok_and(|id| id == self.id)
    }

    /// Runs driver calls on what belongs to this context, from any thread and at any time. If the
    /// context is gone, so is all that belonged to it, and nothing is run.
    pub fn while_current<R>(&self, work: impl FnOnce() -> R) -> Option<R> {
        let _current =
            self.is_alive().then(|| ContextGuard::context(self.handle.as_mut()).ok())??;
        Some(relaxed_capture(work))
    }

    pub fn mailbox(&'static self) -> Result<Mailbox> {
        loop {
            if let Some(address) = self.mailboxes.lock().pop() {
                return Ok(Mailbox { address, owner: self });
            }
            // CUDA's own thread returns a graph's mailbox, so the lock is not held while CUDA is
            // called.
            let page = pinned_page()?;
            self.mailboxes.lock().extend(slots(page));
        }
    }
}

const PAGE: usize = 4096;
const SLOT: usize = 64;
const _: () = assert!(size_of::<FaultRecord>() <= SLOT);

/// Zeroed host memory that kernels can write.
fn pinned_page() -> Result<Ptr> {
    // SAFETY: the memory is as long as what is cleared.
    unsafe {
        let page = relaxed_capture(|| {
            fetch(|at| cuda!(cuMemHostAlloc(at, PAGE, sys::CU_MEMHOSTALLOC_DEVICEMAP)))
        })?;
        page.cast::<u8>().write_bytes(0, PAGE);
        Ok(Ptr::of(page))
    }
}

fn slots(page: Ptr) -> impl Iterator<Item = Ptr> {
    (page.0..page.0 + PAGE).step_by(SLOT).map(Ptr)
}

/// A slot of pinned memory for a kernel's scalar result.
pub struct Mailbox {
    pub address: Ptr,
    owner: &'static Context,
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.owner.mailboxes.lock().push(self.address);
    }
}

/// The calling thread's current device, or 0 if it has none. This makes no context.
pub(super) fn current_device() -> Result<i32> {
    check_not_forked()?;
    // SAFETY: the driver has started.
    Ok(fetch(|device| unsafe { cuda!(cuCtxGetDevice(device)) }).unwrap_or(0))
}

/// As `cudaSetDevice`.
pub(super) fn set_device(ordinal: i32) -> Result {
    // SAFETY: the handle is the driver's own.
    check(unsafe { cuda!(cuCtxSetCurrent(primary(ordinal)?)) })
}

/// Makes another device current until dropped.
pub struct ContextGuard(());

impl ContextGuard {
    pub fn device(ordinal: i32) -> Result<Self> {
        Self::context(primary(ordinal)?)
    }

    fn context(handle: sys::CUcontext) -> Result<Self> {
        // SAFETY: the handle is the driver's own.
        check(unsafe { cuda!(cuCtxPushCurrent_v2(handle)) }).map(Self)
    }
}

impl Drop for ContextGuard {
    fn drop(&mut self) {
        // SAFETY: `context` pushed a context. This fails only once CUDA has shut down.
        let _: CUresult = unsafe { cuda!(cuCtxPopCurrent_v2(&mut null_mut())) };
    }
}
