//! The context of one call: its name, its profile, its state, and the queue that its work goes to.

mod fusion;
mod memory;
mod places;

use super::base::Ptr;
use super::base::kernels::{Fault, Philox};
use super::base::settings::FloatMath;
use super::driver::{Context, GpuInfo, Queue, held};
use super::memory::Contents;
use super::profile::Profile;
use super::state::generator::Generator;
use super::state::{Settings, State};
use crate::error::Result;
use std::cell::Cell;
use std::ffi::CStr;

/// Every operation takes one. Its methods on views are in `tensor/copy.rs` and `tensor/drivers`.
pub struct Cx {
    pub symbol: &'static CStr,
    pub profile: &'static Profile,
    origin: Origin,
    /// Found when first needed, so that calls which only look at shapes never touch CUDA.
    queue: Cell<Option<Queue>>,
    /// Set once the call has taken its queue, and may give it work at any time.
    has_taken_queue: Cell<bool>,
    /// What the memory is for that this call allocates for storages.
    contents: Contents,
}

#[derive(Clone, Copy)]
enum Origin {
    State(*const State),
    Ambient,
    Host,
}

impl Cx {
    #[inline]
    fn new(profile: &'static Profile, symbol: &'static CStr, origin: Origin) -> Self {
        let queue = matches!(origin, Origin::Host).then_some(Queue::HOST);
        Self {
            symbol,
            profile,
            origin,
            queue: Cell::new(queue),
            has_taken_queue: Cell::new(false),
            contents: Contents::Kept,
        }
    }

    /// Works on the caller's current device, on the state's current stream.
    ///
    /// # Safety
    /// The state is null, or stays readable if this call uses it.
    #[inline]
    pub unsafe fn of_state(
        profile: &'static Profile,
        symbol: &'static CStr,
        state: *const State,
    ) -> Self {
        Self::new(profile, symbol, Origin::State(state))
    }

    /// Works on the caller's current device, on the profile's ambient stream.
    #[inline]
    pub fn ambient(profile: &'static Profile, symbol: &'static CStr) -> Self {
        Self::new(profile, symbol, Origin::Ambient)
    }

    /// Works on host memory, whatever the back end.
    #[inline]
    pub fn of_host(profile: &'static Profile, symbol: &'static CStr) -> Self {
        Self::new(profile, symbol, Origin::Host)
    }

    /// The same call, on another stream of the current device.
    pub fn with_queue(&self, queue: Queue) -> Self {
        Self { queue: Cell::new(Some(queue)), has_taken_queue: Cell::new(true), ..*self }
    }

    /// What the caller calls the first element in index tensors, labels and returned positions.
    pub fn index_base(&self) -> i64 {
        self.profile.index_base
    }

    /// The call's state, if it takes one.
    #[inline]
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

    /// Where this call's work goes. The calls that were held back for fusion are queued first.
    #[inline]
    pub fn queue(&self) -> Result<Queue> {
        self.has_taken_queue.set(true);
        self.flush()?;
        self.peek_queue()
    }

    /// Queues the calls that this thread is holding back, unless this one is on host memory.
    #[inline]
    pub fn flush(&self) -> Result {
        if self.is_host_call() { Ok(()) } else { held::flush() }
    }

    /// As [`Self::queue`], for what only asks about it. Work given to it could overtake held calls.
    #[inline]
    pub(crate) fn peek_queue(&self) -> Result<Queue> {
        self.queue.get().map_or_else(|| self.find_queue(), Ok)
    }

    /// None if the call has not needed a queue.
    pub fn queue_if_used(&self) -> Option<Queue> {
        self.queue.get()
    }

    fn find_queue(&self) -> Result<Queue> {
        let queue = match self.state_if_any()? {
            Some(state) => state.queue()?,
            None => Queue::current(self.profile.ambient_stream)?,
        };
        self.queue.set(Some(queue));
        Ok(queue)
    }

    /// The GPU that this call's kernels run on, or `None` if they run on the host.
    #[inline]
    pub fn gpu_info(&self) -> Result<Option<&'static GpuInfo>> {
        Ok(self.peek_queue()?.gpu_info())
    }

    /// A call without a state has the environment's.
    fn setting<X>(&self, read: impl FnOnce(&Settings) -> X) -> Result<X> {
        Ok(read(self.state_if_any()?.map_or(&Settings::default(), |state| &state.settings)))
    }

    pub fn float_math(&self) -> Result<FloatMath> {
        self.setting(Settings::float_math)
    }

    pub fn tunes(&self) -> Result<bool> {
        self.setting(Settings::tunes)
    }

    /// Callers may ask for an address with a null state, so that is no error here.
    pub fn gives_data_on_host(&self) -> bool {
        let state = self.state_if_any().ok().flatten();
        state.is_some_and(|state| state.settings.gives_data_on_host())
    }

    /// The current GPU, for what only CUDA can give.
    pub fn gpu_for(&self, what: &str) -> Result<&'static Context> {
        self.peek_queue()?.gpu.ok_or_else(|| {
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

    /// The field through which a functor reports bad indices.
    pub fn fault(&self) -> Result<Fault> {
        let record = self.queue()?.fault_record()?;
        Ok(Fault {
            record,
            operation: Ptr::of(self.symbol.as_ptr()),
            index_base: self.index_base(),
        })
    }

    /// The current device's random number generator.
    pub fn generator(&self) -> Result<&Generator> {
        Ok(self.state()?.generators()?.of_device(self.queue()?))
    }

    /// Takes the next counters of that generator.
    pub fn reserve_counters(&self, count: u64) -> Result<Philox> {
        self.state()?.generators()?.reserve_counters(self.queue()?, count)
    }
}
