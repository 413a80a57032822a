//! The context of one call: its name, its profile, its state, and the queue that its work goes to.

use super::base::kernels::{Fault, Philox};
use super::base::settings::FloatMath;
use super::base::{Place, Ptr};
use super::driver::{self, Backend, Context, GpuInfo, Queue};
use super::driver::{held, recording};
use super::exec::fused::{self, Compile};
use super::memory::Contents;
use super::memory::{Buffer, MemoryPolicy, Requester, pool};
use super::profile::Profile;
use super::state::generator::Generator;
use super::state::{Settings, State};
use crate::error::Result;
use std::cell::Cell;
use std::ffi::CStr;
use std::sync::atomic::Ordering::Relaxed;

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

    /// The same call, for sizing a result that it is about to write in full.
    pub fn for_result(&self) -> Self {
        Self {
            queue: self.queue.clone(),
            has_taken_queue: Cell::new(true),
            contents: Contents::Overwritten,
            ..*self
        }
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
        if matches!(self.origin, Origin::Host) { Ok(()) } else { held::flush() }
    }

    /// Whether this call's maps may be held back, and if so when their kernels are compiled.
    #[inline]
    pub fn fusion(&self) -> Result<Option<Compile>> {
        let Some(state) = self.state_if_any()?.filter(|_| !self.has_taken_queue.get()) else {
            return Ok(None);
        };
        let gpu = self.gpu_info()?;
        let when = match recording::current() {
            Some(recording) => recording.fuses.load(Relaxed).then_some(Compile::Now),
            None => state.settings.fuses().then_some(Compile::WhenItRecurs),
        };
        Ok(when.filter(|_| gpu.is_none_or(|gpu| gpu.architecture >= fused::LEAST_ARCHITECTURE)))
    }

    /// Says that the caller is getting the current stream. It may then add work of its own to a graph
    /// at any time, so the rest of that graph's calls cannot be held back.
    pub fn share_stream(&self) -> Result<&State> {
        let state = self.state()?;
        if let Some(recording) = self.queue()?.recording()? {
            recording.fuses.store(false, Relaxed);
        }
        Ok(state)
    }

    /// If this call is being recorded, keeps the memory at an address for as long as the graph lives.
    #[inline]
    pub fn keep_for_graph(&self, ptr: Ptr) -> Result {
        if matches!(self.origin, Origin::State(_)) {
            self.peek_queue()?;
            pool::note_use(ptr);
        }
        Ok(())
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

    #[inline]
    pub fn place(&self) -> Result<Place> {
        Ok(if matches!(self.origin, Origin::Host) {
            Place::Host
        } else {
            Place::Device(self.peek_queue()?.ordinal())
        })
    }

    /// Whether this call runs on a GPU, and the address is in no GPU's memory.
    pub fn is_outside_gpu(&self, ptr: Ptr) -> Result<bool> {
        Ok(self.queue()?.gpu.is_some() && super::driver::device_of(ptr).is_none())
    }

    /// Refuses memory that this call's kernels cannot reach.
    #[inline]
    pub fn check_reaches(&self, place: Place) -> Result {
        let here = self.place()?;
        if place == here { Ok(()) } else { self.check_reaches_from(here, place) }
    }

    fn check_reaches_from(&self, here: Place, place: Place) -> Result {
        let involves_host = here == Place::Host || place == Place::Host;
        let reaches = match self.state_if_any()? {
            _ if involves_host && self.peek_queue()?.gpu.is_none() => true,
            Some(state) => state.peers.kernels_reach(here, place)?,
            None => false,
        };
        ensure!(reaches, "an operand is on {place}, but the call runs on {here}");
        Ok(())
    }

    /// Where memory that the caller gives by its address is. The host back end takes what is in
    /// no cache for the current device's.
    pub fn place_of(&self, ptr: Ptr) -> Result<Place> {
        Ok(match self.queue()?.gpu {
            Some(_) => driver::device_of(ptr).map_or(Place::Host, Place::Device),
            None => pool::device_of(ptr).map_or(self.place()?, Place::Device),
        })
    }

    /// Runs `work` with another place as the current one.
    pub fn on<R>(&self, place: Place, work: impl FnOnce(&Self) -> Result<R>) -> Result<R> {
        if place == self.place()? {
            return work(self);
        }
        self.has_taken_queue.set(true);
        self.flush()?;
        match place {
            Place::Host => work(&Self::of_host(self.profile, self.symbol)),
            Place::Device(ordinal) => {
                let _guard = Backend::get()?.enter_device(ordinal)?;
                let origin =
                    if matches!(self.origin, Origin::Host) { Origin::Ambient } else { self.origin };
                work(&Self::new(self.profile, self.symbol, origin))
            }
        }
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

    /// This call, as an allocator needs to know it.
    pub fn requester(&self) -> Result<Requester<'_>> {
        let policy =
            self.state_if_any()?.map_or(MemoryPolicy::without_state(), |state| &state.memory);
        Ok(Requester {
            queue: self.peek_queue()?,
            place: self.place()?,
            policy,
            contents: self.contents,
        })
    }

    /// Lets the caller collect its garbage, if the profile asks for that and storages would
    /// otherwise pass their soft limit with this many more bytes.
    pub fn make_room(&self, bytes: isize) -> Result {
        if !self.profile.collects_garbage_early || bytes <= 0 {
            return Ok(());
        }
        let state = self.state()?;
        state.soft_limit.make_room(&state.memory, bytes)
    }

    /// Uninitialised temporary memory.
    pub fn buffer(&self, bytes: usize) -> Result<Buffer> {
        Buffer::new(self.for_result().requester()?, bytes)
    }

    pub fn zeroed_buffer(&self, bytes: usize) -> Result<Buffer> {
        self.queue()?;
        Buffer::zeroed(self.for_result().requester()?, bytes)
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
