//! The stable sort of rows, and the choice among its kernels.

use super::rows::{Results, Rows};
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;
use std::ops::Range;

/// What sorting costs the host for each element, in element steps.
const HOST_SORT_COST: i64 = 32;
/// The radix sort keeps positions in 32 bits, two of them a status, for rows shorter than this.
const INT_POSITION_LIMIT: i64 = 1 << 30;

/// What a sort writes to `indices` for each element.
#[derive(Clone, Copy)]
pub enum Payload<'a> {
    /// Its position in its slice, counted from this base.
    Position { base: i64 },
    /// The number at its position in a Long tensor of the input's size.
    Carried(&'a View),
}

fn operands(rows: &Rows, to: Results, payload: Payload) -> k::SortOperands {
    let (carried, index_base) = match payload {
        Payload::Position { base } => (Ptr::NULL, base),
        Payload::Carried(numbers) => (numbers.ptr(), 0),
    };
    k::SortOperands {
        rows: rows.for_kernel(),
        carried,
        values: to.values.ptr(),
        indices: to.indices.ptr(),
        index_base,
    }
}

/// The results, and a carried payload, must be contiguous.
pub fn sort_rows(cx: &Cx, rows: &Rows, to: Results, payload: Payload) -> Result {
    if cx.gpu_info()?.is_none() {
        let functor = k::SortOnHost { s: operands(rows, to, payload) };
        cx.each(rows.bits_type(), &functor, rows.count, rows.length.saturating_mul(HOST_SORT_COST))
    } else if rows.length <= k::BITONIC_SLOTS as i64 {
        bitonic_sort(cx, rows, 0..rows.length, to, payload)
    } else {
        radix_sort(cx, rows, to, payload)
    }
}

/// Writes only the given ranks of short rows: those of up to `BITONIC_SLOTS` elements on a GPU, and
/// `HOST_SHORT_ROW` on the host.
pub fn sort_short_rows(
    cx: &Cx,
    rows: &Rows,
    ranks: Range<i64>,
    to: Results,
    payload: Payload,
) -> Result {
    if cx.gpu_info()?.is_some() {
        return bitonic_sort(cx, rows, ranks, to, payload);
    }
    assert!(rows.length <= k::HOST_SHORT_ROW as i64);
    let functor = k::PartialSortOnHost {
        s: operands(rows, to, payload),
        first: ranks.start,
        count: ranks.end - ranks.start,
    };
    cx.each(rows.bits_type(), &functor, rows.count, rows.length * HOST_SORT_COST)
}

fn bitonic_sort(cx: &Cx, rows: &Rows, ranks: Range<i64>, to: Results, payload: Payload) -> Result {
    let padded_log2 = (rows.length as u32).next_power_of_two().ilog2();
    let functor = k::BitonicSort {
        s: operands(rows, to, payload),
        padded_log2,
        first: ranks.start as u32,
        count: (ranks.end - ranks.start) as u32,
    };
    let rows_in_block = k::BITONIC_SLOTS as i64 >> padded_log2;
    cx.blocks(rows.bits_type(), &functor, div_ceil(rows.count, rows_in_block))
}

fn radix_sort(cx: &Cx, rows: &Rows, to: Results, payload: Payload) -> Result {
    let key = rows.bits_type();
    let position = if rows.length < INT_POSITION_LIMIT { DType::Int } else { DType::Long };
    let tile = k::RADIX * (k::RADIX_THREAD_BYTES / (key.bytes().max(4) + position.bytes()));
    let tiles = k::Divider::new(div_ceil(rows.length, tile as i64));
    let blocks = rows.count * tiles.divisor;
    let histogram_bytes = k::RADIX * position.bytes();

    let parts = rows.parts(cx)?;
    let counts = cx.zeroed_buffer(rows.count as usize * key.bytes() * histogram_bytes)?;
    let histogram = k::RadixHistogram { rows: rows.for_kernel(), parts, counts: counts.ptr() };
    cx.blocks((key, position), &histogram, rows.count * parts.per_row.divisor)?;

    // The passes ping-pong between these and the results' own memory. Their number is 1, which
    // needs no spare, or even, so the last one always reads the spares and writes the results.
    let spare_size = [if key.bytes() > 1 { rows.matrix.count() } else { 1 }];
    let spare_keys = cx.scratch(key, &spare_size)?;
    let spare_positions = cx.scratch(position, &spare_size)?;
    let spare = Results { values: &spare_keys, indices: &spare_positions };
    for byte in 0..key.bytes() {
        let (input, output) = if byte % 2 == 0 { (to, spare) } else { (spare, to) };
        let links = cx.zeroed_buffer(blocks as usize * histogram_bytes)?;
        let pass = k::RadixPass {
            s: operands(rows, to, payload),
            byte: byte as u32,
            tiles,
            counts: counts.ptr(),
            links: links.ptr(),
            keys_in: input.values.ptr(),
            positions_in: input.indices.ptr(),
            keys_out: output.values.ptr(),
            positions_out: output.indices.ptr(),
        };
        cx.blocks((key, position), &pass, blocks)?;
    }
    Ok(())
}
