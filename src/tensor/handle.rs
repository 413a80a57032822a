//! `THTensor` and `THCTensor`: a counted reference to a struct that callers read, and may have
//! made.

use super::layout::{self, Layout, MAX_DIMS, Shape};
use super::storage::REFCOUNTED;
use super::{Class, RawStorage, Storage, View};
use crate::device::memory::heap;
use crate::device::{Cx, DType, Ptr};
use crate::error::Result;
use std::mem::ManuallyDrop;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicI32, Ordering};

#[repr(C)]
pub struct RawTensor {
    size: *mut i64,
    stride: *mut i64,
    dims: i32,
    storage: *mut RawStorage,
    offset: i64,
    refcount: AtomicI32,
    flag: u8,
}

/// Two arguments may be one tensor, so its fields are copied in and out and never borrowed.
pub struct Tensor {
    raw: *mut RawTensor,
    pub class: Class,
}

// SAFETY, throughout: `raw` is live while this reference is, and its arrays are from `malloc` and
// hold `dims` numbers.
impl Tensor {
    /// # Safety
    /// The pointer is a live tensor of this class, and one of its references is given up to the
    /// result.
    pub unsafe fn from_raw(raw: *mut RawTensor, class: Class) -> Self {
        Self { raw, class }
    }

    pub fn as_raw(&self) -> *mut RawTensor {
        self.raw
    }

    pub fn into_raw(self) -> *mut RawTensor {
        ManuallyDrop::new(self).raw
    }

    fn without_storage(class: Class) -> Result<Self> {
        let raw = heap::allocate(size_of::<RawTensor>() as isize)?.as_mut::<RawTensor>();
        let (size, stride, storage) = (null_mut(), null_mut(), null_mut());
        unsafe {
            raw.write(RawTensor {
                size,
                stride,
                dims: 0,
                storage,
                offset: 0,
                refcount: 1.into(),
                flag: REFCOUNTED,
            })
        };
        Ok(Self { raw, class })
    }

    /// A tensor with the given layout over a storage, or over a new one.
    pub fn new(cx: &Cx, class: Class, storage: Option<&Storage>, layout: &Layout) -> Result<Self> {
        let tensor = Self::without_storage(class)?;
        tensor.set(cx, storage, layout).map(|()| tensor)
    }

    pub fn dtype(&self) -> DType {
        self.class.dtype
    }

    pub fn storage(&self) -> Option<Storage> {
        let raw = unsafe { (*self.raw).storage };
        (!raw.is_null()).then(|| {
            Storage::clone(&ManuallyDrop::new(unsafe { Storage::from_raw(raw, self.class) }))
        })
    }

    /// The struct's fields, which the caller may have written.
    #[inline(always)]
    pub fn layout(&self) -> Result<Layout> {
        let RawTensor { size, stride, dims, offset, .. } = *unsafe { &*self.raw };
        if dims == 0 {
            return Ok(Layout { offset, ..Layout::default() });
        }
        ensure!(
            (1..=MAX_DIMS as i32).contains(&dims),
            "a tensor has {dims} dimensions; the limit is {MAX_DIMS}"
        );
        ensure!(
            !size.is_null() && !stride.is_null(),
            "a tensor of {dims} dimensions has no sizes or no strides"
        );
        let read = |numbers| {
            layout::dims_of(unsafe { std::slice::from_raw_parts(numbers, dims as usize) })
        };
        let layout = Layout { size: read(size), stride: read(stride), offset };
        ensure!(
            layout.size.iter().all(|&extent| extent > 0),
            "a tensor has the size {}",
            layout.shape()
        );
        layout::checked_count(&layout.size).map(|_| layout)
    }

    pub fn view(&self) -> Result<View> {
        self.view_with(self.layout()?)
    }

    #[inline(always)]
    fn view_with(&self, layout: Layout) -> Result<View> {
        match self.storage() {
            Some(storage) => View::of_storage(storage, layout),
            None if layout.dims() == 0 => Ok(View::empty(self.dtype())),
            None => Err(invalid!("a tensor of size {} has no storage", layout.shape())),
        }
    }

    pub fn data(&self) -> Ptr {
        let bytes = unsafe { (*self.raw).offset }.wrapping_mul(self.dtype().bytes() as i64);
        self.storage().map_or(Ptr::NULL, |storage| unsafe { storage.data().byte_offset(bytes) })
    }

    pub fn set_flag(&self, flag: u8) {
        unsafe { (*self.raw).flag |= flag }
    }

    pub fn clear_flag(&self, flag: u8) {
        unsafe { (*self.raw).flag &= !flag }
    }

    /// Takes on a layout over a storage, or over a new one, and grows that to fit. On failure
    /// nothing has changed.
    pub fn set(&self, cx: &Cx, storage: Option<&Storage>, layout: &Layout) -> Result {
        let (_, end) = layout.span().ok_or_else(|| {
            invalid!(
                "the size {} with strides {} is too large to address",
                layout.shape(),
                Shape(&layout.stride)
            )
        })?;
        let (needed, raw) = (if layout.dims() == 0 { 0 } else { end }, self.raw);
        unsafe {
            if layout.dims() as i32 > (*raw).dims {
                (*raw).size =
                    heap::reallocate(Ptr::from_raw((*raw).size), 8 * layout.dims() as isize)?
                        .as_mut();
                (*raw).stride =
                    heap::reallocate(Ptr::from_raw((*raw).stride), 8 * layout.dims() as isize)?
                        .as_mut();
            }
            let storage = match storage {
                Some(storage) if storage.size() < needed => {
                    storage.resize(cx, needed).map(|()| storage.clone().into_raw())?
                }
                Some(storage) => storage.clone().into_raw(),
                None if needed == 0 && !cx.profile.empty_tensors_have_storage => null_mut(),
                None => Storage::new(cx, self.class, needed)?.into_raw(),
            };
            for d in 0..layout.dims() {
                (*(*raw).size.add(d), *(*raw).stride.add(d)) = (layout.size[d], layout.stride[d]);
            }
            ((*raw).dims, (*raw).offset) = (layout.dims() as i32, layout.offset);
            let old = std::mem::replace(&mut (*raw).storage, storage);
            drop((!old.is_null()).then(|| Storage::from_raw(old, self.class)));
        }
        Ok(())
    }

    /// Becomes a view of another tensor's storage.
    pub fn set_to(&self, cx: &Cx, view: &View) -> Result {
        self.set(cx, view.storage(), view)
    }

    /// The layout that TH gives this tensor for these sizes and strides: its own, if that already
    /// agrees with them.
    pub fn layout_for(&self, size: &[i64], stride: Option<&[i64]>, offset: i64) -> Result<Layout> {
        let own = self.layout()?;
        let agrees = |stride: &[i64]| {
            stride.iter().zip(&own.stride).all(|(&given, &own)| given < 0 || given == own)
        };
        if *own.size == *layout::until_end(size) && stride.is_none_or(agrees) && offset >= 0 {
            return Ok(Layout { offset, ..own });
        }
        Layout::new(size, stride, offset)
    }

    pub fn resize_strided(&self, cx: &Cx, size: &[i64], stride: Option<&[i64]>) -> Result<View> {
        let layout = self.layout_for(size, stride, unsafe { (*self.raw).offset }.max(0))?;
        self.set(cx, self.storage().as_ref(), &layout)?;
        self.view_with(layout)
    }

    /// Gives the tensor a size, and returns its view. It keeps its strides if it has that size
    /// already, and is contiguous otherwise. Check every argument first: a call that fails should
    /// change none.
    pub fn resize(&self, cx: &Cx, size: &[i64]) -> Result<View> {
        match self.view() {
            Ok(view) if view.size.iter().eq(size) => Ok(view),
            // A storage that has elements already keeps them.
            _ if self.storage().is_some_and(|storage| storage.size() > 0) => {
                self.resize_strided(cx, size, None)
            }
            _ => self.resize_strided(&cx.for_result(), size, None),
        }
    }
}

impl Clone for Tensor {
    fn clone(&self) -> Self {
        if unsafe { (*self.raw).flag } & REFCOUNTED != 0 {
            unsafe { (*self.raw).refcount.fetch_add(1, Ordering::Relaxed) };
        }
        Self { raw: self.raw, class: self.class }
    }
}

impl Drop for Tensor {
    fn drop(&mut self) {
        unsafe {
            if (*self.raw).flag & REFCOUNTED == 0
                || (*self.raw).refcount.fetch_sub(1, Ordering::AcqRel) != 1
            {
                return;
            }
            let RawTensor { size, stride, storage, .. } = *self.raw;
            [size.cast(), stride.cast(), self.raw.cast()]
                .into_iter()
                .for_each(|memory| libc::free(memory));
            drop((!storage.is_null()).then(|| Storage::from_raw(storage, self.class)));
        }
    }
}
