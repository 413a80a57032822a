//! Choosing the back end, once for the process.

use super::{ContextGuard, api, context};
use crate::device::base::settings::{self, Device, warn};
use crate::error::{Position, Result};
use once_cell::sync::OnceCell;
use std::cell::Cell;

thread_local! {
    /// The thread's current device on the host back end.
    static HOST_DEVICE: Cell<i32> = const { Cell::new(0) };
}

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

    /// The calling thread's current device. This makes no context on it.
    #[inline]
    pub fn current_device(self) -> Result<i32> {
        if self == Self::Cuda { context::current_device() } else { Ok(HOST_DEVICE.get()) }
    }

    /// Makes a device the calling thread's current one.
    pub fn set_device(self, ordinal: i32) -> Result {
        self.check_device(ordinal)?;
        match self {
            Self::Cuda => context::set_device(ordinal)?,
            Self::Host => HOST_DEVICE.set(ordinal),
        }
        Ok(())
    }

    /// As [`Self::set_device`], until the result is dropped.
    pub fn enter_device(self, ordinal: i32) -> Result<DeviceGuard> {
        self.check_device(ordinal)?;
        Ok(match self {
            Self::Cuda => DeviceGuard::Cuda(ContextGuard::device(ordinal)?),
            Self::Host => DeviceGuard::Host { previous: HOST_DEVICE.replace(ordinal) },
        })
    }

    pub fn device_count(self) -> Result<i32> {
        if self == Self::Cuda { api::device_count() } else { Ok(settings::HOST_DEVICES.get()) }
    }
}

/// Brings back the device that was current, when dropped.
pub enum DeviceGuard {
    Cuda(ContextGuard),
    Host { previous: i32 },
}

impl Drop for DeviceGuard {
    fn drop(&mut self) {
        if let Self::Host { previous } = *self {
            HOST_DEVICE.set(previous);
        }
    }
}
