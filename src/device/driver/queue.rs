//! Where work goes: a stream of a GPU, or the host's threads, which finish it before returning.

use super::api::{check, cuda};
use super::recording::{self, Recording};
use super::{Backend, Context, Event, GpuInfo, Stream, capture, fault};
use crate::device::base::Ptr;
use crate::error::Result;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy, PartialEq)]
pub struct Queue {
    pub gpu: Option<&'static Context>,
    pub stream: Stream,
    /// Which of the host back end's devices this is. 0 on a GPU.
    pub host_device: i32,
}

impl Queue {
    pub const HOST: Self = Self { gpu: None, stream: Stream::LEGACY, host_device: 0 };

    pub fn on_gpu(gpu: &'static Context, stream: Stream) -> Self {
        Self { gpu: Some(gpu), stream, host_device: 0 }
    }

    pub fn ordinal(self) -> i32 {
        self.gpu.map_or(self.host_device, |gpu| gpu.ordinal)
    }

    /// A stream of the calling thread's current device.
    #[inline]
    pub fn current(stream: Stream) -> Result<Self> {
        Ok(match Backend::get()? {
            Backend::Cuda => Self::on_gpu(Context::current()?, stream),
            host => Self { gpu: None, stream, host_device: host.current_device()? },
        })
    }

    /// A stream of any device.
    pub fn on_device(ordinal: i32, stream: Stream) -> Result<Self> {
        let _guard = Backend::get()?.enter_device(ordinal)?;
        Self::current(stream)
    }

    /// `None` on the host.
    pub fn gpu_info(self) -> Option<&'static GpuInfo> {
        self.gpu.map(|gpu| &gpu.info)
    }

    /// The graph that this queue's work goes into, if it is being recorded.
    pub fn recording(self) -> Result<Option<Arc<Recording>>> {
        if self.stream == Stream::LEGACY {
            return Ok(None);
        } else if self.gpu.is_none() {
            return Ok(recording::find(self.stream, 0));
        }
        let Some((capture, graph)) = capture::under_way(self.stream)? else { return Ok(None) };
        if let Some(recording) = recording::find(self.stream, capture) {
            return Ok(Some(recording));
        }
        let recording = recording::open(self.stream, capture);
        // SAFETY: the graph is live while it is being captured.
        unsafe { capture::attach(graph, recording.clone()) }.map(|()| Some(recording))
    }

    /// Call this before queueing anything that the host must wait for, or that it does itself.
    pub fn check_not_recording(self) -> Result {
        let Some(recording) = self.recording()? else { return Ok(()) };
        recording.refused.store(true, Relaxed);
        Err(failure!("this call waits for the device, so it cannot be recorded in a graph"))
    }

    /// Does a host queue's work, now or at each replay.
    pub(in crate::device) fn step(self, work: impl Fn() + Send + 'static) -> Result {
        self.try_step(move || {
            work();
            Ok(())
        })
    }

    /// As [`Self::step`], for work that may fail. That ends a replay.
    pub(in crate::device) fn try_step(self, work: impl Fn() -> Result + Send + 'static) -> Result {
        let Some(recording) = self.recording()? else { return work() };
        recording.host.steps.lock().push(Box::new(work));
        Ok(())
    }

    /// Where this queue's kernels report bad indices.
    pub(in crate::device) fn fault_record(self) -> Result<Ptr> {
        Ok(match (self.gpu, self.recording()?) {
            (Some(gpu), None) => fault::of_stream(gpu, self.stream)?,
            (Some(gpu), Some(graph)) => {
                graph.fault_record.get().map_or(gpu.fault_record_of_captures, |own| own.address())
            }
            (None, None) => fault::of_thread(),
            (None, Some(graph)) => graph.host.fault_record(),
        })
    }

    /// Reports a bad index that this queue's finished work has met. On the stream that the thread
    /// used last, this takes no lock and does not call the driver.
    #[inline]
    pub fn check_fault(self) -> Result {
        match self.gpu {
            Some(gpu) => fault::check_stream(gpu, self.stream),
            // SAFETY: a record lives as long as its thread or graph.
            None => unsafe { fault::report(self.fault_record()?) },
        }
    }

    /// Holds back this queue, and not the host, until the work that is now on another has run.
    pub fn wait_for(self, other: Self) -> Result {
        let work = other.gpu.and_then(|gpu| Event::after(gpu, other.stream));
        let (Some(gpu), Some(work)) = (self.gpu, work) else { return Ok(()) };
        gpu.while_current(|| work.delay(self.stream)).unwrap_or(Ok(()))
    }

    /// Queues a copy between any two of host and device memory.
    ///
    /// # Safety
    /// Both ranges are valid until the copy has run.
    pub unsafe fn copy(self, to: Ptr, from: Ptr, bytes: usize) -> Result {
        if bytes > 0 && self.gpu.is_some() {
            return check(unsafe {
                cuda!(cuMemcpyAsync(to.0 as u64, from.0 as u64, bytes, self.stream.raw()))
            });
        } else if bytes > 0 {
            self.step(move || unsafe { std::ptr::copy(from.as_mut::<u8>(), to.as_mut(), bytes) })?;
        }
        Ok(())
    }

    /// # Safety
    /// The range is this queue's memory.
    pub unsafe fn zero(self, to: Ptr, bytes: usize) -> Result {
        if bytes > 0 && self.gpu.is_some() {
            return check(unsafe {
                cuda!(cuMemsetD8Async(to.0 as u64, 0, bytes, self.stream.raw()))
            });
        } else if bytes > 0 {
            self.step(move || unsafe { to.as_mut::<u8>().write_bytes(0, bytes) })?;
        }
        Ok(())
    }

    /// Waits for the queued work. A bad index that it met is left for a later call to report.
    pub(in crate::device) fn wait(self) {
        if let Some(event) = self.gpu.and_then(|gpu| Event::after(gpu, self.stream)) {
            event.wait();
        }
    }

    /// Waits for the queued work, and reports a bad index that it met.
    pub fn synchronize(self) -> Result {
        self.check_not_recording()?;
        if self.gpu.is_some() {
            // SAFETY: the stream is the caller's current one.
            check(unsafe { cuda!(cuStreamSynchronize(self.stream.raw())) })?;
        }
        self.check_fault()
    }

    /// Lets `produce` queue work that writes up to 8 bytes to the address given, and waits for
    /// them. On a GPU they go straight to pinned memory, with no copy.
    pub fn receive(self, produce: impl FnOnce(Ptr) -> Result) -> Result<u64> {
        self.check_not_recording()?;
        let mut local = 0u64;
        let mailbox = self.gpu.map(Context::mailbox).transpose()?;
        let address = mailbox.as_ref().map_or(Ptr::of(&raw mut local), |mailbox| mailbox.address);
        produce(address)?;
        self.synchronize()?;
        // SAFETY: the slot is ours, and nothing is writing it any more.
        Ok(unsafe { address.as_mut::<u64>().read_volatile() })
    }
}
