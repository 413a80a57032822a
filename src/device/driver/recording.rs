//! Work that is recorded for a graph instead of run: by CUDA's stream capture, whoever began it, or
//! on the host as a list of steps. A `Recording` lives as long as its graph, and the pool keeps the
//! graph's memory until then.

use super::{Mailbox, Stream, fault};
use crate::device::base::Ptr;
use crate::device::base::fork::Mutex;
use crate::device::base::kernels::FaultRecord;
use crate::error::Result;
use once_cell::sync::OnceCell;
use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};

/// One stream's part of a graph. CUDA drops it on a thread of its own, where no CUDA call is
/// allowed.
#[derive(Default)]
pub struct Recording {
    /// Whether a call was left out.
    pub(in crate::device) refused: AtomicBool,
    /// Whether pointwise calls may be held back, which needs us to see all that is recorded.
    pub(in crate::device) fuses: AtomicBool,
    /// The stream that was current before the recording began, unless the caller began the capture.
    pub(in crate::device) outer_stream: OnceCell<Stream>,
    /// The storages that a resize moved after the graph had used them, in order.
    pub(in crate::device) moves: Mutex<Vec<Move>>,
    pub(in crate::device) tickets: OnceCell<Ptr>,
    pub(in crate::device) replay_number: OnceCell<(Ptr, Option<Mailbox>)>,
    /// On a GPU, unless the caller began the capture.
    pub(in crate::device) fault_record: OnceCell<Arc<fault::Record>>,
    pub(in crate::device) host: HostRecording,
}

#[derive(Default)]
pub(in crate::device) struct HostRecording {
    pub steps: Mutex<Vec<Box<dyn Fn() -> Result + Send>>>,
    fault: [AtomicU64; size_of::<FaultRecord>().div_ceil(8)],
    pub replays: AtomicU32,
}

impl HostRecording {
    pub fn fault_record(&self) -> Ptr {
        Ptr::of(self.fault.as_ptr())
    }
}

#[derive(Clone, Copy)]
pub(in crate::device) struct Move {
    pub old: Ptr,
    pub new: Ptr,
    pub bytes: usize,
}

struct Open {
    stream: Stream,
    /// CUDA's number for the capture, or 0 on the host.
    capture: u64,
    recording: Weak<Recording>,
}

static OPEN: Mutex<Vec<Open>> = Mutex::new(Vec::new());

/// Set by the first recording. Until then, calls skip the lock and the thread-local lookups.
static EVER_RECORDED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The recording that this thread's running call goes into.
    static CURRENT: RefCell<Weak<Recording>> = const { RefCell::new(Weak::new()) };
}

pub(super) fn find(stream: Stream, capture: u64) -> Option<Arc<Recording>> {
    if !EVER_RECORDED.load(Relaxed) {
        return None;
    }
    let all = OPEN.lock();
    let matching = all.iter().filter(|open| open.stream == stream && open.capture == capture);
    matching.into_iter().find_map(|open| open.recording.upgrade())
}

pub(in crate::device) fn open(stream: Stream, capture: u64) -> Arc<Recording> {
    let recording = Arc::default();
    let mut all = OPEN.lock();
    all.retain(|open| open.recording.strong_count() > 0);
    all.push(Open { stream, capture, recording: Arc::downgrade(&recording) });
    EVER_RECORDED.store(true, Relaxed);
    recording
}

pub(in crate::device) fn close(stream: Stream) {
    OPEN.lock().retain(|open| open.stream != stream);
    let _ = CURRENT.try_with(RefCell::take);
}

#[inline]
pub(in crate::device) fn set_current(recording: Option<Arc<Recording>>) {
    if EVER_RECORDED.load(Relaxed) {
        let weak = recording.as_ref().map_or(Weak::new(), Arc::downgrade);
        let _ = CURRENT.try_with(|current| current.replace(weak));
    }
}

/// The recording that this thread's running call goes into, if any.
#[inline]
pub(in crate::device) fn current() -> Option<Arc<Recording>> {
    #[cold]
    fn look_up() -> Option<Arc<Recording>> {
        CURRENT.try_with(|current| current.borrow().upgrade()).ok().flatten()
    }
    if EVER_RECORDED.load(Relaxed) { look_up() } else { None }
}
