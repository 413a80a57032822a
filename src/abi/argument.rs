//! Turning C arguments into checked Rust values. Every reader gives `None` for null.

use crate::device::{Cx, DType};
use crate::error::{Error, Kind, Result};
use crate::tensor::layout::MAX_DIMS;
use crate::tensor::{Class, Dims, RawStorage, RawTensor, Side, Storage, Tensor, View};
use std::ffi::{CStr, c_char};
use std::mem::ManuallyDrop;

const SIZES: Class = Class::new(DType::Long, Side::Host);

/// An argument's number, not counting the state, and its name.
#[derive(Clone, Copy)]
pub struct Label(pub i32, pub &'static str);

impl Label {
    #[inline]
    pub fn required<T>(self, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| self.blame("is null"))
    }

    #[cold]
    fn blame(self, problem: &str) -> Error {
        Error::new(Kind::Argument(self.0), format!("`{}` {problem}", self.1))
    }
}

/// # Safety
/// The pointer is null, or a live tensor of this class for the whole call.
#[inline]
pub unsafe fn tensor(raw: *const RawTensor, class: Class) -> Option<ManuallyDrop<Tensor>> {
    (!raw.is_null()).then(|| ManuallyDrop::new(unsafe { Tensor::from_raw(raw.cast_mut(), class) }))
}

/// # Safety
/// The pointer is null, or a live storage of this class for the whole call.
pub unsafe fn storage(raw: *const RawStorage, class: Class) -> Option<ManuallyDrop<Storage>> {
    (!raw.is_null()).then(|| ManuallyDrop::new(unsafe { Storage::from_raw(raw.cast_mut(), class) }))
}

/// # Safety
/// The pointer is null, or a live tensor of this class for the whole call.
#[inline]
pub unsafe fn view(raw: *const RawTensor, class: Class, label: Label) -> Result<Option<Input>> {
    let view = unsafe { tensor(raw, class) }.map(|tensor| tensor.view()).transpose();
    view.map(|view| view.map(Input))
        .map_err(|error| label.blame(&format!("is not valid: {}", error.message())))
}

/// Lets a view be borrowed in the same way as the other kinds of argument.
pub struct Input(View);

impl std::ops::Deref for Input {
    type Target = View;
    fn deref(&self) -> &View {
        &self.0
    }
}

/// A copy, since the call may resize the storage that holds them.
///
/// # Safety
/// The pointer is null, or a live `THLongStorage` for the whole call.
pub unsafe fn sizes(raw: *const RawStorage) -> Option<Dims> {
    let storage = unsafe { storage(raw, SIZES) }?;
    // One more than the limit is enough to be refused.
    let count = storage.size().clamp(0, MAX_DIMS as i64 + 1);
    Some(unsafe { numbers(storage.data().as_mut(), count) }.unwrap_or_default())
}

/// A C array of sizes or strides.
///
/// # Safety
/// The array is null or that long.
pub unsafe fn numbers(first: *const i64, count: impl Into<i64>) -> Result<Dims> {
    let count = count.into();
    ensure!(
        (0..=MAX_DIMS as i64 + 1).contains(&count),
        "{count} is no number of dimensions; the limit is {MAX_DIMS}"
    );
    ensure!(count == 0 || !first.is_null(), "an array of {count} sizes is null");
    Ok((0..count as usize).map(|d| unsafe { first.add(d).read() }).collect())
}

/// # Safety
/// The array is null or that long.
pub unsafe fn optional_numbers(first: *const i64, count: i32) -> Result<Option<Dims>> {
    (!first.is_null()).then(|| unsafe { numbers(first, count) }).transpose()
}

/// A new `THLongStorage`.
pub fn new_sizes(cx: &Cx, numbers: &[i64]) -> Result<*mut RawStorage> {
    let storage = Storage::new(cx, SIZES, numbers.len() as i64)?;
    cx.upload(&View::whole(&storage)?, numbers).map(|()| storage.into_raw())
}

/// # Safety
/// The pointer is null, or a live C string for the whole call.
pub unsafe fn text<'a>(text: *const c_char) -> Option<&'a [u8]> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes())
}

/// A C array of tensors, whose length is another argument.
#[derive(Clone, Copy)]
pub struct TensorArray(*mut *mut RawTensor, Class, Label);

impl TensorArray {
    /// # Safety
    /// Each entry is null, or a live tensor of this class for the whole call.
    pub unsafe fn new(first: *mut *mut RawTensor, class: Class, label: Label) -> Self {
        Self(first, class, label)
    }

    /// # Safety
    /// The array is at least that long.
    pub unsafe fn tensors(self, count: impl Into<i64>) -> Result<Vec<Option<Tensor>>> {
        let (Self(first, class, label), count) = (self, count.into());
        ensure!(count >= 0, "the number of tensors, {count}, is negative");
        label.required((count == 0 || !first.is_null()).then_some(()))?;
        Ok((0..count as usize)
            .map(|i| unsafe { tensor(first.add(i).read(), class) }.as_deref().cloned())
            .collect())
    }

    /// As [`Self::tensors`], where none may be null.
    ///
    /// # Safety
    /// The array is at least that long.
    pub unsafe fn required(self, count: impl Into<i64>) -> Result<Vec<Tensor>> {
        unsafe { self.tensors(count) }?
            .into_iter()
            .collect::<Option<_>>()
            .ok_or_else(|| self.2.blame("holds a null tensor"))
    }

    /// # Safety
    /// The array is at least that long.
    pub unsafe fn views(self, count: impl Into<i64>) -> Result<Vec<View>> {
        unsafe { self.required(count) }?.iter().map(Tensor::view).collect()
    }
}
