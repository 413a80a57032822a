//! Choosing the back end, once for the process.

use super::{ContextGuard, api};
use crate::device::base::settings::{self, Device, warn};
use crate::error::{Position, Result};
use once_cell::sync::OnceCell;

#[derive(Clone, Copy, PartialEq)]
pub enum Backend {
    Cuda,
    Host,
}

impl Backend {
    pub fn get() -> Result<Self> {
        static CHOSEN: OnceCell<Backend> = OnceCell::new();
        CHOSEN.get_or_try_init(Self::choose).copied()
    }

    fn choose() -> Result<Self> {
        match settings::DEVICE.read()? {
            Device::Host => Ok(Self::Host),
            Device::Cuda => match api::start()? {
                Ok(()) => Ok(Self::Cuda),
                Err(absent) => Err(failure!("REKINDLE_DEVICE=cuda, but {absent}")),
            },
            Device::Auto => Ok(api::start()?.map_or_else(Self::fall_back, |()| Self::Cuda)),
        }
    }

    fn fall_back(absent: &str) -> Self {
        warn(&format!("{absent}, so running on the CPU (REKINDLE_DEVICE=host hides this)"));
        Self::Host
    }

    pub fn check_device(self, ordinal: i32) -> Result {
        let count = self.device_count()?;
        ensure!(
            (0..count).contains(&ordinal),
            "there is no device {ordinal}: the count is {count}",
            ordinal = Position(ordinal)
        );
        Ok(())
    }

    /// Makes a device the calling thread's current one, until the result is dropped.
    pub fn enter_device(self, ordinal: i32) -> Result<Option<ContextGuard>> {
        self.check_device(ordinal)?;
        (self == Self::Cuda).then(|| ContextGuard::device(ordinal)).transpose()
    }

    pub fn device_count(self) -> Result<i32> {
        if self == Self::Cuda { api::device_count() } else { Ok(1) }
    }
}
