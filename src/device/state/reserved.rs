//! What a state has reserved for its caller.

use super::SharedStream;
use crate::device::memory::Buffer;

use std::collections::HashMap;

#[derive(Default)]
pub(super) struct Reserved {
    /// By device and stream number.
    pub scratch: HashMap<(i32, i32), Buffer>,
    /// By number less one, then by device.
    pub streams: Vec<Vec<SharedStream>>,
    /// For each vendor library, beyond the first.
    pub more_handles: [i32; 2],
}

#[derive(Clone, Copy)]
pub enum Vendor {
    Blas,
    Sparse,
}
