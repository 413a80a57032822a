//! Work that is recorded for a graph instead of run: by CUDA's stream capture, whoever began it, or on the host as
//! a list of steps. A `Recording` lives as long as its graph, and the pool keeps the graph's memory until then.

use super::cuda::{self, Mailbox};
use super::kernels::{CountReplay, ItemArgs};
use super::{DType, Kernel, Ptr, Queue, Stream, Variant, pool};
use crate::error::Result;
use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};

/// One stream's part of a graph. CUDA drops it on a thread of its own, where no CUDA call is allowed.
#[derive(Default)]
pub struct Recording {
    /// Whether a call was left out.
    pub(super) refused: AtomicBool,
    pub(super) tickets: OnceCell<Ptr>,
    replay_number: OnceCell<(Ptr, Option<Mailbox>)>,
    pub(super) host: HostRecording,
}

#[derive(Default)]
pub(super) struct HostRecording {
    pub steps: Mutex<Vec<Box<dyn Fn() + Send>>>,
    /// A `FaultRecord`.
    pub fault: [AtomicU64; 3],
    replays: AtomicU32,
}

/// By stream and CUDA's number for the capture, which is 0 on the host.
static KNOWN: Mutex<Vec<(Stream, u64, Weak<Recording>)>> = Mutex::new(Vec::new());

/// Spares a process that never records all the rest.
static EVER: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// What this thread's latest call went to.
    static CURRENT: RefCell<Weak<Recording>> = const { RefCell::new(Weak::new()) };
}

fn find(stream: Stream, capture: u64) -> Option<Arc<Recording>> {
    KNOWN
        .lock()
        .iter()
        .filter(|known| (known.0, known.1) == (stream, capture))
        .find_map(|known| known.2.upgrade())
}

pub(super) fn open(stream: Stream, capture: u64) -> Arc<Recording> {
    let (recording, mut known) = (Arc::default(), KNOWN.lock());
    known.retain(|known| known.2.strong_count() > 0);
    known.push((stream, capture, Arc::downgrade(&recording)));
    EVER.store(true, Relaxed);
    recording
}

pub(super) fn close(stream: Stream) {
    KNOWN.lock().retain(|known| known.0 != stream);
    let _ = CURRENT.try_with(RefCell::take);
}

/// Tells that the running call may give this memory to a kernel. If it is being recorded, the memory is kept.
#[inline]
pub fn note_use(ptr: Ptr) {
    #[cold]
    fn keep(ptr: Ptr) {
        if let Ok(Some(recording)) = CURRENT.try_with(|current| current.borrow().upgrade()) {
            pool::keep_for(&recording, ptr);
        }
    }
    if EVER.load(Relaxed) {
        keep(ptr);
    }
}

impl Queue {
    pub fn recording(self) -> Result<Option<Arc<Recording>>> {
        if self.stream == Stream::LEGACY {
            return Ok(None);
        } else if self.gpu.is_none() {
            return Ok(EVER.load(Relaxed).then(|| find(self.stream, 0)).flatten());
        }
        let Some((capture, graph)) = cuda::capture::under_way(self.stream)? else {
            return Ok(None);
        };
        if let Some(recording) = find(self.stream, capture) {
            return Ok(Some(recording));
        }
        let recording = open(self.stream, capture);
        cuda::capture::attach(graph, recording.clone()).map(|()| Some(recording))
    }

    /// Makes this queue the one that [`note_use`] speaks of.
    pub(super) fn note_as_current(self) -> Result {
        let recording = self.recording()?;
        if EVER.load(Relaxed) {
            let _ = CURRENT.try_with(|current| {
                current.replace(recording.as_ref().map_or(Weak::new(), Arc::downgrade))
            });
        }
        Ok(())
    }

    /// Call this before queueing anything that the host must wait for, or that it does itself.
    pub fn check_not_recording(self) -> Result {
        let Some(recording) = self.recording()? else { return Ok(()) };
        recording.refused.store(true, Relaxed);
        Err(failure!("this call waits for the device, so it cannot be recorded in a graph"))
    }

    /// Does a host queue's work, now or at each replay.
    pub(super) fn step(self, work: impl Fn() + Send + 'static) -> Result {
        match self.recording()? {
            Some(recording) => recording.host.steps.lock().push(Box::new(work)),
            None => work(),
        }
        Ok(())
    }

    /// Where kernels find the number of the replay that they are part of, from 1. Null when not recording.
    pub(super) fn replay_number(self) -> Result<Ptr> {
        let Some(recording) = self.recording()? else { return Ok(Ptr::NULL) };
        // The count is in host memory, which can be zeroed without the graph. Each replay copies it to the device.
        let start = || -> Result<_> {
            let (number, mailbox) = (
                pool::allocate_for_graph(self, 4)?,
                self.gpu.map(|gpu| gpu.mailbox()).transpose()?,
            );
            let count = mailbox
                .as_ref()
                .map_or(recording.host.replays.as_ptr().into(), |mailbox| mailbox.address);
            // SAFETY: either place is the recording's own.
            unsafe { count.as_mut::<u32>().write_volatile(0) };
            let (functor, args) = (CountReplay { count, number }, ItemArgs { count: 1 });
            let kernel = Kernel::new(&functor, DType::Int)?;
            match self.gpu {
                Some(_) => self.launch(kernel, Variant::Each, 1, &args)?,
                None => self.run_on_host(kernel, 1, 1, &args)?,
            }
            Ok((number, mailbox))
        };
        Ok(recording.replay_number.get_or_try_init(start)?.0)
    }
}
