//! THC's forms of copying, beyond `Cx::copy`.

use crate::device::pool::pinned;
use crate::prelude::*;
use crate::tensor::{Shape, Storage};

pub fn storages(cx: &Cx, to: &Storage, from: &Storage) -> Result {
    cx.copy(&View::whole(to)?, &View::whole(from)?)
}

/// Fills a storage from an array of its size, at its own place.
pub fn from_array(cx: &Cx, to: &Storage, array: Ptr) -> Result {
    cx.on(to.place(), |cx| {
        cx.copy(&View::whole(to)?, &cx.foreign(array, to.class.dtype, &[to.size()], &[1])?)
    })
}

/// Between the host and a device, on the stream of the device tensor's own device, without waiting.
pub fn queued(cx: &Cx, to: &View, from: &View, on_device: &View) -> Result {
    to.check_same_count(from)?;
    for x in [to, from] {
        ensure!(
            x.is_contiguous(),
            "the tensors must be contiguous, but one of size {} has strides {}",
            x.shape(),
            Shape(&x.stride)
        );
    }
    let Some(place) = on_device.place() else { return Ok(()) };
    let on_host = if to.place() == Some(place) { from } else { to };
    cx.on(place, |cx| {
        cx.transfer(to, from).and_then(|()| pinned::note_work(on_host.ptr(), cx.queue()?))
    })
}
