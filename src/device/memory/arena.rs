//! The cache of one context: segments from the system, cut into blocks by best fit and joined again when free.

use super::segment;
use super::users::Users;
use crate::device::base::Ptr;
use crate::device::base::settings::CACHING;
use crate::device::driver::recording::Recording;
use crate::device::driver::{Context, Queue, Stream};
use crate::error::{Error, Kind, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Stands for every stream that has been destroyed. Nothing orders its work, so its blocks are never reused.
const RETIRED: Stream = Stream(Ptr(usize::MAX));

/// Blocks are multiples of this, which also keeps wide loads near an operand's end inside its block.
const GRAIN: usize = 512;
/// Requests up to this size share segments of their own, so that they never pin a large one.
const SMALL: usize = 1 << 20;
const SEGMENT_GRAIN: usize = 2 << 20;
/// A GPU says when it is full, and the cache is emptied then. The host's system kills the process instead.
const MOST_IDLE_ON_HOST: usize = 256 << 20;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub allocated: usize,
    /// All that was taken from the system.
    pub cached: usize,
    pub most_allocated: usize,
    pub most_cached: usize,
    pub free: usize,
    pub largest_free: usize,
}

#[derive(Clone, Copy)]
struct Block {
    bytes: usize,
    segment: Ptr,
    class: Class,
    status: Status,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Allocated,
    /// Freed, but another stream or a graph may still use it.
    Waiting,
    Free,
}

/// A block's stream, and whether it is for small requests.
type Class = (Stream, bool);

pub struct Arena {
    pub gpu: Option<&'static Context>,
    blocks: BTreeMap<Ptr, Block>,
    free: BTreeSet<(Class, usize, Ptr)>,
    /// Of those allocated blocks that have any.
    users: BTreeMap<Ptr, Users>,
    waiting: Vec<(Ptr, Users)>,
    usage: Usage,
}

impl Arena {
    pub fn new(gpu: Option<&'static Context>) -> Self {
        let (blocks, free, users, waiting, usage) = Default::default();
        Self { gpu, blocks, free, users, waiting, usage }
    }

    pub fn is_alive(&self) -> bool {
        self.gpu.is_none_or(Context::is_alive)
    }

    pub fn usage(&mut self) -> Usage {
        self.stop_waiting();
        let free = || self.free.iter().map(|&(_, bytes, _)| bytes);
        Usage { free: free().sum(), largest_free: free().max().unwrap_or(0), ..self.usage }
    }

    pub fn allocate(
        &mut self,
        stream: Stream,
        bytes: usize,
        recording: Option<&Arc<Recording>>,
    ) -> Result<Ptr> {
        if bytes > isize::MAX as usize {
            return Err(Error::new(Kind::OutOfMemory, "out of memory".into()));
        }
        let bytes = bytes.next_multiple_of(if CACHING.get() { GRAIN } else { 16 });
        let class = (stream, bytes <= SMALL);
        let (ptr, block) =
            match recording.and_then(|recording| self.take_spare_in(recording, class, bytes)) {
                Some(spare) => spare,
                None => self.cut(class, bytes, recording.is_some())?,
            };
        self.put(ptr, Block { status: Status::Allocated, ..block });
        self.users.extend(recording.map(|recording| (ptr, Users::allocated_by(recording))));
        self.usage.allocated += block.bytes;
        self.usage.most_allocated = self.usage.most_allocated.max(self.usage.allocated);
        Ok(ptr)
    }

    /// A temporary that an earlier part of the same graph has done with.
    fn take_spare_in(
        &mut self,
        recording: &Arc<Recording>,
        class: Class,
        bytes: usize,
    ) -> Option<(Ptr, Block)> {
        let spares =
            self.waiting.iter().enumerate().filter(|(_, (_, users))| users.is_spare_in(recording));
        let blocks = spares.map(|(place, (ptr, _))| (place, self.blocks[ptr]));
        let (place, block) = blocks
            .filter(|(_, b)| b.class == class && b.bytes >= bytes)
            .min_by_key(|(_, b)| b.bytes)?;
        Some((self.waiting.swap_remove(place).0, block))
    }

    fn best_fit(&self, class: Class, bytes: usize) -> Option<Ptr> {
        self.free
            .range((class, bytes, Ptr::NULL)..)
            .next()
            .filter(|fit| fit.0 == class)
            .map(|fit| fit.2)
    }

    fn cut(&mut self, class: Class, bytes: usize, is_recording: bool) -> Result<(Ptr, Block)> {
        let fit = self.best_fit(class, bytes).or_else(|| {
            self.stop_waiting();
            self.best_fit(class, bytes)
        });
        let (ptr, mut block) = match fit {
            Some(ptr) => (ptr, self.take(ptr)),
            None => {
                let hoards = self.gpu.is_none()
                    && self.usage.cached - self.usage.allocated > MOST_IDLE_ON_HOST;
                self.give_back(|stream| hoards || stream == RETIRED && !is_recording)?;
                let bytes =
                    if CACHING.get() { bytes.next_multiple_of(SEGMENT_GRAIN) } else { bytes };
                let segment = segment::allocate(self.gpu, bytes)?;
                self.usage.cached += bytes;
                self.usage.most_cached = self.usage.most_cached.max(self.usage.cached);
                (segment, Block { bytes, segment, class, status: Status::Free })
            }
        };
        let spare = block.bytes - bytes;
        if spare > if class.1 { 0 } else { SMALL } {
            self.put(Ptr(ptr.0 + bytes), Block { bytes: spare, ..block });
            block.bytes = bytes;
        }
        Ok((ptr, block))
    }

    pub fn release(&mut self, ptr: Ptr) -> bool {
        let Some(block) =
            self.blocks.get_mut(&ptr).filter(|block| block.status == Status::Allocated)
        else {
            return false;
        };
        block.status = Status::Waiting;
        self.usage.allocated -= block.bytes;
        if let Some(mut users) = self.users.remove(&ptr) {
            users.settle(|_| true);
            if !users.forget_finished() {
                self.waiting.push((ptr, users));
                return true;
            }
        }
        self.make_free(ptr);
        if !CACHING.get() {
            // A failure here is a dead context, which the next call reports.
            let _ = self.give_back(|_| true);
        }
        true
    }

    fn make_free(&mut self, mut ptr: Ptr) {
        let mut block = self.take(ptr);
        let joins = |(&at, b): (&Ptr, &Block)| {
            (b.status == Status::Free && b.segment == block.segment).then_some(at)
        };
        let neighbours = [
            self.blocks.range(..ptr).next_back().and_then(joins),
            self.blocks.range(ptr..).next().and_then(joins),
        ];
        for neighbour in neighbours.into_iter().flatten() {
            block.bytes += self.take(neighbour).bytes;
            ptr = ptr.min(neighbour);
        }
        self.put(ptr, Block { status: Status::Free, ..block });
    }

    /// Frees the waiting blocks whose users have finished.
    fn stop_waiting(&mut self) {
        let done: Vec<_> =
            self.waiting.extract_if(.., |(_, users)| users.forget_finished()).collect();
        done.into_iter().for_each(|(ptr, _)| self.make_free(ptr));
    }

    fn block_around(&self, ptr: Ptr) -> Option<(Ptr, Block)> {
        let (&start, &block) = self.blocks.range(..=ptr).next_back()?;
        (ptr.0 - start.0 < block.bytes).then_some((start, block))
    }

    pub fn users_of(&mut self, ptr: Ptr) -> Option<&mut Users> {
        let (start, _) =
            self.block_around(ptr).filter(|(_, block)| block.status == Status::Allocated)?;
        Some(self.users.entry(start).or_default())
    }

    pub fn segment_of(&self, ptr: Ptr) -> Option<(Ptr, usize)> {
        let segment = self.block_around(ptr)?.1.segment;
        let blocks = self.blocks.range(segment..).take_while(|(_, block)| block.segment == segment);
        Some((segment, blocks.map(|(_, block)| block.bytes).sum()))
    }

    pub fn retire(&mut self, queue: Queue) {
        self.users.values_mut().for_each(|users| users.settle(|other| other == queue));
        if self.gpu == queue.gpu {
            let own = self
                .blocks
                .iter()
                .filter(|(_, block)| block.class.0 == queue.stream)
                .map(|(&ptr, _)| ptr);
            for ptr in own.collect::<Vec<_>>() {
                let block = self.take(ptr);
                self.put(ptr, Block { class: (RETIRED, false), ..block });
            }
        }
    }

    pub fn empty(&mut self) -> Result {
        self.waiting.iter().for_each(|(_, users)| users.wait());
        self.stop_waiting();
        self.give_back(|_| true)
    }

    /// Frees the unused segments of some streams.
    fn give_back(&mut self, which: impl Fn(Stream) -> bool) -> Result {
        let is_whole_segment = |&ptr: &Ptr| {
            let mut from_here = self.blocks.range(ptr..).map(|(_, block)| block.segment);
            from_here.next() == Some(ptr) && from_here.next() != Some(ptr)
        };
        let free = self.free.iter().filter(|(class, ..)| which(class.0)).map(|&(_, _, ptr)| ptr);
        for ptr in free.filter(is_whole_segment).collect::<Vec<_>>() {
            self.usage.cached -= self.take(ptr).bytes;
            segment::free(self.gpu, ptr)?;
        }
        Ok(())
    }

    fn put(&mut self, ptr: Ptr, block: Block) {
        self.blocks.insert(ptr, block);
        if block.status == Status::Free {
            self.free.insert((block.class, block.bytes, ptr));
        }
    }

    fn take(&mut self, ptr: Ptr) -> Block {
        let block = self.blocks.remove(&ptr).expect("a known block");
        self.free.remove(&(block.class, block.bytes, ptr));
        block
    }
}
