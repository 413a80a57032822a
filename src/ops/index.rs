//! Reading and writing at indices: of slices (`index*`), along one dimension (`gather`, `scatter*`), or among all
//! elements (`take`, `put`).

use crate::prelude::*;
use crate::tensor::plan::Walk;
use crate::tensor::{Layout, Shape};

/// The width of a GPU thread's widest access.
const PACK_BYTES: i64 = 16;

/// What an index counts.
#[derive(Clone, Copy)]
enum Along {
    Dim(usize),
    /// All elements in row-major order, from the end if it is negative.
    All,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Write {
    Replace,
    Add,
}

/// How a kernel finds the elements of `x` that `index` names: its field, and its operand for the other dimensions.
/// There is none if `x` has more gaps than a kernel can step over.
fn addressing(
    cx: &Cx,
    x: &View,
    along: Along,
    index: &View,
) -> Result<Option<(k::IndexedAxes, View)>> {
    cx.check_holds(&[x])?;
    let (dims, mut stride) = match along {
        Along::Dim(dim) => (dim..dim + 1, x.stride.clone()),
        Along::All => (0..x.dims(), Dims::from_elem(0, index.dims())),
    };
    if let Along::Dim(dim) = along {
        stride[dim] = 0;
    }
    let walk = Walk::over(&[&View::positions(&x.size, &x.stride)?], dims);
    if !walk.fits_a_kernel() {
        return Ok(None);
    }
    let (wraps, fault) = (matches!(along, Along::All), cx.fault()?);
    let axes = k::IndexedAxes { axes: walk.axes(), count: walk.count(), wraps, fault };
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

/// `values` has as many elements as `index`.
fn write(cx: &Cx, target: &View, along: Along, index: &View, values: &View, how: Write) -> Result {
    let is_apart = !target.may_overlap(index) && !target.may_overlap(values);
    let Some((along, rest)) = addressing(cx, target, along, index)?.filter(|_| is_apart) else {
        return cx.updating_packed(target, &[index, values], |target| {
            write(cx, target, along, index, values, how)
        });
    };
    let run = |dtype: DType, functor: &dyn Functor| cx.map(dtype, functor, &[values, index, &rest]);
    match (how, target.dtype) {
        (Write::Replace, dtype) => {
            run(dtype.bits_type(), &k::ScatterAt { target: target.ptr(), along })
        }
        (Write::Add, DType::Half) => {
            // The sums are laid out as the target is, and only those that an index names are touched.
            let (low, high) = target.span().expect("a view's span fits");
            let memory = cx.scratch(DType::Float, &[high - low])?;
            let sums = memory.select(0, target.offset - low)?.ptr();
            let stage =
                |back| run(DType::Half, &k::StageSums { target: target.ptr(), sums, along, back });
            stage(false)?;
            run(DType::Half, &k::AddAt { sums, along })?;
            stage(true)
        }
        (Write::Add, dtype) => run(
            if dtype.is_float() { dtype } else { dtype.bits_type() },
            &k::AddAt { sums: target.ptr(), along },
        ),
    }
}

/// One value at every position of a size.
fn constant(cx: &Cx, dtype: DType, value: Scalar, size: &[i64]) -> Result<View> {
    let one = cx.scratch(dtype, &[1])?;
    cx.fill(&one, value)?;
    one.expand(size)
}

fn check_vector(index: &View) -> Result {
    ensure!(index.dims() == 1, "the indices must be a vector, but their size is {}", index.shape());
    Ok(())
}

/// A vector of indices, repeated along all dimensions of `size` but `dim`, where its own length goes.
fn spread(index: &View, size: &[i64], dim: usize) -> Result<View> {
    check_vector(index)?;
    let (mut size, mut stride) = (Dims::from_slice(size), Dims::from_elem(0, size.len()));
    (size[dim], stride[dim]) = (index.size[0], index.stride[0]);
    index.restrided(&size, &stride)
}

pub fn select_slices(cx: &Cx, result: &Tensor, source: &View, dim: i64, index: &View) -> Result {
    let dim = source.dim(dim)?;
    if index.dims() == 0 {
        return result.resize(cx, &[]).map(drop);
    }
    let everywhere = spread(index, &source.size, dim)?;
    cx.check_holds(&[source, index])?;
    let output = result.resize(cx, &everywhere.size)?;
    let selected = cx.gpu_info()?.is_some() && select_rows(cx, &output, source, dim, index)?;
    if selected { Ok(()) } else { read(cx, &output, source, Along::Dim(dim), &everywhere) }
}

/// The GPU's fast way, for slices made of packed rows. Returns whether it suits these operands.
fn select_rows(cx: &Cx, output: &View, source: &View, dim: usize, index: &View) -> Result<bool> {
    let (sheets, width) =
        (source.size[..dim].iter().product(), source.size[dim + 1..].iter().product::<i64>());
    let (rows, bytes, address) = (source.size[dim], source.bytes(), output.ptr().address() as i64);
    let Some(&[sheet_stride, row_stride, 1]) = source.strides_as(&[sheets, rows, width]).as_deref()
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
    let sheet_stride = if sheets == 1 { 0 } else { sheet_stride };
    let alignment =
        source.ptr().address() as i64 | (width | row_stride | sheet_stride).wrapping_mul(bytes);
    // Rows move as words if they all start and end on one.
    let unit = if alignment % 4 == 0 { DType::Int } else { DType::Byte };
    let (index, in_units) =
        (cx.packed(index)?, |elements: i64| elements.wrapping_mul(bytes) / unit.bytes() as i64);
    let functor = k::SelectRows {
        result: output.ptr(),
        source: source.ptr(),
        index: index.ptr(),
        width: k::Divider::new(in_units(width)),
        picks: k::Divider::new(index.count()),
        count: in_units(output.count()),
        rows,
        row_stride: in_units(row_stride),
        sheet_stride: in_units(sheet_stride),
        aligned: alignment % PACK_BYTES == 0,
        fault: cx.fault()?,
    };
    let blocks = (functor.count as usize).div_ceil(k::SELECT_ROWS_BLOCK_BYTES / unit.bytes());
    cx.blocks(unit, &functor, blocks as i64).map(|()| true)
}

/// The slices of `source` need the element count of the target's, but not their shape.
pub fn write_slices(
    cx: &Cx,
    target: &View,
    dim: i64,
    index: &View,
    source: &View,
    how: Write,
) -> Result {
    let dim = target.dim(dim)?;
    let index = spread(index, &target.size, dim)?;
    ensure!(
        source.size.get(dim) == Some(&index.size[dim]) && source.count() == index.count(),
        "{} slices along dimension {dim} of size {} need a source of size {}, not {}",
        index.size[dim],
        target.shape(),
        index.shape(),
        source.shape()
    );
    if source.size == index.size {
        return write(cx, target, Along::Dim(dim), &index, source, how);
    }
    // With that dimension first, the elements of the slices pair up in row-major order.
    let leading = |x: &View| (0..dim).rev().try_fold(x.clone(), |x, d| x.transpose(d, d + 1));
    write(cx, &leading(target)?, Along::Dim(0), &leading(&index)?, &leading(source)?, how)
}

pub fn fill_slices(cx: &Cx, target: &View, dim: i64, index: &View, value: Scalar) -> Result {
    scatter_fill(cx, target, dim, &spread(index, &target.size, target.dim(dim)?)?, value)
}

pub fn gather(cx: &Cx, output: &View, source: &View, dim: i64, index: &View) -> Result {
    let dim = source.dim(dim)?;
    output.check_same_size(index)?;
    index.check_same_size_but(source, dim)?;
    read(cx, output, source, Along::Dim(dim), index)
}

/// `index` may be smaller than the others, and then covers their leading corners.
pub fn scatter(cx: &Cx, target: &View, dim: i64, index: &View, source: &View) -> Result {
    let dim = target.dim(dim)?;
    let fits =
        |d: usize| index.size[d] <= source.size[d] && (d == dim || index.size[d] <= target.size[d]);
    ensure!(
        index.dims() == target.dims()
            && index.dims() == source.dims()
            && (0..index.dims()).all(fits),
        "indices of size {} along dimension {dim} do not fit a source of size {} and a target of size {}",
        index.shape(),
        source.shape(),
        target.shape()
    );
    write(
        cx,
        target,
        Along::Dim(dim),
        index,
        &source.restrided(&index.size, &source.stride)?,
        Write::Replace,
    )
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
    write(
        cx,
        target,
        Along::Dim(dim),
        index,
        &constant(cx, target.dtype, value, &index.size)?,
        Write::Replace,
    )
}

fn check_has_elements(x: &View, index: &View) -> Result {
    ensure!(
        x.dims() > 0 || index.dims() == 0,
        "indices of size {} are given for an empty tensor",
        index.shape()
    );
    Ok(())
}

pub fn take(cx: &Cx, result: &Tensor, source: &View, index: &View) -> Result {
    check_has_elements(source, index)?;
    cx.check_holds(&[source, index])?;
    let output = result.resize(cx, &index.size)?;
    if index.dims() == 0 { Ok(()) } else { read(cx, &output, source, Along::All, index) }
}

pub fn put(cx: &Cx, target: &View, index: &View, values: &View, how: Write) -> Result {
    index.check_same_count(values)?;
    check_has_elements(target, index)?;
    if index.dims() == 0 { Ok(()) } else { write(cx, target, Along::All, index, values, how) }
}

/// The storage offsets of the elements that one indexer, or none, for each dimension of `x` picks out.
/// Indexers of adjacent dimensions advance together, and all else combines in row-major order.
pub fn offsets(
    cx: &Cx,
    output: &View,
    x: &Layout,
    base: i64,
    indexers: &[Option<Tensor>],
) -> Result {
    let (mut size, mut stride, mut indexed) = (Dims::new(), Dims::new(), Vec::new());
    for (d, indexer) in indexers.iter().enumerate() {
        let index = indexer.as_ref().map(Tensor::view).transpose()?;
        let count = index.as_ref().map_or(x.size[d], |index| index.count());
        if index.is_some() && d > 0 && indexers[d - 1].is_some() {
            let before = size[size.len() - 1];
            ensure!(
                count == before,
                "dimension {d} has {count} indices, but the one before it has {before}"
            );
        } else {
            size.push(count);
            stride.push(if index.is_some() { 0 } else { x.stride[d] });
        }
        indexed.extend(index.map(|index| (index, d, size.len() - 1)));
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
    cx.writing_packed(output, &Vec::from_iter(indexed.iter().map(|(index, ..)| index)), |output| {
        cx.map(DType::Long, &k::Ramp { start: base.into(), step: 1.into() }, &[output, &rest])?;
        indexed.iter().try_for_each(|&(ref index, d, place)| {
            let functor =
                k::AddIndexOffset { size: x.size[d], stride: x.stride[d], fault: cx.fault()? };
            cx.map(
                DType::Long,
                &functor,
                &[output, &spread(&cx.packed(index)?.reshape(&[-1])?, &size, place)?],
            )
        })
    })
}
