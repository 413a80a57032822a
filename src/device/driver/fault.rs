//! The records in which kernels report bad input.
//!
//! On a GPU each stream has its own, in pinned memory, so a fault is reported to the stream that
//! met it. On the host each thread has one, which is read as soon as its kernel returns.

use super::api::{check, cuda};
use super::{Context, Event, Mailbox, Stream};
use crate::device::base::Ptr;
use crate::device::base::kernels::{FAULT_BAD_WEIGHTS, FaultRecord};
use crate::error::Result;
use parking_lot::Mutex;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::CStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A GPU's record. Whoever may still queue work that writes it holds a reference.
pub struct Record {
    slot: Mailbox,
    /// The end of the work of a stream that has been retired.
    last_work: Mutex<Option<Event>>,
}

impl Record {
    pub fn new(gpu: &'static Context) -> Result<Arc<Self>> {
        let slot = gpu.mailbox()?;
        // SAFETY: the slot is ours, and holds a record.
        unsafe { slot.address.as_mut::<FaultRecord>().write_volatile(FaultRecord::default()) };
        Ok(Arc::new(Self { slot, last_work: Mutex::default() }))
    }

    pub fn address(&self) -> Ptr {
        self.slot.address
    }

    /// Whether nothing can write it any more.
    fn is_finished(self: &Arc<Self>) -> bool {
        Arc::strong_count(self) == 1 && self.last_work.lock().as_ref().is_none_or(Event::has_passed)
    }

    fn holds_fault(&self) -> bool {
        // SAFETY: the slot is ours.
        !unsafe { self.address().as_mut::<FaultRecord>().read_volatile() }.operation.is_null()
    }
}

/// A context's id, and a stream's identity.
type Key = (u64, Stream);

/// The records that a wait for one stream looks at.
struct StreamRecords {
    key: Key,
    /// Its address stays valid until the stream is retired.
    own: Ptr,
    /// Its own first. Then those of the graphs that it has replayed and, for the legacy stream,
    /// those of retired streams.
    all: Mutex<Vec<Arc<Record>>>,
    has_others: AtomicBool,
    is_retired: AtomicBool,
}

static STREAMS: Mutex<BTreeMap<Key, Arc<StreamRecords>>> = Mutex::new(BTreeMap::new());

impl StreamRecords {
    /// For the stream that the thread used last, this takes no lock.
    #[inline]
    fn with<R>(gpu: &'static Context, stream: Stream, visit: impl Fn(&Self) -> R) -> Result<R> {
        thread_local! {
            static LAST_USED: RefCell<Option<Arc<StreamRecords>>> = const { RefCell::new(None) };
        }
        let key = (gpu.id(), stream.identity());
        let is_wanted = |records: &&Self| records.key == key && !records.is_retired.load(Relaxed);
        let of_last =
            LAST_USED.try_with(|last| last.borrow().as_deref().filter(is_wanted).map(&visit));
        if let Ok(Some(result)) = of_last {
            return Ok(result);
        }
        let records = Self::find(gpu, key)?;
        let result = visit(&records);
        let _ = LAST_USED.try_with(|last| last.replace(Some(records)));
        Ok(result)
    }

    #[cold]
    fn find(gpu: &'static Context, key: Key) -> Result<Arc<Self>> {
        let mut streams = STREAMS.lock();
        if let Some(records) = streams.get(&key) {
            return Ok(records.clone());
        }
        let own = Record::new(gpu)?;
        let records = Arc::new(Self {
            key,
            own: own.address(),
            all: Mutex::new(vec![own]),
            has_others: false.into(),
            is_retired: false.into(),
        });
        streams.insert(key, records.clone());
        Ok(records)
    }

    fn adopt(&self, record: &Arc<Record>) {
        let mut all = self.all.lock();
        if !all.iter().any(|known| Arc::ptr_eq(known, record)) {
            all.push(record.clone());
            self.drop_finished(&mut all);
        }
    }

    fn drop_finished(&self, all: &mut Vec<Arc<Record>>) {
        all.extract_if(1.., |record| record.is_finished() && !record.holds_fault()).for_each(drop);
        self.has_others.store(all.len() > 1, Relaxed);
    }

    #[inline]
    fn report(&self) -> Result {
        // SAFETY: a record's memory is never freed while its context lives.
        if !self.has_others.load(Relaxed) {
            return unsafe { report(self.own) };
        }
        let mut all = self.all.lock();
        all.iter().try_for_each(|record| unsafe { report(record.address()) })?;
        self.drop_finished(&mut all);
        Ok(())
    }
}

/// Where a GPU stream's kernels report bad indices.
pub(super) fn of_stream(gpu: &'static Context, stream: Stream) -> Result<Ptr> {
    StreamRecords::with(gpu, stream, |records| records.own)
}

/// Reports a fault that a GPU stream's finished work has met, or that of a graph which the caller
/// captured, since that may run on any stream.
#[inline]
pub(super) fn check_stream(gpu: &'static Context, stream: Stream) -> Result {
    StreamRecords::with(gpu, stream, StreamRecords::report)??;
    // SAFETY: the record lives as long as its context.
    unsafe { report(gpu.fault_record_of_captures) }
}

/// Makes a stream report a graph's faults, since it replays that graph.
pub fn adopt(gpu: &'static Context, stream: Stream, record: &Arc<Record>) -> Result {
    StreamRecords::with(gpu, stream, |records| records.adopt(record))
}

/// Call this before a stream is destroyed. The legacy stream reports what it leaves unread.
pub fn retire(gpu: &'static Context, stream: Stream) {
    let Some(records) = STREAMS.lock().remove(&(gpu.id(), stream.identity())) else { return };
    records.is_retired.store(true, Relaxed);
    records.has_others.store(false, Relaxed);
    let all = std::mem::take(&mut *records.all.lock());
    *all[0].last_work.lock() = Event::after(gpu, stream);
    // This fails only with the context, which takes its faults along.
    gpu.while_current(|| all.iter().try_for_each(|record| adopt(gpu, Stream::LEGACY, record)));
}

/// Waits for every stream of a context, and reports a fault that any of them has left unread.
pub fn synchronize_context(gpu: &'static Context) -> Result {
    // SAFETY: the context is current.
    let Some(status) = gpu.while_current(|| unsafe { cuda!(cuCtxSynchronize()) }) else {
        return Ok(());
    };
    check(status)?;
    let streams = STREAMS.lock();
    let mut own = streams.values().filter(|records| records.key.0 == gpu.id());
    own.try_for_each(|records| records.report())?;
    // SAFETY: the record lives as long as its context.
    unsafe { report(gpu.fault_record_of_captures) }
}

/// [`synchronize_context`] for each context that is still alive.
pub fn synchronize_all() -> Result {
    Context::all().into_iter().try_for_each(synchronize_context)
}

/// Where the host kernels that this thread starts report bad indices.
pub fn of_thread() -> Ptr {
    const EMPTY: FaultRecord = FaultRecord { operation: Ptr::NULL, kind: 0, index: 0, bound: 0 };
    thread_local! {
        static RECORD: Cell<FaultRecord> = const { Cell::new(EMPTY) };
    }
    RECORD.with(|record| Ptr::of(record.as_ptr()))
}

/// Reports, once, a bad index that a finished kernel met.
///
/// # Safety
/// The record is live.
pub unsafe fn report(record: Ptr) -> Result {
    let record = record.as_mut::<FaultRecord>();
    // SAFETY: as the caller promises, and `operation` is a symbol's name.
    unsafe {
        let FaultRecord { operation, kind, index, bound } = record.read_volatile();
        if operation.is_null() {
            return Ok(());
        }
        record.write_volatile(FaultRecord::default());
        let operation = CStr::from_ptr(operation.as_mut()).to_string_lossy();
        Err(match kind as usize {
            FAULT_BAD_WEIGHTS => failure!(
                "row {index} has a weight that is negative or not finite, or too few above 0, in \
                 {operation}"
            ),
            _ => failure!("index {index} is out of range for size {bound}, in {operation}"),
        })
    }
}
