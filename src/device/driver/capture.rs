//! CUDA's stream capture and graphs.

use super::api::{self, check, cuda, fetch};
use super::{Context, Stream};
use crate::device::base::Ptr;
use crate::error::Result;
use cudarc::driver::sys::{self, CUresult, CUstreamCaptureMode::*, CUstreamCaptureStatus};
use once_cell::sync::OnceCell;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::Arc;

/// The number of the stream's capture and the graph that it is building, if it has one.
pub fn under_way(stream: Stream) -> Result<Option<(u64, sys::CUgraph)>> {
    type Info = unsafe extern "C" fn(
        Stream,
        *mut CUstreamCaptureStatus,
        *mut u64,
        *mut sys::CUgraph,
        Ptr,
        Ptr,
    ) -> CUresult;
    // cudarc binds only a later version, which the first drivers for CUDA 12 lack.
    static INFO: OnceCell<Info> = OnceCell::new();
    let mut status = CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE;
    let (mut number, mut graph) = (0, null_mut());
    // SAFETY: that is the function's type, and the last two results are optional.
    unsafe {
        let find = || api::object().function("cuStreamGetCaptureInfo_v2");
        let info = INFO.get_or_try_init(|| {
            find().ok_or_else(|| failure!("the NVIDIA driver cannot tell of captures"))
        })?;
        check(info(stream, &mut status, &mut number, &mut graph, Ptr::NULL, Ptr::NULL))?;
    }
    Ok((status == CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_ACTIVE)
        .then_some((number, graph)))
}

/// Keeps a value until the graph and all that were made from it are destroyed, and their launches
/// have run.
///
/// # Safety
/// The graph is live.
pub unsafe fn attach<T: Send + Sync>(graph: sys::CUgraph, value: Arc<T>) -> Result {
    unsafe extern "C" fn release<T>(value: *mut c_void) {
        drop(unsafe { Arc::from_raw(value.cast::<T>()) });
    }
    let flags = sys::CUuserObject_flags::CU_USER_OBJECT_NO_DESTRUCTOR_SYNC as u32;
    let value = Arc::into_raw(value).cast_mut().cast();
    // SAFETY: CUDA calls `release` once, and the graph is live while it is captured.
    unsafe {
        let object =
            fetch(|object| cuda!(cuUserObjectCreate(object, value, Some(release::<T>), 1, flags)))?;
        let retained = check(cuda!(cuGraphRetainUserObject(graph, object, 1, 0)));
        retained.and(check(cuda!(cuUserObjectRelease(object, 1))))
    }
}

pub fn begin(stream: Stream) -> Result {
    // SAFETY: the stream is live. Other threads, and the caller's own allocations, are not held up
    // in this mode.
    check(unsafe { cuda!(cuStreamBeginCapture_v2(stream.raw(), CU_STREAM_CAPTURE_MODE_RELAXED)) })
}

pub fn end(gpu: &'static Context, stream: Stream) -> Result<Executable> {
    // SAFETY: the stream is live, and the executable has its own copy of the graph.
    unsafe {
        let graph = fetch(|graph| cuda!(cuStreamEndCapture(stream.raw(), graph)))?;
        let handle = fetch(|handle| cuda!(cuGraphInstantiateWithFlags(handle, graph, 0)));
        cuda!(cuGraphDestroy(graph));
        Ok(Executable { gpu, handle: Ptr::of(handle?) })
    }
}

/// Ends the stream's capture, if it has one, and keeps nothing.
pub fn abandon(stream: Stream) {
    // SAFETY: the stream is live.
    unsafe {
        let mut status = CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE;
        cuda!(cuStreamIsCapturing(stream.raw(), &mut status));
        if status != CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE
            && let Ok(graph) = fetch(|graph| cuda!(cuStreamEndCapture(stream.raw(), graph)))
        {
            cuda!(cuGraphDestroy(graph));
        }
    }
}

pub struct Executable {
    gpu: &'static Context,
    handle: Ptr,
}

impl Executable {
    pub fn launch(&self, current: Option<&'static Context>, stream: Stream) -> Result {
        let device = self.gpu.ordinal;
        ensure!(
            current == Some(self.gpu),
            "the graph is of device {device}, which is not current or has been reset"
        );
        // SAFETY: both are of the current context.
        check(unsafe { cuda!(cuGraphLaunch(self.handle.as_mut(), stream.raw())) })
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        // SAFETY: the handle is ours. Launches that are queued still run.
        self.gpu.while_current(|| unsafe { cuda!(cuGraphExecDestroy(self.handle.as_mut())) });
    }
}
