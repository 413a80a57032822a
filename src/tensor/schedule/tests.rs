//! What each driver chooses on GPUs from Maxwell to Blackwell, and that its grid covers the work.

use super::{items, map, reduce, scan};
use crate::device::exec::{Grid, Launch, Schedule, tickets};
use crate::device::kernels::{self as k, Cursor, Signature, Variant};
use crate::device::{DType, GpuInfo, Kernel, Ptr};
use crate::tensor::plan::{Step, Walk};

/// Lengths around the drivers' thresholds, and past 32 bits.
const LENGTHS: [i64; 12] =
    [1, 3, 16, 33, 255, 1000, 4096, 8193, 100_003, 1 << 20, 1 << 26, 1 << 32];
const FLOAT: i64 = 4;

/// A GTX 980, P100, V100, T4, A100, RTX 3050, RTX 4090, H100, B200 and RTX 5090.
fn gpus() -> impl Iterator<Item = GpuInfo> {
    let architectures = [52, 60, 70, 75, 80, 86, 89, 90, 100, 120];
    let multiprocessors = [16, 56, 80, 40, 108, 20, 128, 132, 148, 170];
    architectures.into_iter().zip(multiprocessors).map(|(architecture, multiprocessors)| GpuInfo {
        architecture,
        multiprocessors,
        ..GpuInfo::default()
    })
}

/// Pairs of lengths whose product is of a size that could exist.
fn shapes() -> impl Iterator<Item = (i64, i64)> {
    let pairs = LENGTHS.into_iter().flat_map(|rows| LENGTHS.map(|columns| (rows, columns)));
    pairs.filter(|(rows, columns)| rows.checked_mul(*columns).is_some_and(|count| count <= 1 << 34))
}

/// Of a functor with two Float operands, one of which it reads and the other writes.
fn signature(reads: u32) -> Signature {
    let bytes = [4, 4, 0, 0, 0, 0];
    let writes = 0b11 ^ reads;
    Signature { operands: 2, reads, writes, vector: 4, state_bytes: 4, bytes, functor_bytes: 1 }
}

/// The strides are in Floats.
fn step(size: i64, strides: [i64; 2]) -> Step {
    let mut step = Step { size, ..Step::UNIT };
    step.stride[..2].copy_from_slice(&strides.map(|stride| stride * FLOAT));
    step
}

fn walk(steps: &[Step]) -> Walk {
    Walk(steps.iter().copied().filter(|step| step.size > 1).collect())
}

fn cursor(first_address: usize) -> Cursor {
    let mut cursor = Cursor::default();
    // SAFETY: nothing is launched.
    cursor.at[0] = unsafe { Ptr::from_raw(std::ptr::without_provenance::<u8>(first_address)) };
    cursor
}

fn on_gpu(schedule: Schedule) -> (Grid, i64) {
    let Schedule::Gpu { grid, blocks } = schedule else { panic!("a host schedule") };
    assert!((1..=i32::MAX.into()).contains(&blocks), "{blocks} blocks");
    (grid, blocks)
}

fn map_on(gpu: &GpuInfo, address: usize, inner: Step, outer: &[Step]) -> (Grid, i64) {
    let rows = map::Rows {
        signature: &signature(0b10),
        start: cursor(address),
        inner,
        outer: &walk(outer),
    };
    on_gpu(rows.schedule(Some(gpu)))
}

#[test]
fn a_map_takes_the_widest_access_that_its_strides_allow() {
    let cases = [
        (step(1000, [1, 1]), Step::UNIT, Variant::MapFlat),
        (step(1000, [1, 1]), step(50, [1000, 1024]), Variant::MapRows),
        (step(1000, [1, 0]), step(50, [1000, 1]), Variant::MapRows),
        (step(8, [1, 1]), step(50, [8, 16]), Variant::MapRows),
        (step(7, [1, 1]), step(50, [7, 16]), Variant::MapStrided),
        (step(1000, [1, 2]), Step::UNIT, Variant::MapStrided),
        (step(1000, [1, 50]), step(50, [1000, 1]), Variant::MapTiles),
        (step(1000, [1, 3]), step(3, [1000, 1]), Variant::MapStrided),
    ];
    for gpu in gpus() {
        for (number, &(inner, outer, expected)) in cases.iter().enumerate() {
            assert_eq!(map_on(&gpu, 0, inner, &[outer]).0.tag(), expected, "case {number}");
        }
    }
}

#[test]
fn the_matrix_variant_takes_only_rows_that_start_at_a_whole_pack() {
    let as_matrix = |address, inner, outer| {
        let (signature, outer) = (&signature(0b10), &walk(&[outer]));
        map::Rows { signature, start: cursor(address), inner, outer }.as_matrix(true).map(on_gpu)
    };
    let packed = step(1001, [1, 1]);
    let Some((Grid::MapMatrix(args), blocks)) = as_matrix(16, packed, step(50, [1004, 1024]))
    else {
        panic!("another variant")
    };
    assert_eq!((args.pieces.divisor, blocks), (251, 50));
    assert!(as_matrix(0, packed, Step::UNIT).is_some());
    assert!(as_matrix(0, step(1001, [1, 0]), step(50, [1004, 1])).is_some());
    assert!(as_matrix(4, packed, Step::UNIT).is_none());
    assert!(as_matrix(0, packed, step(50, [1004, 1001])).is_none());
    assert!(as_matrix(0, packed, step(2, [1 << 30, 1004])).is_none());
    assert!(as_matrix(0, packed, step(1 << 21, [1004, 1004])).is_none());
}

#[test]
fn a_map_covers_its_rows_at_any_alignment() {
    const THREADS: i64 = k::MAP_THREADS as i64;
    let gpu = gpus().next().unwrap();
    for ((rows, columns), phase) in shapes().flat_map(|shape| (0..8).map(move |at| (shape, at))) {
        for input in [[1, columns + 1], [rows, 1]] {
            let outer = step(rows, [columns, input[1]]);
            match map_on(&gpu, 4 * phase as usize, step(columns, [1, input[0]]), &[outer]) {
                (Grid::MapFlat(_), blocks) => assert!(blocks * THREADS * 4 >= columns + phase),
                (Grid::MapRows(args), blocks) => {
                    let latest_start =
                        (0..rows.min(8)).map(|row| (phase + row * columns) % 8).max();
                    assert!(args.pieces.divisor * 4 >= columns + latest_start.unwrap());
                    assert!(blocks * THREADS >= args.pieces.divisor * rows);
                }
                (Grid::MapStrided(args), blocks) => {
                    assert_eq!(args.count, rows * columns);
                    assert!(blocks * THREADS >= args.map.threads);
                    assert!(rows == 1 || args.map.threads % columns == 0);
                }
                (Grid::MapTiles(args), blocks) => {
                    let margin = i64::from(args.margin);
                    assert!(args.tiles_x.divisor * (64 - margin) >= columns + margin);
                    assert!(args.tiles_y.divisor * 64 >= rows);
                    assert_eq!(blocks, args.tiles_x.divisor * args.tiles_y.divisor);
                }
                _ => panic!("not a map"),
            }
        }
    }
}

/// The sums of the rows, or else of the columns, of a contiguous matrix.
fn reduction(gpu: Option<&GpuInfo>, rows: i64, columns: i64, of_rows: bool) -> reduce::Plan {
    let along_row = walk(&[step(columns, [1, (!of_rows).into()])]);
    let along_column = walk(&[step(rows, [columns, of_rows.into()])]);
    let (reduced, kept) =
        if of_rows { (along_row, along_column) } else { (along_column, along_row) };
    let resident = gpu.map_or(0, |gpu| 8 * gpu.multiprocessors);
    reduce::Reduction::new(gpu, &signature(0b01), cursor(0), reduced, kept, 0).plan(resident)
}

#[test]
fn a_reduction_has_threads_for_each_slice_and_room_for_its_parts() {
    const THREADS: i64 = k::REDUCE_THREADS as i64;
    for (gpu, (rows, columns)) in gpus().flat_map(|gpu| shapes().map(move |s| (gpu.clone(), s))) {
        for (of_rows, slices) in [(true, rows), (false, columns)] {
            let plan = reduction(Some(&gpu), rows, columns, of_rows);
            let (counters, partial_bytes) = (plan.tickets, plan.partial_bytes as i64);
            let (grid, blocks) = on_gpu(plan.with_memory(Ptr::NULL, Ptr::NULL));
            let (args, slices_per_block) = match grid {
                Grid::ReduceAlong(args) => {
                    assert!(
                        args.width.divisor * args.height <= args.split.divisor << args.lanes_log2
                    );
                    (args, THREADS >> args.lanes_log2)
                }
                Grid::ReduceAcross(args) => (args, 4 << args.lanes_log2),
                _ => panic!("not a reduction"),
            };
            let split = args.split.divisor;
            assert!(blocks / split * slices_per_block >= slices && blocks % split == 0);
            assert_eq!(counters, if split > 1 { blocks / split } else { 0 });
            assert!(counters <= tickets::COUNT);
            assert!(split == 1 || partial_bytes >= slices * split * FLOAT);
        }
    }
}

#[test]
fn one_long_sum_fills_each_gpu_exactly_once() {
    for gpu in gpus() {
        for (columns, variant) in [(1, Variant::ReduceAlong), (64, Variant::ReduceAcross)] {
            let plan = reduction(Some(&gpu), 1 << 26, columns, false);
            let (grid, blocks) = on_gpu(plan.with_memory(Ptr::NULL, Ptr::NULL));
            assert_eq!((grid.tag(), blocks), (variant, 8 * gpu.multiprocessors));
        }
    }
}

#[test]
fn the_host_splits_only_long_sums() {
    assert_eq!(reduction(None, 1, 1000, true).tickets, 0);
    let long = reduction(None, 1, 1 << 26, true);
    assert_eq!(long.tickets, 1);
    assert!(matches!(long.with_memory(Ptr::NULL, Ptr::NULL), Schedule::Host { items: 256, .. }));
}

#[test]
fn a_scan_chains_blocks_only_for_few_long_lines() {
    const THREADS: i64 = k::SCAN_THREADS as i64;
    const TILE: i64 = THREADS * k::SCAN_TILE_PACKS as i64 * 4;
    for (gpu, (lines, length)) in gpus().flat_map(|gpu| shapes().map(move |s| (gpu.clone(), s))) {
        let outer = walk(&[step(lines, [length; 2])]);
        let plan =
            scan::Plan::new(Some(&gpu), &signature(0b10), cursor(0), step(length, [1; 2]), &outer);
        let chain_bytes = plan.chain_bytes as i64;
        match on_gpu(plan.with_chain(Ptr::NULL)) {
            (Grid::ScanChained(args), blocks) => {
                assert!(lines < 16 * gpu.multiprocessors && length >= TILE);
                assert!(args.tiles.divisor * TILE >= length + 7);
                assert_eq!((blocks, chain_bytes), (args.tiles.divisor * lines, 8 * blocks));
            }
            (Grid::ScanLines(args), blocks) => {
                assert!(lines > 8 * gpu.multiprocessors || length < TILE);
                assert!(args.lanes_log2 <= 5 && blocks * THREADS >= lines << args.lanes_log2);
                assert_eq!(chain_bytes, 0);
            }
            _ => panic!("not a scan"),
        }
    }
}

#[test]
fn teams_grow_as_items_get_fewer_or_longer() {
    for gpu in gpus() {
        let team = |count, length| {
            let (grid, blocks) = on_gpu(items::team(Some(&gpu), count, length));
            (grid.tag(), blocks)
        };
        assert_eq!(team(1_000_001, 1000), (Variant::TeamOf32, 125_001));
        assert_eq!(team(1_000_001, 10_000), (Variant::TeamOf256, 1_000_001));
        assert_eq!(team(4 * gpu.multiprocessors, 1000).0, Variant::TeamOf256);
        assert_eq!(team(gpu.multiprocessors, 2000).0, Variant::TeamOf1024);
        assert_eq!(team(1, 100), (Variant::TeamOf32, 1));
        assert_eq!(on_gpu(items::each(Some(&gpu), 257, 1)).1, 2);
    }
}

#[test]
#[should_panic(expected = "Neg has another driver")]
fn a_launch_refuses_the_arguments_of_another_driver() {
    Launch::new(Kernel::new(&k::Neg {}, DType::Float).unwrap(), items::each(None, 1, 1));
}
