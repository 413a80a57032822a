//! TH's `match`.

use crate::prelude::*;

/// `gain` times the squared distance from each slice of `a` to each of `b`, along their first
/// dimensions. Integers wrap.
pub fn squared(cx: &Cx, result: &Tensor, a: &View, b: &View, gain: Scalar) -> Result {
    let slice_length = |x: &View| x.size.first().map(|rows| x.count() / rows);
    let length = slice_length(a).filter(|&length| Some(length) == slice_length(b));
    let length = length.ok_or_else(|| {
        invalid!("tensors of sizes {} and {} have no slices of one length", a.shape(), b.shape())
    })?;
    let (a, b) = (cx.packed(a)?, cx.packed(b)?);
    let result = result.resize(cx, &[a.size[0], b.size[0]])?;
    cx.writing_packed(&result, &[&a, &b], |result| {
        let functor = k::SquaredDistances {
            result: result.ptr(),
            a: a.ptr(),
            b: b.ptr(),
            b_rows: k::Divider::new(b.size[0]),
            length,
            gain,
        };
        cx.each(result.dtype, &functor, result.count(), length)
    })
}
