//! What each thread has chosen under each state: its current streams and handles.

use super::SharedStream;
use crate::device::driver::Queue;
use crate::device::driver::recording::Recording;
use std::ffi::c_void;
use std::sync::{Arc, OnceLock};

#[derive(Default)]
pub(super) struct ThreadState {
    /// At most one for each device.
    streams: Vec<SharedStream>,
    /// For each vendor library, counting from 0.
    pub handles: [i32; 2],
    pub capture: Option<ActiveCapture>,
}

/// A graph's recording that has yet to end.
pub(super) struct ActiveCapture {
    pub queue: Queue,
    pub recording: Arc<Recording>,
    pub stream: SharedStream,
    pub stream_before: SharedStream,
}

impl ThreadState {
    pub fn stream(&self, device: i32) -> Option<&SharedStream> {
        self.streams.iter().find(|stream| stream.device() == device)
    }

    pub fn set_stream(&mut self, stream: SharedStream) {
        self.streams.retain(|other| other.device() != stream.device());
        self.streams.push(stream);
    }
}

/// One thread's entries, by the state's number.
type Table = Vec<(u64, ThreadState)>;

/// Unlike `thread_local!`, a pthread key still has the main thread's value in exit handlers.
static KEY: OnceLock<libc::pthread_key_t> = OnceLock::new();

fn table() -> *mut Table {
    // SAFETY: the key is never deleted.
    KEY.get().map_or(std::ptr::null_mut(), |&key| unsafe { libc::pthread_getspecific(key) }.cast())
}

fn new_table() -> *mut Table {
    unsafe extern "C" fn at_thread_exit(table: *mut c_void) {
        // SAFETY: the value is the box made below.
        drop(unsafe { Box::from_raw(table.cast::<Table>()) });
    }
    let key = KEY.get_or_init(|| {
        let mut key = 0;
        // SAFETY: the call only writes the key.
        assert_eq!(
            unsafe { libc::pthread_key_create(&mut key, Some(at_thread_exit)) },
            0,
            "no pthread key is left"
        );
        key
    });
    let table = Box::into_raw(Box::<Table>::default());
    // SAFETY: the key is never deleted.
    unsafe { libc::pthread_setspecific(*key, table.cast()) };
    table
}

// SAFETY, below: the table is this thread's, and no closure given here comes back to it.

/// `None` if the thread has chosen nothing under that state.
#[inline]
pub(super) fn read<R>(state: u64, read: impl FnOnce(&ThreadState) -> Option<R>) -> Option<R> {
    let table = unsafe { table().as_ref() }?;
    read(&table.iter().find(|(number, _)| *number == state)?.1)
}

pub(super) fn update<R>(state: u64, change: impl FnOnce(&mut ThreadState) -> R) -> R {
    let table = if table().is_null() { new_table() } else { table() };
    let table = unsafe { &mut *table };
    let place = table.iter().position(|(number, _)| *number == state).unwrap_or_else(|| {
        table.push((state, ThreadState::default()));
        table.len() - 1
    });
    change(&mut table[place].1)
}

/// Drops this thread's entries for the states that are not to be kept.
pub(super) fn retain(keep: impl Fn(u64) -> bool) {
    if let Some(table) = unsafe { table().as_mut() } {
        table.retain(|(number, _)| keep(*number));
    }
}
