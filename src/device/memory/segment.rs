//! Memory straight from the system.

use crate::device::base::Ptr;
use crate::device::driver::{Backend, Context, Queue, check, cuda, fetch, relaxed_capture};
use crate::error::{Error, Kind, Result};

pub fn allocate(gpu: Option<&Context>, bytes: usize) -> Result<Ptr> {
    if gpu.is_some() {
        // SAFETY: the context is current.
        let address =
            relaxed_capture(|| fetch(|address| unsafe { cuda!(cuMemAlloc_v2(address, bytes)) }))?;
        return Ok(Ptr(address as usize));
    }
    let mut address = std::ptr::null_mut();
    // SAFETY: the alignment is a power of two.
    match unsafe { libc::posix_memalign(&mut address, 512, bytes) } {
        0 => Ok(Ptr::of(address)),
        _ => Err(Error::new(Kind::OutOfMemory, "out of memory".into())),
    }
}

pub fn free(gpu: Option<&Context>, ptr: Ptr) -> Result {
    // SAFETY: the segment came from `allocate`. CUDA waits for the work that may still use it.
    match gpu {
        Some(gpu) => {
            return gpu
                .while_current(|| unsafe { cuda!(cuMemFree_v2(ptr.0 as u64)) })
                .map_or(Ok(()), check);
        }
        None => unsafe { libc::free(ptr.as_mut()) },
    }
    Ok(())
}

pub fn free_foreign(ptr: Ptr) -> Result {
    if Backend::get()? == Backend::Host {
        return free(None, ptr);
    }
    Context::current().map_or(Ok(()), |gpu| free(Some(gpu), ptr))
}

impl Queue {
    /// The free and the total bytes of this queue's memory, as the system counts them.
    pub fn memory_info(self) -> Result<(usize, usize)> {
        let (mut free, mut total) = (0, 0);
        // SAFETY: both calls only write their results.
        unsafe {
            if self.gpu.is_some() {
                return check(cuda!(cuMemGetInfo_v2(&mut free, &mut total)))
                    .map(|()| (free, total));
            }
            let bytes = |pages| (libc::sysconf(pages) * libc::sysconf(libc::_SC_PAGESIZE)) as usize;
            Ok((bytes(libc::_SC_AVPHYS_PAGES), bytes(libc::_SC_PHYS_PAGES)))
        }
    }
}
