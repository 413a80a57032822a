//! THC's few operations on the device that are not arithmetic on tensors.

use crate::prelude::*;

pub fn convert_array(
    cx: &Cx,
    to: (Foreign, DType),
    from: (Foreign, DType),
    count: isize,
) -> Result {
    ensure!(count >= 0, "the length {count} is negative");
    let array = |(ptr, dtype)| cx.foreign(ptr, dtype, &[count as i64], &[1]);
    cx.copy(&array(to)?, &array(from)?)
}
