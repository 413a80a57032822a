//! The state of the random number generators: for each device, a seed and how far its stream has
//! been used.

use crate::device::base::Ptr;
use crate::device::base::kernels::Philox;
use crate::device::driver::{Backend, Queue};
use crate::error::Result;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// `THCGenerator`. A caller's own Philox kernels may reserve words by adding to the offset.
#[derive(Default)]
#[repr(C)]
pub struct Generator {
    mtgp_states: [Ptr; 2],
    initialized: i32,
    seed: AtomicU64,
    /// In words, four to a counter.
    offset: AtomicU64,
}

/// `THCRNGState`
#[repr(C)]
pub struct Generators {
    first: Ptr,
    count: i32,
    all: Box<[Generator]>,
}

const MAGIC: &[u8; 8] = b"RKRANDOM";
const VERSION: u32 = 1;

pub fn system_seed() -> Result<u64> {
    let mut seed = 0u64;
    // SAFETY: the length is the buffer's.
    match unsafe { libc::getrandom((&raw mut seed).cast(), 8, 0) } {
        8 => Ok(seed),
        _ => Err(failure!("the system gave no random seed: {}", std::io::Error::last_os_error())),
    }
}

/// A seed that a caller may keep in a `double`.
pub fn fresh_seed() -> Result<u64> {
    Ok(system_seed()? >> 11)
}

impl Generator {
    pub fn seed(&self) -> u64 {
        self.seed.load(Relaxed)
    }

    /// Goes to the start of a seed's stream, and returns the seed.
    pub fn restart(&self, seed: u64) -> u64 {
        self.seed.store(seed, Relaxed);
        self.offset.store(0, Relaxed);
        seed
    }

    /// A stored format, which `docs/random.md` describes. Every later release must restore it.
    pub fn save(&self) -> Vec<u8> {
        let (seed, offset) = (self.seed().to_le_bytes(), self.offset.load(Relaxed).to_le_bytes());
        [&MAGIC[..], &VERSION.to_le_bytes(), &seed, &offset].concat()
    }

    pub fn restore(&self, saved: &[u8]) -> Result {
        let foreign = || {
            invalid!(
                "these {} bytes are not a random number state that Rekindle saved",
                saved.len()
            )
        };
        let (version, fields) =
            saved.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or_else(foreign)?;
        let version = u32::from_le_bytes(*version);
        ensure!(
            version == VERSION,
            "the saved state has format {version}; this release reads up to {VERSION}"
        );
        let (&[seed, offset], []) = fields.as_chunks() else { return Err(foreign()) };
        self.restart(u64::from_le_bytes(seed));
        self.offset.store(u64::from_le_bytes(offset), Relaxed);
        Ok(())
    }
}

impl Generators {
    pub(super) fn new() -> Result<Self> {
        let count = Backend::get()?.device_count()?;
        let all: Box<[_]> =
            (0..count).map(|_| Generator { initialized: 1, ..Generator::default() }).collect();
        let generators = Self { first: Ptr::of(all.as_ptr()), count, all };
        generators.reseed().map(|()| generators)
    }

    pub fn of_device(&self, queue: Queue) -> &Generator {
        &self.all[queue.ordinal() as usize]
    }

    /// Takes the next counters of a queue's device, for a kernel on that queue.
    pub fn reserve_counters(&self, queue: Queue, count: u64) -> Result<Philox> {
        let generator = self.of_device(queue);
        let replay = queue.replay_number()?;
        // A caller's kernel may have left the offset inside a counter, whose other words are
        // skipped.
        let advance = |words: u64| Some(words.div_ceil(4).wrapping_add(count).wrapping_mul(4));
        let (Ok(words) | Err(words)) = generator.offset.fetch_update(Relaxed, Relaxed, advance);
        let first = words.div_ceil(4);
        Ok(Philox { seed: generator.seed(), first, replay })
    }

    /// Gives each device a fresh seed of its own.
    pub fn reseed(&self) -> Result {
        self.all
            .iter()
            .try_for_each(|generator| fresh_seed().map(|seed| _ = generator.restart(seed)))
    }

    pub fn restart(&self, seed: u64) -> u64 {
        self.all.iter().for_each(|generator| _ = generator.restart(seed));
        seed
    }
}
