//! The memory of `THMapAllocator` and `THRefcountedMapAllocator`: a file or a shared memory object.

use crate::device::base::Ptr;
use crate::error::{Error, Result};
use std::ffi::{CStr, CString};
use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

// TH_ALLOCATOR_MAPPED_*
const SHARED: i32 = 1;
const SHARED_MEMORY: i32 = 2;
const EXCLUSIVE: i32 = 4;
const NO_CREATE: i32 = 8;
const KEEP_DESCRIPTOR: i32 = 16;
const FROM_DESCRIPTOR: i32 = 32;
const UNLINK: i32 = 64;

/// A counted mapping starts with its count of users, an `int` that other processes read too. The
/// elements follow at this offset.
const COUNTED_HEADER: usize = 64;

pub const NO_DESCRIPTOR: i32 = -1;

/// `THMapAllocatorContext`: what to map, and then what was mapped. It serves one mapping, and is
/// freed with that.
pub struct Mapping {
    name: Option<CString>,
    flags: i32,
    pub descriptor: i32,
    /// The mapping's length, with any header.
    pub bytes: usize,
    is_mapped: bool,
}

impl Mapping {
    pub fn new(name: Option<&[u8]>, descriptor: i32, flags: i32) -> Result<Box<Self>> {
        let name = name.map(|name| CString::new(name).expect("a C string"));
        let mapping = Self { name, flags, descriptor, bytes: 0, is_mapped: false };
        ensure!(
            mapping.is_shared() || !mapping.has(EXCLUSIVE),
            "TH_ALLOCATOR_MAPPED_EXCLUSIVE needs a shared mapping"
        );
        Ok(Box::new(mapping))
    }

    /// # Safety
    /// The address is null, or a live context that nothing else is using.
    pub unsafe fn at<'a>(context: Ptr) -> Result<&'a mut Self> {
        unsafe { context.as_mut::<Self>().as_mut() }.ok_or_else(|| invalid!("the context is null"))
    }

    pub fn name(&self) -> &CStr {
        self.name.as_deref().unwrap_or(c"filename not specified")
    }

    fn has(&self, flags: i32) -> bool {
        self.flags & flags != 0
    }

    fn is_shared(&self) -> bool {
        self.has(SHARED | SHARED_MEMORY)
    }

    fn failed(&self, action: &str, error: io::Error) -> Error {
        failure!("cannot {action} {}: {error}", self.name().to_string_lossy())
    }

    /// Maps so many bytes, or else the whole file. Without a sharing flag, writes stay private.
    pub fn map(&mut self, bytes: Option<usize>) -> Result<Ptr> {
        ensure!(!self.is_mapped, "the context already has a mapping");
        // SAFETY: the descriptor is open, and is closed below only if it has become ours.
        let file = ManuallyDrop::new(unsafe { File::from_raw_fd(self.open()?) });
        let mapped = self.map_file(&file, bytes);
        if mapped.is_ok() || !self.has(FROM_DESCRIPTOR) {
            let file = ManuallyDrop::into_inner(file);
            let is_kept = mapped.is_ok() && self.has(KEEP_DESCRIPTOR);
            self.descriptor = if is_kept { file.into_raw_fd() } else { NO_DESCRIPTOR };
        }
        let data = mapped?;
        self.is_mapped = true;
        if self.has(UNLINK) {
            self.unlink();
        }
        Ok(data)
    }

    fn open(&self) -> Result<i32> {
        if self.has(FROM_DESCRIPTOR) {
            ensure!(
                self.descriptor >= 0,
                "TH_ALLOCATOR_MAPPED_FROMFD needs a descriptor, from THMapAllocatorContext_newWithFd"
            );
            return Ok(self.descriptor);
        }
        let name = self.name.as_deref().ok_or_else(|| invalid!("the file's name is null"))?;
        let mode = if self.is_shared() { libc::O_RDWR } else { libc::O_RDONLY }
            | if self.is_shared() && !self.has(NO_CREATE) { libc::O_CREAT } else { 0 }
            | if self.has(EXCLUSIVE) { libc::O_EXCL } else { 0 }
            | if self.has(KEEP_DESCRIPTOR) { 0 } else { libc::O_CLOEXEC };
        // SAFETY: the name is a C string.
        let descriptor = match self.has(SHARED_MEMORY) {
            true => unsafe { libc::shm_open(name.as_ptr(), mode, 0o600) },
            false => unsafe { libc::open(name.as_ptr(), mode, 0o600) },
        };
        if descriptor < 0 {
            Err(self.failed("open", io::Error::last_os_error()))
        } else {
            Ok(descriptor)
        }
    }

    fn map_file(&mut self, file: &File, bytes: Option<usize>) -> Result<Ptr> {
        let length = file.metadata().map_err(|error| self.failed("measure", error))?.len() as usize;
        let bytes = bytes.unwrap_or(length);
        if bytes > length {
            let name = self.name().to_string_lossy();
            ensure!(
                self.is_shared(),
                "{name} has {length} bytes, fewer than the {bytes} asked for"
            );
            file.set_len(bytes as u64).map_err(|error| self.failed("grow", error))?;
        }
        if bytes == 0 {
            return Ok(Ptr::NULL);
        }
        let sharing = if self.is_shared() { libc::MAP_SHARED } else { libc::MAP_PRIVATE };
        let access = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: the system chooses the address.
        let data = unsafe {
            libc::mmap(std::ptr::null_mut(), bytes, access, sharing, file.as_raw_fd(), 0)
        };
        if data == libc::MAP_FAILED {
            return Err(self.failed("map", io::Error::last_os_error()));
        }
        self.bytes = bytes;
        Ok(Ptr::of(data))
    }

    /// `THMapAllocator`'s `malloc`, which maps the whole file if the size is negative.
    pub fn allocate(&mut self, bytes: isize) -> Result<Ptr> {
        if bytes == 0 { Ok(Ptr::NULL) } else { self.map(bytes.try_into().ok()) }
    }

    /// `THRefcountedMapAllocator`'s `malloc`, which counts one more user.
    pub fn allocate_counted(&mut self, bytes: isize) -> Result<Ptr> {
        ensure!(
            self.has(SHARED_MEMORY) && !self.has(FROM_DESCRIPTOR | KEEP_DESCRIPTOR | UNLINK),
            "a counted mapping needs TH_ALLOCATOR_MAPPED_SHAREDMEM, and takes none of FROMFD, \
             KEEPFD and UNLINK"
        );
        ensure!(bytes >= 0, "cannot allocate {bytes} bytes");
        let start = self.map(Some(bytes as usize + COUNTED_HEADER))?;
        // SAFETY: the mapping has its header. That of a new object holds 0.
        unsafe {
            let data = start.byte_offset(COUNTED_HEADER as i64);
            users(data)?.fetch_add(1, SeqCst);
            Ok(data)
        }
    }

    /// Another user of the name may have removed it already, so a failure is ignored.
    fn unlink(&self) {
        let remove = if self.has(SHARED_MEMORY) { libc::shm_unlink } else { libc::unlink };
        // SAFETY: the name is a C string.
        self.name.as_deref().inspect(|name| _ = unsafe { remove(name.as_ptr()) });
    }

    /// Ends a mapping and frees its context. One that never mapped anything stays the caller's.
    unsafe fn release(context: Ptr, unmap: impl FnOnce(&Self)) {
        if unsafe { Self::at(context) }.is_ok_and(|mapping| mapping.is_mapped) {
            unmap(&*unsafe { Box::from_raw(context.as_mut::<Self>()) });
        }
    }
}

/// The count of a counted mapping's users.
///
/// # Safety
/// The address is null, or the elements of such a mapping, which outlives the result.
pub unsafe fn users<'a>(data: Ptr) -> Result<&'a AtomicI32> {
    ensure!(!data.is_null(), "the data is null");
    Ok(unsafe { AtomicI32::from_ptr(data.byte_offset(-(COUNTED_HEADER as i64)).as_mut()) })
}

/// `THMapAllocator`'s `free`, by which it is recognised. It removes a shared memory object that it
/// opened by name.
///
/// # Safety
/// The context is null, or gave this data.
pub unsafe extern "C-unwind" fn free(context: Ptr, data: Ptr) {
    let unmap = |mapping: &Mapping| unsafe {
        if mapping.bytes > 0 {
            libc::munmap(data.as_mut(), mapping.bytes);
        }
        if mapping.has(KEEP_DESCRIPTOR) {
            libc::close(mapping.descriptor);
        }
        if mapping.has(SHARED_MEMORY) && !mapping.has(FROM_DESCRIPTOR | UNLINK) {
            mapping.unlink();
        }
    };
    unsafe { Mapping::release(context, unmap) }
}

/// `THRefcountedMapAllocator`'s `free`, by which it is recognised. The last user removes the object.
///
/// # Safety
/// The context is null, or gave this data.
pub unsafe extern "C-unwind" fn free_counted(context: Ptr, data: Ptr) {
    let unmap = |mapping: &Mapping| unsafe {
        let Ok(count) = users(data) else { return };
        if count.fetch_sub(1, SeqCst) == 1 {
            mapping.unlink();
        }
        libc::munmap(count.as_ptr().cast(), mapping.bytes);
    };
    unsafe { Mapping::release(context, unmap) }
}

/// Neither allocator's `realloc` does anything.
pub fn refuse_resize() -> Result<Ptr> {
    Err(failure!("mapped memory cannot be resized"))
}
