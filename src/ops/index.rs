//! Reading and writing at indices: of slices (`index*`), along one dimension (`gather`,
//! `scatter*`), or among all elements (`take`, `put`). Indices count from the index base.

use crate::error::Position;
use crate::prelude::*;
use crate::tensor::plan::Walk;
use crate::tensor::{Layout, Shape};

/// The width of a GPU thread's widest access.
const PACK_BYTES: i64 = 16;

/// What an index counts.
#[derive(Clone, Copy)]
enum Along {
    Dim(usize),
    /// All elements in row-major order. A negative index counts from the end.
    All,
}

/// What a scatter does to the element that an index names.
#[derive(Clone, Copy, PartialEq)]
pub enum Write {
    Replace,
    /// As if the slices that a vector of indices names were written one after another.
    ReplaceInOrder,
    Add,
}

/// Up to so many indices, the original's `indexCopy` writes in order on a GPU too.
const MAX_ORDERED_INDICES: i64 = 16;

/// How a kernel finds the elements of `x` that `index` names: the indexed axes, and a `Position`
/// operand for the offset along the others. It is `None` if `x` has more axes, after merging, than
/// a kernel takes.
fn addressing(
    cx: &Cx,
    x: &View,
    along: Along,
    index: &View,
) -> Result<Option<(k::IndexedAxes, View)>> {
    cx.check_holds(&[x])?;
    let (dims, stride) = match along {
        Along::Dim(dim) => {
            let mut stride = x.stride.clone();
            stride[dim] = 0;
            (dim..dim + 1, stride)
        }
        Along::All => (0..x.dims(), Dims::from_elem(0, index.dims())),
    };
    let walk = Walk::over(&[&View::positions(&x.size, &x.stride)?], dims);
    if !walk.fits_a_kernel() {
        return Ok(None);
    }
    let axes = k::IndexedAxes {
        axes: walk.axes(),
        count: walk.count(),
        index_base: cx.index_base(),
        wraps: matches!(along, Along::All),
        fault: cx.fault()?,
    };
    Ok(Some((axes, View::positions(&index.size, &stride)?)))
}

/// `index` has the size of `output`.
fn read(cx: &Cx, output: &View, source: &View, along: Along, index: &View) -> Result {
    let Some((along, rest)) = addressing(cx, source, along, index)? else {
        return read(cx, output, &cx.duplicate(source)?, along, index);
    };
    let functor = k::GatherAt { source: source.ptr(), along };
    cx.writing_apart(output, &[source], |output| {
        cx.map(output.dtype.bits_type(), &functor, &[output, index, &rest])
    })
}

/// A narrow target is summed in a wide copy if it has at most so many elements for each index.
const MAX_STAGED_PER_INDEX: i64 = 16;

/// `values` has as many elements as `index`.
fn write(cx: &Cx, target: &View, along: Along, index: &View, values: &View, how: Write) -> Result {
    if matches!(how, Write::Add) && is_long_sum(target, index) {
        return add_in_double(cx, target, along, index, values);
    }
    let is_apart = !target.may_overlap(index) && !target.may_overlap(values);
    let Some((axes, rest)) = addressing(cx, target, along, index)?.filter(|_| is_apart) else {
        return cx.updating_packed(target, &[index, values], |target| {
            write(cx, target, along, index, values, how)
        });
    };
    let is_densely_indexed = target.count() <= MAX_STAGED_PER_INDEX.saturating_mul(index.count())
        && !target.may_overlap_itself();
    let run = |dtype: DType, functor: &dyn Functor| cx.map(dtype, functor, &[values, index, &rest]);
    match (how, target.dtype) {
        (Write::Replace, dtype) => {
            run(dtype.bits_type(), &k::ScatterAt { target: target.ptr(), along: axes })
        }
        (Write::ReplaceInOrder, dtype) => {
            let Along::Dim(dim) = along else { unreachable!("slices lie along a dimension") };
            let (count, stride) = (index.size[dim], index.stride[dim]);
            let (target, indices) = (target.ptr(), index.ptr());
            let functor = k::ScatterLastAt { target, along: axes, indices, count, stride };
            let entries = broadcast_along(&View::positions(&[count], &[1])?, &index.size, dim)?;
            cx.map(dtype.bits_type(), &functor, &[values, index, &rest, &entries])
        }
        // A GPU adds to a narrow element by a loop that crawls when many threads meet there.
        (Write::Add, dtype) if dtype.bytes() < 4 && is_densely_indexed => {
            let wide = if dtype.is_float() { DType::Float } else { DType::Int };
            let sums = cx.packed_as(wide, target)?;
            if dtype.is_float() {
                let (along, rest) = addressing(cx, &sums, along, index)?.expect("it is contiguous");
                cx.map(dtype, &k::AddAt { sums: sums.ptr(), along }, &[values, index, &rest])?;
            } else {
                write(cx, &sums, along, index, &*cx.packed_as(wide, values)?, how)?;
            }
            cx.copy(target, &sums)
        }
        (Write::Add, DType::Half) => {
            // Sums in Float, so that repeated indices round once. The buffer has the target's
            // layout, and only the elements that an index names are touched.
            let (low, high) = target.span().expect("a view's span fits");
            let memory = cx.scratch(DType::Float, &[high - low])?;
            let sums = memory.select(0, target.offset - low)?.ptr();
            let stage = |copy_back| {
                let functor = k::StageSums { target: target.ptr(), sums, along: axes, copy_back };
                run(DType::Half, &functor)
            };
            stage(false)?;
            run(DType::Half, &k::AddAt { sums, along: axes })?;
            stage(true)
        }
        (Write::Add, dtype) => {
            let instance = if dtype.is_float() { dtype } else { dtype.bits_type() };
            run(instance, &k::AddAt { sums: target.ptr(), along: axes })
        }
    }
}

/// Whether the target's elements take so many terms, on average, that float would lose digits.
fn is_long_sum(target: &View, index: &View) -> bool {
    const LONG_SUM_TERMS: i64 = 1 << 13;
    matches!(target.dtype, DType::Half | DType::Float)
        && index.count().checked_div(target.count()).is_some_and(|terms| terms >= LONG_SUM_TERMS)
        && !target.may_overlap_itself()
}

fn add_in_double(cx: &Cx, target: &View, along: Along, index: &View, values: &View) -> Result {
    let sums = cx.packed_as(DType::Double, target)?;
    let (along, rest) = addressing(cx, &sums, along, index)?.expect("a contiguous tensor has it");
    let functor = k::AddAtInDouble { sums: sums.ptr(), along };
    // A bad index is an error, but the other terms still count.
    let outcome = cx.map(target.dtype, &functor, &[values, index, &rest]);
    cx.copy(target, &sums).and(outcome)
}

/// One value, broadcast to a size.
fn constant(cx: &Cx, dtype: DType, value: Scalar, size: &[i64]) -> Result<View> {
    let one = cx.scratch(dtype, &[1])?;
    cx.fill(&one, value)?;
    one.expand(size)
}

fn check_vector(index: &View) -> Result {
    ensure!(index.dims() == 1, "the indices must be a vector, but their size is {}", index.shape());
    Ok(())
}

/// A vector of indices laid along `dim`, and broadcast over the other dimensions of `size`.
fn broadcast_along(index: &View, size: &[i64], dim: usize) -> Result<View> {
    check_vector(index)?;
    let mut size = Dims::from_slice(size);
    let mut stride = Dims::from_elem(0, size.len());
    size[dim] = index.size[0];
    stride[dim] = index.stride[0];
    index.restrided(&size, &stride)
}

/// `indexSelect`.
pub fn select_slices(cx: &Cx, result: &Tensor, source: &View, dim: i64, index: &View) -> Result {
    let dim = source.dim(dim)?;
    if index.dims() == 0 {
        return result.resize(cx, &[]).map(drop);
    }
    let broadcast = broadcast_along(index, &source.size, dim)?;
    cx.check_holds(&[source, index])?;
    let output = result.resize(cx, &broadcast.size)?;
    let selected = cx.gpu_info()?.is_some() && select_rows(cx, &output, source, dim, index)?;
    if selected { Ok(()) } else { read(cx, &output, source, Along::Dim(dim), &broadcast) }
}

/// The GPU's vectorised `indexSelect`, for slices made of contiguous rows. Returns whether it could
/// take these operands.
fn select_rows(cx: &Cx, output: &View, source: &View, dim: usize, index: &View) -> Result<bool> {
    let outer = source.size[..dim].iter().product();
    let rows = source.size[dim];
    let width: i64 = source.size[dim + 1..].iter().product();
    let bytes = source.bytes();
    let address = output.ptr().address() as i64;
    let Some(&[outer_stride, row_stride, 1]) = source.strides_as(&[outer, rows, width]).as_deref()
    else {
        return Ok(false);
    };
    let overlaps = output.may_overlap(source) || output.may_overlap(index);
    let is_small =
        width * bytes < PACK_BYTES || output.count() < k::SELECT_ROWS_BLOCK_BYTES as i64 / bytes;
    if is_small || !output.is_contiguous() || address % PACK_BYTES != 0 || overlaps {
        return Ok(false);
    }
    cx.check_holds(&[output])?;
    let outer_stride = if outer == 1 { 0 } else { outer_stride };
    let alignment =
        source.ptr().address() as i64 | (width | row_stride | outer_stride).wrapping_mul(bytes);
    // Rows are copied as 32-bit words if they all start and end on one.
    let unit = if alignment % 4 == 0 { DType::Int } else { DType::Byte };
    let in_units = |elements: i64| elements.wrapping_mul(bytes) / unit.bytes() as i64;
    let index = cx.packed(index)?;
    let functor = k::SelectRows {
        result: output.ptr(),
        source: source.ptr(),
        index: index.ptr(),
        index_base: cx.index_base(),
        width: k::Divider::new(in_units(width)),
        indices: k::Divider::new(index.count()),
        count: in_units(output.count()),
        rows,
        row_stride: in_units(row_stride),
        outer_stride: in_units(outer_stride),
        aligned: alignment % PACK_BYTES == 0,
        fault: cx.fault()?,
    };
    let blocks = (functor.count as usize).div_ceil(k::SELECT_ROWS_BLOCK_BYTES / unit.bytes());
    cx.blocks(unit, &functor, blocks as i64).map(|()| true)
}

/// `indexCopy` and `indexAdd`. A slice of `source` must have as many elements as one of `target`,
/// but may have another shape.
pub fn write_slices(
    cx: &Cx,
    target: &View,
    dim: i64,
    index: &View,
    source: &View,
    how: Write,
) -> Result {
    let dim = target.dim(dim)?;
    let index = broadcast_along(index, &target.size, dim)?;
    ensure!(
        source.size.get(dim) == Some(&index.size[dim]) && source.count() == index.count(),
        "{} slices along dimension {dim} of size {} need a source of size {}, not {}",
        index.size[dim],
        target.shape(),
        index.shape(),
        source.shape(),
        dim = Position(dim)
    );
    let is_ordered = how == Write::Replace && (2..=MAX_ORDERED_INDICES).contains(&index.size[dim]);
    // The host's scatters are in order already.
    let how = if is_ordered && cx.gpu_info()?.is_some() { Write::ReplaceInOrder } else { how };
    if source.size == index.size {
        return write(cx, target, Along::Dim(dim), &index, source, how);
    }
    // With that dimension first, the elements of the slices pair up in row-major order.
    let leading = |x: &View| (0..dim).rev().try_fold(x.clone(), |x, d| x.transpose(d, d + 1));
    write(cx, &leading(target)?, Along::Dim(0), &leading(&index)?, &leading(source)?, how)
}

/// `indexFill`.
pub fn fill_slices(cx: &Cx, target: &View, dim: i64, index: &View, value: Scalar) -> Result {
    scatter_fill(cx, target, dim, &broadcast_along(index, &target.size, target.dim(dim)?)?, value)
}

/// `output` must have the size of `index` already.
pub fn gather(cx: &Cx, output: &View, source: &View, dim: i64, index: &View) -> Result {
    let dim = source.dim(dim)?;
    output.check_same_size(index)?;
    index.check_same_size_but(source, dim)?;
    read(cx, output, source, Along::Dim(dim), index)
}

/// `index` may be smaller than the others, and then covers only their leading elements.
pub fn scatter(cx: &Cx, target: &View, dim: i64, index: &View, source: &View) -> Result {
    let dim = target.dim(dim)?;
    let fits =
        |d: usize| index.size[d] <= source.size[d] && (d == dim || index.size[d] <= target.size[d]);
    ensure!(
        index.dims() == target.dims()
            && index.dims() == source.dims()
            && (0..index.dims()).all(fits),
        "indices of size {} along dimension {dim} do not fit a source of size {} and a target of \
         size {}",
        index.shape(),
        source.shape(),
        target.shape(),
        dim = Position(dim)
    );
    let values = source.restrided(&index.size, &source.stride)?;
    write(cx, target, Along::Dim(dim), index, &values, Write::Replace)
}

pub fn scatter_add(cx: &Cx, target: &View, dim: i64, index: &View, source: &View) -> Result {
    let dim = target.dim(dim)?;
    index.check_same_size(source)?;
    index.check_same_size_but(target, dim)?;
    write(cx, target, Along::Dim(dim), index, source, Write::Add)
}

pub fn scatter_fill(cx: &Cx, target: &View, dim: i64, index: &View, value: Scalar) -> Result {
    let dim = target.dim(dim)?;
    index.check_same_size_but(target, dim)?;
    let values = constant(cx, target.dtype, value, &index.size)?;
    write(cx, target, Along::Dim(dim), index, &values, Write::Replace)
}

fn check_has_elements(x: &View, index: &View) -> Result {
    ensure!(
        x.dims() > 0 || index.dims() == 0,
        "indices of size {} are given for an empty tensor",
        index.shape()
    );
    Ok(())
}

/// Reads `source` as one flat vector. The result takes the size of `index`.
pub fn take(cx: &Cx, result: &Tensor, source: &View, index: &View) -> Result {
    check_has_elements(source, index)?;
    cx.check_holds(&[source, index])?;
    let output = result.resize(cx, &index.size)?;
    if index.dims() == 0 { Ok(()) } else { read(cx, &output, source, Along::All, index) }
}

/// Writes `target` as one flat vector.
pub fn put(cx: &Cx, target: &View, index: &View, values: &View, how: Write) -> Result {
    index.check_same_count(values)?;
    check_has_elements(target, index)?;
    if index.dims() == 0 { Ok(()) } else { write(cx, target, Along::All, index, values, how) }
}

/// Advanced indexing: the storage offsets, from `base`, of the elements of `x` that the indexers
/// pick. Each dimension has one indexer, or none to take it whole. Indexers of adjacent dimensions
/// advance together, and all else combines in row-major order.
pub fn offsets(
    cx: &Cx,
    output: &View,
    x: &Layout,
    base: i64,
    indexers: &[Option<Tensor>],
) -> Result {
    struct Indexer {
        index: View,
        input_dim: usize,
        output_dim: usize,
    }
    let (mut size, mut stride) = (Dims::new(), Dims::new());
    let mut indexed = Vec::new();
    for (d, indexer) in indexers.iter().enumerate() {
        let index = indexer.as_ref().map(Tensor::view).transpose()?;
        let count = index.as_ref().map_or(x.size[d], |index| index.count());
        if index.is_some() && d > 0 && indexers[d - 1].is_some() {
            let before = size[size.len() - 1];
            ensure!(
                count == before,
                "dimension {d} has {count} indices, but the one before it has {before}",
                d = Position(d)
            );
        } else {
            size.push(count);
            stride.push(if index.is_some() { 0 } else { x.stride[d] });
        }
        indexed.extend(index.map(|index| Indexer {
            index,
            input_dim: d,
            output_dim: size.len() - 1,
        }));
    }
    let rest = View::positions(&size, &stride)?;
    ensure!(
        rest.count() == output.count(),
        "{} offsets do not fit a result of size {}",
        Shape(&size),
        output.shape()
    );
    if rest.count() == 0 {
        return Ok(());
    }
    let inputs = Vec::from_iter(indexed.iter().map(|indexer| &indexer.index));
    cx.writing_packed(output, &inputs, |output| {
        cx.map(DType::Long, &k::Ramp { start: base.into(), step: 1.into() }, &[output, &rest])?;
        for Indexer { index, input_dim, output_dim } in &indexed {
            let functor = k::AddIndexOffset {
                size: x.size[*input_dim],
                stride: x.stride[*input_dim],
                fault: cx.fault()?,
            };
            let index = broadcast_along(&cx.packed(index)?.reshape(&[-1])?, &size, *output_dim)?;
            cx.map(DType::Long, &functor, &[output, &index])?;
        }
        Ok(())
    })
}
