//! The context of one call: its name, its state, and the queue that its work goes to.

use super::kernels::{Fault, FaultRecord};
use super::{Backend, Place, Ptr, Queue, State, Stream, cuda, host};
use crate::error::Result;
use std::cell::Cell;
use std::ffi::CStr;

pub struct Cx {
    pub symbol: &'static CStr,
    origin: Origin,
    /// Found when first needed, so that calls which only look at shapes never touch CUDA.
    queue: Cell<Option<Queue>>,
}

#[derive(Clone, Copy)]
enum Origin {
    State(*const State),
    Ambient,
    Host,
}

impl Cx {
    /// Works on the caller's current device, on the state's current stream.
    ///
    /// # Safety
    /// The state is null, or stays readable if this call uses it.
    pub unsafe fn of_state(symbol: &'static CStr, state: *const State) -> Self {
        Self { symbol, origin: Origin::State(state), queue: Cell::new(None) }
    }

    /// Works on the caller's current device, on the legacy default stream.
    pub fn ambient(symbol: &'static CStr) -> Self {
        Self { symbol, origin: Origin::Ambient, queue: Cell::new(None) }
    }

    /// Works on host memory, whatever the back end.
    pub fn of_host(symbol: &'static CStr) -> Self {
        Self { symbol, origin: Origin::Host, queue: Cell::new(Some(Queue::HOST)) }
    }

    /// The same call, on another stream of the current device.
    pub fn with_queue(&self, queue: Queue) -> Self {
        Self { symbol: self.symbol, origin: self.origin, queue: Cell::new(Some(queue)) }
    }

    /// The call's state, if it takes one.
    pub fn state_if_any(&self) -> Result<Option<&State>> {
        match self.origin {
            // SAFETY: the contract of `of_state`.
            Origin::State(state) => unsafe { State::from_raw(state) }.map(Some),
            _ => Ok(None),
        }
    }

    pub fn state(&self) -> Result<&State> {
        self.state_if_any()?.ok_or_else(|| failure!("this needs a THCState"))
    }

    #[inline]
    pub fn queue(&self) -> Result<Queue> {
        self.queue.get().map_or_else(|| self.find_queue(), Ok)
    }

    fn find_queue(&self) -> Result<Queue> {
        let state = self.state_if_any()?;
        let gpu =
            if Backend::get()? == Backend::Cuda { Some(cuda::Context::current()?) } else { None };
        let stream =
            state.map_or(Stream::LEGACY, |state| state.stream(gpu.map_or(0, |gpu| gpu.ordinal)));
        let queue = Queue { gpu, stream };
        if state.is_some() {
            queue.note_as_current()?;
        }
        self.queue.set(Some(queue));
        Ok(queue)
    }

    /// The current GPU, for what only CUDA can give.
    pub fn gpu_for(&self, what: &str) -> Result<&'static cuda::Context> {
        self.queue()?.gpu.ok_or_else(|| {
            failure!("only CUDA has {what}, and this process runs on the host back end")
        })
    }

    /// Waits for the GPU, if this call has used it, unless its work went into a graph.
    pub fn finish_queued(&self) -> Result {
        if self.queue.take().is_none_or(|queue| queue.gpu.is_none()) {
            return Ok(());
        }
        // The queue is found afresh, since the call may have replaced the current stream.
        let queue = self.queue()?;
        if queue.recording()?.is_some() { Ok(()) } else { queue.synchronize() }
    }

    #[inline]
    pub fn place(&self) -> Result<Place> {
        Ok(if matches!(self.origin, Origin::Host) {
            Place::Host
        } else {
            Place::Device(self.queue()?.ordinal())
        })
    }

    /// Refuses memory that this call's kernels cannot reach.
    #[inline]
    pub fn check_reaches(&self, place: Place) -> Result {
        let here = self.place()?;
        if place == here { Ok(()) } else { self.check_reaches_from(here, place) }
    }

    fn check_reaches_from(&self, here: Place, place: Place) -> Result {
        let reaches = self.queue()?.gpu.is_none() || self.kernels_reach(here, place)?;
        ensure!(reaches, "an operand is on {place}, but the call runs on {here}");
        Ok(())
    }

    /// Runs `work` with another place as the current one.
    pub fn on<R>(&self, place: Place, work: impl FnOnce(&Self) -> Result<R>) -> Result<R> {
        match place {
            _ if place == self.place()? => work(self),
            Place::Host => work(&Self::of_host(self.symbol)),
            Place::Device(ordinal) => {
                Backend::get()?.check_device(ordinal)?;
                let _current = (Backend::get()? == Backend::Cuda)
                    .then(|| cuda::Visit::to(ordinal))
                    .transpose()?;
                let origin =
                    if matches!(self.origin, Origin::Host) { Origin::Ambient } else { self.origin };
                work(&Self { symbol: self.symbol, origin, queue: Cell::new(None) })
            }
        }
    }

    /// The field through which a functor reports bad indices.
    pub fn fault(&self) -> Result<Fault> {
        let queue = self.queue()?;
        let recording = if queue.gpu.is_none() { queue.recording()? } else { None };
        let record = recording
            .map_or_else(|| queue.fault_record(), |recording| recording.host.fault.as_ptr().into());
        Ok(Fault { record, operation: self.symbol.as_ptr().into() })
    }
}

impl Queue {
    fn fault_record(self) -> Ptr {
        self.gpu.map_or_else(host::fault_record, |gpu| gpu.fault_record)
    }

    pub(super) fn check_fault(self) -> Result {
        report_fault(self.fault_record())
    }
}

/// Reports, once, a bad index that a finished kernel met.
pub(super) fn report_fault(record: Ptr) -> Result {
    let record = record.as_mut::<FaultRecord>();
    // SAFETY: the record lives as long as its thread, context or graph, and `operation` is a symbol's name.
    unsafe {
        let FaultRecord { operation, index, bound } = record.read_volatile();
        if operation.is_null() {
            return Ok(());
        }
        record.write_volatile(FaultRecord::default());
        let operation = CStr::from_ptr(operation.as_mut()).to_string_lossy();
        // No size is negative, so `refuse_weights` puts the complement of a row there.
        Err(match bound {
            ..0 => failure!(
                "row {} has a weight that is negative or not finite, or too few above 0, in {operation}",
                !bound
            ),
            _ => failure!("index {index} is out of range for size {bound}, in {operation}"),
        })
    }
}
