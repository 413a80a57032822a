//! THTensorConv: BLAS's products, where the elements are planes and multiplying is convolving.

use super::slide::{Link, Samples, Slide};
use crate::device::base::vector;
use crate::ops::blas::convolution::{check_dims, sized};
use crate::ops::blas::scale;
use crate::prelude::*;
use crate::tensor::layout::{Layout, Shape, checked_count};

#[derive(Clone, Copy)]
pub enum Product {
    /// `mul`: one plane and one kernel.
    Single,
    /// `cmul`: each plane with the kernel of its own number.
    Elementwise,
    /// `ger`: each kernel with each plane.
    Outer,
    /// `germ`: the sum of a batch of those.
    SummedOuter,
    /// `mv`: kernels of outputs x inputs, and a vector of planes.
    MatrixVector,
    /// `mm`: the same kernels, and a batch of such vectors.
    MatrixMatrix,
}

impl Product {
    /// How many dimensions the input and the kernels have in front of their planes.
    fn leading_dims(self) -> [usize; 2] {
        match self {
            Self::Single => [0, 0],
            Self::Elementwise | Self::Outer => [1, 1],
            Self::MatrixVector => [1, 2],
            Self::SummedOuter | Self::MatrixMatrix => [2, 2],
        }
    }

    /// What the product does with those dimensions, if their sizes suit it.
    fn plan(self, input: &[i64], kernels: &[i64]) -> Option<Plan> {
        let plan = |size: &[i64], samples, grid, link| {
            Some(Plan { size: Dims::from_slice(size), samples, grid, link })
        };
        let matched: fn(i64, i64, i64) -> Link = |_, _, n| Link { input: n, kernel: n, output: n };
        let outer = |kernel, input, output| Link { input, kernel, output };
        let inner = |output, input, kernel| Link { input, kernel, output };
        let alone = Samples::Apart(1);
        match (self, input, kernels) {
            (Self::Single, ..) => plan(&[], alone, [1, 1], matched),
            (Self::Elementwise, &[i], &[k]) if i == k => plan(&[i], alone, [1, i], matched),
            (Self::Outer, &[i], &[k]) => plan(&[k, i], alone, [k, i], outer),
            (Self::SummedOuter, &[batch, i], &[same, k]) if batch == same => {
                plan(&[k, i], Samples::Summed(batch), [k, i], outer)
            }
            (Self::MatrixVector, &[i], &[o, same]) if i == same => plan(&[o], alone, [o, i], inner),
            (Self::MatrixMatrix, &[batch, i], &[o, same]) if i == same => {
                plan(&[batch, o], Samples::Apart(batch), [o, i], inner)
            }
            _ => None,
        }
    }
}

struct Plan {
    /// The result's size in front of its planes.
    size: Dims,
    samples: Samples,
    /// There is a link for each cell of this grid, made from its row, its column and its number.
    grid: [i64; 2],
    link: fn(i64, i64, i64) -> Link,
}

/// `result = beta * result + alpha * product`. A result whose count changes starts from 0.
pub fn multiply(
    cx: &Cx,
    product: Product,
    result: &Tensor,
    [beta, alpha]: [Scalar; 2],
    [input, kernels]: [&View; 2],
    slide: Slide,
) -> Result {
    let [input_dims, kernel_dims] = product.leading_dims();
    check_dims(input, input_dims + slide.rank(), kernels, kernel_dims + slide.rank())?;
    let plan = product.plan(&input.size[..input_dims], &kernels.size[..kernel_dims]);
    let Plan { mut size, samples, grid, link } = plan.ok_or_else(|| {
        invalid!(
            "kernels of size {} do not suit an input of size {}",
            kernels.shape(),
            input.shape()
        )
    })?;
    size.extend(slide.output_size(input, kernels)?);
    let count = checked_count(&grid)?;
    let mut links = vector::with_capacity(count as usize)?;
    links.extend((0..count).map(|n| link(n / grid[1], n % grid[1], n)));

    let (output, beta) = sized(cx, result, &size, beta)?;
    let (input, kernels) = (cx.apart_from(input, &[&output])?, cx.apart_from(kernels, &[&output])?);
    scale(cx, &output, beta, &output)?;
    slide.add(cx, &output, alpha, [&input, &kernels], samples, &links)
}

/// A contiguous plane that the caller gave by address, and its size.
pub struct Raw<'a>(pub Foreign, pub &'a [i64]);

/// Adds `alpha` times one plane's convolution to the contiguous plane at `output`.
pub fn add_raw(
    cx: &Cx,
    dtype: DType,
    output: Foreign,
    alpha: Scalar,
    [input, kernel]: [Raw; 2],
    slide: Slide,
) -> Result {
    let view = |Raw(data, size)| {
        ensure!(size.iter().all(|&length| length > 0), "a plane has the size {}", Shape(size));
        cx.foreign(data, dtype, size, &Layout::new(size, None, 0)?.stride)
    };
    let (input, kernel) = (view(input)?, view(kernel)?);
    let size = slide.output_size(&input, &kernel)?;
    let output = cx.foreign(output, dtype, &size, &Layout::new(&size, None, 0)?.stride)?;
    let link = Link { input: 0, kernel: 0, output: 0 };
    slide.add(cx, &output, alpha, [&input, &kernel], Samples::Apart(1), &[link])
}
