//! `THGenerator`: a Mersenne Twister and its lock, in the struct that a real TH's tensor functions
//! reach into.

use super::general::pointee;
use crate::device::memory::heap;
use crate::device::state::generator::system_seed;
use crate::ops::seeded::{Draws, Twister};
use crate::prelude::*;
use std::ops::{Deref, DerefMut};

pub type THGeneratorState = Twister;

#[repr(C)]
pub struct THGenerator {
    /// Functions of tensors take it, and single draws do not.
    mutex: libc::pthread_mutex_t,
    state: Twister,
}
const _: () = assert!(size_of::<THGenerator>() == 5088);

type SavedState = [u8; size_of::<Twister>()];

pub fn create() -> Result<*mut THGenerator> {
    let state = Twister::new(system_seed()?);
    let generator = heap::allocate(size_of::<THGenerator>() as isize)?.as_mut::<THGenerator>();
    // SAFETY: the memory is new and large enough.
    unsafe { generator.write(THGenerator { mutex: libc::PTHREAD_MUTEX_INITIALIZER, state }) };
    Ok(generator)
}

/// # Safety
/// The pointer is null or a generator that no other thread is using.
pub unsafe fn twister<'a>(generator: *mut THGenerator) -> Result<&'a mut Twister> {
    ensure!(!generator.is_null(), "the generator is null");
    unsafe { pointee(&raw mut (*generator).state) }
}

/// A generator that this thread has to itself.
pub struct Locked<'a> {
    mutex: *mut libc::pthread_mutex_t,
    draws: Draws<'a>,
}

/// # Safety
/// The pointer is null, or a generator that outlives the result and that other threads use only
/// under its lock.
pub unsafe fn lock(cx: &Cx, generator: *mut THGenerator) -> Result<Locked<'_>> {
    ensure!(!generator.is_null(), "the generator is null");
    unsafe {
        let mutex = &raw mut (*generator).mutex;
        libc::pthread_mutex_lock(mutex);
        Ok(Locked { mutex, draws: Draws { cx, twister: &mut (*generator).state } })
    }
}

impl Locked<'_> {
    pub fn save(&self, saved: &Tensor) -> Result {
        // SAFETY: the struct has no padding but its own field of that name.
        let bytes: SavedState = unsafe { std::mem::transmute(*self.twister) };
        self.cx.upload(&saved.resize(self.cx, &[bytes.len() as i64])?, &bytes)
    }

    pub fn restore(&mut self, saved: &View) -> Result {
        let (found, needed) = (saved.count() as usize, size_of::<SavedState>());
        ensure!(found == needed, "the saved state has {found} bytes, not {needed}");
        let bytes = self.cx.download::<u8>(saved)?;
        // SAFETY: there are that many bytes, and any bits are a value of every field.
        let state = unsafe { bytes.as_ptr().cast::<Twister>().read_unaligned() };
        ensure!(state.is_valid(), "the bytes are not the saved state of a seeded generator");
        *self.twister = state;
        Ok(())
    }
}

impl<'a> Deref for Locked<'a> {
    type Target = Draws<'a>;

    fn deref(&self) -> &Self::Target {
        &self.draws
    }
}

impl DerefMut for Locked<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.draws
    }
}

impl Drop for Locked<'_> {
    fn drop(&mut self) {
        // SAFETY: `lock` took it, on this thread.
        unsafe { libc::pthread_mutex_unlock(self.mutex) };
    }
}
