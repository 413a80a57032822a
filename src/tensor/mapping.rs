//! Host storages whose elements are a file, or shared memory.

use super::storage::RESIZABLE;
use super::{AllocatorRef, Class, Storage};
use crate::device::memory::HostAllocator;
use crate::device::{Cx, Ptr};
use crate::error::Result;
use std::ffi::CString;
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd};

// TH_ALLOCATOR_MAPPED_*
const SHARED: i32 = 1;
const SHARED_MEMORY: i32 = 2;
const EXCLUSIVE: i32 = 4;
const NO_CREATE: i32 = 8;
const FROM_DESCRIPTOR: i32 = 32;
const UNLINK: i32 = 64;

/// Its context is the mapping's length.
static UNMAPPER: HostAllocator = HostAllocator { malloc: None, realloc: None, free: Some(unmap) };

unsafe extern "C-unwind" fn unmap(bytes: Ptr, data: Ptr) {
    if !data.is_null() {
        unsafe { libc::munmap(data.as_mut(), bytes.address()) };
    }
}

impl Storage {
    /// Maps `size` elements, or the whole file if `size` is not positive. Without a sharing flag,
    /// writes stay private.
    pub fn mapped(cx: &Cx, class: Class, name: &[u8], size: i64, flags: i32) -> Result<Self> {
        let has = |flag| flags & flag != 0;
        let (shown, shared) = (String::from_utf8_lossy(name), has(SHARED | SHARED_MEMORY));
        ensure!(
            !has(FROM_DESCRIPTOR),
            "TH_ALLOCATOR_MAPPED_FROMFD needs a descriptor, and this call takes a name"
        );
        ensure!(shared || !has(EXCLUSIVE), "TH_ALLOCATOR_MAPPED_EXCLUSIVE needs a shared mapping");
        let (name, wanted) =
            (CString::new(name).expect("a C string"), class.bytes_for(size.max(0))?);
        let failed = |action: &str, error: io::Error| failure!("cannot {action} {shown}: {error}");

        let mode = if shared { libc::O_RDWR } else { libc::O_RDONLY }
            | if shared && !has(NO_CREATE) { libc::O_CREAT } else { 0 }
            | if has(EXCLUSIVE) { libc::O_EXCL } else { 0 }
            | libc::O_CLOEXEC;
        // SAFETY: the name is a C string, and the descriptor is new.
        let file = unsafe {
            let path = name.as_ptr();
            match if has(SHARED_MEMORY) {
                libc::shm_open(path, mode, 0o600)
            } else {
                libc::open(path, mode, 0o600)
            } {
                -1 => return Err(failed("open", io::Error::last_os_error())),
                descriptor => File::from_raw_fd(descriptor),
            }
        };
        let length = file.metadata().map_err(|error| failed("measure", error))?.len() as usize;
        if wanted > length {
            ensure!(shared, "{shown} has {length} bytes, fewer than the {wanted} asked for");
            file.set_len(wanted as u64).map_err(|error| failed("grow", error))?;
        }

        let (bytes, sharing) = (
            if size > 0 { wanted } else { length },
            if shared { libc::MAP_SHARED } else { libc::MAP_PRIVATE },
        );
        // SAFETY: the mapping is new, and the storage that gets it unmaps it.
        unsafe {
            let (null, access) = (std::ptr::null_mut(), libc::PROT_READ | libc::PROT_WRITE);
            let data = if bytes == 0 {
                null
            } else {
                libc::mmap(null, bytes, access, sharing, file.as_raw_fd(), 0)
            };
            if data == libc::MAP_FAILED {
                return Err(failed("map", io::Error::last_os_error()));
            }
            if has(UNLINK) {
                (if has(SHARED_MEMORY) { libc::shm_unlink } else { libc::unlink })(name.as_ptr());
            }
            let count = (bytes / class.dtype.bytes()) as i64;
            let allocator = AllocatorRef::new(&UNMAPPER, std::ptr::without_provenance::<()>(bytes));
            let storage = Self::around(cx, class, Ptr::from_raw(data), count, allocator)
                .inspect_err(|_| _ = libc::munmap(data, bytes))?;
            storage.clear_flag(RESIZABLE);
            Ok(storage)
        }
    }
}
