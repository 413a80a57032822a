//! THC's forms of copying, beyond `Cx::copy`.

use crate::prelude::*;
use crate::tensor::Storage;

/// Copies one whole storage to another of the same size.
pub fn storages(cx: &Cx, to: &Storage, from: &Storage) -> Result {
    cx.copy(&View::whole(to)?, &View::whole(from)?)
}

/// Fills a storage from an array of the same size, which is on the storage's own device.
pub fn from_array(cx: &Cx, to: &Storage, array: Foreign) -> Result {
    cx.on(to.place(), |cx| {
        cx.copy(&View::whole(to)?, &cx.foreign(array, to.class.dtype, &[to.size()], &[1])?)
    })
}

/// The caller's array of `count` elements, as a vector.
pub fn array(cx: &Cx, first: Foreign, dtype: DType, count: isize) -> Result<View> {
    ensure!(count >= 0, "the length {count} is negative");
    cx.foreign(first, dtype, &[count as i64], &[1])
}
