//! The streams, scratch spaces and library handles that callers ask a state for by number.

use super::stream::{NON_BLOCKING, SharedStream};
use super::{State, Vendor};
use crate::device::base::Ptr;
use crate::device::driver::{Backend, Queue};
use crate::device::memory::{Buffer, Requester};
use crate::error::Result;

/// Far above any use, and below what would exhaust the driver.
const MOST_STREAMS: i32 = 4096;
const SCRATCH_BYTES: usize = 128 << 10;

impl State {
    pub fn reserve_streams(&self, count: i32, non_blocking: bool) -> Result {
        ensure!(count <= MOST_STREAMS, "{count} streams are too many; the limit is {MOST_STREAMS}");
        let (flags, devices) =
            (if non_blocking { NON_BLOCKING } else { 0 }, Backend::get()?.device_count()?);
        let create = |device| {
            let _guard = Backend::get()?.enter_device(device)?;
            SharedStream::new(flags, 0)
        };
        let streams = &mut self.reserved.lock().streams;
        while (streams.len() as i32) < count {
            streams.push((0..devices).map(create).collect::<Result<_>>()?);
        }
        Ok(())
    }

    pub fn stream_count(&self) -> Result<i32> {
        Ok(self.reserved.lock().streams.len() as i32)
    }

    /// Number 0 is the default stream.
    pub fn numbered_stream(&self, device: i32, number: i32) -> Result<SharedStream> {
        let (default, streams) = (SharedStream::default_of(device)?, &self.reserved.lock().streams);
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
        let (current, streams) = (self.current_stream()?, &self.reserved.lock().streams);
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
            .try_for_each(|device| self.switch_to(self.numbered_stream(device, number)?))
    }

    pub fn scratch_bytes(&self, device: i32) -> Result<usize> {
        Backend::get()?.check_device(device).map(|()| SCRATCH_BYTES)
    }

    pub fn scratch_space(&self, device: i32, number: i32) -> Result<Ptr> {
        let (stream, reserved) = (self.numbered_stream(device, number)?.stream(), &self.reserved);
        if let Some(space) = reserved.lock().scratch.get(&(device, number)) {
            return Ok(space.ptr());
        }
        // The caller's allocator runs with no lock held, also to take back the loser of a race.
        let _guard = Backend::get()?.enter_device(device)?;
        let requester =
            Requester { policy: &self.memory, ..Requester::on(Queue::current(stream)?) };
        let mut fresh = Some(Buffer::new(requester, SCRATCH_BYTES)?);
        let ptr = reserved
            .lock()
            .scratch
            .entry((device, number))
            .or_insert_with(|| fresh.take().expect("once"))
            .ptr();
        Ok(ptr)
    }

    /// Null if the current stream is not a numbered one.
    pub fn current_scratch_space(&self) -> Result<Ptr> {
        self.stream_number()?
            .map_or(Ok(Ptr::NULL), |number| self.scratch_space(self.queue()?.ordinal(), number))
    }

    pub fn reserve_handles(&self, vendor: Vendor, count: i32) -> Result {
        let more = &mut self.reserved.lock().more_handles[vendor as usize];
        *more = count.saturating_sub(1).max(*more);
        Ok(())
    }

    pub fn handle_count(&self, vendor: Vendor) -> Result<i32> {
        Ok(1 + self.reserved.lock().more_handles[vendor as usize])
    }

    pub fn check_handle_number(&self, vendor: Vendor, number: i32) -> Result {
        let count = self.handle_count(vendor)?;
        ensure!((1..=count).contains(&number), "handle {number} is not among 1 to {count}");
        Ok(())
    }

    pub fn handle_number(&self, vendor: Vendor) -> Result<i32> {
        Ok(1 + self.of_thread(|thread| Some(thread.handles[vendor as usize])).unwrap_or(0))
    }

    pub fn set_handle_number(&self, vendor: Vendor, number: i32) -> Result {
        self.check_handle_number(vendor, number)?;
        self.update_thread(|thread| thread.handles[vendor as usize] = number - 1);
        Ok(())
    }
}
