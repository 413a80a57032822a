//! The choices that each state makes for itself. The environment gives the defaults.

use crate::device::base::settings::{DATA_ON_HOST, FLOAT_MATH, FUSE, FloatMath, TUNE, Tuning};
use crate::error::Result;
use crossbeam_utils::atomic::AtomicCell;

/// `None` leaves a choice to the environment.
#[derive(Default)]
pub struct Settings {
    float_math: AtomicCell<Option<FloatMath>>,
    tunes: AtomicCell<Option<bool>>,
    fuses: AtomicCell<Option<bool>>,
    gives_data_on_host: AtomicCell<Option<bool>>,
}

impl Settings {
    pub fn float_math(&self) -> FloatMath {
        self.float_math.load().unwrap_or_else(|| FLOAT_MATH.get())
    }

    pub fn set_float_math(&self, name: &[u8]) -> Result {
        let name = String::from_utf8_lossy(name);
        let unknown = |_| invalid!("the name is `{name}`; it may be auto, strict or tf32");
        self.float_math.store(Some(FLOAT_MATH.parse(&name).map_err(unknown)?));
        Ok(())
    }

    /// Whether a convolution's methods are timed, rather than chosen by their estimates.
    pub fn tunes(&self) -> bool {
        self.tunes.load().unwrap_or_else(|| TUNE.get() != Tuning::Off)
    }

    /// Whether pointwise calls may be held back outside a graph.
    #[inline]
    pub fn fuses(&self) -> bool {
        self.fuses.load().unwrap_or_else(|| FUSE.get())
    }

    /// Whether `Tensor_data` and `Storage_data` return a host copy.
    pub fn gives_data_on_host(&self) -> bool {
        self.gives_data_on_host.load().unwrap_or_else(|| DATA_ON_HOST.get())
    }

    pub fn set_gives_data_on_host(&self, gives: bool) {
        self.gives_data_on_host.store(Some(gives));
    }

    pub fn set_fuses(&self, fuses: bool) {
        self.fuses.store(Some(fuses));
    }

    pub fn set_tunes(&self, tunes: bool) {
        self.tunes.store(Some(tunes));
    }
}
