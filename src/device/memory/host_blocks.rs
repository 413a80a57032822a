//! The host memory that belongs to a storage on a GPU. Callers make storages' structs and write
//! their flags, so this is kept beside them, under the struct's address.

use super::Buffer;
use crate::device::base::Ptr;
use crate::device::base::fork::Mutex;
use crate::error::{Error, Kind, Result};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A host block that a storage was given, and the device memory that serves in its place.
pub struct Upload {
    pub block: Ptr,
    /// Otherwise it is from the storage's allocator.
    pub is_from_malloc: bool,
    pub on_device: Buffer,
}

/// Room on the host for all of a storage's elements.
struct Mirror {
    start: Ptr,
    bytes: usize,
}

#[derive(Default)]
struct HostBlocks {
    upload: Option<Upload>,
    mirror: Option<Mirror>,
}

static BY_STORAGE: Mutex<BTreeMap<usize, HostBlocks>> = Mutex::new(BTreeMap::new());
/// Until this is set, freeing a storage takes no lock here.
static EVER_USED: AtomicBool = AtomicBool::new(false);

fn change<R>(storage: usize, change: impl FnOnce(&mut HostBlocks) -> R) -> R {
    EVER_USED.store(true, Relaxed);
    change(BY_STORAGE.lock().entry(storage).or_default())
}

pub fn keep_upload(storage: usize, upload: Upload) {
    change(storage, |blocks| blocks.upload = Some(upload));
}

pub fn has_upload(storage: usize) -> bool {
    EVER_USED.load(Relaxed)
        && BY_STORAGE.lock().get(&storage).is_some_and(|blocks| blocks.upload.is_some())
}

/// The start of the storage's mirror, which stays where it is while `bytes` stays the same.
pub fn mirror(storage: usize, bytes: usize) -> Result<Ptr> {
    change(storage, |blocks| match &blocks.mirror {
        Some(mirror) if mirror.bytes == bytes => Ok(mirror.start),
        _ => Ok(blocks.mirror.insert(Mirror::new(bytes)?).start),
    })
}

/// Frees the storage's mirror, and hands over its upload. Call this when its data goes.
pub fn take(storage: usize) -> Option<Upload> {
    if EVER_USED.load(Relaxed) { BY_STORAGE.lock().remove(&storage)?.upload } else { None }
}

impl Mirror {
    fn new(bytes: usize) -> Result<Self> {
        // SAFETY: any size is allowed. The pages of a large block cost nothing until written.
        let start = Ptr::of(unsafe { libc::calloc(bytes.max(1), 1) });
        if start.is_null() {
            let message = format!("out of host memory for the copy of a storage of {bytes} bytes");
            return Err(Error::new(Kind::OutOfMemory, message));
        }
        Ok(Self { start, bytes })
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        // SAFETY: it is from `calloc`.
        unsafe { libc::free(self.start.as_mut()) }
    }
}
