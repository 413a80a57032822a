//! Finding elements by their rank, without sorting.

use super::rows::Rows;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

#[derive(Clone, Copy)]
pub enum Wanted {
    /// The element of this rank, counted from 0.
    Rank(i64),
    /// This many of the first in rank, in the order that they have in the row.
    First(i64),
}

/// Writes each row's wanted elements to contiguous `values`, and their places to `indices` unless that is null.
pub fn select(cx: &Cx, rows: &Rows, wanted: Wanted, values: Ptr, indices: Ptr) -> Result {
    let (rank, with_lower) = match wanted {
        Wanted::Rank(rank) => (rank, false),
        Wanted::First(count) => (count - 1, true),
    };
    let s = k::Selection { rows: rows.for_kernel(), rank, with_lower, values, indices };
    let (dtype, parts) = (rows.bits_type(), rows.parts(cx)?);
    if parts.per_row.divisor == 1 {
        let (few, long) =
            (rank < k::FEW_THREADS as i64 / 2, rows.length >= 8 * k::FEW_THREADS as i64);
        if with_lower && few && long && dtype.bytes() > 1 && cx.gpu_info()?.is_some() {
            return cx.blocks(dtype, &k::SelectFew { s }, rows.count);
        }
        // A thread takes the same number of bytes at once in every type.
        let words = div_ceil(rows.length * rows.matrix.bytes(), 4);
        return cx.team(dtype, &k::SelectInRow { s }, rows.count, words);
    }

    let (bins, part_count) = (1 << k::SELECT_DIGIT_BITS, rows.count * parts.per_row.divisor);
    let counts = cx.zeroed_buffer(rows.count as usize * bins * size_of::<u64>())?;
    let buckets = cx.buffer(rows.count as usize * size_of::<k::KeyBucket>())?;
    let tallies = cx.buffer(part_count as usize * size_of::<k::BucketTally>())?;
    let job = k::SharedSelection {
        s,
        parts,
        counts: counts.ptr(),
        buckets: buckets.ptr(),
        tallies: tallies.ptr(),
    };
    for pass in 0..(8 * dtype.bytes()).div_ceil(k::SELECT_DIGIT_BITS) {
        cx.team(dtype, &k::CountPartDigits { job, first: pass == 0 }, part_count, parts.length)?;
        cx.team(dtype, &k::NarrowBuckets { job, first: pass == 0 }, rows.count, bins as i64)?;
    }
    if indices.is_null() {
        return Ok(());
    }
    cx.team(dtype, &k::TallyParts { job }, part_count, parts.length)?;
    cx.team(dtype, &k::CollectParts { job }, part_count, parts.length)
}
