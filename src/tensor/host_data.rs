//! For callers that treat a GPU's storage as host memory: they give it a block from `malloc`, and
//! read the address that `data` returns.

use super::{AllocatorRef, Class, Foreign, Side, Storage, Tensor, View};
use crate::device::memory::Buffer;
use crate::device::memory::host_blocks::{self, Upload};
use crate::device::{Cx, Ptr, driver};
use crate::error::Result;
use std::ops::Range;

impl Storage {
    /// As [`Self::around`], but a host block that the GPU cannot reach is copied to it. The storage
    /// still owns the block. On failure it stays the caller's.
    ///
    /// # Safety
    /// As for [`Self::around`]. Without an allocator, such a block is from `malloc`.
    pub unsafe fn adopting(
        cx: &Cx,
        class: Class,
        data: Ptr,
        size: i64,
        allocator: Option<AllocatorRef>,
    ) -> Result<Self> {
        let is_named = allocator.is_some();
        let allocator = allocator.map_or_else(|| Self::default_allocator(cx, class.side), Ok)?;
        if !is_on_gpu(cx, class)? || data.is_null() || driver::device_of(data).is_some() {
            return unsafe { Self::around(cx, class, data, size, allocator) };
        }
        let (queue, bytes) = (cx.queue()?, class.bytes_for(size)?);
        queue.check_not_recording()?;
        // Even without elements, the storage has data for as long as it has the block.
        let on_device = Buffer::new(cx.requester()?, bytes.max(1))?;
        // SAFETY: both are that long, and outlive the wait.
        unsafe { queue.copy(on_device.ptr(), data, bytes) }?;
        queue.synchronize()?;
        let storage = unsafe { Self::around(cx, class, on_device.ptr(), size, allocator) }?;
        let is_from_malloc = !is_named || storage.is_in_our_cache();
        let upload = Upload { block: data, is_from_malloc, on_device };
        host_blocks::keep_upload(storage.as_raw().addr(), upload);
        Ok(storage)
    }

    /// What `Storage_data` returns.
    pub fn data_for_caller(&self, cx: &Cx) -> Result<Ptr> {
        if self.is_mirrored(cx)? { self.update_mirror(cx, 0..self.size()) } else { Ok(self.data()) }
    }

    fn is_mirrored(&self, cx: &Cx) -> Result<bool> {
        Ok(cx.gives_data_on_host() && !self.data().is_null() && is_on_gpu(cx, self.class)?)
    }

    /// Waits, copies these elements to their places in the mirror, and gives the mirror's start.
    fn update_mirror(&self, cx: &Cx, elements: Range<i64>) -> Result<Ptr> {
        let start = host_blocks::mirror(self.as_raw().addr(), self.class.bytes_for(self.size())?)?;
        if elements.is_empty() {
            return Ok(start);
        }
        let from = View::whole(self)?.narrow(0, elements.start, elements.end - elements.start)?;
        // SAFETY: the mirror is as long as the storage, and the copy has finished on return.
        let first =
            unsafe { Foreign::new(start.as_mut::<u8>()) }.skip(elements.start * from.bytes());
        let to = Cx::of_host(cx.profile, cx.symbol).foreign(first, from.dtype, &from.size, &[1])?;
        cx.copy(&to, &from).map(|()| start)
    }
}

impl Tensor {
    /// What `Tensor_data` returns.
    pub fn data_for_caller(&self, cx: &Cx) -> Result<Ptr> {
        let storage = match self.storage() {
            Some(storage) if storage.is_mirrored(cx)? => storage,
            _ => return Ok(self.data()),
        };
        let view = self.view()?;
        let (low, high) = view.span().unwrap_or_default();
        let start = storage.update_mirror(cx, low..high)?;
        // SAFETY: the offset of a view with elements is inside its storage.
        Ok(unsafe { start.byte_offset(view.offset.wrapping_mul(view.bytes())) })
    }
}

fn is_on_gpu(cx: &Cx, class: Class) -> Result<bool> {
    Ok(class.side == Side::Device && cx.gpu_info()?.is_some())
}
