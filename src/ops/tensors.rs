//! Creating and reshaping tensors and storages, and addressing single elements.

use crate::error::Position;
use crate::prelude::*;
use crate::tensor::{Class, Layout, Shape, Storage, layout};

/// A storage that holds these values.
pub fn new_storage_of(cx: &Cx, class: Class, values: &[Scalar]) -> Result<Storage> {
    let storage = Storage::new(cx, class, values.len() as i64)?;
    let whole = View::whole(&storage)?;
    values
        .iter()
        .zip(0..)
        .try_for_each(|(&value, index)| cx.set(&element(&whole, &[index])?, value))?;
    Ok(storage)
}

/// The one element at a full set of indices.
pub fn element(x: &View, indices: &[i64]) -> Result<View> {
    let inside = indices.len() == x.dims()
        && indices.iter().zip(&x.size).all(|(index, &size)| (0..size).contains(index));
    let shown =
        || Vec::from_iter(indices.iter().map(|&index| Position(index).to_string())).join(", ");
    ensure!(inside, "the index [{}] is out of range for the size {}", shown(), x.shape());
    indices.iter().enumerate().try_fold(x.clone(), |view, (d, &index)| view.narrow(d, index, 1))
}

/// Checks that the optional strides are as many as the sizes. Missing sizes mean an empty tensor.
pub fn paired<'a>(
    size: Option<&'a [i64]>,
    stride: Option<&'a [i64]>,
) -> Result<(&'a [i64], Option<&'a [i64]>)> {
    let size = size.unwrap_or_default();
    if let Some(stride) = stride {
        ensure!(
            stride.len() == size.len(),
            "the strides {} do not go with the size {}",
            Shape(stride),
            Shape(size)
        );
    }
    Ok((size, stride))
}

pub fn new(
    cx: &Cx,
    class: Class,
    storage: Option<&Storage>,
    offset: i64,
    (size, stride): (&[i64], Option<&[i64]>),
) -> Result<Tensor> {
    Tensor::new(cx, class, storage, &Layout::new(size, stride, offset)?)
}

pub fn set_storage(
    cx: &Cx,
    t: &Tensor,
    storage: Option<&Storage>,
    offset: i64,
    (size, stride): (&[i64], Option<&[i64]>),
) -> Result {
    t.set(cx, storage, &t.layout_for(size, stride, offset)?)
}

pub fn resize(cx: &Cx, t: &Tensor, (size, stride): (&[i64], Option<&[i64]>)) -> Result {
    t.resize_strided(cx, size, stride).map(drop)
}

/// A new tensor that shares a view's storage.
pub fn sharing(cx: &Cx, class: Class, view: &View) -> Result<Tensor> {
    Tensor::new(cx, class, view.storage(), view)
}

pub fn clone(cx: &Cx, class: Class, x: &View) -> Result<Tensor> {
    let copy = new(cx, class, None, 0, (&x.size, None))?;
    cx.copy(&copy.view()?, x).map(|()| copy)
}

/// Another reference to the tensor if it is contiguous, and otherwise a contiguous copy.
pub fn contiguous(cx: &Cx, t: &Tensor) -> Result<Tensor> {
    let view = t.view()?;
    if view.is_contiguous() { Ok(t.clone()) } else { clone(cx, t.class, &view) }
}

/// Sets `t` to `view(source)`, where a missing `source` means `t` itself.
pub fn derive(
    cx: &Cx,
    t: &Tensor,
    source: Option<&View>,
    view: impl FnOnce(&View) -> Result<View>,
) -> Result {
    t.set_to(cx, &view(&source.map_or_else(|| t.view(), |source| Ok(source.clone()))?)?)
}

/// Unlike `View::select`, TH's refuses a vector.
pub fn select(x: &View, dim: i64, index: i64) -> Result<View> {
    ensure!(x.dims() > 1, "selecting needs at least 2 dimensions, but the size is {}", x.shape());
    x.select(dim, index)
}

/// Merges the first two dimensions.
pub fn fold_batch(x: &View) -> Result<View> {
    ensure!(
        x.dims() > 1 && x.is_contiguous(),
        "a contiguous tensor of at least 2 dimensions is needed, but the size is {} and the \
         strides are {}",
        x.shape(),
        Shape(&x.stride)
    );
    x.reshape(&[&[-1], &x.size[2..]].concat())
}

/// Broadcasts the operands against each other, and sets each result to one of those views.
pub fn expand_together(cx: &Cx, results: &[Tensor], operands: &[View]) -> Result {
    ensure!(operands.iter().all(|x| x.dims() > 0), "an empty tensor cannot be expanded");
    let size = layout::broadcast(&operands.iter().map(|x| &x.size[..]).collect::<Vec<_>>())?;
    let views = operands.iter().map(|x| x.expand(&size)).collect::<Result<Vec<_>>>()?;
    results.iter().zip(&views).try_for_each(|(result, view)| result.set_to(cx, view))
}

/// Whether both have the same storage, offset, sizes and strides.
pub fn is_set_to(a: &Tensor, b: &Tensor) -> Result<bool> {
    let storage = |t: &Tensor| t.storage().map(|storage| storage.as_raw());
    Ok(storage(a).is_some() && storage(a) == storage(b) && a.layout()? == b.layout()?)
}
