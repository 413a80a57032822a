//! The allocators that map files and shared memory, and the storages that use them.

use super::boundary;
use super::types::THAllocator;
use crate::device::memory::mapped::{self, Mapping, NO_DESCRIPTOR};
use crate::device::{Cx, Profile, Ptr};
use crate::error::Result;
use crate::tensor::{AllocatorRef, Class, RESIZABLE, Storage};

pub type THMapAllocatorContext = Mapping;

macro_rules! map_allocator {
    ($name:literal, $allocate:ident, $free:ident) => {{
        unsafe extern "C-unwind" fn malloc(context: Ptr, bytes: isize) -> Ptr {
            let cx = Cx::of_host(&Profile::DEFAULT, $name);
            unsafe { boundary::call(cx, |_| Mapping::at(context)?.$allocate(bytes)) }
        }
        unsafe extern "C-unwind" fn realloc(_context: Ptr, _data: Ptr, _bytes: isize) -> Ptr {
            let cx = Cx::of_host(&Profile::DEFAULT, $name);
            unsafe { boundary::call(cx, |_| mapped::refuse_resize()) }
        }
        THAllocator { malloc: Some(malloc), realloc: Some(realloc), free: Some(mapped::$free) }
    }};
}
pub const PLAIN: THAllocator = map_allocator!(c"THMapAllocator", allocate, free);
pub const COUNTED: THAllocator =
    map_allocator!(c"THRefcountedMapAllocator", allocate_counted, free_counted);

/// Maps `size` elements, or the whole file if `size` is not positive.
///
/// # Safety
/// The allocator is the process's `THMapAllocator`.
pub unsafe fn new_storage(
    cx: &Cx,
    class: Class,
    allocator: &THAllocator,
    name: &[u8],
    size: i64,
    flags: i32,
) -> Result<Storage> {
    let bytes = (size > 0).then(|| class.bytes_for(size)).transpose()?;
    let mut mapping = Mapping::new(Some(name), NO_DESCRIPTOR, flags)?;
    let data = mapping.map(bytes)?;
    let count = (mapping.bytes / class.dtype.bytes()) as i64;
    let context = Box::into_raw(mapping);
    let storage = unsafe {
        Storage::around(cx, class, data, count, AllocatorRef::new(allocator, context))
            .inspect_err(|_| mapped::free(Ptr::from_raw(context), data))
    }?;
    storage.clear_flag(RESIZABLE);
    Ok(storage)
}
