//! TH's small C utilities, which work on the caller's pointers.

use super::argument;

use super::types::THDescBuff;
use crate::device::Cx;
use crate::device::exec::threads;
use crate::device::memory::heap;
use crate::error::Result;
use crate::tensor::{Dims, Layout, Shape, Storage, View, layout};
use std::ffi::{c_char, c_void};

/// The object behind a pointer that must not be null.
///
/// # Safety
/// The pointer is null, or valid and not otherwise used for the whole call.
pub unsafe fn pointee<'a, T>(pointer: *mut T) -> Result<&'a mut T> {
    unsafe { pointer.as_mut() }.ok_or_else(|| invalid!("a pointer argument is null"))
}

/// The caller's integer as an atomic of its width.
///
/// # Safety
/// The pointer is null, or valid and aligned for the whole call.
pub unsafe fn atomic<'a, A, T>(pointer: *mut T) -> Result<&'a A> {
    const { assert!(size_of::<A>() == size_of::<T>()) };
    unsafe { pointer.cast::<A>().as_ref() }.ok_or_else(|| invalid!("the pointer is null"))
}

/// Also tells a real TH later in the link order, whose maths has its own threads.
pub fn set_threads(count: i32) {
    threads::set_threads(count as usize);
    // SAFETY: a function of this name takes one int.
    unsafe {
        let next = libc::dlsym(libc::RTLD_NEXT, c"THSetNumThreads".as_ptr());
        std::mem::transmute::<*mut c_void, Option<extern "C" fn(i32)>>(next)
            .inspect(|next| next(count));
    }
}

/// A C string that the caller frees.
pub fn new_text(text: &[u8]) -> Result<*mut c_char> {
    let (text, copy) = ([text, b"\0"].concat(), heap::allocate(text.len() as isize + 1)?);
    // SAFETY: the memory is new, and that long.
    unsafe { copy.as_mut::<u8>().copy_from(text.as_ptr(), text.len()) };
    Ok(copy.as_mut())
}

pub fn describe_size(size: &[i64]) -> THDescBuff {
    THDescBuff::new(&Shape(size).to_string(), "...]")
}

pub fn describe_tensor(tensor: &View) -> THDescBuff {
    let size: Vec<_> = tensor.size.iter().map(i64::to_string).collect();
    THDescBuff::new(&format!("torch.{}Tensor of size {}", tensor.dtype, size.join("x")), "...")
}

/// The `inferSize` functions say in a buffer why shapes disagree, and return -1.
unsafe fn into_buffer<T>(outcome: Result<T>, buffer: *mut c_char, length: i32) -> Option<T> {
    let report = |message: &str| unsafe {
        libc::snprintf(
            buffer,
            length as usize,
            c"%.*s".as_ptr(),
            message.len() as i32,
            message.as_ptr(),
        )
    };
    outcome
        .inspect_err(|error| _ = (!buffer.is_null() && length > 0).then(|| report(error.message())))
        .ok()
}

/// # Safety
/// The buffer for a message is null or that long.
pub unsafe fn infer_common_size(
    cx: &Cx,
    output: &Storage,
    shapes: &[Dims],
    buffer: *mut c_char,
    length: i32,
) -> Result<i32> {
    ensure!(
        !shapes.is_empty() && shapes.iter().all(|shape| !shape.is_empty()),
        "an empty tensor cannot be expanded"
    );
    let common = layout::broadcast(&shapes.iter().map(Dims::as_slice).collect::<Vec<_>>());
    let Some(common) = (unsafe { into_buffer(common, buffer, length) }) else { return Ok(-1) };
    output.resize(cx, common.len() as i64)?;
    cx.upload(&View::whole(output)?, &common).map(|()| 0)
}

/// # Safety
/// Both arrays are null or have `count` entries, and each array of sizes is as long as `dims` says.
pub unsafe fn shapes(count: i32, sizes: *mut *mut i64, dims: *mut i64) -> Result<Vec<Dims>> {
    ensure!(!sizes.is_null() && !dims.is_null(), "the sizes or their lengths are null");
    (0..count.max(0) as usize)
        .map(|i| unsafe { argument::numbers(*sizes.add(i), *dims.add(i)) })
        .collect()
}

/// Leaves the sizes and the strides in two new arrays, which the caller frees.
///
/// # Safety
/// The result pointers are null or writable, and the buffer for a message is null or that long.
pub unsafe fn infer_expansion(
    from: Layout,
    to: &[i64],
    results: [*mut *mut i64; 2],
    buffer: *mut c_char,
    length: i32,
) -> Result<i32> {
    ensure!(results.iter().all(|result| !result.is_null()), "a pointer for the results is null");
    let Some(expanded) = (unsafe { into_buffer(from.expanded(to), buffer, length) }) else {
        return Ok(-1);
    };
    let bytes = 8 * to.len() as isize;
    unsafe {
        let size = heap::allocate(bytes)?.as_mut::<i64>();
        let stride =
            heap::allocate(bytes).inspect_err(|_| libc::free(size.cast()))?.as_mut::<i64>();
        for d in 0..to.len() {
            (*size.add(d), *stride.add(d)) = (expanded.size[d], expanded.stride[d]);
        }
        (*results[0], *results[1]) = (size, stride);
    }
    Ok(0)
}
