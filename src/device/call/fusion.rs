//! When a call's maps may be held back for fusion.

use super::Cx;
use crate::device::driver::recording;
use crate::device::exec::fused::{self, Compile};
use crate::device::state::State;
use crate::error::Result;
use std::sync::atomic::Ordering::Relaxed;

impl Cx {
    /// Whether this call's maps may be held back, and if so when their kernels are compiled.
    #[inline]
    pub fn fusion(&self) -> Result<Option<Compile>> {
        let Some(state) = self.state_if_any()?.filter(|_| !self.has_taken_queue.get()) else {
            return Ok(None);
        };
        let gpu = self.gpu_info()?;
        let when = match recording::current() {
            Some(recording) => recording.fuses.load(Relaxed).then_some(Compile::Now),
            None => state.settings.fuses().then_some(Compile::WhenItRecurs),
        };
        Ok(when.filter(|_| gpu.is_none_or(|gpu| gpu.architecture >= fused::LEAST_ARCHITECTURE)))
    }

    /// Says that the caller is getting the current stream. It may then add work of its own to a
    /// graph at any time, so the rest of that graph's calls cannot be held back.
    pub fn share_stream(&self) -> Result<&State> {
        let state = self.state()?;
        if let Some(recording) = self.queue()?.recording()? {
            recording.fuses.store(false, Relaxed);
        }
        Ok(state)
    }
}
