//! Giving a launch to a queue.

use super::ahead;
use super::compiler::Entry;
use super::{Launch, Schedule, threads};
use crate::device::base::kernels::{Kernel, Variant};
use crate::device::driver::{Context, Function, Queue};
use crate::device::memory::pool;
use crate::error::Result;

#[cfg(test)]
thread_local! {
    static LAUNCHED: std::cell::RefCell<Vec<(&'static str, usize)>> = Default::default();
}

/// The family and instance of each kernel that this thread has run since it last asked.
#[cfg(test)]
pub fn take_launched() -> Vec<(&'static str, usize)> {
    LAUNCHED.take()
}

impl Queue {
    /// Queues a launch on the GPU. On the host it runs at once, or joins the graph being recorded.
    ///
    /// # Safety
    /// Until it has run, the kernel may read and write all that its functor and arguments address.
    #[inline]
    pub unsafe fn run(self, launch: &Launch) -> Result {
        #[cfg(test)]
        LAUNCHED.with_borrow_mut(|all| {
            all.push((launch.kernel().family().name, launch.kernel().instance()))
        });
        let Schedule::Gpu { grid, blocks } = launch.schedule() else {
            return unsafe { self.run_on_host(launch) };
        };
        ensure!(
            *blocks <= i32::MAX.into(),
            "the operands are too large: they need {blocks} blocks of threads"
        );
        if *blocks <= 0 {
            return Ok(());
        }
        let gpu = self.gpu.expect("a GPU schedule is made for a GPU queue");
        let entry = Entry {
            family: launch.kernel().family(),
            instance: launch.kernel().instance(),
            variant: grid.tag(),
        };
        let mut parameters = [grid.arguments(), launch.kernel().functor()];
        // SAFETY: `Grid` ties the arguments to the variant, and `Launch` the functor to the family.
        // `RK_ENTRY` waits for the previous kernel.
        unsafe { function(gpu, entry)?.launch(self.stream, *blocks as u32, &mut parameters) }
    }

    unsafe fn run_on_host(self, launch: &Launch) -> Result {
        assert!(self.gpu.is_none(), "{} runs on the host", launch.kernel().family().name);
        // SAFETY, in both cases: the contract of `run`, and a graph keeps the memory that it uses.
        if self.recording()?.is_some() {
            let launch = launch.clone();
            return self.step(move || unsafe { spread_over_threads(&launch) });
        }
        unsafe { spread_over_threads(launch) };
        self.check_fault()
    }

    /// Runs host maps of equal counts in turn on each block of elements, while it is in the cache.
    ///
    /// # Safety
    /// As for [`Self::run`], and each element depends only on that element of the earlier maps.
    pub unsafe fn run_interleaved(self, launches: Vec<Launch>) -> Result {
        self.step(move || unsafe { interleave(&launches) })
    }

    /// How many blocks of a kernel the GPU runs at once. This compiles the kernel if need be.
    pub fn resident_blocks(self, kernel: Kernel, variant: Variant) -> Result<i64> {
        let entry = Entry { family: kernel.family, instance: kernel.instance, variant };
        Ok(function(self.gpu.expect("a GPU queue"), entry)?.resident_blocks)
    }
}

/// A host launch's items, and what each costs.
fn host_items(launch: &Launch) -> (i64, i64) {
    let Schedule::Host { items, cost, .. } = *launch.schedule() else {
        unreachable!("a GPU schedule on the host");
    };
    (items, cost)
}

// SAFETY, below: `HostLoop` ties the arguments to the driver, and different items write different
// places.

unsafe fn run_items(launch: &Launch, begin: i64, end: i64) {
    if let Schedule::Host { driver, .. } = launch.schedule() {
        let kernel = launch.kernel();
        unsafe { (kernel.host().run)(driver.arguments(), kernel.functor(), begin, end) }
    }
}

unsafe fn spread_over_threads(launch: &Launch) {
    let (items, cost) = host_items(launch);
    threads::in_parallel(items, cost, &|begin, end| unsafe { run_items(launch, begin, end) });
}

unsafe fn interleave(launches: &[Launch]) {
    /// Several operands of this many elements stay in the first-level cache.
    const BLOCK: i64 = 1024;
    let (items, _) = host_items(&launches[0]);
    threads::in_parallel(items, launches.len() as i64, &|begin, end| {
        for first in (begin..end).step_by(BLOCK as usize) {
            for launch in launches {
                unsafe { run_items(launch, first, end.min(first + BLOCK)) }
            }
        }
    });
}

/// The loaded kernel, which is compiled or read from the disk cache on first use.
#[inline]
fn function(gpu: &Context, entry: Entry) -> Result<&Function> {
    let load = || {
        let image = ahead::image(entry, gpu.info.architecture)?;
        // SAFETY: the image is the compiler's own.
        unsafe { Function::load(&image, &entry.name(), &gpu.info) }
    };
    gpu.functions[entry.slot()].get_or_try_init(|| pool::making_room(load))
}
