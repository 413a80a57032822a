//! Which devices may reach which others' memory.

use crate::device::base::Place;
use crate::device::base::fork::Mutex;
use crate::device::driver::{Backend, peer};
use crate::error::{Position, Result};
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(Default)]
pub struct Peers {
    /// By device and peer.
    enabled: Mutex<HashMap<(i32, i32), bool>>,
    /// Whether kernels, and not only copies, may use a peer's memory.
    pub in_kernels: AtomicBool,
}

/// False if the hardware has no way between the two. The host back end's devices always have one.
fn switch(device: i32, peer: i32, enable: bool) -> Result<bool> {
    Ok(Backend::get()? == Backend::Host || peer::set_access(device, peer, enable)?)
}

impl Peers {
    /// The first question about a pair turns its access on, where the hardware allows.
    pub fn access(&self, device: i32, peer: i32) -> Result<bool> {
        let backend = Backend::get()?;
        backend.check_device(device).and(backend.check_device(peer))?;
        let mut enabled = self.enabled.lock();
        if device != peer && !enabled.contains_key(&(device, peer)) {
            enabled.insert((device, peer), switch(device, peer, true)?);
        }
        Ok(device == peer || enabled[&(device, peer)])
    }

    pub fn set_access(&self, device: i32, peer: i32, enable: bool) -> Result {
        if self.access(device, peer)? != enable {
            ensure!(
                device != peer,
                "device {device} always reaches its own memory",
                device = Position(device)
            );
            ensure!(
                switch(device, peer, enable)?,
                "device {device} cannot reach device {peer}",
                device = Position(device),
                peer = Position(peer)
            );
            self.enabled.lock().insert((device, peer), enable);
        }
        Ok(())
    }

    /// Whether the caller lets kernels at one place use memory at another.
    pub fn kernels_reach(&self, here: Place, there: Place) -> Result<bool> {
        match (here, there) {
            (Place::Device(device), Place::Device(peer)) if self.in_kernels.load(Relaxed) => {
                self.access(device, peer)
            }
            _ => Ok(false),
        }
    }
}
