//! `THCDeviceAllocator`: our own, which is the cache, and calls to those of the caller.

use super::{Cx, Ptr, Queue, Stream, callback, cuda, pool};
use crate::error::{Error, Kind, Result};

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

/// A `void (*)(void *)` that frees unreachable tensors, and its argument.
#[derive(Clone, Copy)]
pub struct GcHandler {
    pub function: Ptr,
    pub data: Ptr,
}

impl GcHandler {
    pub fn collect(self) -> Result {
        // SAFETY: whoever installed the handler gave this function for this argument.
        unsafe { callback::call(self.function, &[self.data.0]) }.map(drop)
    }
}

/// The default allocator.
pub fn caching() -> &'static DeviceAllocator {
    extern "C" fn malloc(_: Ptr, data: Option<&mut Ptr>, bytes: usize, stream: Stream) -> i32 {
        let cx = Cx::ambient(c"malloc");
        let allocate =
            |queue| caching().allocate(&cx.with_queue(Queue { stream, ..queue }), Ptr::NULL, bytes);
        data.map_or(INVALID_VALUE, |data| {
            error_code(cx.queue().and_then(allocate).map(|ptr| *data = ptr))
        })
    }
    extern "C" fn free(_: Ptr, data: Ptr) -> i32 {
        error_code(pool::release_any(data))
    }
    extern "C" fn empty_cache(_: Ptr) -> i32 {
        error_code(pool::empty())
    }
    extern "C" fn cache_info(_: Ptr, device: i32, free: &mut usize, largest: &mut usize) -> i32 {
        let usage = pool::usage(device);
        (*free, *largest) = (*free + usage.free, usage.largest_free.max(*largest));
        0
    }
    static CACHING: std::sync::LazyLock<DeviceAllocator> =
        std::sync::LazyLock::new(|| DeviceAllocator {
            malloc: (malloc as *const ()).into(),
            realloc: Ptr::NULL,
            free: (free as *const ()).into(),
            empty_cache: (empty_cache as *const ()).into(),
            cache_info: (cache_info as *const ()).into(),
            state: Ptr::NULL,
        });
    &CACHING
}

/// `cudaErrorInvalidValue`
pub const INVALID_VALUE: i32 = 1;

/// The `cudaError_t` for an outcome. The runtime's codes are the driver's.
pub fn error_code(outcome: Result) -> i32 {
    match outcome.map_err(|error| error.kind()) {
        Ok(()) => 0,
        Err(Kind::Argument(_)) => INVALID_VALUE,
        Err(Kind::OutOfMemory) => cuda::OUT_OF_MEMORY,
        Err(Kind::Cuda(code)) => code,
        Err(Kind::Other) => 999,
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
            cuda::OUT_OF_MEMORY => Err(Error::new(Kind::OutOfMemory, "out of memory".into())),
            code => Err(Error::new(
                Kind::Cuda(code),
                format!("the device allocator failed with CUDA error {code}"),
            )),
        }
    }

    pub fn allocate(&self, cx: &Cx, context: Ptr, bytes: usize) -> Result<Ptr> {
        let queue = cx.queue()?;
        self.retrying(cx, bytes, || {
            if self.is_caching() || bytes == 0 {
                return pool::allocate(queue, bytes);
            }
            let mut data = Ptr::NULL;
            Self::call(
                self.malloc,
                &[context.0, Ptr::from(&raw mut data).0, bytes, queue.stream.0.0],
            )
            .map(|()| data)
        })
    }

    pub fn reallocate(
        &self,
        cx: &Cx,
        context: Ptr,
        old: Ptr,
        old_bytes: usize,
        bytes: usize,
    ) -> Result<Ptr> {
        let stream = cx.queue()?.stream;
        self.retrying(cx, bytes, || {
            let mut data = old;
            Self::call(
                self.realloc,
                &[context.0, Ptr::from(&raw mut data).0, old_bytes, bytes, stream.0.0],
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

    /// The bytes that are free in the system or in the cache, the total, and a guess at the largest block to be had.
    pub fn memory_info(&self, queue: Queue) -> Result<[usize; 3]> {
        let (free, total) = queue.memory_info()?;
        let (mut cached, mut largest) = (0, free);
        if !self.cache_info.is_null() {
            let results = [&raw mut cached, &raw mut largest].map(Ptr::from);
            Self::call(
                self.cache_info,
                &[self.state.0, queue.ordinal() as usize, results[0].0, results[1].0],
            )?;
        }
        Ok([free + cached, total, largest])
    }

    /// Allocates. When memory is short it empties the cache, then runs the caller's collector, and tries again.
    fn retrying(
        &self,
        cx: &Cx,
        bytes: usize,
        mut allocate: impl FnMut() -> Result<Ptr>,
    ) -> Result<Ptr> {
        for attempt in 0..3 {
            if attempt == 2 {
                let Some(handler) = cx.state_if_any()?.and_then(|state| *state.gc_handler.lock())
                else {
                    break;
                };
                handler.collect()?;
            }
            // Giving memory back waits for the device, which a capture cannot do.
            if attempt > 0 && cx.queue()?.recording()?.is_none() {
                self.empty_cache()?;
            }
            match allocate() {
                Err(error) if error.kind() == Kind::OutOfMemory => {}
                outcome => return outcome,
            }
        }
        let (queue, place) = (cx.queue()?, cx.place()?);
        let (free, cached) = (queue.memory_info()?.0, pool::usage(queue.ordinal()).cached);
        let sizes = format!(
            "{bytes} bytes were asked for, {free} are free and {cached} are held by the cache"
        );
        Err(Error::new(Kind::OutOfMemory, format!("out of memory on {place}: {sizes}")))
    }
}
