//! Storages whose memory another library also holds, and which therefore must not move.

use super::{RESIZABLE, Storage};
use crate::device::base::fork::Mutex;
use std::collections::BTreeMap;

/// For each locked storage, how many locks it has, and whether it was resizable before the first.
static LOCKS: Mutex<BTreeMap<usize, (usize, bool)>> = Mutex::new(BTreeMap::new());

/// Keeps a storage alive, and refuses to let it be resized, until dropped.
pub struct ResizeLock(Storage);

impl ResizeLock {
    pub fn new(storage: &Storage) -> Self {
        let mut locks = LOCKS.lock();
        locks.entry(storage.as_raw().addr()).or_insert((0, storage.has(RESIZABLE))).0 += 1;
        storage.clear_flag(RESIZABLE);
        Self(storage.clone())
    }
}

impl Drop for ResizeLock {
    fn drop(&mut self) {
        let (mut locks, key) = (LOCKS.lock(), self.0.as_raw().addr());
        match locks.remove(&key) {
            Some((1, true)) => self.0.set_flag(RESIZABLE),
            Some((count @ 2.., was_resizable)) => _ = locks.insert(key, (count - 1, was_resizable)),
            _ => {}
        }
    }
}
