//! The stream that a thread's calls under a state go to.

use super::{SharedStream, State};
use crate::device::driver::{Queue, Stream, recording};
use crate::error::Result;

impl State {
    /// The calling thread's current device, and its current stream there.
    #[inline]
    pub fn queue(&self) -> Result<Queue> {
        let mut queue = Queue::current(Stream::LEGACY)?;
        let chosen =
            self.of_thread(|thread| thread.stream(queue.ordinal()).map(SharedStream::stream));
        queue.stream = chosen.unwrap_or(Stream::LEGACY);
        recording::set_current(queue.recording()?);
        Ok(queue)
    }

    /// The calling thread's current stream on a device.
    pub fn stream_on(&self, device: i32) -> Result<SharedStream> {
        let chosen = self.of_thread(|thread| thread.stream(device).cloned());
        chosen.map_or_else(|| SharedStream::default_of(device), Ok)
    }

    pub fn current_stream(&self) -> Result<SharedStream> {
        self.stream_on(self.queue()?.ordinal())
    }

    /// The stream must be one of the current device.
    pub fn set_stream(&self, stream: SharedStream) -> Result {
        let current = self.queue()?.ordinal();
        ensure!(
            stream.device() == current,
            "the stream is on device {}, but the current device is {current}",
            stream.device()
        );
        self.switch_to(stream)
    }

    /// Makes a stream the current one of its own device.
    pub(super) fn switch_to(&self, stream: SharedStream) -> Result {
        self.update_thread(|thread| {
            let stays = thread.stream(stream.device()) == Some(&stream);
            ensure!(
                stays || thread.capture.is_none(),
                "the stream cannot be changed while a graph is recorded"
            );
            thread.set_stream(stream);
            Ok(())
        })
    }
}
