//! Schedules for the reduce driver. How a slice is split depends on its shape and the GPU alone, so
//! the same input always gives the same bits.

use super::{WARP, div_ceil, log2_ceil};
use crate::device::exec::{Grid, HostLoop, Schedule, tickets};
use crate::device::kernels::{
    Cursor, Divider, HOST_COLUMNS, REDUCE_THREADS, ReduceArgs, Signature, Variant,
};
use crate::device::{GpuInfo, Ptr};
use crate::tensor::plan::{Step, Walk};

const THREADS: i64 = REDUCE_THREADS as i64;
const LOAD_BYTES: i64 = 16;
/// Loads that a GPU thread has in flight, and so the least that is worth giving it.
const LOADS: i64 = 4;
/// A slice gets more than a warp once each of its threads would make this many loads.
const MOST_LOADS_PER_THREAD: i64 = 8 * LOADS;
/// The loads for each thread that make it worth splitting a slice among blocks.
const LEAST_LOADS_TO_SPLIT_ALONG: i64 = 2 * LOADS;
const LEAST_LOADS_TO_SPLIT_ACROSS: i64 = 4 * LOADS;
/// So many packs side by side waste little on unaligned rows, and leave the last block little to
/// merge.
const LEAST_LANES_ACROSS: i64 = 64;
/// Slots that number under this fraction of the resident blocks fill the GPU well in one wave.
const ONE_WAVE_FRACTION: i64 = 8;
/// With this many waves of blocks, a last one that is partly empty is no loss.
const ENOUGH_WAVES: i64 = 4;

/// The neighbouring slices from which the host's vector instructions pay.
const LEAST_HOST_COLUMNS: i64 = 4;
/// The pieces that the host's threads share, and the fewest elements worth making one of.
const HOST_ITEMS: i64 = 256;
const LEAST_HOST_ITEM: i64 = 1 << 17;

/// A reduction whose direction is chosen: along each slice, or across neighbouring ones at once.
pub struct Reduction<'a> {
    on_gpu: bool,
    signature: &'a Signature,
    /// The innermost reduced step.
    run: Step,
    /// The innermost kept step, if there is one.
    neighbours: Option<Step>,
    args: ReduceArgs,
}

/// A reduction's blocks, and the memory that they need to merge their parts of a slice.
pub struct Plan {
    on_gpu: bool,
    args: ReduceArgs,
    blocks: i64,
    /// The slices, or tiles of neighbouring ones, each of which needs a zeroed counter. 0 unless
    /// blocks share them.
    pub tickets: i64,
    pub partial_bytes: usize,
}

/// `slots` slices, or tiles of neighbouring ones, each of which `args.split` blocks share.
struct Blocks {
    count: i64,
    slots: i64,
    /// The states that each block leaves for the last one to merge.
    states: i64,
}

impl<'a> Reduction<'a> {
    /// `narrowed` marks the outputs that have the inputs' type rather than the functor's.
    pub fn new(
        gpu: Option<&GpuInfo>,
        signature: &'a Signature,
        start: Cursor,
        mut reduced: Walk,
        mut kept: Walk,
        narrowed: u32,
    ) -> Self {
        let run = reduced.take_inner();
        let vector = i64::from(signature.vector);
        let is_wide = |columns: &Step| match gpu {
            Some(_) => columns.size >= vector && columns.size / vector * run.size >= THREADS,
            None => columns.size >= LEAST_HOST_COLUMNS,
        };
        let neighbours = kept.0.first().copied();
        let across = reduced.0.is_empty()
            && !inputs_are_packed(signature, &run)
            && neighbours.is_some_and(|step| inputs_are_packed(signature, &step) && is_wide(&step));
        let columns = if across { kept.take_inner() } else { Step::UNIT };
        let args = ReduceArgs {
            start,
            run: run.axis(),
            columns: columns.axis(),
            runs: reduced.axes(),
            kept: kept.axes(),
            run_count: reduced.count(),
            kept_count: kept.count(),
            narrowed,
            across,
            ..ReduceArgs::default()
        };
        Self { on_gpu: gpu.is_some(), signature, run, neighbours, args }
    }

    pub fn variant(&self) -> Variant {
        if self.args.across { Variant::ReduceAcross } else { Variant::ReduceAlong }
    }

    /// `resident` is how many blocks of that variant the GPU holds at once. The host ignores it.
    pub fn plan(mut self, resident: i64) -> Plan {
        let blocks = match (self.on_gpu, self.args.across) {
            (false, _) => self.on_host(),
            (true, true) => self.across(resident),
            (true, false) => self.along(resident),
        };
        let is_split = self.args.split.divisor > 1;
        let partials = if is_split { blocks.count * blocks.states } else { 0 };
        let state_bytes = (self.signature.state_bytes as usize).next_multiple_of(4);
        Plan {
            on_gpu: self.on_gpu,
            args: self.args,
            blocks: blocks.count,
            tickets: if is_split { blocks.slots } else { 0 },
            partial_bytes: partials as usize * state_bytes,
        }
    }

    fn along(&mut self, resident: i64) -> Blocks {
        let Self { signature, run, args, .. } = self;
        let slices = args.kept_count;
        let widest = input_bytes(signature).max().unwrap_or(1);
        let loads_in_run = match inputs_are_packed(signature, run) {
            true => div_ceil(run.size * widest, LOAD_BYTES),
            false => run.size,
        };
        let loads = loads_in_run * args.run_count;
        // A warp for each slice, fewer threads for short ones and more for long ones. When
        // neighbouring slices lie closer than a slice's own elements, neighbouring threads should
        // take those instead. Rounding down leaves each thread a full batch of loads, and the GPU
        // no second wave of blocks.
        let interleaved =
            self.neighbours.is_some_and(|step| step.stride[0].abs() < run.stride[0].abs());
        let natural = match interleaved {
            true => 1,
            false if loads < 2 * LOADS => div_ceil(loads, LOADS),
            false => {
                power_of_two_within(loads / LOADS).min(WARP).max(loads / MOST_LOADS_PER_THREAD)
            }
        };
        let to_fill_the_gpu =
            power_of_two_within((resident * THREADS / slices).min(div_ceil(loads, LOADS)));
        args.lanes_log2 = log2_ceil(natural.max(to_fill_the_gpu).min(THREADS));
        let lanes = 1 << args.lanes_log2;
        let most_split = loads / (LEAST_LOADS_TO_SPLIT_ALONG * THREADS);
        let split = if lanes == THREADS { split(slices, resident, most_split) } else { 1 };

        // A slice's threads form a rectangle: `width` along a run, and `height` over the runs.
        let threads = lanes * split;
        let coalesced = 1 << log2_ceil(div_ceil(loads_in_run, LOADS).max(loads_in_run.min(WARP)));
        let width = coalesced.max(threads / args.run_count).min(threads);
        args.split = Divider::new(split);
        args.width = Divider::new(width);
        args.height = threads / width;
        Blocks { count: div_ceil(slices * lanes, THREADS) * split, slots: slices, states: 1 }
    }

    fn across(&mut self, resident: i64) -> Blocks {
        let args = &mut self.args;
        let vector = i64::from(self.signature.vector);
        let packs = div_ceil(args.columns.size.divisor, vector);
        let rows = self.run.size;
        // With few rows, the threads of a block spread over more columns.
        let wanted = (THREADS * 2 * LOADS / rows).clamp(LEAST_LANES_ACROSS, THREADS);
        args.lanes_log2 = log2_ceil(wanted.min(packs));
        let lanes = 1 << args.lanes_log2;
        let tiles = div_ceil(packs, lanes);
        let slots = tiles * args.kept_count;
        let rows_at_once = THREADS / lanes;
        let split = split(slots, resident, rows / (LEAST_LOADS_TO_SPLIT_ACROSS * rows_at_once));
        args.split = Divider::new(split);
        args.width = Divider::new(tiles);
        Blocks { count: slots * split, slots, states: lanes * vector }
    }

    fn on_host(&mut self) -> Blocks {
        let args = &mut self.args;
        let states = if args.across { HOST_COLUMNS as i64 } else { 1 };
        let columns = args.columns.size.divisor;
        let tiles = div_ceil(columns, states);
        let slots = tiles * args.kept_count;
        let elements = self.run.size * args.run_count * columns.min(states);
        let split = (HOST_ITEMS / slots).min(elements / LEAST_HOST_ITEM).max(1);
        args.split = Divider::new(split);
        args.width = Divider::new(tiles);
        Blocks { count: slots * split, slots, states }
    }
}

impl Plan {
    pub fn with_memory(self, partials: Ptr, tickets: Ptr) -> Schedule {
        let args = ReduceArgs { partials, tickets, ..self.args };
        let blocks = self.blocks;
        if self.on_gpu {
            let grid = if args.across { Grid::ReduceAcross(args) } else { Grid::ReduceAlong(args) };
            return Schedule::Gpu { grid, blocks };
        }
        let slices = args.columns.size.divisor * args.kept_count;
        let cost = args.run.size.divisor * args.run_count * slices / blocks;
        Schedule::Host { driver: HostLoop::Reduce(args), items: blocks, cost }
    }
}

fn power_of_two_within(n: i64) -> i64 {
    1 << n.max(1).ilog2()
}

/// The element size of each input. They are the first operands.
fn input_bytes(signature: &Signature) -> impl Iterator<Item = i64> {
    signature.bytes[..signature.reads.count_ones() as usize].iter().map(|&bytes| bytes.into())
}

fn inputs_are_packed(signature: &Signature, step: &Step) -> bool {
    input_bytes(signature).zip(step.stride).all(|(bytes, stride)| stride == bytes)
}

/// Blocks for each slot: enough to fill the GPU exactly once, or else many times over.
fn split(slots: i64, resident: i64, most: i64) -> i64 {
    let wanted = match ONE_WAVE_FRACTION * slots <= resident {
        true => resident / slots,
        false => div_ceil(ENOUGH_WAVES * resident, slots),
    };
    if slots <= tickets::COUNT { wanted.min(most).max(1) } else { 1 }
}
