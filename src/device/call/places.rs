//! Where a call runs, and which memory it can reach from there.

use super::{Cx, Origin};
use crate::device::base::{Place, Ptr};
use crate::device::driver::{self, Backend};
use crate::device::memory::pool;
use crate::error::Result;

impl Cx {
    /// Whether this is one of TH's or THNN's calls, and not one of THC's on the host back end.
    #[inline]
    pub fn is_host_call(&self) -> bool {
        matches!(self.origin, Origin::Host)
    }

    #[inline]
    pub fn place(&self) -> Result<Place> {
        Ok(if self.is_host_call() {
            Place::Host
        } else {
            Place::Device(self.peek_queue()?.ordinal())
        })
    }

    /// Whether this call runs on a GPU, and the address is in no GPU's memory.
    pub fn is_outside_gpu(&self, ptr: Ptr) -> Result<bool> {
        Ok(self.queue()?.gpu.is_some() && driver::device_of(ptr).is_none())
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
                let origin = if self.is_host_call() { Origin::Ambient } else { self.origin };
                work(&Self::new(self.profile, self.symbol, origin))
            }
        }
    }
}
