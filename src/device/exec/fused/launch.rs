//! One launch of a fused kernel: its chains, packed into the kernel's parameter.

use super::Body;
use super::kernel_table::{self, Compile};
use crate::device::base::kernels::{FusedEntry, FusedOperand, FusedShape, MAP_THREADS};
use crate::device::driver::Queue;
use crate::device::exec::OwnedKernel;
use crate::error::Result;
use std::mem::MaybeUninit;

type Word = MaybeUninit<u64>;

/// The sizes that the parameter may have. A launch copies all of it, so most take the smaller.
/// CUDA allows 4 KiB.
const PARAMETER_WORDS: [usize; 2] = [128, 510];

const fn words_of<S>() -> usize {
    size_of::<S>().div_ceil(size_of::<Word>())
}

#[derive(Default)]
pub struct FusedLaunch {
    bodies: Vec<Body>,
    /// Until the launch, their offsets are into `chains`.
    entries: Vec<FusedEntry>,
    chains: Vec<Word>,
    blocks: i64,
}

impl FusedLaunch {
    pub const MOST_WORDS: usize = PARAMETER_WORDS[1];
    pub const CHAIN_WORDS: usize = words_of::<FusedEntry>() + words_of::<FusedShape>();
    pub const OPERAND_WORDS: usize = words_of::<FusedOperand>();
    /// Each different body adds to the time that a kernel takes to compile.
    const MOST_BODIES: usize = 8;

    pub fn step_words(kernel: &OwnedKernel) -> usize {
        1 + kernel.functor_words().len()
    }

    /// Whether the launch can take one more chain, of that many words and threads.
    pub fn has_room(&self, body: &Body, words: usize, threads: i64) -> bool {
        self.entries.len() + self.chains.len() + words <= Self::MOST_WORDS
            && (self.bodies.len() < Self::MOST_BODIES || self.bodies.contains(body))
            && self.blocks + blocks_for(threads) <= i32::MAX.into()
    }

    /// Adds a chain that shares no written memory with the others.
    pub fn push<'a>(
        &mut self,
        body: Body,
        shape: FusedShape,
        operands: impl Iterator<Item = FusedOperand>,
        steps: impl Iterator<Item = &'a OwnedKernel>,
    ) {
        let number = self.bodies.iter().position(|known| *known == body).unwrap_or_else(|| {
            self.bodies.push(body);
            self.bodies.len() - 1
        });
        self.blocks += blocks_for(shape.threads);
        self.entries.push(FusedEntry {
            end_block: self.blocks as u32,
            body: number as u16,
            offset: self.chains.len() as u16,
        });
        append(&mut self.chains, shape);
        operands.for_each(|operand| append(&mut self.chains, operand));
        for kernel in steps {
            append(&mut self.chains, 0u64);
            self.chains.extend_from_slice(kernel.functor_words());
        }
    }

    /// Queues it on a GPU, unless its kernel is not ready. Says whether it did.
    ///
    /// # Safety
    /// Until it has run, the kernel may read and write the chains' operands.
    pub unsafe fn try_run(&self, queue: Queue, when: Compile) -> Result<bool> {
        let used = self.entries.len() + self.chains.len();
        let size = PARAMETER_WORDS.into_iter().find(|&size| used <= size).expect("`has_room`");
        let gpu = queue.gpu.expect("a GPU queue");
        let Some(function) = kernel_table::find(gpu, &self.bodies, size, when)? else {
            return Ok(false);
        };
        let mut words = Vec::with_capacity(size);
        for entry in &self.entries {
            let offset = entry.offset + self.entries.len() as u16;
            append(&mut words, FusedEntry { offset, ..*entry });
        }
        words.extend_from_slice(&self.chains);
        words.resize(size, Word::uninit());
        // SAFETY: the words are laid out as the kernel for these bodies reads them.
        unsafe { function.launch(queue.stream, self.blocks as u32, &mut [words.as_ptr().cast()]) }?;
        Ok(true)
    }
}

fn blocks_for(threads: i64) -> i64 {
    (threads as u64).div_ceil(MAP_THREADS as u64) as i64
}

fn append<S: Copy>(words: &mut Vec<Word>, value: S) {
    const { assert!(align_of::<S>() <= align_of::<Word>()) };
    let end = words.len();
    words.resize(end + words_of::<S>(), Word::uninit());
    // SAFETY: the new words are enough for the value, and aligned for it.
    unsafe { words[end..].as_mut_ptr().cast::<S>().write(value) }
}
