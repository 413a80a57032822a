//! Where Kaldi's calls meet the order of its streams.

use crate::device::{Queue, Stream};
use crate::prelude::*;

/// Follows the launch of a kernel that checks indices. Kaldi waits for the GPU through the CUDA
/// runtime, so none of our calls that wait is going to report a bad one.
pub(super) fn report_faults(cx: &Cx) -> Result {
    if cx.profile.reports_faults_late { Ok(()) } else { cx.queue()?.synchronize() }
}

/// Makes the later work of every thread's stream wait for the earlier work of all. Any work on the
/// legacy stream does that, and a memset needs no compiling.
pub fn barrier(cx: &Cx) -> Result {
    let legacy = Queue { stream: Stream::LEGACY, ..cx.queue()? };
    cx.with_queue(legacy).zeroed_buffer(1).map(drop)
}
