//! The bookkeeping of a cache: segments cut into blocks by best fit, and joined again when free.
//! It never touches the memory, or the system that gave it.

use crate::device::base::Ptr;
use std::collections::{BTreeMap, BTreeSet};

/// Requests up to this size share segments of their own, so that they never pin a large one.
pub const SMALL: usize = 1 << 20;

/// Who may be given a free block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// Work on one stream, by a number that no other stream ever has.
    Stream(u64),
    /// Any stream, since all the work that used the block has run.
    Anyone,
    /// The block outlived its stream, so nothing orders the work that used it since. It can only go
    /// back to the system, with the rest of its segment.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Allocated,
    /// Freed, but another stream or a graph may still use it.
    Waiting,
    Free,
}

#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub start: Ptr,
    pub bytes: usize,
    pub segment: Ptr,
    pub owner: Owner,
    /// Whether its segment is for small requests.
    pub is_small: bool,
    pub status: Status,
}

/// Free blocks are sorted by these fields, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FreeKey {
    owner: Owner,
    is_small: bool,
    bytes: usize,
    start: Ptr,
}

impl FreeKey {
    fn of(&Block { owner, is_small, bytes, start, .. }: &Block) -> Self {
        Self { owner, is_small, bytes, start }
    }

    /// Sorts before every block of this owner and kind that has as many bytes.
    fn first(owner: Owner, is_small: bool, bytes: usize) -> Self {
        Self { owner, is_small, bytes, start: Ptr::NULL }
    }
}

#[derive(Default)]
pub struct Blocks {
    /// The length of each.
    segments: BTreeMap<Ptr, usize>,
    blocks: BTreeMap<Ptr, Block>,
    free: BTreeSet<FreeKey>,
    free_bytes: usize,
}

impl Blocks {
    /// Adds a segment as one free block, of the kind that serves a request of this size.
    pub fn add_segment(&mut self, start: Ptr, bytes: usize, owner: Owner, request: usize) {
        self.segments.insert(start, bytes);
        let is_small = request <= SMALL;
        self.put(Block { start, bytes, segment: start, owner, is_small, status: Status::Free });
    }

    /// Removes a segment if all its blocks are free, and gives its length.
    pub fn remove_if_unused(&mut self, segment: Ptr) -> Option<usize> {
        let end = Ptr(segment.0 + self.segments.get(&segment)?);
        let start_if_free =
            |(&start, block): (&Ptr, &Block)| (block.status == Status::Free).then_some(start);
        let starts: Option<Vec<_>> = self.blocks.range(segment..end).map(start_if_free).collect();
        starts?.into_iter().for_each(|start| _ = self.take(start));
        self.segments.remove(&segment)
    }

    pub fn segments(&self) -> Vec<Ptr> {
        self.segments.keys().copied().collect()
    }

    /// The start and the length of the segment that holds this address.
    pub fn segment_around(&self, ptr: Ptr) -> Option<(Ptr, usize)> {
        let (&start, &bytes) = self.segments.range(..=ptr).next_back()?;
        (ptr.0 - start.0 < bytes).then_some((start, bytes))
    }

    /// The block that holds this address.
    pub fn around(&self, ptr: Ptr) -> Option<Block> {
        let (start, block) = self.blocks.range(..=ptr).next_back()?;
        (ptr.0 - start.0 < block.bytes).then_some(*block)
    }

    /// The smallest of an owner's free blocks that can serve a request.
    pub fn best_fit(&self, owner: Owner, bytes: usize) -> Option<Ptr> {
        let wanted = FreeKey::first(owner, bytes <= SMALL, bytes);
        let fit = self.free.range(wanted..).next()?;
        (fit.owner == owner && fit.is_small == wanted.is_small).then_some(fit.start)
    }

    /// Allocates the front of a free block. The rest, if it is worth keeping apart, is the same
    /// owner's. Returns the bytes that were allocated.
    pub fn cut(&mut self, start: Ptr, bytes: usize, owner: Owner) -> usize {
        let mut block = Block { owner, ..self.take(start) };
        let spare = block.bytes - bytes;
        if spare > if block.is_small { 0 } else { SMALL } {
            self.put(Block { start: Ptr(start.0 + bytes), bytes: spare, ..block });
            block.bytes = bytes;
        }
        self.put(Block { status: Status::Allocated, ..block });
        block.bytes
    }

    /// Moves a block between the statuses that are not free. `None` unless it has the first.
    pub fn change_status(&mut self, start: Ptr, from: Status, to: Status) -> Option<Block> {
        let block = self.blocks.get_mut(&start).filter(|block| block.status == from)?;
        block.status = to;
        Some(*block)
    }

    /// Makes a block a free one of this owner, and joins it to such neighbours.
    pub fn make_free(&mut self, start: Ptr, owner: Owner) {
        let mut block = Block { owner, status: Status::Free, ..self.take(start) };
        let start_if_joins = |(&start, other): (&Ptr, &Block)| {
            let joins = other.status == Status::Free && other.owner == owner;
            (joins && other.segment == block.segment).then_some(start)
        };
        let before = self.blocks.range(..start).next_back().and_then(start_if_joins);
        let after = self.blocks.range(start..).next().and_then(start_if_joins);
        for neighbour in before.into_iter().chain(after) {
            block.bytes += self.take(neighbour).bytes;
            block.start = block.start.min(neighbour);
        }
        self.put(block);
    }

    /// One of an owner's free blocks.
    pub fn any_free(&self, owner: Owner) -> Option<Block> {
        let first = self.free.range(FreeKey::first(owner, false, 0)..).next()?;
        (first.owner == owner).then(|| self.blocks[&first.start])
    }

    pub fn free_bytes(&self) -> usize {
        self.free_bytes
    }

    /// It looks at one block of each owner and kind.
    pub fn largest_free(&self) -> usize {
        let largest_of_previous = |key: &&FreeKey| {
            self.free.range(..FreeKey::first(key.owner, key.is_small, 0)).next_back()
        };
        let largest_of_each = std::iter::successors(self.free.last(), largest_of_previous);
        largest_of_each.map(|key| key.bytes).max().unwrap_or(0)
    }

    fn put(&mut self, block: Block) {
        self.blocks.insert(block.start, block);
        if block.status == Status::Free {
            self.free.insert(FreeKey::of(&block));
            self.free_bytes += block.bytes;
        }
    }

    fn take(&mut self, start: Ptr) -> Block {
        let block = self.blocks.remove(&start).expect("a known block");
        if block.status == Status::Free {
            self.free.remove(&FreeKey::of(&block));
            self.free_bytes -= block.bytes;
        }
        block
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWN: Owner = Owner::Stream(1);
    const MIB: usize = 1 << 20;

    /// A small segment at 0x1000, with allocated blocks of these sizes that fill it.
    fn filled(sizes: &[usize]) -> (Blocks, Vec<Ptr>) {
        let mut blocks = Blocks::default();
        blocks.add_segment(Ptr(0x1000), sizes.iter().sum(), OWN, 1);
        let allocate = |&bytes: &usize| {
            let start = blocks.best_fit(OWN, bytes).unwrap();
            assert_eq!(blocks.cut(start, bytes, OWN), bytes);
            start
        };
        let starts = sizes.iter().map(allocate).collect();
        (blocks, starts)
    }

    #[test]
    fn the_smallest_block_that_fits_is_chosen() {
        let (mut blocks, at) = filled(&[900, 1, 300, 1, 500, 1]);
        [0, 2, 4].into_iter().for_each(|hole| blocks.make_free(at[hole], OWN));
        let fits = [300, 301, 501, 901].map(|bytes| blocks.best_fit(OWN, bytes));
        assert_eq!(fits, [Some(at[2]), Some(at[4]), Some(at[0]), None]);
        assert_eq!((blocks.free_bytes(), blocks.largest_free()), (1700, 900));
    }

    #[test]
    fn owners_and_sizes_are_kept_apart() {
        let mut blocks = Blocks::default();
        blocks.add_segment(Ptr(MIB), 8 * MIB, OWN, 8 * MIB);
        blocks.add_segment(Ptr(16 * MIB), 2 * MIB, Owner::Stream(2), 512);
        assert_eq!(blocks.best_fit(OWN, 512), None);
        assert_eq!(blocks.best_fit(Owner::Stream(0), 2 * MIB), None);
        assert_eq!(blocks.best_fit(Owner::Stream(2), 2 * MIB), None);
        assert_eq!(blocks.largest_free(), 8 * MIB);
    }

    #[test]
    fn a_large_block_is_split_only_if_the_rest_is_large() {
        let mut blocks = Blocks::default();
        blocks.add_segment(Ptr(MIB), 8 * MIB, OWN, 8 * MIB);
        assert_eq!(blocks.cut(Ptr(MIB), 5 * MIB, OWN), 5 * MIB);
        assert_eq!(blocks.best_fit(OWN, 2 * MIB), Some(Ptr(6 * MIB)));
        assert_eq!(blocks.cut(Ptr(6 * MIB), 2 * MIB, OWN), 3 * MIB);
        assert_eq!(blocks.free_bytes(), 0);
    }

    #[test]
    fn free_neighbours_of_one_owner_and_segment_are_joined() {
        let (mut blocks, at) = filled(&[10, 20, 30, 40]);
        blocks.add_segment(Ptr(0x1000 - 50), 50, OWN, 1);
        blocks.make_free(at[3], Owner::Nobody);
        [0, 2, 1].into_iter().for_each(|hole| blocks.make_free(at[hole], OWN));
        let joined = blocks.around(at[2]).unwrap();
        assert_eq!((joined.start, joined.bytes), (at[0], 60));
    }

    #[test]
    fn a_segment_goes_once_every_block_is_free() {
        let (mut blocks, at) = filled(&[10, 20]);
        blocks.make_free(at[0], OWN);
        assert_eq!(blocks.remove_if_unused(at[0]), None);
        assert_eq!(blocks.segment_around(Ptr(at[1].0 + 19)), Some((at[0], 30)));
        blocks.make_free(at[1], Owner::Nobody);
        assert_eq!(blocks.remove_if_unused(at[0]), Some(30));
        assert_eq!((blocks.free_bytes(), blocks.segment_around(at[0])), (0, None));
    }
}
