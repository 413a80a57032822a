//! The cache of one device: which stream may reuse a block, and when memory goes back to the
//! system. Allocating, freeing and retiring a stream never look at unrelated blocks.

use super::blocks::{Block, Blocks, Owner, SMALL, Status};
use super::graph_blocks::GraphBlocks;
use super::segment;
use super::users::Users;
use crate::device::base::Ptr;
use crate::device::base::settings::CACHING;
use crate::device::driver::recording::Recording;
use crate::device::driver::{Context, Event, Queue, Stream};
use crate::error::{Error, Kind, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Blocks are multiples of this, which also keeps wide loads near an operand's end in its block.
const GRAIN: usize = 512;
/// The same without caching, where every block is its own segment, for memory checkers.
const UNCACHED_GRAIN: usize = 16;
const SEGMENT_GRAIN: usize = 2 << 20;
/// A GPU says when it is full, and the cache is emptied then. The host's system kills the process.
const MOST_IDLE_ON_HOST: usize = 256 << 20;

/// What new memory is for, which matters while a graph is recorded.
#[derive(Clone, Copy, PartialEq)]
pub enum Contents {
    /// The caller may put values there between replays, so no earlier work of the graph may use it.
    Kept,
    /// A temporary, or a result that the call is about to write. Each replay writes it again.
    Overwritten,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub allocated: usize,
    /// All that was taken from the system.
    pub cached: usize,
    pub most_allocated: usize,
    pub most_cached: usize,
}

/// What the cache could give out without asking the system.
#[derive(Clone, Copy, Default)]
pub struct FreeSpace {
    pub bytes: usize,
    pub largest_block: usize,
}

#[derive(Default)]
pub struct Arena {
    pub gpu: Option<&'static Context>,
    pub device: i32,
    pub usage: Usage,
    blocks: Blocks,
    /// The streams that have allocated and are not retired, by identity. A handle may come again.
    owners: BTreeMap<Stream, Owner>,
    live_owners: BTreeSet<Owner>,
    owners_made: u64,
    /// Retired streams, with their last work. Their free blocks are anyone's once that has run.
    draining: Vec<(Owner, Event)>,
    /// The segments in which a retired stream has left a free block since the last cache miss.
    leftovers: BTreeSet<Ptr>,
    /// Of those allocated blocks that have any.
    users: BTreeMap<Ptr, Users>,
    /// The streams that `users` may name.
    recorded_streams: Vec<Queue>,
    /// Freed blocks that other streams may still use.
    waiting: Vec<(Ptr, Users)>,
    graph_blocks: GraphBlocks,
}

impl Arena {
    /// For the memory of a queue's device.
    pub fn new(queue: Queue) -> Self {
        Self { gpu: queue.gpu, device: queue.ordinal(), ..Self::default() }
    }

    pub fn serves(&self, queue: Queue) -> bool {
        self.gpu == queue.gpu && self.device == queue.ordinal()
    }

    pub fn is_alive(&self) -> bool {
        self.gpu.is_none_or(Context::is_alive)
    }

    pub fn free_space(&mut self) -> FreeSpace {
        self.collect_finished();
        FreeSpace { bytes: self.blocks.free_bytes(), largest_block: self.blocks.largest_free() }
    }

    pub fn allocate(
        &mut self,
        stream: Stream,
        bytes: usize,
        contents: Contents,
        recording: Option<&Arc<Recording>>,
    ) -> Result<Ptr> {
        if bytes > isize::MAX as usize {
            return Err(Error::new(Kind::OutOfMemory, "out of memory".into()));
        }
        let bytes = bytes.next_multiple_of(if CACHING.get() { GRAIN } else { UNCACHED_GRAIN });
        let owner = self.owner_for(stream);
        let spare = recording
            .filter(|_| contents == Contents::Overwritten)
            .and_then(|recording| self.take_spare_in(recording, bytes));
        let (ptr, bytes) = match spare {
            Some(spare) => spare,
            None => {
                let ptr = self.find_free(owner, bytes, recording.is_some())?;
                (ptr, self.blocks.cut(ptr, bytes, owner))
            }
        };
        self.users.extend(recording.map(|recording| (ptr, Users::allocated_by(recording))));
        self.usage.allocated += bytes;
        self.usage.most_allocated = self.usage.most_allocated.max(self.usage.allocated);
        Ok(ptr)
    }

    fn owner_for(&mut self, stream: Stream) -> Owner {
        *self.owners.entry(stream).or_insert_with(|| {
            self.owners_made += 1;
            self.live_owners.insert(Owner::Stream(self.owners_made));
            Owner::Stream(self.owners_made)
        })
    }

    /// Allocates a block that an earlier part of the same graph has done with.
    fn take_spare_in(&mut self, recording: &Arc<Recording>, bytes: usize) -> Option<(Ptr, usize)> {
        // A small request would keep a large block from the large ones that follow.
        let most = if bytes <= SMALL { SMALL } else { usize::MAX };
        let (bytes, ptr) = self.graph_blocks.take_spare(recording, bytes, most)?;
        self.blocks.change_status(ptr, Status::Waiting, Status::Allocated);
        Some((ptr, bytes))
    }

    /// A free block that can serve a request: the owner's, or anyone's, or a new segment.
    fn find_free(&mut self, owner: Owner, bytes: usize, is_recording: bool) -> Result<Ptr> {
        if let Some(ptr) = self.blocks.best_fit(owner, bytes) {
            return Ok(ptr);
        }
        self.collect_finished();
        let fit = |owner| self.blocks.best_fit(owner, bytes);
        if let Some(ptr) = fit(owner).or_else(|| fit(Owner::Anyone)).filter(|_| CACHING.get()) {
            return Ok(ptr);
        }
        if self.gpu.is_none() && self.usage.cached - self.usage.allocated > MOST_IDLE_ON_HOST {
            self.give_back(self.blocks.segments())?;
        } else if !is_recording {
            let leftovers = std::mem::take(&mut self.leftovers);
            self.give_back(leftovers)?;
        }
        let length = if CACHING.get() { bytes.next_multiple_of(SEGMENT_GRAIN) } else { bytes };
        let segment = segment::allocate(self.gpu, length)?;
        self.blocks.add_segment(segment, length, owner, bytes);
        self.usage.cached += length;
        self.usage.most_cached = self.usage.most_cached.max(self.usage.cached);
        Ok(segment)
    }

    /// False unless the address is the start of an allocated block.
    pub fn release(&mut self, ptr: Ptr) -> bool {
        let Some(block) = self.blocks.change_status(ptr, Status::Allocated, Status::Waiting) else {
            return false;
        };
        self.usage.allocated -= block.bytes;
        if let Some(mut users) = self.users.remove(&ptr) {
            users.settle(|_| true);
            if !users.forget_finished() {
                match users.any_graph() {
                    Some(graph) => self.graph_blocks.park(graph, ptr, block.bytes, users),
                    None => self.waiting.push((ptr, users)),
                }
                return true;
            }
        }
        self.make_free(block);
        true
    }

    fn make_free(&mut self, Block { start, segment, owner, .. }: Block) {
        if self.live_owners.contains(&owner) {
            self.blocks.make_free(start, owner);
        } else {
            self.blocks.make_free(start, Owner::Nobody);
            self.leftovers.insert(segment);
        }
        if !CACHING.get() {
            // A failure here is a dead context, which the next call reports.
            let _ = self.give_back([segment]);
        }
    }

    /// Frees the waiting blocks whose users have finished, and shares out those of retired streams.
    fn collect_finished(&mut self) {
        self.waiting.extend(self.graph_blocks.take_of_dead_graphs());
        let finished = self.waiting.extract_if(.., |(_, users)| users.forget_finished());
        for (ptr, _) in finished.collect::<Vec<_>>() {
            self.make_free(self.blocks.around(ptr).expect("a waiting block"));
        }
        let drained = self.draining.extract_if(.., |(_, last_work)| last_work.has_passed());
        for (owner, _) in drained.collect::<Vec<_>>() {
            self.share_out(owner);
        }
    }

    fn share_out(&mut self, owner: Owner) {
        while let Some(block) = self.blocks.any_free(owner) {
            self.blocks.make_free(block.start, Owner::Anyone);
            self.leftovers.insert(block.segment);
        }
    }

    /// Of the allocated block that holds this address.
    pub fn users_of(&mut self, ptr: Ptr) -> Option<&mut Users> {
        let block = self.blocks.around(ptr).filter(|block| block.status == Status::Allocated)?;
        Some(self.users.entry(block.start).or_default())
    }

    /// Adds a stream to the users of the allocated block that holds this address, if there is one.
    pub fn record_stream(&mut self, ptr: Ptr, queue: Queue) -> bool {
        let is_known = self.users_of(ptr).map(|users| users.add_stream(queue)).is_some();
        if is_known && !self.recorded_streams.contains(&queue) {
            self.recorded_streams.push(queue);
        }
        is_known
    }

    pub fn segment_of(&self, ptr: Ptr) -> Option<(Ptr, usize)> {
        self.blocks.segment_around(ptr)
    }

    /// Forgets a stream, of any device, that is about to be destroyed.
    pub fn retire(&mut self, queue: Queue) {
        if self.recorded_streams.extract_if(.., |other| *other == queue).count() > 0 {
            self.users.values_mut().for_each(|users| users.settle(|other| other == queue));
        }
        if self.serves(queue)
            && let Some(owner) = self.owners.remove(&queue.stream.identity())
        {
            self.live_owners.remove(&owner);
            match queue.gpu.and_then(|gpu| Event::after(gpu, queue.stream)) {
                Some(last_work) => self.draining.push((owner, last_work)),
                None => self.share_out(owner),
            }
        }
    }

    /// Gives every unused segment back to the system.
    pub fn empty(&mut self) -> Result {
        self.waiting.iter().for_each(|(_, users)| users.wait());
        self.collect_finished();
        self.leftovers.clear();
        self.give_back(self.blocks.segments())
    }

    /// Frees those of the segments that are unused.
    fn give_back(&mut self, segments: impl IntoIterator<Item = Ptr>) -> Result {
        for segment in segments {
            if let Some(bytes) = self.blocks.remove_if_unused(segment) {
                self.usage.cached -= bytes;
                segment::free(self.gpu, segment)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Stream = Stream(Ptr(0x100));
    const SECOND: Stream = Stream(Ptr(0x200));

    fn allocate(arena: &mut Arena, stream: Stream, bytes: usize) -> Ptr {
        arena.allocate(stream, bytes, Contents::Kept, None).unwrap()
    }

    fn retire(arena: &mut Arena, stream: Stream) {
        arena.retire(Queue { stream, ..Queue::HOST });
    }

    #[test]
    fn a_freed_block_is_reused_by_its_own_stream_only() {
        let arena = &mut Arena::default();
        let freed = allocate(arena, FIRST, 1000);
        assert!(arena.release(freed));
        assert_ne!(allocate(arena, SECOND, 1000), freed);
        assert_eq!(allocate(arena, FIRST, 1000), freed);
        assert_eq!((arena.usage.allocated, arena.usage.cached), (4 * GRAIN, 2 * SEGMENT_GRAIN));
    }

    #[test]
    fn only_the_start_of_an_allocated_block_can_be_freed() {
        let arena = &mut Arena::default();
        let block = allocate(arena, FIRST, 1000);
        assert!(!arena.release(Ptr(block.0 + GRAIN)));
        assert!(arena.release(block) && !arena.release(block));
        assert_eq!((arena.usage.allocated, arena.free_space().bytes), (0, SEGMENT_GRAIN));
    }

    #[test]
    fn survivors_of_retired_streams_share_a_segment() {
        let arena = &mut Arena::default();
        for _ in 0..500 {
            allocate(arena, FIRST, 4);
            retire(arena, FIRST);
        }
        assert_eq!(arena.usage.cached, SEGMENT_GRAIN);
    }

    #[test]
    fn a_block_that_outlives_its_stream_is_not_reused() {
        let arena = &mut Arena::default();
        let survivor = allocate(arena, FIRST, 4);
        retire(arena, FIRST);
        // The handle comes again, for another stream.
        let neighbour = allocate(arena, FIRST, 4);
        assert!(arena.release(survivor) && arena.release(neighbour));
        assert_eq!(allocate(arena, FIRST, 4), neighbour);
        assert!(arena.release(neighbour));
        arena.empty().unwrap();
        assert_eq!(arena.usage.cached, 0);
    }

    #[test]
    fn a_miss_gives_back_what_retired_streams_left() {
        let arena = &mut Arena::default();
        let left = allocate(arena, FIRST, 4 * SMALL);
        arena.release(left);
        retire(arena, FIRST);
        allocate(arena, SECOND, 8 * SMALL);
        assert_eq!(arena.usage.cached, 8 * SMALL);
    }
}
