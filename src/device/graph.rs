//! `RekindleGraph`: a stretch of calls, recorded on a stream of its own and replayed as one.

use super::recording::{self, Recording};
use super::stream::{NON_BLOCKING, SharedStream};
use super::{Cx, Place, Queue, context, cuda};
use crate::error::Result;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

pub enum Graph {
    Cuda(cuda::capture::Executable),
    Host(Arc<Recording>),
}

/// A recording that has yet to end.
pub(super) struct Begun {
    queue: Queue,
    recording: Arc<Recording>,
    stream: SharedStream,
    stream_before: SharedStream,
}

impl Cx {
    pub fn begin_graph(&self) -> Result {
        let (state, current) = (self.state()?, self.queue()?);
        let busy = state.chosen(|choices| choices.recording.as_ref().map(drop)).is_some();
        ensure!(
            !busy && current.recording()?.is_none(),
            "this thread is recording a graph already"
        );
        let (stream_before, stream) =
            (self.current_stream()?, SharedStream::new(self, NON_BLOCKING, 0)?);
        let queue = Queue { stream: stream.stream(), ..current };
        let recording = if queue.gpu.is_some() {
            cuda::capture::begin(queue.stream)?;
            queue.recording()?.ok_or_else(|| failure!("CUDA did not begin to capture"))?
        } else {
            recording::open(queue.stream, 0)
        };
        state.choose(|choices| {
            choices.set_stream(stream.clone());
            choices.recording = Some(Begun { queue, recording, stream, stream_before });
        });
        queue.note_as_current()
    }

    /// The recording is over even if this fails.
    pub fn end_graph(&self) -> Result<Box<Graph>> {
        let end = self.state()?.choose(|choices| {
            choices
                .recording
                .take()
                .inspect(|begun| choices.set_stream(begun.stream_before.clone()))
        });
        let Begun { queue, recording, stream, .. } =
            end.ok_or_else(|| invalid!("this thread is not recording a graph"))?;
        recording::close(queue.stream);
        if recording.refused.load(Relaxed) {
            return Err(failure!(
                "there is no graph, because one of the calls could not be recorded"
            ));
        }
        Ok(Box::new(match queue.gpu {
            Some(gpu) => {
                Graph::Cuda(self.on(Place::Device(stream.device()), |_| {
                    cuda::capture::end(gpu, queue.stream)
                })?)
            }
            None => Graph::Host(recording),
        }))
    }

    pub fn replay(&self, graph: &Graph) -> Result {
        let queue = self.queue()?;
        ensure!(
            queue.recording()?.is_none(),
            "a graph cannot be replayed while another is recorded"
        );
        match graph {
            Graph::Cuda(executable) => executable.launch(queue),
            Graph::Host(recording) => {
                let steps = recording.host.steps.lock();
                steps.iter().for_each(|step| step());
                context::report_fault(recording.host.fault.as_ptr().into())
            }
        }
    }
}
