//! When to ask a garbage-collected caller to free its dead tensors. Its collector sees only their
//! small handles, so it would not run by itself before the device was full.

use super::MemoryPolicy;
use crate::error::Result;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

/// Cutorch's figures: the first limit in bytes, the share of the limit that may survive a
/// collection, and the factor by which the limit grows if more does.
const FIRST_LIMIT: isize = 300_000_000;
const CROWDED: f64 = 0.8;
const GROWTH: f64 = 1.4;

/// The bytes in the process's device storages, and those that callers have reported.
static TOTAL: AtomicIsize = AtomicIsize::new(0);

/// Counts memory that was taken, or with a negative size given back.
pub fn count(bytes: isize) {
    // A storage may free memory that its caller allocated, and that was never counted.
    let add = |total: isize| Some(total.saturating_add(bytes).max(0));
    let _ = TOTAL.fetch_update(Relaxed, Relaxed, add);
}

/// The total above which one state's GC handler runs.
pub struct SoftLimit(AtomicIsize);

impl Default for SoftLimit {
    fn default() -> Self {
        Self(FIRST_LIMIT.into())
    }
}

impl SoftLimit {
    /// Runs the GC handler if this many more bytes would pass the limit.
    pub fn make_room(&self, policy: &MemoryPolicy, bytes: isize) -> Result {
        let limit = self.0.load(Relaxed);
        let needed = || TOTAL.load(Relaxed).saturating_add(bytes);
        if needed() <= limit {
            return Ok(());
        }
        let Some(handler) = policy.gc_handler() else { return Ok(()) };
        handler.collect()?;
        if needed() as f64 > CROWDED * limit as f64 {
            self.0.store((GROWTH * limit as f64) as isize, Relaxed);
        }
        Ok(())
    }
}
