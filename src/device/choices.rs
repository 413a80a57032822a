//! What each thread has chosen under each state: its current streams and handles.

use super::graph::Begun;
use super::stream::SharedStream;
use super::{Cx, State, Stream};
use crate::error::Result;
use std::ffi::c_void;
use std::sync::OnceLock;

#[derive(Default)]
pub(super) struct Choices {
    /// At most one for each device.
    streams: Vec<SharedStream>,
    /// For each vendor library, counting from 0.
    pub handles: [i32; 2],
    pub recording: Option<Begun>,
}

/// A thread's choices, by the state's number.
type Table = Vec<(u64, Choices)>;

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

/// Drops what this thread chose under states that have since been shut down or freed.
pub(super) fn forget_stale() {
    // SAFETY: the table is this thread's, and nothing that looks at it calls this.
    if let Some(table) = unsafe { table().as_mut() } {
        table.retain(|(number, _)| State::is_live_number(*number));
    }
}

impl Choices {
    pub fn stream(&self, device: i32) -> Option<&SharedStream> {
        self.streams.iter().find(|stream| stream.device() == device)
    }

    pub fn set_stream(&mut self, stream: SharedStream) {
        self.streams.retain(|other| other.device() != stream.device());
        self.streams.push(stream);
    }
}

// SAFETY, throughout: the table is this thread's, and no closure given here comes back to it.
impl State {
    /// `None` if the thread has chosen nothing.
    pub(super) fn chosen<R>(&self, read: impl FnOnce(&Choices) -> Option<R>) -> Option<R> {
        let table = unsafe { table().as_ref() }?;
        read(&table.iter().find(|(number, _)| *number == self.number())?.1)
    }

    pub(super) fn choose<R>(&self, change: impl FnOnce(&mut Choices) -> R) -> R {
        if self.chosen(|_| Some(())).is_none() {
            forget_stale();
            let table = if table().is_null() { new_table() } else { table() };
            unsafe { &mut *table }.push((self.number(), Choices::default()));
        }
        let own = unsafe { &mut *table() }.iter_mut().find(|(number, _)| *number == self.number());
        change(&mut own.expect("it was just added").1)
    }

    /// The calling thread's current stream on a device.
    pub fn stream(&self, device: i32) -> Stream {
        self.chosen(|choices| choices.stream(device).map(SharedStream::stream))
            .unwrap_or(Stream::LEGACY)
    }

    pub fn shared_stream(&self, device: i32) -> Result<SharedStream> {
        self.chosen(|choices| choices.stream(device).cloned())
            .map_or_else(|| SharedStream::default_of(device), Ok)
    }

    pub(super) fn switch_to(&self, stream: SharedStream) -> Result {
        self.choose(|choices| {
            let stays = choices.stream(stream.device()) == Some(&stream);
            ensure!(
                stays || choices.recording.is_none(),
                "the stream cannot be changed while a graph is recorded"
            );
            choices.set_stream(stream);
            Ok(())
        })
    }
}

impl Cx {
    pub fn current_stream(&self) -> Result<SharedStream> {
        self.state()?.shared_stream(self.queue()?.ordinal())
    }

    pub fn set_stream(&self, stream: SharedStream) -> Result {
        let (own, current) = (stream.device(), self.queue()?.ordinal());
        ensure!(
            own == current,
            "the stream is on device {own}, but the current device is {current}"
        );
        self.state()?.switch_to(stream)
    }
}
