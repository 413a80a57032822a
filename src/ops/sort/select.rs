//! Finding elements by their rank, without sorting.

use super::rows::Rows;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// `SmallTopK` takes a k of up to half its threads, and a row with at least 8 elements for each.
const MAX_SMALL_K: i64 = k::SMALL_TOPK_THREADS as i64 / 2;
const MIN_SMALL_K_ROW: i64 = 8 * k::SMALL_TOPK_THREADS as i64;

#[derive(Clone, Copy)]
pub enum Wanted {
    /// The element of this rank, counted from 0.
    Rank(i64),
    /// The elements of the first so many ranks, in the order that they have in the row.
    First(i64),
}

/// Writes each row's wanted elements to the contiguous `values`, and their positions to `indices`
/// unless that is null.
pub fn select(cx: &Cx, rows: &Rows, wanted: Wanted, values: Ptr, indices: Ptr) -> Result {
    let (rank, with_lower) = match wanted {
        Wanted::Rank(rank) => (rank, false),
        Wanted::First(count) => (count - 1, true),
    };
    let s = k::Selection {
        rows: rows.for_kernel(),
        rank,
        with_lower,
        values,
        indices,
        index_base: cx.index_base(),
    };
    let dtype = rows.bits_type();
    let parts = rows.parts(cx)?;
    if parts.per_row.divisor == 1 {
        let is_small_top_k = with_lower && rank < MAX_SMALL_K && rows.length >= MIN_SMALL_K_ROW;
        if is_small_top_k && dtype.bytes() > 1 && cx.gpu_info()?.is_some() {
            return cx.blocks(dtype, &k::SmallTopK { s }, rows.count);
        }
        // A thread loads the same number of bytes in every type, so the length is given in words.
        let words = div_ceil(rows.length * rows.matrix.bytes(), 4);
        return cx.team(dtype, &k::SelectInRow { s }, rows.count, words);
    }

    let bins = 1 << k::SELECT_DIGIT_BITS;
    let part_count = rows.count * parts.per_row.divisor;
    let counts = cx.zeroed_buffer(rows.count as usize * bins * size_of::<u64>())?;
    let buckets = cx.buffer(rows.count as usize * size_of::<k::KeyBucket>())?;
    let tallies = cx.buffer(part_count as usize * size_of::<k::BucketTally>())?;
    let split = k::SplitSelection {
        s,
        parts,
        counts: counts.ptr(),
        buckets: buckets.ptr(),
        tallies: tallies.ptr(),
    };
    for pass in 0..(8 * dtype.bytes()).div_ceil(k::SELECT_DIGIT_BITS) {
        cx.team(dtype, &k::CountPartDigits { split, first: pass == 0 }, part_count, parts.length)?;
        cx.team(dtype, &k::NarrowBuckets { split, first: pass == 0 }, rows.count, bins as i64)?;
    }
    if indices.is_null() {
        return Ok(());
    }
    cx.team(dtype, &k::TallyParts { split }, part_count, parts.length)?;
    cx.team(dtype, &k::CollectParts { split }, part_count, parts.length)
}
