//! The numbered streams, scratch spaces and library handles that a state keeps for its caller.

use super::stream::{NON_BLOCKING, SharedStream};
use super::{Backend, Buffer, Cx, Place, Ptr, Queue, cuda};
use crate::error::Result;
use std::collections::HashMap;

/// Far above any use, and below what would exhaust the driver.
const MOST_STREAMS: i32 = 4096;
const SCRATCH_BYTES: usize = 128 << 10;

#[derive(Default)]
pub(super) struct Reserved {
    /// By device and stream number.
    scratch: HashMap<(i32, i32), Buffer>,
    /// By number less one, then by device.
    streams: Vec<Vec<SharedStream>>,
    /// For each vendor library, beyond the first.
    more_handles: [i32; 2],
}

#[derive(Clone, Copy)]
pub enum Vendor {
    Blas,
    Sparse,
}

impl Cx {
    pub fn reserve_streams(&self, count: i32, non_blocking: bool) -> Result {
        ensure!(count <= MOST_STREAMS, "{count} streams are too many; the limit is {MOST_STREAMS}");
        let (flags, devices) =
            (if non_blocking { NON_BLOCKING } else { 0 }, Backend::get()?.device_count()?);
        let create = |device| self.on(Place::Device(device), |cx| SharedStream::new(cx, flags, 0));
        let streams = &mut self.state()?.reserved.lock().streams;
        while (streams.len() as i32) < count {
            streams.push((0..devices).map(create).collect::<Result<_>>()?);
        }
        Ok(())
    }

    pub fn stream_count(&self) -> Result<i32> {
        Ok(self.state()?.reserved.lock().streams.len() as i32)
    }

    /// Number 0 is the default stream.
    pub fn numbered_stream(&self, device: i32, number: i32) -> Result<SharedStream> {
        let (default, streams) =
            (SharedStream::default_of(device)?, &self.state()?.reserved.lock().streams);
        ensure!(
            (0..=streams.len() as i32).contains(&number),
            "stream {number} is not among 0 to {}",
            streams.len()
        );
        Ok(if number == 0 {
            default
        } else {
            streams[number as usize - 1][device as usize].clone()
        })
    }

    /// `None` if the current stream is not a numbered one.
    pub fn stream_number(&self) -> Result<Option<i32>> {
        let (current, streams) = (self.current_stream()?, &self.state()?.reserved.lock().streams);
        if current == SharedStream::default_of(current.device())? {
            return Ok(Some(0));
        }
        Ok(streams
            .iter()
            .position(|of_devices| of_devices.contains(&current))
            .map(|place| place as i32 + 1))
    }

    /// On every device.
    pub fn set_stream_number(&self, number: i32) -> Result {
        (0..Backend::get()?.device_count()?)
            .try_for_each(|device| self.state()?.switch_to(self.numbered_stream(device, number)?))
    }

    pub fn scratch_bytes(&self, device: i32) -> Result<usize> {
        self.state()?;
        Backend::get()?.check_device(device).map(|()| SCRATCH_BYTES)
    }

    pub fn scratch_space(&self, device: i32, number: i32) -> Result<Ptr> {
        let (stream, reserved) =
            (self.numbered_stream(device, number)?.stream(), &self.state()?.reserved);
        if let Some(space) = reserved.lock().scratch.get(&(device, number)) {
            return Ok(space.ptr);
        }
        // The caller's allocator runs with no lock held, also to take back the loser of a race.
        let allocate =
            |cx: &Cx| cx.with_queue(Queue { stream, ..cx.queue()? }).buffer(SCRATCH_BYTES);
        let mut fresh = Some(self.on(Place::Device(device), allocate)?);
        let ptr = reserved
            .lock()
            .scratch
            .entry((device, number))
            .or_insert_with(|| fresh.take().expect("once"))
            .ptr;
        Ok(ptr)
    }

    /// Null if the current stream is not a numbered one.
    pub fn current_scratch_space(&self) -> Result<Ptr> {
        self.stream_number()?
            .map_or(Ok(Ptr::NULL), |number| self.scratch_space(self.queue()?.ordinal(), number))
    }

    pub fn reserve_handles(&self, vendor: Vendor, count: i32) -> Result {
        let more = &mut self.state()?.reserved.lock().more_handles[vendor as usize];
        *more = count.saturating_sub(1).max(*more);
        Ok(())
    }

    pub fn handle_count(&self, vendor: Vendor) -> Result<i32> {
        Ok(1 + self.state()?.reserved.lock().more_handles[vendor as usize])
    }

    fn check_handle_number(&self, vendor: Vendor, number: i32) -> Result {
        let count = self.handle_count(vendor)?;
        ensure!((1..=count).contains(&number), "handle {number} is not among 1 to {count}");
        Ok(())
    }

    pub fn handle_number(&self, vendor: Vendor) -> Result<i32> {
        Ok(1 + self.state()?.chosen(|choices| Some(choices.handles[vendor as usize])).unwrap_or(0))
    }

    pub fn set_handle_number(&self, vendor: Vendor, number: i32) -> Result {
        self.check_handle_number(vendor, number)?;
        self.state()?.choose(|choices| choices.handles[vendor as usize] = number - 1);
        Ok(())
    }

    /// The calling thread's own, set to its current stream. Our operations use another, so the caller may change it.
    pub fn numbered_handle(&self, vendor: Vendor, device: i32, number: i32) -> Result<Ptr> {
        self.check_handle_number(vendor, number)?;
        self.gpu_for("cuBLAS and cuSPARSE handles")?;
        self.on(Place::Device(device), |cx| cuda::handles::for_caller(vendor, cx.queue()?, number))
    }

    pub fn current_handle(&self, vendor: Vendor) -> Result<Ptr> {
        self.numbered_handle(vendor, self.queue()?.ordinal(), self.handle_number(vendor)?)
    }
}
