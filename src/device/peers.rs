//! Which devices may reach which others' memory.

use super::{Backend, Cx, Place, cuda};
use crate::error::Result;
use std::sync::atomic::Ordering::Relaxed;

impl Cx {
    /// The first question about a pair turns its access on, where the hardware allows.
    pub fn peer_access(&self, device: i32, peer: i32) -> Result<bool> {
        let (backend, mut known) = (Backend::get()?, self.state()?.peers.lock());
        backend.check_device(device).and(backend.check_device(peer))?;
        if device != peer && !known.contains_key(&(device, peer)) {
            known.insert((device, peer), cuda::set_peer_access(device, peer, true)?);
        }
        Ok(device == peer || known[&(device, peer)])
    }

    pub fn set_peer_access(&self, device: i32, peer: i32, enable: bool) -> Result {
        if self.peer_access(device, peer)? != enable {
            ensure!(device != peer, "device {device} always reaches its own memory");
            ensure!(
                cuda::set_peer_access(device, peer, enable)?,
                "device {device} cannot reach device {peer}"
            );
            self.state()?.peers.lock().insert((device, peer), enable);
        }
        Ok(())
    }

    /// Whether the caller lets kernels at one place use memory at another.
    pub(super) fn kernels_reach(&self, here: Place, there: Place) -> Result<bool> {
        match (self.state_if_any()?, here, there) {
            (Some(state), Place::Device(device), Place::Device(peer))
                if state.kernel_peer_access.load(Relaxed) =>
            {
                self.peer_access(device, peer)
            }
            _ => Ok(false),
        }
    }
}
