//! Choosing the back end, once for the process.

use super::{ContextGuard, api};
use crate::error::Result;
use once_cell::sync::OnceCell;
use std::io::Write;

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
        match std::env::var_os("REKINDLE_DEVICE").unwrap_or_default().to_string_lossy().as_ref() {
            "host" => Ok(Self::Host),
            "cuda" => match api::start()? {
                Ok(()) => Ok(Self::Cuda),
                Err(absent) => Err(failure!("REKINDLE_DEVICE=cuda, but {absent}")),
            },
            "" => Ok(api::start()?.map_or_else(Self::fall_back, |()| Self::Cuda)),
            other => Err(failure!("REKINDLE_DEVICE is `{other}`; it may be `cuda` or `host`")),
        }
    }

    fn fall_back(absent: &str) -> Self {
        let _ = writeln!(
            std::io::stderr(),
            "rekindle: {absent}, so running on the CPU (REKINDLE_DEVICE=host hides this)"
        );
        Self::Host
    }

    pub fn check_device(self, ordinal: i32) -> Result {
        let count = self.device_count()?;
        ensure!(
            (0..count).contains(&ordinal),
            "there is no device {ordinal}: the count is {count}"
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
