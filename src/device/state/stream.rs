//! `THCStream`: a counted reference to a stream, in a struct that callers read, and may have made.

use crate::device::base::Ptr;
use crate::device::base::fork::Mutex;
use crate::device::driver::{
    AT_THREAD_END, Backend, Context, Queue, Stream, capture, cuda, fault, fetch,
};
use crate::device::exec::tickets;
use crate::device::memory::pool;
use crate::error::Result;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI32, Ordering};

/// `cudaStreamNonBlocking`
pub const NON_BLOCKING: i32 = 1;

#[repr(C)]
pub struct RawStream {
    stream: Stream,
    device: i32,
    refcount: AtomicI32,
}

/// The legacy stream of each device. These are not counted.
static DEFAULTS: [RawStream; 256] = {
    let mut all = [const { RawStream { stream: Stream::LEGACY, device: 0, refcount: AtomicI32::new(0) } };
        256];
    let mut device = 0;
    while device < all.len() {
        all[device].device = device as i32;
        device += 1;
    }
    all
};

/// The structs that we made. Any other is the caller's to destroy.
static OURS: Mutex<BTreeMap<Ptr, Queue>> = Mutex::new(BTreeMap::new());

#[derive(PartialEq)]
pub struct SharedStream(Ptr);

impl SharedStream {
    /// On the host a stream is only a name, since work is done when its call returns.
    /// It is made on the current device.
    pub fn new(flags: i32, priority: i32) -> Result<Self> {
        ensure!(
            flags & !NON_BLOCKING == 0,
            "{flags} is neither cudaStreamDefault nor cudaStreamNonBlocking"
        );
        let current = Queue::current(Stream::LEGACY)?;
        let mut raw = Box::new(RawStream {
            stream: Stream::LEGACY,
            device: current.ordinal(),
            refcount: 1.into(),
        });
        raw.stream = Stream(match current.gpu {
            // SAFETY: the context is current.
            Some(_) => Ptr::of(fetch(|made| unsafe {
                cuda!(cuStreamCreateWithPriority(made, flags as u32, priority))
            })?),
            None => Ptr::of(&raw const *raw),
        });
        let queue = Queue { stream: raw.stream, ..current };
        let raw = Ptr::of(Box::into_raw(raw));
        OURS.lock().insert(raw, queue);
        Ok(Self(raw))
    }

    pub fn default_of(device: i32) -> Result<Self> {
        Backend::get()?.check_device(device)?;
        Ok(Self(Ptr::of(&DEFAULTS[device as usize])))
    }

    /// Takes over one of the caller's references.
    ///
    /// # Safety
    /// The pointer is null or a live `THCStream`.
    pub unsafe fn from_raw(raw: *mut RawStream) -> Result<Self> {
        ensure!(!raw.is_null(), "the stream is null");
        Ok(Self(Ptr::of(raw)))
    }

    /// A new reference.
    ///
    /// # Safety
    /// As for [`Self::from_raw`].
    pub unsafe fn retained(raw: *mut RawStream) -> Result<Self> {
        unsafe { Self::from_raw(raw) }
            .map(|stream| Self::clone(&std::mem::ManuallyDrop::new(stream)))
    }

    pub fn as_raw(&self) -> *mut RawStream {
        self.0.as_mut()
    }

    pub fn into_raw(self) -> *mut RawStream {
        std::mem::ManuallyDrop::new(self).as_raw()
    }

    fn fields(&self) -> &RawStream {
        // SAFETY: the struct is live while this reference is.
        unsafe { &*self.as_raw() }
    }

    pub fn stream(&self) -> Stream {
        self.fields().stream
    }

    pub fn device(&self) -> i32 {
        self.fields().device
    }

    pub fn queue(&self) -> Result<Queue> {
        Queue::on_device(self.device(), self.stream())
    }
}

/// Gives up all that is kept for a stream that is about to be destroyed.
fn retire(queue: Queue) {
    pool::retire(queue);
    if let Some(gpu) = queue.gpu.filter(|gpu| gpu.is_alive()) {
        tickets::forget(queue);
        fault::retire(gpu, queue.stream);
    }
}

#[ctor::ctor(unsafe)]
fn retire_streams_of_ending_threads() {
    AT_THREAD_END.get_or_init(|| {
        || {
            let stream = Stream::PER_THREAD;
            Context::all().into_iter().for_each(|gpu| retire(Queue::on_gpu(gpu, stream)));
            for host_device in 0..Backend::Host.device_count().unwrap_or(0) {
                retire(Queue { gpu: None, stream, host_device });
            }
        }
    });
}

impl Clone for SharedStream {
    fn clone(&self) -> Self {
        if self.stream() != Stream::LEGACY {
            self.fields().refcount.fetch_add(1, Ordering::Relaxed);
        }
        Self(self.0)
    }
}

impl Drop for SharedStream {
    fn drop(&mut self) {
        if self.stream() == Stream::LEGACY
            || self.fields().refcount.fetch_sub(1, Ordering::AcqRel) != 1
        {
            return;
        }
        let Some(queue) = OURS.lock().remove(&self.0) else { return };
        if let Some(gpu) = queue.gpu {
            gpu.while_current(|| capture::abandon(queue.stream));
        }
        retire(queue);
        if let Some(gpu) = queue.gpu {
            // SAFETY: this was the last reference. The stream's queued work still runs.
            gpu.while_current(|| unsafe { cuda!(cuStreamDestroy_v2(queue.stream.raw())) });
        }
        // SAFETY: `new` made the box.
        drop(unsafe { Box::from_raw(self.as_raw()) });
    }
}
