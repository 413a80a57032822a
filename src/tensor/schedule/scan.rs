//! Schedules for the scan driver: some threads of a warp for each line, or for a few long lines, a
//! chain of blocks in which each looks back at those before it.

use super::{THREADS_PER_MULTIPROCESSOR, WARP, div_ceil, log2_ceil};
use crate::device::exec::{Grid, HostLoop, Schedule};
use crate::device::kernels::{Cursor, Divider, SCAN_THREADS, SCAN_TILE_PACKS, ScanArgs, Signature};
use crate::device::{GpuInfo, Ptr};
use crate::tensor::plan::{Step, Walk};

const THREADS: i64 = SCAN_THREADS as i64;
/// When the GPU has more threads than this for each line, a warp a line would leave it idle.
const MOST_THREADS_WITHOUT_CHAINING: i64 = 2 * WARP;
/// The packs that make another thread for a line worth while.
const LEAST_PACKS_PER_THREAD: i64 = 4;
/// A link of the chain holds four bytes of a block's state, and its status.
const LINK_BYTES: usize = 8;

pub struct Plan {
    schedule: Schedule,
    /// The zeroed memory that the launch needs.
    pub chain_bytes: usize,
}

impl Plan {
    /// Each line runs along `run`, and `lines` leads from one to the next.
    pub fn new(
        gpu: Option<&GpuInfo>,
        signature: &Signature,
        start: Cursor,
        run: Step,
        lines: &Walk,
    ) -> Self {
        let line_count = lines.count();
        let mut args = ScanArgs {
            start,
            run: run.axis(),
            lines: lines.axes(),
            line_count,
            ..Default::default()
        };
        let Some(gpu) = gpu else {
            let schedule =
                Schedule::Host { driver: HostLoop::Scan(args), items: line_count, cost: run.size };
            return Self { schedule, chain_bytes: 0 };
        };

        let vector = i64::from(signature.vector);
        let threads_per_line = gpu.multiprocessors * THREADS_PER_MULTIPROCESSOR / line_count;
        let tile = THREADS * SCAN_TILE_PACKS as i64 * vector;
        if threads_per_line > MOST_THREADS_WITHOUT_CHAINING && run.size >= tile {
            // An unaligned line may start nearly two packs into its first tile.
            args.tiles = Divider::new(div_ceil(run.size + 2 * vector - 1, tile));
            let blocks = args.tiles.divisor * line_count;
            let links = blocks as usize * signature.state_bytes.div_ceil(4) as usize;
            let schedule = Schedule::Gpu { grid: Grid::ScanChained(args), blocks };
            return Self { schedule, chain_bytes: links * LINK_BYTES };
        }
        // When neighbouring lines lie closer than a line's own elements, neighbouring threads
        // should take those.
        let interleaved =
            lines.0.first().is_some_and(|step| step.stride[0].abs() < run.stride[0].abs());
        let lanes = if interleaved { (threads_per_line / 2).min(WARP) } else { WARP };
        args.lanes_log2 = log2_ceil(lanes.min(div_ceil(run.size, LEAST_PACKS_PER_THREAD * vector)));
        let blocks = div_ceil(line_count << args.lanes_log2, THREADS);
        Self { schedule: Schedule::Gpu { grid: Grid::ScanLines(args), blocks }, chain_bytes: 0 }
    }

    pub fn with_chain(mut self, chain: Ptr) -> Schedule {
        if let Schedule::Gpu { grid: Grid::ScanChained(args), .. } = &mut self.schedule {
            args.chain = chain;
        }
        self.schedule
    }
}
