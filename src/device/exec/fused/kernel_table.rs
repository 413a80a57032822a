//! Which fused kernels have been asked for, are being compiled, or are loaded.

use super::{Body, source};
use crate::device::base::fork::Mutex;
use crate::device::driver::{Context, Function};
use crate::device::exec::background;
use crate::device::memory::pool;
use crate::error::Result;

use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use xxhash_rust::xxh3::Xxh3Default;

/// A loaded kernel stays loaded, since work or a graph may still use it. Past this many, new chains
/// run as separate calls.
const MOST_KERNELS: usize = 1024;
/// When this many chains have been seen only once, they are forgotten.
const MOST_SEEN_ONCE: usize = 8192;
/// Compilations that may be running in the background at once.
const MOST_COMPILING: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Compile {
    /// For a graph, whose launches are chosen once.
    Now,
    /// In the background, the second time that the kernel is asked for.
    WhenItRecurs,
}

/// `None` if the kernel did not compile.
type Image = Option<Vec<u8>>;

#[derive(Clone)]
enum Status {
    SeenOnce,
    Compiling(Arc<OnceLock<Image>>),
    /// `None` if it did not compile, and its chains run as separate calls.
    Done(Option<Function>),
}

struct Table {
    /// By a hash of the context, the bodies and the parameter's size.
    statuses: BTreeMap<u128, Status>,
    /// Those that are past `SeenOnce`.
    kernels: usize,
}

static TABLE: Mutex<Table> = Mutex::new(Table { statuses: BTreeMap::new(), kernels: 0 });

impl Table {
    fn set(&mut self, key: u128, status: Status) {
        let is_kernel = |status: &Status| !matches!(status, Status::SeenOnce);
        if self.statuses.len() >= self.kernels + MOST_SEEN_ONCE {
            self.statuses.retain(|_, status| is_kernel(status));
        }
        self.kernels += usize::from(is_kernel(&status));
        self.kernels -=
            usize::from(self.statuses.insert(key, status).as_ref().is_some_and(is_kernel));
    }
}

/// The kernel for these bodies in the current context, if it is ready.
pub fn find(
    gpu: &Context,
    bodies: &[Body],
    words: usize,
    when: Compile,
) -> Result<Option<Function>> {
    let mut hasher = Xxh3Default::new();
    (gpu.id(), bodies, words).hash(&mut hasher);
    let key = hasher.digest128();
    let (status, is_full) = {
        let table = TABLE.lock();
        (table.statuses.get(&key).cloned(), table.kernels >= MOST_KERNELS)
    };
    let program = || source::program(bodies, words, gpu.info.architecture);
    let image = match status {
        Some(Status::Done(function)) => return Ok(function),
        Some(Status::Compiling(job)) if job.get().is_some() => job.get().cloned().flatten(),
        None | Some(Status::SeenOnce) if is_full => return Ok(None),
        _ if when == Compile::Now => program()?.image().ok(),
        Some(Status::Compiling(_)) => return Ok(None),
        Some(Status::SeenOnce) => {
            if background::running() < MOST_COMPILING {
                let program = program()?;
                let job = Arc::new(OnceLock::new());
                let result = job.clone();
                if background::spawn(move |_| _ = result.set(program.image().ok())) {
                    TABLE.lock().set(key, Status::Compiling(job));
                }
            }
            return Ok(None);
        }
        None => {
            TABLE.lock().set(key, Status::SeenOnce);
            return Ok(None);
        }
    };
    // SAFETY: the image is the compiler's own.
    let load = |image: Vec<u8>| {
        pool::making_room(|| unsafe { Function::load(&image, &source::name(bodies), &gpu.info) })
    };
    let function = image.and_then(|image| load(image).ok());
    TABLE.lock().set(key, Status::Done(function));
    Ok(function)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chains_that_never_recur_are_forgotten_and_kernels_are_kept() {
        let mut table = Table { statuses: BTreeMap::new(), kernels: 0 };
        table.set(0, Status::SeenOnce);
        table.set(0, Status::Compiling(Arc::default()));
        table.set(0, Status::Done(None));
        (1..5 * MOST_SEEN_ONCE).for_each(|key| table.set(key as u128, Status::SeenOnce));
        assert_eq!(table.kernels, 1);
        assert!(table.statuses.len() <= 1 + MOST_SEEN_ONCE && table.statuses.contains_key(&0));
    }
}
