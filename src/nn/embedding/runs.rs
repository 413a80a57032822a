//! Entries whose keys name rows of a table, and the repeatable sum of rows over the entries of each key.

use crate::ops::sort::{Order, sorted};
use crate::prelude::*;

const PLENTY_OF_ITEMS: i64 = 1 << 19;

/// The row that each index names once `shift` is added, as a vector, with -1 for one that is ignored or reported.
pub fn keys_of(
    cx: &Cx,
    indices: &View,
    shift: i64,
    rows: i64,
    ignored: Option<i64>,
) -> Result<View> {
    let (keys, fault) = (cx.scratch(DType::Long, &[indices.count()])?, cx.fault()?);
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

#[derive(Clone, Copy, PartialEq)]
pub enum Bounds {
    Beginnings,
    Ends,
}

/// Consecutive stretches of entries.
pub struct Segments {
    /// The key of each entry's segment.
    pub owners: View,
    pub lengths: View,
}

impl Segments {
    pub fn new(cx: &Cx, bounds: &View, are: Bounds, entries: i64) -> Result<Self> {
        let (bounds, segments) = (cx.packed(bounds)?, bounds.count());
        let (owners, lengths) =
            (cx.scratch(DType::Long, &[entries])?, cx.scratch(DType::Long, &[segments])?);
        let functor = k::FindSegments {
            bounds: bounds.ptr(),
            are_ends: are == Bounds::Ends,
            segments,
            entries,
            owners: owners.ptr(),
            lengths: lengths.ptr(),
            fault: cx.fault()?,
        };
        cx.each(DType::Long, &functor, segments.max(entries), 16).map(|()| Self { owners, lengths })
    }
}

/// What each entry adds: a row of `source`, times its factor.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub source: &'a View,
    /// Keys. Without them, each entry has its own row.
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
    /// For keys that are arranged so already.
    pub fn adjacent(keys: &View) -> Self {
        Self { keys: keys.clone(), order: None }
    }

    /// For keys below `rows`, in any order.
    pub fn gathered(cx: &Cx, keys: &View, rows: i64) -> Result<Self> {
        let count = keys.count();
        if count <= if cx.gpu_info()?.is_some() { 4096 } else { 64 } {
            let (sorted, order) =
                (cx.scratch(DType::Long, &[count])?, cx.scratch(DType::Long, &[count])?);
            let functor =
                k::RankKeys { keys: keys.ptr(), count, sorted: sorted.ptr(), order: order.ptr() };
            return cx
                .team(DType::Long, &functor, count, count)
                .map(|()| Self { keys: sorted, order: Some(order) });
        }
        // A long sort makes one pass for each byte of its keys.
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
            order: address(self.order.as_ref()),
            count: self.keys.count(),
        }
    }

    /// Adds to each row of `target` the terms of the entries that have its key.
    pub fn add(&self, cx: &Cx, target: &View, terms: Terms) -> Result {
        let (runs, width) = (self.for_kernel(), target.size[1]);
        if runs.count == 0 {
            return Ok(());
        }
        let factors = terms
            .factors
            .map(|factors| cx.packed_as(target.dtype.sum_type(), factors))
            .transpose()?;
        let (chunk, stretches) = (k::RUN_CHUNK as i64, |length: i64| (runs.count - 1) / length + 1);
        let carries = cx.scratch(target.dtype.sum_type(), &[stretches(chunk), width])?;
        let lanes = (width as usize).div_ceil(k::RUN_COLUMNS) as i64;
        // Most places may start no run, so items take several each once there are enough to fill a card.
        let stretch = (runs.count.saturating_mul(lanes) / PLENTY_OF_ITEMS).clamp(1, chunk);
        updating_table(
            cx,
            target,
            &Vec::from_iter(factors.as_deref().into_iter().chain([terms.source])),
            |table| {
                let functor = k::AddRuns {
                    runs,
                    target: table,
                    source: strided(terms.source),
                    source_rows: address(terms.rows),
                    factors: address(factors.as_deref()),
                    carries: carries.ptr(),
                    lanes: k::Divider::new(lanes),
                    stretch,
                    scale: terms.scale,
                    averages: terms.averages,
                    carrying: false,
                };
                let run = |functor: k::AddRuns| {
                    let cost = functor.stretch * k::RUN_COLUMNS as i64;
                    cx.each(target.dtype, &functor, stretches(functor.stretch) * lanes, cost)
                };
                if runs.count > chunk {
                    run(k::AddRuns { carrying: true, stretch: chunk, ..functor })?;
                }
                run(functor)
            },
        )
    }

    /// Sets each row of `output` to `bias` plus the terms of the entries that have its key.
    pub fn add_to_bias(&self, cx: &Cx, output: &View, bias: &View, terms: Terms) -> Result {
        cx.writing_apart(
            output,
            &Vec::from_iter(terms.factors.into_iter().chain([terms.source])),
            |output| {
                cx.copy(output, &bias.expand(&output.size)?)?;
                self.add(cx, output, terms)
            },
        )
    }
}

pub fn address(view: Option<&View>) -> Ptr {
    view.map_or(Ptr::NULL, View::ptr)
}

pub fn strided(matrix: &View) -> k::StridedTable {
    let (row_stride, column_stride) = (matrix.stride[0], matrix.stride[1]);
    k::StridedTable { data: matrix.ptr(), width: matrix.size[1], row_stride, column_stride }
}

/// Has `update` change some rows of a matrix, which is copied only if it overlaps itself or one of `inputs`.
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
