//! The one call of Kaldi's whose arrays are in host memory.

use crate::error::Result;
use crate::kaldi::MatrixDim;
use crate::kaldi::batched_copy::MatrixCopy;
use crate::tensor::Foreign;

/// One side of `batched_copy_mats`: host arrays of device addresses, and of their strides.
pub struct Matrices {
    pub addresses: Foreign,
    pub strides: *const i32,
}

/// # Safety
/// Each array is null or has `count` elements, and each address holds a matrix of its size.
pub unsafe fn matrix_copies(
    count: i32,
    rows: *const i32,
    columns: *const i32,
    from: Matrices,
    to: Matrices,
) -> Result<Vec<MatrixCopy>> {
    let count = usize::try_from(count).map_err(|_| invalid!("the count {count} is negative"))?;
    let is_null = |side: &Matrices| side.addresses.is_null() || side.strides.is_null();
    let any_null = rows.is_null() || columns.is_null() || is_null(&from) || is_null(&to);
    ensure!(count == 0 || !any_null, "the pointer to an array is null");
    // SAFETY: as the caller promises.
    let copy = |i| unsafe {
        let address = |side: &Matrices| *side.addresses.ptr().as_mut::<*const u8>().add(i);
        MatrixCopy {
            to: Foreign::new(address(&to)),
            from: Foreign::new(address(&from)),
            d: MatrixDim { rows: *rows.add(i), cols: *columns.add(i), stride: *to.strides.add(i) },
            from_stride: *from.strides.add(i),
        }
    };
    Ok((0..count).map(copy).collect())
}
