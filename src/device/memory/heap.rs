//! TH's host memory, which is plain `malloc` memory because callers free it themselves, and
//! `THAllocator`.

use super::mapped::{self, Mapping};
use super::{GcHandler, callback};
use crate::device::base::Ptr;
use crate::error::{Error, Kind, Result};
use std::cell::Cell;

thread_local! {
    pub static GC_HANDLER: Cell<Option<GcHandler>> = const { Cell::new(None) };
}

/// Arrays of at least two huge pages ask for those, as NumPy's do. That saves page faults and misses
/// of the TLB, which are dear in a virtual machine.
fn advise_huge_pages(first: Ptr, bytes: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    if bytes >= 2 * HUGE_PAGE {
        let skipped = first.as_mut::<u8>().align_offset(HUGE_PAGE);
        let start = first.as_mut::<u8>().wrapping_add(skipped);
        let length = (bytes - skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the advice changes no contents, and may fail without harm.
        unsafe { libc::madvise(start.cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// Like `realloc`; null for no bytes. On failure the old memory stays as it was.
///
/// # Safety
/// `old` is null or from `malloc`.
pub unsafe fn reallocate(old: Ptr, bytes: isize) -> Result<Ptr> {
    ensure!(bytes >= 0, "cannot allocate {bytes} bytes");
    if bytes == 0 {
        unsafe { libc::free(old.as_mut()) };
        return Ok(Ptr::NULL);
    }
    let attempt = || {
        let mut fresh = std::ptr::null_mut();
        if old.is_null() && bytes > 4096 {
            // Callers' vector code expects large arrays to start on a cache line.
            unsafe { libc::posix_memalign(&mut fresh, 64, bytes as usize) };
        } else {
            fresh = unsafe { libc::realloc(old.as_mut(), bytes as usize) };
        }
        (!fresh.is_null()).then(|| Ptr::of(fresh))
    };
    let mut fresh = attempt();
    if let (None, Some(handler)) = (fresh, GC_HANDLER.get()) {
        handler.collect()?;
        fresh = attempt();
    }
    fresh.inspect(|&fresh| advise_huge_pages(fresh, bytes as usize)).ok_or_else(|| {
        Error::new(Kind::OutOfMemory, format!("out of host memory: {bytes} bytes were asked for"))
    })
}

pub fn allocate(bytes: isize) -> Result<Ptr> {
    // SAFETY: null is always allowed.
    unsafe { reallocate(Ptr::NULL, bytes) }
}

/// Counts memory that the caller took or gave back itself, and runs its collector each time that
/// has doubled.
pub fn account(bytes: isize) -> Result {
    const FIRST_COLLECTION: isize = 256 << 20;
    thread_local! {
        static TAKEN_AND_LIMIT: Cell<(isize, isize)> = const { Cell::new((0, FIRST_COLLECTION)) };
    }
    let (taken, limit) = TAKEN_AND_LIMIT.get();
    let taken = taken.saturating_add(bytes).max(0);
    let doubled = taken.saturating_mul(2).max(FIRST_COLLECTION);
    TAKEN_AND_LIMIT.set((taken, if taken > limit { doubled } else { limit.min(doubled) }));
    GC_HANDLER.get().filter(|_| taken > limit).map_or(Ok(()), GcHandler::collect)
}

/// `THAllocator`.
#[repr(C)]
pub struct HostAllocator {
    pub malloc: Option<unsafe extern "C-unwind" fn(context: Ptr, bytes: isize) -> Ptr>,
    pub realloc: Option<unsafe extern "C-unwind" fn(context: Ptr, data: Ptr, bytes: isize) -> Ptr>,
    pub free: Option<unsafe extern "C-unwind" fn(context: Ptr, data: Ptr)>,
}

/// The `free` of `THDefaultAllocator`, by which that allocator is recognised: the struct itself
/// moves when the linker copies it into a program.
///
/// # Safety
/// `data` is null or from `malloc`.
pub unsafe extern "C-unwind" fn default_free(_context: Ptr, data: Ptr) {
    unsafe { libc::free(data.as_mut()) }
}

/// Plain `malloc` memory, for a library that has no `THDefaultAllocator`.
pub static MALLOC: HostAllocator =
    HostAllocator { malloc: None, realloc: None, free: Some(default_free) };

fn address<F: Copy>(function: Option<F>) -> Ptr {
    // SAFETY: `F` is a function pointer.
    function.map_or(Ptr::NULL, |function| unsafe { std::mem::transmute_copy(&function) })
}

/// The library's own allocators, which are not called through their structs, so that their failures
/// stay values.
#[derive(Clone, Copy)]
enum Own {
    Default,
    Mapped,
    Counted,
}

impl HostAllocator {
    fn as_own(&self) -> Option<Own> {
        let frees = [
            (default_free as *const (), Own::Default),
            (mapped::free as *const (), Own::Mapped),
            (mapped::free_counted as *const (), Own::Counted),
        ];
        frees.into_iter().find(|&(free, _)| Ptr::of(free) == address(self.free)).map(|(_, own)| own)
    }

    fn call(function: Ptr, arguments: &[usize], bytes: usize) -> Result<Ptr> {
        // SAFETY: the functions have the types of the struct's fields.
        match unsafe { callback::call(function, arguments) }? {
            0 if bytes > 0 => Err(Error::new(
                Kind::OutOfMemory,
                format!("the host allocator did not give {bytes} bytes"),
            )),
            address => Ok(Ptr(address)),
        }
    }

    pub fn allocate(&self, context: Ptr, bytes: usize) -> Result<Ptr> {
        // SAFETY: an allocator comes with a context of its kind.
        let mapping = || unsafe { Mapping::at(context) };
        match self.as_own() {
            Some(Own::Default) => allocate(bytes as isize),
            Some(Own::Mapped) => mapping()?.allocate(bytes as isize),
            Some(Own::Counted) => mapping()?.allocate_counted(bytes as isize),
            None => Self::call(address(self.malloc), &[context.0, bytes], bytes),
        }
    }

    /// # Safety
    /// `old` is from this allocator, which has a `realloc`.
    pub unsafe fn reallocate(&self, context: Ptr, old: Ptr, bytes: usize) -> Result<Ptr> {
        match self.as_own() {
            Some(Own::Default) => unsafe { reallocate(old, bytes as isize) },
            Some(Own::Mapped | Own::Counted) => mapped::refuse_resize(),
            None => Self::call(address(self.realloc), &[context.0, old.0, bytes], bytes),
        }
    }

    /// # Safety
    /// `data` is from this allocator.
    pub unsafe fn release(&self, context: Ptr, data: Ptr) -> Result {
        Self::call(address(self.free), &[context.0, data.0], 0).map(drop)
    }
}
