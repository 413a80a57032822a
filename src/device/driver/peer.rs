//! Memory of other devices and other processes.

use super::api::{check, cuda, fetch};
use super::context::{self, ContextGuard};
use crate::device::base::Ptr;
use crate::error::Result;
use cudarc::driver::sys::CUresult;

/// Lets one device reach another's memory, or stops it. False if the hardware has no such way.
pub fn set_access(device: i32, peer: i32, enable: bool) -> Result<bool> {
    use CUresult::*;
    // SAFETY: the driver checks the ordinals, and the handle is its own.
    unsafe {
        if fetch(|can| cuda!(cuDeviceCanAccessPeer(can, device, peer)))? == 0 {
            return Ok(false);
        }
        let (peer, _current) = (context::primary(peer)?, ContextGuard::device(device)?);
        match if enable {
            cuda!(cuCtxEnablePeerAccess(peer, 0))
        } else {
            cuda!(cuCtxDisablePeerAccess(peer))
        } {
            CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED | CUDA_ERROR_PEER_ACCESS_NOT_ENABLED => Ok(true),
            CUDA_ERROR_TOO_MANY_PEERS => Ok(false),
            other => check(other).map(|()| true),
        }
    }
}

/// Closes memory that another process shared.
pub fn close_shared_memory(device: i32, data: Ptr) -> Result {
    let _current = ContextGuard::device(device)?;
    // SAFETY: the driver checks the address.
    check(unsafe { cuda!(cuIpcCloseMemHandle(data.0 as u64)) })
}
