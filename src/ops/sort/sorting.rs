//! The stable sort of rows, and the choice among its kernels.

use super::rows::Rows;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;
use std::ops::Range;

/// Where a sort's contiguous results go, and the contiguous numbers, if any, that it reports in place of positions.
#[derive(Clone, Copy)]
pub struct Sorted<'a> {
    pub values: &'a View,
    pub indices: &'a View,
    pub carried: Option<&'a View>,
}

impl Sorted<'_> {
    fn for_kernel(self, rows: &Rows) -> k::Sorting {
        let carried = self.carried.map_or(Ptr::NULL, View::ptr);
        k::Sorting {
            rows: rows.for_kernel(),
            carried,
            values: self.values.ptr(),
            indices: self.indices.ptr(),
        }
    }
}

pub fn sort_rows(cx: &Cx, rows: &Rows, to: Sorted) -> Result {
    if cx.gpu_info()?.is_none() {
        let cost = rows.length.saturating_mul(32);
        cx.each(rows.bits_type(), &k::SortOnHost { s: to.for_kernel(rows) }, rows.count, cost)
    } else if rows.length <= k::BITONIC_SLOTS as i64 {
        sort_in_blocks(cx, rows, 0..rows.length, to)
    } else {
        sort_by_bytes(cx, rows, to)
    }
}

/// Sorts rows of up to `BITONIC_SLOTS` elements on the GPU, and writes some of the ranks.
pub fn sort_in_blocks(cx: &Cx, rows: &Rows, ranks: Range<i64>, to: Sorted) -> Result {
    let padded_log2 = (rows.length as u32).next_power_of_two().ilog2();
    let (first, count) = (ranks.start as u32, (ranks.end - ranks.start) as u32);
    let kernel = k::SortInBlock { s: to.for_kernel(rows), padded_log2, first, count };
    cx.blocks(
        rows.bits_type(),
        &kernel,
        div_ceil(rows.count, k::BITONIC_SLOTS as i64 >> padded_log2),
    )
}

fn sort_by_bytes(cx: &Cx, rows: &Rows, to: Sorted) -> Result {
    let (key, position) =
        (rows.bits_type(), if rows.length < 1 << 30 { DType::Int } else { DType::Long });
    let tile = k::RADIX * (k::RADIX_THREAD_BYTES / (key.bytes().max(4) + position.bytes()));
    let (tiles, parts) = (k::Divider::new(div_ceil(rows.length, tile as i64)), rows.parts(cx)?);
    let (blocks, table_bytes) = (rows.count * tiles.divisor, k::RADIX * position.bytes());

    let counts = cx.zeroed_buffer(rows.count as usize * key.bytes() * table_bytes)?;
    let count = k::CountKeyBytes { rows: rows.for_kernel(), parts, counts: counts.ptr() };
    cx.blocks((key, position), &count, rows.count * parts.per_row.divisor)?;

    // Passes alternate between these and the results' own memory. One pass needs neither, and more come in pairs.
    let spare_size = [if key.bytes() > 1 { rows.matrix.count() } else { 1 }];
    let (spare_keys, spare_positions) =
        (cx.scratch(key, &spare_size)?, cx.scratch(position, &spare_size)?);
    let places = [(to.values.ptr(), to.indices.ptr()), (spare_keys.ptr(), spare_positions.ptr())];
    for byte in 0..key.bytes() {
        let ((keys_in, positions_in), (keys_out, positions_out)) =
            (places[byte % 2], places[1 - byte % 2]);
        let links = cx.zeroed_buffer(blocks as usize * table_bytes)?;
        let pass = k::SortByByte {
            s: to.for_kernel(rows),
            byte: byte as u32,
            tiles,
            counts: counts.ptr(),
            links: links.ptr(),
            keys_in,
            positions_in,
            keys_out,
            positions_out,
        };
        cx.blocks((key, position), &pass, blocks)?;
    }
    Ok(())
}
