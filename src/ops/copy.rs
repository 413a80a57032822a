//! THC's forms of copying, beyond `Cx::copy`.

use crate::prelude::*;
use crate::tensor::Storage;

pub fn storages(cx: &Cx, to: &Storage, from: &Storage) -> Result {
    cx.copy(&View::whole(to)?, &View::whole(from)?)
}

/// Fills a storage from an array of its size, at its own place.
pub fn from_array(cx: &Cx, to: &Storage, array: Foreign) -> Result {
    cx.on(to.place(), |cx| {
        cx.copy(&View::whole(to)?, &cx.foreign(array, to.class.dtype, &[to.size()], &[1])?)
    })
}
