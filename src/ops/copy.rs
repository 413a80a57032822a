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
