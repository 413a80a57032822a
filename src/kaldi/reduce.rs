//! Sums, extremes and norms, of rows, of columns, of groups of columns and of everything.

use super::operand::*;
use super::sums::AlignedSum;
use crate::prelude::*;
use crate::tensor::drivers::Vector;

pub use crate::tensor::drivers::Per;

#[derive(Clone, Copy)]
pub struct Reduction {
    pub functor: &'static dyn Functor,
    /// The result for no elements.
    identity: f64,
}

pub const SUM: Reduction = Reduction { functor: &k::Sum { mean: false }, identity: 0.0 };
pub const MIN: Reduction =
    Reduction { functor: &k::KaldiExtreme { is_min: true }, identity: f64::INFINITY };
pub const MAX: Reduction =
    Reduction { functor: &k::KaldiExtreme { is_min: false }, identity: f64::NEG_INFINITY };

/// Room for a partial result from each block of Kaldi's own launch. Kaldi combines them itself.
pub fn partial_results(cx: &Cx, dtype: DType, data: Foreign, blocks: i64) -> Result<View> {
    let blocks = blocks.try_into().map_err(|_| invalid!("the grid is too large"))?;
    MatrixDim::vector(blocks).view(cx, dtype, data)
}

impl Reduction {
    /// Leaves the result in the first of `partials`, and the identity in the others.
    pub fn all(self, cx: &Cx, x: &View, partials: &View) -> Result {
        self.in_first(cx, x, partials, || {
            cx.reduce(
                x.dtype,
                self.functor,
                Per::Matrix.over(),
                &[x],
                &[&partials.narrow(1, 0, 1)?],
            )
        })
    }

    /// `reduce` writes the first of `partials` from `x`, unless that is empty.
    fn in_first(
        self,
        cx: &Cx,
        x: &View,
        partials: &View,
        reduce: impl FnOnce() -> Result,
    ) -> Result {
        if x.count() == 0 {
            return cx.fill(partials, self.identity);
        }
        ensure!(partials.count() > 0, "a grid of no blocks has no place for the result");
        reduce()?;
        match partials.count() - 1 {
            0 => Ok(()),
            others => cx.fill(&partials.narrow(1, 1, others)?, self.identity),
        }
    }

    pub fn rows(self, cx: &Cx, dtype: DType, d: MatrixDim, x: Foreign, to: Foreign) -> Result {
        let (x, to) = (d.at(x).in_call(dtype), Vector { data: to, dtype });
        cx.reduce_matrices(dtype, self.functor, d.size(), Per::Row, &[x], &[to])
    }
}

/// `values` may be null.
pub fn argmax_of_rows(
    cx: &Cx,
    dtype: DType,
    d: MatrixDim,
    x: Foreign,
    values: Foreign,
    columns: Foreign,
) -> Result {
    let reduce = |functor: &dyn Functor, outputs: &[Vector]| {
        cx.reduce_matrices(dtype, functor, d.size(), Per::Row, &[d.at(x).in_call(dtype)], outputs)
    };
    let columns = Vector { data: columns, dtype: DType::Int };
    match values.is_null() {
        true => reduce(&k::KaldiArgmax {}, &[columns]),
        false => reduce(&k::KaldiMaxAndArgmax {}, &[Vector { data: values, dtype }, columns]),
    }
}

/// Each element of the result comes from a group of `size` neighbouring columns of `x`.
pub fn groups(
    cx: &Cx,
    dtype: DType,
    functor: &dyn Functor,
    d: MatrixDim,
    to: Foreign,
    x: Operand,
    size: i32,
) -> Result {
    ensure!(size > 0 || d.is_empty(), "the group size {size} is not positive");
    let steps = [Steps::down(d.rows, 1), Steps::across(d.cols, size), Steps::across(size, 1)];
    cx.reduce(dtype, functor, &[2], &[&x.walk(cx, dtype, &steps)?], &[&d.view(cx, dtype, to)?])
}

/// A matrix that is a grid of blocks, each of the result's size or its transpose's.
pub struct BlockGrid {
    pub matrix: Operand,
    pub row_blocks: i32,
    pub col_blocks: i32,
    pub transposed: bool,
}

impl BlockGrid {
    /// Adds `alpha` times each block to the result.
    pub fn add(self, cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign, alpha: Scalar) -> Result {
        let Self { matrix, row_blocks, col_blocks, transposed } = self;
        let (down, across) =
            if transposed { (col_blocks, row_blocks) } else { (row_blocks, col_blocks) };
        let steps = [
            Steps::down(down, d.rows),
            Steps::across(across, d.cols),
            Steps::down(d.rows, 1),
            Steps::across(d.cols, 1),
        ];
        let blocks = matrix.transposed_if(transposed).walk(cx, dtype, &steps)?;
        let functor = k::KaldiUpdateBySum { update: axpby(alpha, 1.into()) };
        cx.reduce(dtype, &functor, &[0, 1], &[&blocks], &[&d.view(cx, dtype, to)?])
    }
}

/// `output = alpha * sum + beta * output`. A NaN in the output survives a `beta` of 0.
pub fn axpby(alpha: Scalar, beta: Scalar) -> k::KaldiUpdate {
    k::KaldiUpdate { alpha, beta, overwrites: false }
}

/// As [`axpby`], but a `beta` of 0 ignores the output's old value.
pub fn axpby_as_blas(alpha: Scalar, beta: Scalar) -> k::KaldiUpdate {
    k::KaldiUpdate { alpha, beta, overwrites: beta.wide == 0.0 }
}

/// What is summed: a matrix's elements, or their products with another's.
#[derive(Clone, Copy)]
pub struct Terms {
    dtype: DType,
    d: MatrixDim,
    x: Operand,
    factor: Option<Operand>,
}

impl Terms {
    pub fn new(dtype: DType, d: MatrixDim, x: Foreign) -> Self {
        Self { dtype, d, x: d.at(x), factor: None }
    }

    pub fn times(self, factor: Operand) -> Self {
        Self { factor: Some(factor), ..self }
    }

    /// Updates a vector by the sums, in the launch that makes them.
    pub fn sum(self, cx: &Cx, per: Per, update: k::KaldiUpdate, to: Foreign) -> Result {
        let Self { dtype, d, x, factor } = self;
        let to = Vector { data: to, dtype };
        if d.is_empty() {
            return with_empty_sums(cx, update, &to.view(cx, per.count(d.size()))?);
        }
        let other = factor.map(|factor| factor.in_call(dtype));
        if let Some(sum) = AlignedSum::new(d.size(), x.in_call(dtype), other, per, to.data)
            && let Some(gpu) = cx.gpu_info()?
        {
            return sum.run(cx, gpu, update);
        }
        let by_sum = k::KaldiUpdateBySum { update };
        let Some(factor) = factor else {
            return cx.reduce_matrices(dtype, &by_sum, d.size(), per, &[x.in_call(dtype)], &[to]);
        };
        if per != Per::Row && suits_tiles(d, factor) && cx.gpu_info()?.is_some() {
            let bands =
                column_dots_by_band(cx, &x.view(cx, dtype, d)?, &factor.view(cx, dtype, d)?)?;
            let output = to.view(cx, per.count(d.size()))?;
            return cx.reduce(dtype, &by_sum, per.over(), &[&bands], &[&output]);
        }
        let inputs = [x.in_call(dtype), factor.in_call(dtype)];
        cx.reduce_matrices(dtype, &k::KaldiUpdateByDot { update }, d.size(), per, &inputs, &[to])
    }

    /// Leaves the sum of all, as [`Reduction::all`] does.
    pub fn partial_sums(self, cx: &Cx, to: Foreign, blocks: i64) -> Result {
        let partials = partial_results(cx, self.dtype, to, blocks)?;
        SUM.in_first(cx, &self.x.view(cx, self.dtype, self.d)?, &partials, || {
            self.sum(cx, Per::Matrix, axpby_as_blas(1.into(), 0.into()), to)
        })
    }

    /// The columns' sums, for a caller that adds up the `blocks` rows of `to` afterwards.
    pub fn partial_column_sums(
        self,
        cx: &Cx,
        update: k::KaldiUpdate,
        to: Foreign,
        stride: i32,
        blocks: u32,
    ) -> Result {
        ensure!(blocks > 0 || self.d.is_empty(), "a grid of no blocks has no place for the result");
        if blocks > 1 && self.d.cols > 0 {
            let d = MatrixDim { rows: blocks as i32, cols: self.d.cols, stride };
            let others = d.view(cx, self.dtype, to)?.narrow(0, 1, i64::from(blocks) - 1)?;
            self.sum(cx, Per::Column, update, to)?;
            return with_empty_sums(cx, update, &others);
        }
        self.sum(cx, Per::Column, update, to)
    }
}

fn with_empty_sums(cx: &Cx, update: k::KaldiUpdate, output: &View) -> Result {
    match update.overwrites {
        true => cx.fill(output, 0),
        false => cx.map(output.dtype, &k::MulValue { v: update.beta }, &[output, output]),
    }
}

/// Whether the factor is column-major, so that no order reads both matrices well.
fn suits_tiles(d: MatrixDim, factor: Operand) -> bool {
    /// Below this length on either side, a tile would be mostly empty.
    const LEAST_SIDE: i32 = 16;
    factor.is_column_major() && d.rows.min(d.cols) >= LEAST_SIDE
}

/// A row of sums for each band of one tile's height.
fn column_dots_by_band(cx: &Cx, a: &View, b: &View) -> Result<View> {
    let (rows, columns) = (a.size[0], a.size[1]);
    let tiles = |extent: i64| (extent as usize).div_ceil(k::DOT_TILE_SIDE) as i64;
    let sums = cx.scratch(a.dtype, &[tiles(rows), columns])?;
    let functor = k::KaldiTransposedDots {
        a: a.ptr(),
        b: b.ptr(),
        sums: sums.ptr(),
        rows,
        columns,
        a_stride: a.stride[0],
        b_stride: b.stride[1],
        tiles_across: k::Divider::new(tiles(columns)),
    };
    cx.blocks(a.dtype, &functor, tiles(rows) * tiles(columns))?;
    Ok(sums)
}
