//! `RekindleGraph`: a stretch of calls, recorded on a stream of its own and replayed as one.

use super::State;
use super::per_thread::ActiveCapture;
use super::stream::{NON_BLOCKING, SharedStream};
use crate::device::driver::recording::{self, Recording};
use crate::device::driver::{Backend, Queue, capture, fault};
use crate::device::memory::relocation;
use crate::error::Result;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

pub enum Graph {
    Cuda(capture::Executable, Arc<Recording>),
    Host(Arc<Recording>),
}

impl State {
    pub fn begin_graph(&self) -> Result {
        let current = self.queue()?;
        let busy = self.of_thread(|thread| thread.capture.as_ref().map(drop)).is_some();
        ensure!(
            !busy && current.recording()?.is_none(),
            "this thread is recording a graph already"
        );
        let stream_before = self.current_stream()?;
        let stream = SharedStream::new(NON_BLOCKING, 0)?;
        let queue = Queue { stream: stream.stream(), ..current };
        let recording = if let Some(gpu) = queue.gpu {
            let record = fault::Record::new(gpu)?;
            capture::begin(queue.stream)?;
            let recording = queue.recording()?;
            let recording = recording.ok_or_else(|| failure!("CUDA did not begin to capture"))?;
            recording.fault_record.get_or_init(|| record);
            recording
        } else {
            recording::open(queue.stream, 0)
        };
        recording.fuses.store(true, Relaxed);
        recording.outer_stream.get_or_init(|| current.stream);
        recording::set_current(Some(recording.clone()));
        self.update_thread(|thread| {
            thread.set_stream(stream.clone());
            thread.capture = Some(ActiveCapture { queue, recording, stream, stream_before });
        });
        Ok(())
    }

    /// The recording is over even if this fails.
    pub fn end_graph(&self) -> Result<Box<Graph>> {
        let active = self.update_thread(|thread| {
            thread.capture.take().inspect(|active| thread.set_stream(active.stream_before.clone()))
        });
        let ActiveCapture { queue, recording, stream, stream_before } =
            active.ok_or_else(|| invalid!("this thread is not recording a graph"))?;
        recording::close(queue.stream);
        if recording.refused.load(Relaxed) {
            return Err(failure!(
                "there is no graph, because one of the calls could not be recorded"
            ));
        }
        let _guard = Backend::get()?.enter_device(stream.device())?;
        // The graph's memory came from that stream's cache, and it may be replayed on another.
        Queue { stream: stream_before.stream(), ..queue }.wait();
        Ok(Box::new(match queue.gpu {
            Some(gpu) => Graph::Cuda(capture::end(gpu, queue.stream)?, recording),
            None => Graph::Host(recording),
        }))
    }
}

impl Graph {
    pub fn replay(&self, queue: Queue) -> Result {
        ensure!(
            queue.recording()?.is_none(),
            "a graph cannot be replayed while another is recorded"
        );
        let (Self::Cuda(_, recording) | Self::Host(recording)) = self;
        // SAFETY: the graph keeps both blocks of each move.
        unsafe { relocation::move_back(recording, queue) }?;
        match self {
            Self::Cuda(executable, recording) => {
                executable.launch(queue.gpu, queue.stream)?;
                let adoption = queue.gpu.zip(recording.fault_record.get());
                adoption.map_or(Ok(()), |(gpu, record)| fault::adopt(gpu, queue.stream, record))
            }
            Self::Host(recording) => {
                let steps = recording.host.steps.lock();
                steps.iter().try_for_each(|step| step())?;
                // SAFETY: the record is the graph's own.
                unsafe { fault::report(recording.host.fault_record()) }
            }
        }
    }
}
