//! A tensor as a CUDA texture object.

use crate::device::{Cx, driver};
use crate::error::Result;
use crate::tensor::{Shape, View};

pub fn create(cx: &Cx, x: &View) -> Result<u64> {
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
