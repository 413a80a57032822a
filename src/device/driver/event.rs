//! A CUDA event.

use super::api::{check, cuda, fetch};
use super::{Context, Stream, capture};
use crate::device::base::Ptr;
use crate::error::Result;
use cudarc::driver::sys::{self, CUresult};

pub struct Event {
    gpu: &'static Context,
    handle: Ptr,
}

impl Event {
    /// Marks the end of the work queued so far. `None` means that there is nothing to wait for.
    pub fn after(gpu: &'static Context, stream: Stream) -> Option<Self> {
        const WITHOUT_TIMING: u32 = sys::CUevent_flags::CU_EVENT_DISABLE_TIMING as u32;
        // SAFETY: the stream's context is current.
        let record = || unsafe {
            if !matches!(capture::under_way(stream), Ok(None)) {
                return None;
            }
            let event =
                fetch(|event| cuda!(cuEventCreate(event, WITHOUT_TIMING))).and_then(|handle| {
                    let event = Self { gpu, handle: Ptr::of(handle) };
                    check(cuda!(cuEventRecord(handle, stream.raw()))).map(|()| event)
                });
            event.inspect_err(|_| _ = cuda!(cuStreamSynchronize(stream.raw()))).ok()
        };
        gpu.while_current(record).flatten()
    }

    pub fn has_passed(&self) -> bool {
        // SAFETY: the event is ours.
        self.gpu.while_current(|| unsafe { cuda!(cuEventQuery(self.handle.as_mut())) })
            != Some(CUresult::CUDA_ERROR_NOT_READY)
    }

    /// Holds back a stream of the current context, and not the host, until the event has passed.
    pub fn delay(&self, stream: Stream) -> Result {
        // SAFETY: the event is ours, and the driver checks the stream.
        check(unsafe { cuda!(cuStreamWaitEvent(stream.raw(), self.handle.as_mut(), 0)) })
    }

    pub fn wait(&self) {
        // SAFETY: the event is ours.
        self.gpu.while_current(|| unsafe { cuda!(cuEventSynchronize(self.handle.as_mut())) });
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // SAFETY: the event is ours.
        self.gpu.while_current(|| unsafe { cuda!(cuEventDestroy_v2(self.handle.as_mut())) });
    }
}
