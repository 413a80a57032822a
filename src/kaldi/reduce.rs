//! Sums, extremes and norms, of rows, of columns, of groups of columns and of everything.

use super::operand::*;
use crate::prelude::*;

/// The dimensions that a reduction runs over.
pub const DOWN_COLUMNS: &[usize] = &[0];
pub const ALONG_ROWS: &[usize] = &[1];
pub const EVERYTHING: &[usize] = &[0, 1];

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
        self.in_first(cx, x, partials, |first| {
            cx.reduce(x.dtype, self.functor, EVERYTHING, &[x], &[first])
        })
    }

    fn in_first(
        self,
        cx: &Cx,
        x: &View,
        partials: &View,
        reduce: impl FnOnce(&View) -> Result,
    ) -> Result {
        if x.count() == 0 {
            return cx.fill(partials, self.identity);
        }
        ensure!(partials.count() > 0, "a grid of no blocks has no place for the result");
        reduce(&partials.narrow(1, 0, 1)?)?;
        match partials.count() - 1 {
            0 => Ok(()),
            others => cx.fill(&partials.narrow(1, 1, others)?, self.identity),
        }
    }

    pub fn rows(self, cx: &Cx, dtype: DType, d: MatrixDim, x: Foreign, to: Foreign) -> Result {
        let output = MatrixDim::vector(d.rows).view(cx, dtype, to)?;
        cx.reduce(dtype, self.functor, ALONG_ROWS, &[&d.view(cx, dtype, x)?], &[&output])
    }
}

/// `values` may be null.
pub fn argmax_of_rows(cx: &Cx, x: &View, rows: i32, values: Foreign, columns: Foreign) -> Result {
    let list = MatrixDim::vector(rows);
    let columns = list.view(cx, DType::Int, columns)?;
    if values.is_null() {
        return cx.reduce(x.dtype, &k::KaldiArgmax {}, ALONG_ROWS, &[x], &[&columns]);
    }
    let values = list.view(cx, x.dtype, values)?;
    cx.reduce(x.dtype, &k::KaldiMaxAndArgmax {}, ALONG_ROWS, &[x], &[&values, &columns])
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
        Update::new(alpha, 1.into()).sums(cx, &[0, 1], &blocks, &d.view(cx, dtype, to)?)
    }
}

/// The sum of the products of two matrices' elements, as [`Reduction::all`] leaves it.
pub fn trace(cx: &Cx, a: &View, b: &View, partials: &View) -> Result {
    let assign = Update::as_blas(1.into(), 0.into());
    SUM.in_first(cx, a, partials, |first| assign.dots(cx, EVERYTHING, a, b, first))
}

/// `output = alpha * sum + beta * output`, in the launch that makes the sum.
#[derive(Clone, Copy)]
pub struct Update(k::KaldiUpdate);

impl Update {
    /// A NaN in the output survives a `beta` of 0.
    pub fn new(alpha: Scalar, beta: Scalar) -> Self {
        Self(k::KaldiUpdate { alpha, beta, overwrites: false })
    }

    /// A `beta` of 0 ignores the output's old value.
    pub fn as_blas(alpha: Scalar, beta: Scalar) -> Self {
        Self(k::KaldiUpdate { alpha, beta, overwrites: beta.wide == 0.0 })
    }

    pub fn sums(self, cx: &Cx, over: &[usize], x: &View, output: &View) -> Result {
        if x.count() == 0 {
            return self.with_empty_sums(cx, output);
        }
        cx.reduce(x.dtype, &k::KaldiUpdateBySum { update: self.0 }, over, &[x], &[output])
    }

    /// The sums are of the products of two matrices' elements.
    pub fn dots(self, cx: &Cx, over: &[usize], a: &View, b: &View, output: &View) -> Result {
        if a.count() == 0 {
            return self.with_empty_sums(cx, output);
        }
        if over.contains(&0) && cx.gpu_info()?.is_some() && suits_tiles(a, b) {
            return self.sums(cx, over, &column_dots_by_band(cx, a, b)?, output);
        }
        cx.reduce(a.dtype, &k::KaldiUpdateByDot { update: self.0 }, over, &[a, b], &[output])
    }

    /// As [`Self::dots`] down the columns, where Kaldi adds up the rows of `partials` afterwards.
    pub fn partial_column_dots(self, cx: &Cx, a: &View, b: &View, partials: &View) -> Result {
        if partials.count() == 0 {
            ensure!(a.count() == 0, "a grid of no blocks has no place for the result");
            return Ok(());
        }
        self.dots(cx, DOWN_COLUMNS, a, b, &partials.narrow(0, 0, 1)?)?;
        match partials.size[0] - 1 {
            0 => Ok(()),
            others => self.with_empty_sums(cx, &partials.narrow(0, 1, others)?),
        }
    }

    fn with_empty_sums(self, cx: &Cx, output: &View) -> Result {
        match self.0.overwrites {
            true => cx.fill(output, 0),
            false => cx.map(output.dtype, &k::MulValue { v: self.0.beta }, &[output, output]),
        }
    }
}

/// Whether `a` is row-major and `b` column-major, so that no order reads both well.
fn suits_tiles(a: &View, b: &View) -> bool {
    /// Below this length on either side, a tile would be mostly empty.
    const LEAST_SIDE: i64 = 16;
    a.stride[1] == 1 && b.stride[0] == 1 && a.size[0].min(a.size[1]) >= LEAST_SIDE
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
