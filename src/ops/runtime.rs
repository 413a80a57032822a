//! THC's few operations on the device that are not arithmetic on tensors.

use crate::device::driver;
use crate::prelude::*;
use crate::tensor::Shape;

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

pub fn texture(cx: &Cx, x: &View) -> Result<u64> {
    cx.gpu_for("texture objects")?;
    cx.check_reaches(x.place().ok_or_else(|| invalid!("the tensor is empty"))?)?;
    ensure!(
        x.is_contiguous(),
        "a tensor of size {} with strides {} is not contiguous",
        x.shape(),
        Shape(&x.stride)
    );
    driver::texture::create(x.ptr(), x.dtype, x.count())
}
