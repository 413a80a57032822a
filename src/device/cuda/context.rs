//! What we keep for each CUDA context: its loaded kernels and a little memory. We use the caller's current
//! context, and start afresh when the caller has reset the device.

use super::{capture, check, compiler, fetch};
use crate::device::kernels::{Driver, FaultRecord, INSTANCES};
use crate::device::{Kernel, Ptr, Queue, Stream, Variant, pool};
use crate::error::Result;
use cudarc::driver::sys::{self, CUdevice_attribute::*, CUfunction_attribute, CUresult};
use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use std::cell::Cell;
use std::collections::HashMap;
use std::ffi::{CStr, CString, c_void};
use std::ptr::null_mut;

/// Never freed, so the order in which a process shuts down does not matter.
pub struct Context {
    handle: Ptr,
    /// Changes when the device is reset, which the handle does not.
    id: u64,
    pub ordinal: i32,
    pub name: CString,
    pub multiprocessors: i64,
    /// The compute capability, as in 90.
    pub architecture: i32,
    /// In pinned memory.
    pub fault_record: Ptr,
    functions: Box<[OnceCell<Function>]>,
    mailboxes: Mutex<Vec<Ptr>>,
    tickets: Mutex<HashMap<Stream, Ptr>>,
}

impl PartialEq for Context {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Copy)]
struct Function {
    handle: Ptr,
    threads: i32,
    /// How many of its blocks the card holds at once.
    resident_blocks: i64,
}

/// The newest last.
static CONTEXTS: Mutex<Vec<&'static Context>> = Mutex::new(Vec::new());

fn id_of(handle: Ptr) -> Result<u64> {
    // SAFETY: the driver checks the handle. Null means the current context.
    fetch(|id| unsafe { sys::cuCtxGetId(handle.as_mut(), id) })
}

pub(super) fn primary(ordinal: i32) -> Result<sys::CUcontext> {
    // SAFETY: the driver checks the ordinal. The reference is never released.
    fetch(|handle| unsafe { sys::cuDevicePrimaryCtxRetain(handle, ordinal) })
}

impl Context {
    /// Counters that [`Self::tickets`] gives.
    pub const TICKETS: i64 = 4096;

    pub fn current() -> Result<&'static Self> {
        thread_local! {
            static LAST_USED: Cell<Option<&'static Context>> = const { Cell::new(None) };
        }
        super::check_not_forked()?;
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
            let stale = Ptr::from(fetch(|handle| sys::cuCtxGetCurrent(handle))?);
            let known = CONTEXTS
                .lock()
                .iter()
                .rfind(|context| context.handle == stale)
                .map(|context| context.ordinal);
            let ordinal =
                known.or_else(|| fetch(|device| sys::cuCtxGetDevice(device)).ok()).unwrap_or(0);
            check(sys::cuCtxSetCurrent(primary(ordinal)?))?;
        }
        id_of(Ptr::NULL)
    }

    fn new(id: u64) -> Result<Self> {
        // SAFETY: the context is current.
        let (handle, ordinal) =
            unsafe { (fetch(|h| sys::cuCtxGetCurrent(h))?, fetch(|d| sys::cuCtxGetDevice(d))?) };
        let attribute =
            |which| fetch(|value| unsafe { sys::cuDeviceGetAttribute(value, which, ordinal) });
        let mut name = [0u8; 256];
        check(unsafe {
            sys::cuDeviceGetName(name.as_mut_ptr().cast(), name.len() as i32, ordinal)
        })?;
        let fault_record = pinned_page()?;
        Ok(Self {
            handle: handle.into(),
            id,
            ordinal,
            name: CStr::from_bytes_until_nul(&name).unwrap_or_default().into(),
            multiprocessors: attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?.into(),
            architecture: 10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?
                + attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
            fault_record,
            functions: (0..INSTANCES * Driver::MOST_VARIANTS).map(|_| OnceCell::new()).collect(),
            mailboxes: Mutex::new(slots(fault_record).skip(1).collect()),
            tickets: Mutex::default(),
        })
    }

    /// False once the device has been reset or CUDA has shut down.
    pub fn is_alive(&self) -> bool {
        super::check_not_forked().is_ok() && id_of(self.handle).is_ok_and(|id| id == self.id)
    }

    /// Runs driver calls on what belongs to this context, from any thread and at any time. If the context is gone,
    /// so is all that belonged to it, and nothing is run.
    pub fn tidy<R>(&self, work: impl FnOnce() -> R) -> Option<R> {
        let _current = self.is_alive().then(|| Visit::context(self.handle.as_mut()).ok())??;
        Some(capture::aside(work))
    }

    fn function(&self, kernel: Kernel, variant: Variant) -> Result<&Function> {
        let variants = kernel.family.driver.on_gpu().1;
        let number =
            variants.iter().position(|&v| v == variant).expect("a variant of the kernel's driver");
        let slot = &self.functions
            [(kernel.family.first + kernel.instance) * Driver::MOST_VARIANTS + number];
        slot.get_or_try_init(|| {
            pool::making_room(|| {
                self.load(compiler::Entry {
                    family: kernel.family,
                    instance: kernel.instance,
                    variant,
                })
            })
        })
    }

    fn load(&self, entry: compiler::Entry) -> Result<Function> {
        let image = compiler::image(entry, self.architecture)?;
        let threads = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
        // SAFETY: the image is the compiler's own, and the context is current.
        unsafe {
            let module = fetch(|module| sys::cuModuleLoadData(module, image.as_ptr().cast()))?;
            let handle = fetch(|function| {
                sys::cuModuleGetFunction(function, module, entry.name().as_ptr())
            })?;
            // A kernel's launch bound is its block size.
            let threads = fetch(|value| sys::cuFuncGetAttribute(value, threads, handle))?;
            let each = fetch(|blocks| {
                sys::cuOccupancyMaxActiveBlocksPerMultiprocessor(blocks, handle, threads, 0)
            })?;
            Ok(Function {
                handle: handle.into(),
                threads,
                resident_blocks: i64::from(each) * self.multiprocessors,
            })
        }
    }

    /// How many blocks of a kernel the card runs at once.
    pub fn resident_blocks(&self, kernel: Kernel, variant: Variant) -> Result<i64> {
        Ok(self.function(kernel, variant)?.resident_blocks)
    }

    pub fn launch(
        &self,
        stream: Stream,
        kernel: Kernel,
        variant: Variant,
        blocks: i64,
        args: *const c_void,
    ) -> Result {
        ensure!(
            blocks <= i32::MAX.into(),
            "the operands are too large: they need {blocks} blocks of threads"
        );
        if blocks <= 0 {
            return Ok(());
        }
        let Function { handle, threads, .. } = *self.function(kernel, variant)?;
        let mut parameters = [args.cast_mut(), kernel.functor_bytes().cast_mut()];
        let (grid, block, parameters) = (blocks as u32, threads as u32, parameters.as_mut_ptr());
        // SAFETY: the driver copies both structs before it returns.
        check(unsafe {
            sys::cuLaunchKernel(
                handle.as_mut(),
                grid,
                1,
                1,
                block,
                1,
                1,
                0,
                stream.raw(),
                parameters,
                null_mut(),
            )
        })
    }

    /// [`Self::TICKETS`] counters for `is_last_block`, which are zero between kernels of this stream.
    pub fn tickets(&'static self, stream: Stream) -> Result<Ptr> {
        const BYTES: usize = 4 * Context::TICKETS as usize;
        let queue = Queue { gpu: Some(self), stream };
        // SAFETY: the memory is as long as what is cleared.
        let zeroed = |counters| unsafe { queue.zero(counters, BYTES) }.map(|()| counters);
        // A graph may run beside the stream that it was recorded on.
        if let Some(recording) = queue.recording()? {
            return recording
                .tickets
                .get_or_try_init(|| zeroed(pool::allocate_for_graph(queue, BYTES)?))
                .copied();
        }
        let mut tickets = self.tickets.lock();
        if let Some(&counters) = tickets.get(&stream.identity()) {
            return Ok(counters);
        }
        // SAFETY: the context is current.
        let counters =
            pool::making_room(|| fetch(|address| unsafe { sys::cuMemAlloc_v2(address, BYTES) }))?;
        let counters = zeroed(Ptr(counters as usize))?;
        tickets.insert(stream.identity(), counters);
        Ok(counters)
    }

    pub fn forget_tickets(&self, stream: Stream) {
        let Some(counters) = self.tickets.lock().remove(&stream) else { return };
        // SAFETY: CUDA waits for the work that may still use them.
        self.tidy(|| unsafe { sys::cuMemFree_v2(counters.0 as u64) });
    }

    pub fn mailbox(&'static self) -> Result<Mailbox> {
        loop {
            if let Some(address) = self.mailboxes.lock().pop() {
                return Ok(Mailbox { address, owner: self });
            }
            // CUDA's own thread returns a graph's mailbox, so the lock is not held while CUDA is called.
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
        let page = capture::aside(|| {
            fetch(|at| sys::cuMemHostAlloc(at, PAGE, sys::CU_MEMHOSTALLOC_DEVICEMAP))
        })?;
        page.cast::<u8>().write_bytes(0, PAGE);
        Ok(page.into())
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

/// Makes another device current until dropped.
pub struct Visit(());

impl Visit {
    pub fn to(ordinal: i32) -> Result<Self> {
        Self::context(primary(ordinal)?)
    }

    fn context(handle: sys::CUcontext) -> Result<Self> {
        // SAFETY: the handle is the driver's own.
        check(unsafe { sys::cuCtxPushCurrent_v2(handle) }).map(Self)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        // SAFETY: `context` pushed a context. This fails only once CUDA has shut down.
        let _: CUresult = unsafe { sys::cuCtxPopCurrent_v2(&mut null_mut()) };
    }
}
