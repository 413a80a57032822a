//! The handles of NVIDIA's libraries. Each thread has its own in each context, so a device reset brings new ones.
//! They are slow to make and unsafe to destroy once CUDA has shut down, so a thread that ends leaves them to the next.

use super::{Context, blas, libraries};
use crate::device::reserved::Vendor;
use crate::device::{Ptr, Queue, pool};
use crate::error::Result;
use cudarc::cusparse::sys::{self as cusparse, cusparseStatus_t};
use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use std::cell::RefCell;

struct Entry {
    /// The library, and which of the thread's handles of it this is.
    name: (&'static str, i32),
    context: &'static Context,
    handle: Ptr,
}

struct Owned(Vec<Entry>);

static SPARE: Mutex<Vec<Entry>> = Mutex::new(Vec::new());

thread_local! {
    static OWNED: RefCell<Owned> = const { RefCell::new(Owned(Vec::new())) };
}

impl Drop for Owned {
    fn drop(&mut self) {
        if super::check_not_forked().is_ok() {
            SPARE.lock().append(&mut self.0);
        }
    }
}

/// The calling thread's handle of a library in the current context, which `create` makes if there is none.
pub fn of_thread(
    library: &'static str,
    context: &'static Context,
    create: fn() -> Result<Ptr>,
) -> Result<Ptr> {
    named((library, 0), context, create)
}

/// One of those that a state gives out, set to a queue's stream.
pub fn for_caller(vendor: Vendor, queue: Queue, number: i32) -> Result<Ptr> {
    let (context, stream) = (queue.gpu.expect("a GPU queue"), queue.stream.0);
    // SAFETY: the handle is live, and this thread's alone.
    unsafe {
        match vendor {
            Vendor::Blas => {
                let handle = named(("cublas", number), context, blas::create_handle)?;
                blas::check(cudarc::cublas::sys::cublasSetStream_v2(
                    handle.as_mut(),
                    stream.as_mut(),
                ))
                .map(|()| handle)
            }
            Vendor::Sparse => {
                let handle = named(("cusparse", number), context, create_sparse_handle)?;
                check_sparse(cusparse::cusparseSetStream(handle.as_mut(), stream.as_mut()))
                    .map(|()| handle)
            }
        }
    }
}

fn check_sparse(status: cusparseStatus_t) -> Result {
    match status {
        cusparseStatus_t::CUSPARSE_STATUS_SUCCESS => Ok(()),
        _ => Err(failure!("cusparse runtime error: {status:?}")),
    }
}

fn create_sparse_handle() -> Result<Ptr> {
    static LOADED: OnceCell<()> = OnceCell::new();
    LOADED.get_or_try_init(|| {
        match libraries::load("cusparse", &[12], cusparse::is_culib_present) {
            true => Ok(()),
            false => Err(failure!(
                "cuSPARSE was not found. Install the CUDA 12 or 13 toolkit, or set CUDA_HOME"
            )),
        }
    })?;
    let mut handle = std::ptr::null_mut();
    // SAFETY: the library is there.
    check_sparse(unsafe { cusparse::cusparseCreate(&mut handle) }).map(|()| handle.into())
}

fn named(
    name: (&'static str, i32),
    context: &'static Context,
    create: fn() -> Result<Ptr>,
) -> Result<Ptr> {
    let fits = |entry: &Entry| entry.context == context && entry.name == name;
    let own = OWNED.try_with(|owned| {
        owned.borrow().0.iter().find(|entry| fits(entry)).map(|entry| entry.handle)
    });
    if let Ok(Some(handle)) = own {
        return Ok(handle);
    }
    let spare = SPARE.lock().extract_if(.., |entry| fits(entry)).next();
    let handle = spare.map_or_else(|| pool::making_room(create), |entry| Ok(entry.handle))?;
    // A call from an exit handler finds the thread's list gone, and its handle is not used again.
    let _ = OWNED.try_with(|owned| owned.borrow_mut().0.push(Entry { name, context, handle }));
    Ok(handle)
}
