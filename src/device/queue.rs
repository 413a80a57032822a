//! Where work goes: a stream of a GPU, or the host's threads, which finish it before returning.

use super::kernels::Kernel;
use super::{Ptr, Variant, cuda, host};
use crate::error::Result;
use cudarc::driver::sys;
use std::mem::MaybeUninit;
use std::ptr::from_ref;

/// A `cudaStream_t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Stream(pub Ptr);

impl Stream {
    pub const LEGACY: Self = Self(Ptr::NULL);

    pub fn raw(self) -> sys::CUstream {
        self.0.as_mut()
    }

    /// Equal only for streams whose work is in one order. `cudaStreamPerThread` is another stream in each thread.
    pub fn identity(self) -> Self {
        // SAFETY: `pthread_self` has no preconditions.
        if self.0 == Ptr(2) { Self(Ptr(unsafe { libc::pthread_self() } as usize)) } else { self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Queue {
    pub gpu: Option<&'static cuda::Context>,
    pub stream: Stream,
}

impl Queue {
    pub const HOST: Self = Self { gpu: None, stream: Stream::LEGACY };

    pub fn ordinal(self) -> i32 {
        self.gpu.map_or(0, |gpu| gpu.ordinal)
    }

    /// Queues `blocks` blocks of a kernel on the GPU.
    ///
    /// Launching is safe to call by convention: kernels are trusted with the addresses that they are given,
    /// and `Args` must be the struct that the variant takes.
    pub fn launch<Args>(
        self,
        kernel: Kernel,
        variant: Variant,
        blocks: i64,
        args: &Args,
    ) -> Result {
        let gpu = self.gpu.expect("a GPU queue");
        gpu.launch(self.stream, kernel, variant, blocks, from_ref(args).cast())
    }

    /// Runs a kernel's host instance over `items` items that cost about `cost` element steps each.
    pub fn run_on_host<Args>(self, kernel: Kernel, items: i64, cost: i64, args: &Args) -> Result {
        assert!(self.gpu.is_none(), "{} runs on the host", kernel.family.name);
        let (run, args, functor) =
            (kernel.host().run, Ptr::from(from_ref(args)), Ptr::from(kernel.functor_bytes()));
        // SAFETY: both structs outlive the call, and different items write different places.
        let work = move |args: Ptr, functor: Ptr| {
            host::in_parallel(items, cost, &|begin, end| unsafe {
                run(args.as_mut(), functor.as_mut(), begin, end)
            });
        };
        if self.recording()?.is_none() {
            work(args, functor);
            return self.check_fault();
        }
        let functor_bytes = kernel.host().signature.functor_bytes as usize;
        // SAFETY: those are the structs' sizes.
        let (args, functor) =
            unsafe { (saved(args, size_of::<Args>()), saved(functor, functor_bytes)) };
        self.step(move || work(args.as_ptr().into(), functor.as_ptr().into()))
    }

    /// Queues a copy between any two of host and device memory.
    ///
    /// # Safety
    /// Both ranges are valid until the copy has run.
    pub unsafe fn copy(self, to: Ptr, from: Ptr, bytes: usize) -> Result {
        if bytes > 0 && self.gpu.is_some() {
            return cuda::check(unsafe {
                sys::cuMemcpyAsync(to.0 as u64, from.0 as u64, bytes, self.stream.raw())
            });
        } else if bytes > 0 {
            self.step(move || unsafe { std::ptr::copy(from.as_mut::<u8>(), to.as_mut(), bytes) })?;
        }
        Ok(())
    }

    /// # Safety
    /// The range is this queue's memory.
    pub unsafe fn zero(self, to: Ptr, bytes: usize) -> Result {
        if bytes > 0 && self.gpu.is_some() {
            return cuda::check(unsafe {
                sys::cuMemsetD8Async(to.0 as u64, 0, bytes, self.stream.raw())
            });
        } else if bytes > 0 {
            self.step(move || unsafe { to.as_mut::<u8>().write_bytes(0, bytes) })?;
        }
        Ok(())
    }

    /// Waits for the queued work, and reports a bad index that it met.
    pub fn synchronize(self) -> Result {
        self.check_not_recording()?;
        if self.gpu.is_some() {
            // SAFETY: the stream is the caller's current one.
            cuda::check(unsafe { sys::cuStreamSynchronize(self.stream.raw()) })?;
        }
        self.check_fault()
    }

    /// Lets `produce` queue work that writes up to 8 bytes to the address given, and waits for them.
    /// On a GPU they go straight to pinned memory, with no copy.
    pub fn receive(self, produce: impl FnOnce(Ptr) -> Result) -> Result<u64> {
        self.check_not_recording()?;
        let mut local = 0u64;
        let mailbox = self.gpu.map(cuda::Context::mailbox).transpose()?;
        let address = mailbox.as_ref().map_or(Ptr::from(&raw mut local), |mailbox| mailbox.address);
        produce(address)?;
        self.synchronize()?;
        // SAFETY: the slot is ours, and nothing is writing it any more.
        Ok(unsafe { address.as_mut::<u64>().read_volatile() })
    }
}

/// An aligned copy of a struct, padding and all.
unsafe fn saved(from: Ptr, bytes: usize) -> Box<[MaybeUninit<u128>]> {
    let mut copy = Box::new_uninit_slice(bytes.div_ceil(16));
    unsafe { std::ptr::copy_nonoverlapping(from.as_mut::<u8>(), copy.as_mut_ptr().cast(), bytes) };
    copy
}
