//! THC's forms of copying, beyond `Cx::copy`.

use crate::device::Place;
use crate::prelude::*;
use crate::tensor::Storage;

/// Copies one whole storage to another of the same size.
pub fn storages(cx: &Cx, to: &Storage, from: &Storage) -> Result {
    cx.copy(&View::whole(to)?, &View::whole(from)?)
}

/// Fills a storage from an array of its size, which may be on any device.
pub fn from_array(cx: &Cx, to: &Storage, array: Foreign) -> Result {
    let source = cx.on(to.place(), |cx| match to.place() {
        Place::Host => Ok(Place::Host),
        Place::Device(_) => cx.place_of(array.ptr()),
    })?;
    let from = cx.on(source, |cx| cx.foreign(array, to.class.dtype, &[to.size()], &[1]))?;
    cx.copy(&View::whole(to)?, &from)
}

/// The caller's array of `count` elements, as a vector.
pub fn array(cx: &Cx, first: Foreign, dtype: DType, count: isize) -> Result<View> {
    ensure!(count >= 0, "the length {count} is negative");
    cx.foreign(first, dtype, &[count as i64], &[1])
}
