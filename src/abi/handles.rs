//! The exports on tensors whose C form a declaration cannot express.

use super::types::THDescBuff;
use super::{argument, boundary, general};
use crate::device::{Cx, DType, Profile, Ptr, State};
use crate::error::Result;
use crate::tensor::{Class, RawTensor, Side};
use std::cell::Cell;

/// For calls that look at no element, any type will do.
const ANY_TENSOR: Class = Class::new(DType::Byte, Side::Device);

unsafe extern "C-unwind" {
    /// Only jumped to, with the caller's arguments in place.
    pub fn rekindle_check_gpu();
    static mut rekindle_tensor_is_reachable:
        unsafe extern "C-unwind" fn(*const State, *const RawTensor) -> i32;
}

#[ctor::ctor(unsafe)]
fn connect_check_gpu() {
    unsafe extern "C-unwind" fn is_reachable(state: *const State, tensor: *const RawTensor) -> i32 {
        unsafe {
            boundary::call(Cx::of_state(&Profile::DEFAULT, c"checkGPU", state), |cx| {
                let storage =
                    argument::tensor(tensor, ANY_TENSOR).and_then(|tensor| tensor.storage());
                cx.queue()?;
                Ok(storage
                    .is_none_or(|storage| {
                        storage.size() == 0 || cx.check_reaches(storage.place()).is_ok()
                    })
                    .into())
            })
        }
    }
    // SAFETY: nothing else runs in this library while it loads.
    unsafe { rekindle_tensor_is_reachable = is_reachable };
}

/// THC's `sizeDesc` returns a struct, so C passes (where to put it, state, tensor). The Haskell
/// bindings expect a pointer and pass (state, tensor); they get a buffer that lasts for this
/// thread's next 15 calls.
///
/// # Safety
/// The arguments are those of one of the two forms.
pub unsafe extern "C-unwind" fn size_description(
    first: Ptr,
    second: Ptr,
    third: Ptr,
) -> *mut THDescBuff {
    thread_local! {
        static BUFFERS: Cell<[[u8; 64]; 16]> = const { Cell::new([[0; 64]; 16]) };
        static CALLS: Cell<usize> = const { Cell::new(0) };
    }
    let describe = |tensor: Ptr| -> Result<_> {
        let tensor = argument::Label(1, "tensor")
            .required(unsafe { argument::tensor(tensor.as_mut(), ANY_TENSOR) })?;
        Ok(general::describe_size(&tensor.layout()?.size))
    };
    let (buffer, tensor) = if State::is_live(first.as_mut()) {
        let turn = CALLS.replace(CALLS.get().wrapping_add(1)) % 16;
        (BUFFERS.with(Cell::as_ptr).cast::<THDescBuff>().wrapping_add(turn), second)
    } else {
        (first.as_mut(), third)
    };
    unsafe {
        buffer.write(boundary::call(Cx::of_host(&Profile::DEFAULT, c"sizeDesc"), |_| {
            describe(tensor)
        }))
    };
    buffer
}
