//! Schedules for the drivers that hand out item numbers.

use super::{THREADS_PER_MULTIPROCESSOR, WARP, div_ceil};
use crate::device::GpuInfo;
use crate::device::exec::{Grid, HostLoop, Schedule};
use crate::device::kernels::{ITEM_THREADS, ItemArgs};

const THREADS: i64 = ITEM_THREADS as i64;
/// What a thread of a team should take when there is work enough to fill the GPU.
const USUAL_ELEMENTS_PER_THREAD: i64 = 32;
/// Below this, another thread costs more than it saves.
const LEAST_ELEMENTS_PER_THREAD: i64 = 2;

/// One thread for each item.
pub fn each(gpu: Option<&GpuInfo>, count: i64, cost: i64) -> Schedule {
    let args = ItemArgs { count };
    match gpu {
        Some(_) => Schedule::Gpu { grid: Grid::Each(args), blocks: div_ceil(count, THREADS) },
        None => Schedule::Host { driver: HostLoop::Each(args), items: count, cost },
    }
}

/// A team for each item of about `length` elements. Few items get larger teams, to fill the GPU.
pub fn team(gpu: Option<&GpuInfo>, count: i64, length: i64) -> Schedule {
    let args = ItemArgs { count };
    let Some(gpu) = gpu else {
        return Schedule::Host { driver: HostLoop::Team(args), items: count, cost: length };
    };
    let to_fill_the_gpu = gpu.multiprocessors * THREADS_PER_MULTIPROCESSOR / count.max(1);
    let threads = (length / USUAL_ELEMENTS_PER_THREAD)
        .max(to_fill_the_gpu.min(length / LEAST_ELEMENTS_PER_THREAD));
    // Each size of team serves up to twice as many wanted threads.
    if threads <= 2 * WARP {
        Schedule::Gpu { grid: Grid::TeamOf32(args), blocks: div_ceil(count, THREADS / WARP) }
    } else if threads <= 2 * THREADS {
        Schedule::Gpu { grid: Grid::TeamOf256(args), blocks: count }
    } else {
        Schedule::Gpu { grid: Grid::TeamOf1024(args), blocks: count }
    }
}

/// Whole blocks of a kernel that only the GPU has.
pub fn blocks(count: i64) -> Schedule {
    Schedule::Gpu { grid: Grid::Whole(ItemArgs { count }), blocks: count }
}
