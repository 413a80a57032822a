//! `THCDeviceAllocator`: our own, which is the cache, and calls to those of the caller.

use super::{Contents, GcHandler, callback, pool};
use crate::device::base::fork::Mutex;
use crate::device::base::{Place, Ptr};
use crate::device::driver::{INVALID_VALUE, OUT_OF_MEMORY, Queue, Stream, held};
use crate::error::{Error, Kind, Result};
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

/// Each function returns a `cudaError_t`.
#[repr(C)]
pub struct DeviceAllocator {
    /// `(context, void **data, size_t bytes, stream)`
    pub malloc: Ptr,
    /// `(context, void **data, size_t old_bytes, size_t bytes, stream)`, or null.
    pub realloc: Ptr,
    /// `(context, void *data)`
    pub free: Ptr,
    /// `(context)`, or null.
    pub empty_cache: Ptr,
    /// `(context, int device, size_t *cached_and_free, size_t *largest_block)`, or null.
    pub cache_info: Ptr,
    /// The context for storages that name none.
    pub state: Ptr,
}

/// What a state says about device memory.
#[derive(Default)]
pub struct MemoryPolicy {
    /// The caller's choice, or null.
    chosen_allocator: AtomicPtr<DeviceAllocator>,
    gc_handler: Mutex<Option<GcHandler>>,
}

impl MemoryPolicy {
    /// For calls without a state.
    pub fn without_state() -> &'static Self {
        static DEFAULT: MemoryPolicy = MemoryPolicy {
            chosen_allocator: AtomicPtr::new(std::ptr::null_mut()),
            gc_handler: Mutex::new(None),
        };
        &DEFAULT
    }

    /// What storages and temporaries are allocated with.
    pub fn allocator(&self) -> &'static DeviceAllocator {
        // SAFETY: the contract of `set_allocator`.
        unsafe { self.chosen_allocator.load(Relaxed).as_ref() }.unwrap_or_else(caching)
    }

    /// Null brings back the default.
    ///
    /// # Safety
    /// The allocator outlives all that is allocated with it, and its functions have the types that
    /// its fields describe.
    pub unsafe fn set_allocator(&self, allocator: *mut DeviceAllocator) {
        self.chosen_allocator.store(allocator, Relaxed);
    }

    /// Callers that ask for the device's cache expect the host's with it.
    pub fn caches_pinned_memory(&self) -> bool {
        std::ptr::eq(self.chosen_allocator.load(Relaxed), caching())
    }

    pub(super) fn gc_handler(&self) -> Option<GcHandler> {
        *self.gc_handler.lock()
    }

    pub fn set_gc_handler(&self, handler: Option<GcHandler>) {
        *self.gc_handler.lock() = handler;
    }
}

/// Who asks for device memory.
#[derive(Clone, Copy)]
pub struct Requester<'a> {
    /// Where the work that uses the memory goes.
    pub queue: Queue,
    pub place: Place,
    pub policy: &'a MemoryPolicy,
    pub contents: Contents,
}

impl Requester<'_> {
    /// A call on a device, without a state.
    pub fn on(queue: Queue) -> Self {
        Self {
            queue,
            place: Place::Device(queue.ordinal()),
            policy: MemoryPolicy::without_state(),
            contents: Contents::Kept,
        }
    }
}

/// The default allocator.
pub fn caching() -> &'static DeviceAllocator {
    extern "C" fn malloc(_: Ptr, data: Option<&mut Ptr>, bytes: usize, stream: Stream) -> i32 {
        let Some(data) = data else { return INVALID_VALUE };
        let allocate = |queue| caching().allocate(Requester::on(queue), Ptr::NULL, bytes);
        error_code(Queue::current(stream).and_then(allocate).map(|ptr| *data = ptr))
    }
    extern "C" fn free(_: Ptr, data: Ptr) -> i32 {
        error_code(pool::release_any(data))
    }
    extern "C" fn empty_cache(_: Ptr) -> i32 {
        error_code(pool::empty())
    }
    extern "C" fn cache_info(_: Ptr, device: i32, free: &mut usize, largest: &mut usize) -> i32 {
        let space = pool::free_space(device);
        (*free, *largest) = (*free + space.bytes, space.largest_block.max(*largest));
        0
    }
    static CACHING: std::sync::LazyLock<DeviceAllocator> =
        std::sync::LazyLock::new(|| DeviceAllocator {
            malloc: Ptr::of(malloc as *const ()),
            realloc: Ptr::NULL,
            free: Ptr::of(free as *const ()),
            empty_cache: Ptr::of(empty_cache as *const ()),
            cache_info: Ptr::of(cache_info as *const ()),
            state: Ptr::NULL,
        });
    &CACHING
}

/// The `cudaError_t` for an outcome. The runtime's codes are the driver's.
pub fn error_code(outcome: Result) -> i32 {
    match outcome.map_err(|error| error.kind()) {
        Ok(()) => 0,
        Err(Kind::Argument(_)) => INVALID_VALUE,
        Err(Kind::OutOfMemory) => OUT_OF_MEMORY,
        Err(Kind::Cuda(code)) => code,
        Err(Kind::NoConvergence | Kind::Other) => 999,
    }
}

impl DeviceAllocator {
    pub fn is_caching(&self) -> bool {
        std::ptr::eq(self, caching())
    }

    fn call(function: Ptr, arguments: &[usize]) -> Result {
        // SAFETY: the struct's owner gave functions of the types that its fields describe.
        match unsafe { callback::call(function, arguments) }? as i32 {
            0 => Ok(()),
            OUT_OF_MEMORY => Err(Error::new(Kind::OutOfMemory, "out of memory".into())),
            code => Err(Error::new(
                Kind::Cuda(code),
                format!("the device allocator failed with CUDA error {code}"),
            )),
        }
    }

    pub fn allocate(&self, requester: Requester, context: Ptr, bytes: usize) -> Result<Ptr> {
        let queue = requester.queue;
        self.retrying(requester, bytes, || {
            if self.is_caching() || bytes == 0 {
                return pool::allocate(queue, bytes, requester.contents);
            }
            let mut data = Ptr::NULL;
            Self::call(self.malloc, &[context.0, Ptr::of(&raw mut data).0, bytes, queue.stream.0.0])
                .map(|()| data)
        })
    }

    pub fn reallocate(
        &self,
        requester: Requester,
        context: Ptr,
        old: Ptr,
        old_bytes: usize,
        bytes: usize,
    ) -> Result<Ptr> {
        let stream = requester.queue.stream;
        self.retrying(requester, bytes, || {
            let mut data = old;
            Self::call(
                self.realloc,
                &[context.0, Ptr::of(&raw mut data).0, old_bytes, bytes, stream.0.0],
            )
            .map(|()| data)
        })
    }

    pub fn release(&self, context: Ptr, data: Ptr) -> Result {
        if self.is_caching() {
            pool::release_any(data)
        } else {
            Self::call(self.free, &[context.0, data.0])
        }
    }

    /// Empties its cache, and ours, which it may draw on.
    pub fn empty_cache(&self) -> Result {
        if !self.is_caching() && !self.empty_cache.is_null() {
            Self::call(self.empty_cache, &[self.state.0])?;
        }
        pool::empty()
    }

    /// The bytes that are free in the system or in the cache, the total, and a guess at the largest
    /// block to be had.
    pub fn memory_info(&self, queue: Queue) -> Result<[usize; 3]> {
        let (free, total) = queue.memory_info()?;
        let (mut cached, mut largest) = (0, free);
        if !self.cache_info.is_null() {
            let results = [&raw mut cached, &raw mut largest].map(|result| Ptr::of(result));
            Self::call(
                self.cache_info,
                &[self.state.0, queue.ordinal() as usize, results[0].0, results[1].0],
            )?;
        }
        Ok([free + cached, total, largest])
    }

    /// Allocates. When memory is short it empties the cache, then runs the caller's collector, and
    /// tries again.
    fn retrying(
        &self,
        requester: Requester,
        bytes: usize,
        mut allocate: impl FnMut() -> Result<Ptr>,
    ) -> Result<Ptr> {
        let Requester { queue, place, policy, .. } = requester;
        for attempt in 0..3 {
            if attempt == 2 {
                let Some(handler) = policy.gc_handler() else {
                    break;
                };
                handler.collect()?;
            }
            // Calls that are held back for fusion keep the memory of tensors that were freed.
            if attempt > 0 {
                held::flush()?;
            }
            // Giving memory back waits for the device, which a capture cannot do.
            if attempt > 0 && queue.recording()?.is_none() {
                self.empty_cache()?;
            }
            match allocate() {
                Err(error) if error.kind() == Kind::OutOfMemory => {}
                outcome => return outcome,
            }
        }

        let (free, cached) = (queue.memory_info()?.0, pool::usage(queue.ordinal()).cached);
        let sizes = format!(
            "{bytes} bytes were asked for, {free} are free and {cached} are held by the cache"
        );
        Err(Error::new(Kind::OutOfMemory, format!("out of memory on {place}: {sizes}")))
    }
}
