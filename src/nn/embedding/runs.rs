//! Segmented sums. Each entry has a key that names a row of a table, and the entries of one key
//! form a run, which is summed in a reproducible order.

use crate::ops::sort::{Order, sorted};
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// The threads that fill a GPU. Beyond that, each thread of `AddRuns` takes several positions.
const ENOUGH_THREADS: i64 = 1 << 19;
/// Up to this many keys, the quadratic rank sort's single launch beats a general sort.
const MAX_RANK_SORT_ON_GPU: i64 = 4096;
const MAX_RANK_SORT_ON_HOST: i64 = 64;
/// What a binary search of the segments costs, in element steps.
const SEARCH_COST: i64 = 16;

/// A vector of the rows that the indices name once `shift` is added. An index that equals `ignored`
/// gives -1, and so does one that is out of range, which is reported.
pub fn keys_of(
    cx: &Cx,
    indices: &View,
    shift: i64,
    rows: i64,
    ignored: Option<i64>,
) -> Result<View> {
    let keys = cx.scratch(DType::Long, &[indices.count()])?;
    let fault = cx.fault()?;
    let functor = k::KeyOfIndex {
        shift,
        rows,
        ignored: ignored.unwrap_or(0),
        ignores: ignored.is_some(),
        fault,
    };
    cx.map(DType::Long, &functor, &[&keys, indices]).map(|()| keys)
}

/// Keys for `count` rows in order, each with `repeats` entries.
pub fn counting_keys(cx: &Cx, count: i64, repeats: i64) -> Result<View> {
    let positions = View::positions(&[count, repeats], &[1, 0])?;
    let keys = cx.scratch(DType::Long, &[positions.count()])?;
    cx.map(DType::Long, &k::Ramp { start: 0.into(), step: 1.into() }, &[&keys, &positions])
        .map(|()| keys)
}

/// How the caller describes segments.
#[derive(Clone, Copy, PartialEq)]
pub enum Bounds {
    /// The index of each one's first entry, from the index base.
    Starts,
    /// The cumulative sum of their lengths.
    Ends,
}

/// A partition of the entries into consecutive ranges: bags, or samples.
pub struct Segments {
    /// Each entry's segment, from 0, or -1 if it is in none.
    pub ids: View,
    pub lengths: View,
}

impl Segments {
    pub fn new(cx: &Cx, bounds: &View, are: Bounds, entries: i64) -> Result<Self> {
        let segments = bounds.count();
        let bounds = cx.packed(bounds)?;
        let ids = cx.scratch(DType::Long, &[entries])?;
        let lengths = cx.scratch(DType::Long, &[segments])?;
        let functor = k::FindSegments {
            bounds: bounds.ptr(),
            are_ends: are == Bounds::Ends,
            index_base: cx.index_base(),
            segments,
            entries,
            segment_ids: ids.ptr(),
            lengths: lengths.ptr(),
            fault: cx.fault()?,
        };
        cx.each(DType::Long, &functor, segments.max(entries), SEARCH_COST)?;
        Ok(Self { ids, lengths })
    }
}

/// What each entry adds: a row of `source`, times its factor.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub source: &'a View,
    /// Each entry's row of `source`, as a key. Without them, entry i has row i.
    pub rows: Option<&'a View>,
    pub factors: Option<&'a View>,
    pub scale: Scalar,
    /// Whether a sum is divided by its number of entries.
    pub averages: bool,
}

impl<'a> Terms<'a> {
    pub fn of(source: &'a View, rows: Option<&'a View>, factors: Option<&'a View>) -> Self {
        Self { source, rows, factors, scale: 1.into(), averages: false }
    }
}

/// Entries, arranged so that those with equal keys are adjacent.
pub struct Runs {
    keys: View,
    order: Option<View>,
}

impl Runs {
    /// For keys whose equal values are adjacent already.
    pub fn adjacent(keys: &View) -> Self {
        Self { keys: keys.clone(), order: None }
    }

    /// Sorts keys that are below `rows`.
    pub fn sorting(cx: &Cx, keys: &View, rows: i64) -> Result<Self> {
        let count = keys.count();
        let on_gpu = cx.gpu_info()?.is_some();
        if count <= if on_gpu { MAX_RANK_SORT_ON_GPU } else { MAX_RANK_SORT_ON_HOST } {
            let sorted = cx.scratch(DType::Long, &[count])?;
            let order = cx.scratch(DType::Long, &[count])?;
            let functor =
                k::RankKeys { keys: keys.ptr(), count, sorted: sorted.ptr(), order: order.ptr() };
            cx.team(DType::Long, &functor, count, count)?;
            return Ok(Self { keys: sorted, order: Some(order) });
        }
        // The radix sort makes a pass for each byte of its keys, so they are narrowed first.
        let narrowest = [DType::Short, DType::Int]
            .into_iter()
            .find(|dtype| rows <= dtype.finite_range().1.integer);
        let narrowed = cx.packed_as(narrowest.unwrap_or(DType::Long), keys)?;
        let (keys, order) = sorted(cx, &narrowed, 0, Order::Ascending)?;
        Ok(Self { keys: cx.packed_as(DType::Long, &keys)?.into_owned(), order: Some(order) })
    }

    pub fn for_kernel(&self) -> k::KeyRuns {
        k::KeyRuns {
            keys: self.keys.ptr(),
            order: ptr_or_null(self.order.as_ref()),
            count: self.keys.count(),
        }
    }

    /// Adds to each row of `target` the terms of the entries that have its key.
    pub fn add(&self, cx: &Cx, target: &View, terms: Terms) -> Result {
        let runs = self.for_kernel();
        let width = target.size[1];
        if runs.count == 0 {
            return Ok(());
        }
        let factors = terms
            .factors
            .map(|factors| cx.packed_as(target.dtype.sum_type(), factors))
            .transpose()?;
        let chunk = k::RUN_CHUNK as i64;
        let carries = cx.scratch(target.dtype.sum_type(), &[div_ceil(runs.count, chunk), width])?;
        let lanes = div_ceil(width, k::RUN_COLUMNS as i64);
        let span = (runs.count.saturating_mul(lanes) / ENOUGH_THREADS).clamp(1, chunk);
        let inputs = Vec::from_iter(factors.as_deref().into_iter().chain([terms.source]));
        updating_table(cx, target, &inputs, |table| {
            let functor = k::AddRuns {
                runs,
                target: table,
                source: strided(terms.source),
                source_rows: ptr_or_null(terms.rows),
                factors: ptr_or_null(factors.as_deref()),
                carries: carries.ptr(),
                lanes: k::Divider::new(lanes),
                span,
                scale: terms.scale,
                averages: terms.averages,
                carry_pass: false,
            };
            let run = |functor: k::AddRuns| {
                let cost = functor.span * k::RUN_COLUMNS as i64;
                cx.each(target.dtype, &functor, div_ceil(runs.count, functor.span) * lanes, cost)
            };
            if runs.count > chunk {
                run(k::AddRuns { carry_pass: true, span: chunk, ..functor })?;
            }
            run(functor)
        })
    }

    /// Sets each row of `output` to `bias` plus the terms of the entries that have its key.
    pub fn add_to_bias(&self, cx: &Cx, output: &View, bias: &View, terms: Terms) -> Result {
        let inputs = Vec::from_iter(terms.factors.into_iter().chain([terms.source]));
        cx.writing_apart(output, &inputs, |output| {
            cx.copy(output, &bias.expand(&output.size)?)?;
            self.add(cx, output, terms)
        })
    }
}

pub fn ptr_or_null(view: Option<&View>) -> Ptr {
    view.map_or(Ptr::NULL, View::ptr)
}

pub fn strided(matrix: &View) -> k::StridedTable {
    k::StridedTable {
        data: matrix.ptr(),
        width: matrix.size[1],
        row_stride: matrix.stride[0],
        column_stride: matrix.stride[1],
    }
}

/// Has `update` change some rows of a matrix. It works on a copy only if the matrix overlaps itself
/// or one of `inputs`.
pub fn updating_table(
    cx: &Cx,
    matrix: &View,
    inputs: &[&View],
    update: impl FnOnce(k::StridedTable) -> Result,
) -> Result {
    cx.check_holds(&[inputs, &[matrix]].concat())?;
    if matrix.may_overlap_itself() || inputs.iter().any(|input| input.may_overlap(matrix)) {
        return cx.updating_packed(matrix, inputs, |copy| update(strided(copy)));
    }
    update(strided(matrix))
}
