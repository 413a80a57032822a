//! The memory that a call allocates, and keeps for a graph.

use super::{Cx, Origin};
use crate::device::base::Ptr;
use crate::device::exec::tickets;
use crate::device::memory::{Buffer, Contents, MemoryPolicy, Requester, pool};
use crate::error::Result;
use std::cell::Cell;

impl Cx {
    /// The size of the memory that `tickets` gives.
    pub const TICKET_BYTES: usize = tickets::BYTES;

    /// The same call, for sizing a result that it is about to write in full.
    pub fn for_result(&self) -> Self {
        Self {
            queue: self.queue.clone(),
            has_taken_queue: Cell::new(true),
            contents: Contents::Overwritten,
            ..*self
        }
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

    /// The GPU queue's zeroed memory, such as the counters for `is_last_block`, of which there are
    /// more than multiprocessors. A kernel must leave it zeroed.
    pub fn tickets(&self) -> Result<Ptr> {
        tickets::of(self.queue()?)
    }

    pub fn zeroed_buffer(&self, bytes: usize) -> Result<Buffer> {
        self.queue()?;
        Buffer::zeroed(self.for_result().requester()?, bytes)
    }

    /// If this call is being recorded, keeps the memory at an address for as long as the graph
    /// lives.
    #[inline]
    pub fn keep_for_graph(&self, ptr: Ptr) {
        // Freeing works even when there is no queue to be had, as after CUDA has shut down.
        if matches!(self.origin, Origin::State(_)) && self.peek_queue().is_ok() {
            pool::note_use(ptr);
        }
    }
}
