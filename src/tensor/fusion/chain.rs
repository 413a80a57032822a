//! A run of map calls in which each element depends only on the same element of earlier ones.

use super::region::{Extent, Region};
use crate::device::Kernel;
use crate::device::exec::OwnedKernel;
use crate::device::exec::fused::{FusedLaunch, OperandUse};
use crate::device::kernels::{Driver, MAX_OPERANDS};
use crate::tensor::View;
use crate::tensor::plan::{Step, Walk};
use crate::tensor::view::Memory;
use smallvec::SmallVec;

/// A thread keeps a pack of each operand in registers.
const MOST_OPERANDS: usize = 16;
/// Longer chains take long to compile, and gain little more.
const MOST_STEPS: usize = 48;
/// Up to this many elements, a launch costs more than any access pattern.
const SMALL: i64 = 1 << 16;
/// Beyond that, the map driver does better on shorter rows.
const LEAST_COLUMNS: i64 = 64;

#[derive(Clone)]
pub struct Chain {
    pub(super) extent: Extent,
    /// Any two that overlap are only read.
    pub(super) operands: Vec<Operand>,
    pub(super) steps: Vec<Call>,
    /// What the steps take of a launch's parameter.
    step_words: usize,
}

#[derive(Clone)]
pub(super) struct Operand {
    pub region: Region,
    pub usage: OperandUse,
    /// Keeps the memory from being freed and given to other work before the chain is queued.
    _memory: Option<Memory>,
}

#[derive(Clone)]
pub(super) struct Call {
    pub kernel: OwnedKernel,
    /// For each of the functor's operands, its number among the chain's.
    pub operands: [u8; MAX_OPERANDS],
}

impl Operand {
    /// Whether the order of their chains matters.
    #[inline]
    fn conflicts_with(&self, other: &Self) -> bool {
        (self.usage.stored || other.usage.stored) && self.region.may_overlap(&other.region)
    }
}

impl Chain {
    /// A checked map call as a chain of one step, if it can be held back.
    pub fn of_call(kernel: Kernel, views: &[&View]) -> Option<Self> {
        if !kernel.family.is_fusible || !views.iter().all(|view| view.has_known_lifetime()) {
            return None;
        }
        let signature = kernel.signature(Driver::Map);
        let [inner, outer] = rows_of(views)?;
        let extent = Extent { rows: outer.size, columns: inner.size };
        let operands = Vec::with_capacity(views.len());
        let mut chain = Self { extent, operands, steps: Vec::new(), step_words: 0 };
        let mut numbers = [0; MAX_OPERANDS];
        for (i, view) in views.iter().enumerate() {
            let region = Region::of_walk(view.ptr(), view.bytes(), &inner, &outer, i);
            let usage = OperandUse {
                bytes: signature.bytes[i],
                loaded: signature.reads >> i & 1 != 0,
                stored: signature.writes >> i & 1 != 0,
            };
            let is_coalesced = [0, region.element].contains(&region.column_stride);
            if region.row_stride < 0
                || region.column_stride < 0
                || usage.stored && view.may_overlap_itself()
                || extent.count() > SMALL && !is_coalesced
            {
                return None;
            }
            let operand = Operand { region, usage, _memory: view.memory_to_hold() };
            if !chain.can_take(&operand) {
                return None;
            }
            // A step reads all its inputs before it writes, so each input is loaded.
            numbers[i] = chain.take(operand);
            chain.operands[usize::from(numbers[i])].usage.loaded |= usage.loaded;
        }
        chain.steps = vec![Call { kernel: OwnedKernel::new(kernel), operands: numbers }];
        chain.step_words = FusedLaunch::step_words(&chain.steps[0].kernel);
        is_efficient(extent).then_some(chain)
    }

    /// What it takes of a launch's parameter.
    pub(super) fn words(&self) -> usize {
        FusedLaunch::CHAIN_WORDS
            + self.operands.len() * FusedLaunch::OPERAND_WORDS
            + self.step_words
    }

    pub(super) fn conflicts_with(&self, other: &Self) -> bool {
        self.operands.iter().any(|own| other.operands.iter().any(|x| own.conflicts_with(x)))
    }

    /// Gives a flat chain the rows of another extent. Says whether it now has that extent.
    pub(super) fn reshape(&mut self, extent: Extent) -> bool {
        if self.extent.is_flat() && !extent.is_flat() && self.extent.count() == extent.count() {
            self.extent = extent;
            self.operands.iter_mut().for_each(|x| x.region = x.region.in_rows(extent));
        }
        self.extent == extent
    }

    /// The same work as independent chains over blocks of columns, each with the count of `part`,
    /// as when one call activates several of an LSTM's gates and later ones take each alone.
    pub(super) fn split(&self, part: Extent) -> Option<Vec<Self>> {
        const MOST_PARTS: i64 = 8;
        if self.extent.count() <= part.count() {
            return None;
        }
        let parts = self.extent.count() / part.count();
        let rows = self.extent.rows.max(part.rows);
        let narrow = Extent { rows, columns: part.count() / rows };
        if !(2..=MOST_PARTS).contains(&parts)
            || narrow.count() != part.count()
            || !is_efficient(narrow)
        {
            return None;
        }
        let mut whole = self.clone();
        let columns_from = |whole: &Self, first| {
            let mut piece = Self { extent: narrow, ..whole.clone() };
            piece.operands.iter_mut().for_each(|x| x.region = x.region.columns_from(first, narrow));
            piece
        };
        whole.reshape(Extent { rows, columns: parts * narrow.columns }).then(|| {
            (0..parts).map(|number| columns_from(&whole, number * narrow.columns)).collect()
        })
    }

    /// Whether chains of one extent, which are in order, can become one.
    pub(super) fn can_join<'a>(
        earlier: impl Iterator<Item = &'a Self> + Clone,
        last: &'a Self,
    ) -> bool {
        let is_new = |x: &&Operand| earlier.clone().all(|chain| chain.number_of(x).is_none());
        let operands = earlier.clone().map(|chain| chain.operands.len()).sum::<usize>()
            + last.operands.iter().filter(is_new).count();
        let all = || earlier.clone().chain([last]);
        operands <= MOST_OPERANDS
            && all().map(|chain| chain.steps.len()).sum::<usize>() <= MOST_STEPS
            && all().map(Self::words).sum::<usize>() <= FusedLaunch::MOST_WORDS
            && earlier.clone().all(|chain| last.operands.iter().all(|x| chain.can_take(x)))
    }

    /// Adds a later chain's steps, once [`Self::can_join`] has allowed it.
    pub(super) fn append(&mut self, later: Self) {
        let numbers: SmallVec<[u8; MOST_OPERANDS]> =
            later.operands.into_iter().map(|operand| self.take(operand)).collect();
        self.step_words += later.step_words;
        for mut call in later.steps {
            let used = call.kernel.signature().operands as usize;
            call.operands[..used].iter_mut().for_each(|number| *number = numbers[*number as usize]);
            self.steps.push(call);
        }
    }

    fn number_of(&self, operand: &Operand) -> Option<usize> {
        self.operands.iter().position(|own| own.region == operand.region)
    }

    /// Whether every dependence on this operand is between equal elements.
    fn can_take(&self, operand: &Operand) -> bool {
        self.operands.iter().all(|own| own.region == operand.region || !own.conflicts_with(operand))
    }

    /// An operand that the chain has already is in registers, and needs no load.
    fn take(&mut self, operand: Operand) -> u8 {
        let number = self.number_of(&operand).unwrap_or(self.operands.len());
        match self.operands.get_mut(number) {
            Some(own) => own.usage.stored |= operand.usage.stored,
            None => self.operands.push(operand),
        }
        number as u8
    }
}

fn is_efficient(extent: Extent) -> bool {
    extent.count() <= SMALL || extent.columns >= LEAST_COLUMNS
}

/// The step along a row and the one from row to row, if those are all that the views need.
fn rows_of(views: &[&View]) -> Option<[Step; 2]> {
    if views.iter().all(|view| view.is_contiguous()) {
        return Some([Step::packed(views), Step::UNIT]);
    }
    let mut walk = Walk::through(views)?.in_memory_order(0);
    let steps = [walk.take_inner(), walk.take_inner()];
    walk.0.is_empty().then_some(steps)
}
