//! How a kernel slides over a plane, and the one launch behind all such convolutions.

use crate::device::base::vector;
use crate::prelude::*;
use crate::tensor::layout::{Shape, dims_of};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// The kernel stays inside the input, and moves by the strides.
    Valid,
    /// The transpose of that: each input element spreads the kernel over the output.
    Full,
    /// Valid, with the strides between the kernel's elements. This gives a kernel's gradient.
    Dilated,
}

pub struct Slide {
    mode: Mode,
    /// Whether the kernel is reversed along every dimension.
    flipped: bool,
    strides: Dims,
}

/// One term of the result: planes by their numbers within a sample.
#[derive(Clone, Copy)]
pub struct Link {
    pub input: i64,
    pub kernel: i64,
    pub output: i64,
}

/// How many samples the input has, and what becomes of them.
#[derive(Clone, Copy)]
pub enum Samples {
    /// Each has outputs of its own, and they share the kernels.
    Apart(i64),
    /// Each has kernels of its own, and they share the outputs.
    Summed(i64),
}

impl Slide {
    /// The planes have as many dimensions as there are strides.
    pub fn new(mode: Mode, strides: &[i64]) -> Result<Self> {
        ensure!(
            strides.iter().all(|&step| step > 0),
            "the strides {strides:?} are not all positive"
        );
        Ok(Self { mode, flipped: false, strides: dims_of(strides) })
    }

    /// `extent` begins with `V` (valid) or `F` (full), and `order` with `X` (cross-correlation) or
    /// `C` (convolution).
    pub fn named(extent: &[u8], order: &[u8], strides: &[i64]) -> Result<Self> {
        let mode = match extent {
            [b'V', ..] => Mode::Valid,
            [b'F', ..] => Mode::Full,
            _ => return Err(invalid!("`vf` is \"{}\"; it may be V or F", extent.escape_ascii())),
        };
        let flipped = match order {
            [b'X', ..] => mode == Mode::Full,
            [b'C', ..] => mode == Mode::Valid,
            _ => return Err(invalid!("`xc` is \"{}\"; it may be X or C", order.escape_ascii())),
        };
        Ok(Self { flipped, ..Self::new(mode, strides)? })
    }

    pub(super) fn rank(&self) -> usize {
        self.strides.len()
    }

    /// The size of one of a view's planes.
    fn plane<'a>(&self, view: &'a View) -> &'a [i64] {
        &view.size[view.dims() - self.rank()..]
    }

    /// The size of an output plane.
    pub fn output_size(&self, input: &View, kernels: &View) -> Result<Dims> {
        let (input, kernel) = (self.plane(input), self.plane(kernels));
        let length = |d: usize| {
            let stride = self.strides[d];
            let length = match self.mode {
                Mode::Valid => (input[d] - kernel[d]).div_euclid(stride) + 1,
                Mode::Full => (input[d] - 1).checked_mul(stride)?.checked_add(kernel[d])?,
                Mode::Dilated => input[d] - (kernel[d] - 1).checked_mul(stride)?,
            };
            (length > 0).then_some(length)
        };
        (0..self.rank()).map(length).collect::<Option<_>>().ok_or_else(|| {
            let (kernel, input, strides) = (Shape(kernel), Shape(input), Shape(&self.strides));
            invalid!(
                "a kernel of size {kernel} with strides {strides} does not suit planes of {input}"
            )
        })
    }

    /// Adds `alpha` times each link's convolution to its plane of `output`. The operands have any
    /// strides, and hold their samples' planes in row-major order. An output plane may be smaller
    /// than [`Self::output_size`], or for a full convolution larger.
    pub fn add(
        &self,
        cx: &Cx,
        output: &View,
        alpha: Scalar,
        [input, kernels]: [&View; 2],
        samples: Samples,
        links: &[Link],
    ) -> Result {
        let (apart, summed) = match samples {
            Samples::Apart(count) => (count, 1),
            Samples::Summed(count) => (1, count),
        };
        let planes = |view: &View| view.count() / self.plane(view).iter().product::<i64>();
        let output_planes = planes(output) / apart;
        let input_planes = planes(input) / (apart * summed);
        let kernel_planes = planes(kernels) / summed;
        let [starts, pairs] = by_output(cx, links, output_planes)?;
        let [depth, rows, columns] = self.axes(output, input, kernels);
        let (input, kernels) = (cx.packed(input)?, cx.packed(kernels)?);
        cx.updating_packed(output, &[&input, &kernels], |output| {
            let functor = k::ConvolvePlanes {
                output: output.ptr(),
                input: input.ptr(),
                kernels: kernels.ptr(),
                starts: starts.ptr(),
                pairs: pairs.ptr(),
                depth,
                rows,
                columns,
                output_planes: k::Divider::new(output_planes),
                input_planes,
                summed_samples: summed,
                kernels_per_sample: if summed > 1 { kernel_planes } else { 0 },
                alpha,
                full: self.mode == Mode::Full,
                dilated: self.mode == Mode::Dilated,
                flipped: self.flipped,
            };
            let width = columns.output.divisor;
            let terms =
                kernels.count() / kernel_planes * (links.len() as i64 / output_planes).max(1);
            cx.each(output.dtype, &functor, output.count() / width, terms.saturating_mul(width))
        })
    }

    fn axes(&self, output: &View, input: &View, kernels: &View) -> [k::Conv2dAxis; 3] {
        [2, 1, 0].map(|from_end| {
            let of = |lengths: &[i64]| lengths.iter().rev().nth(from_end).copied().unwrap_or(1);
            k::Conv2dAxis {
                output: k::Divider::new(of(self.plane(output))),
                input: of(self.plane(input)),
                kernel: of(self.plane(kernels)),
                stride: of(&self.strides),
            }
        })
    }
}

/// The links in compressed rows: where each output plane's begin, and their `PlanePair`s.
fn by_output(cx: &Cx, links: &[Link], output_planes: i64) -> Result<[View; 2]> {
    let mut starts = vector::filled(output_planes as usize + 1, 0i64)?;
    links.iter().for_each(|link| starts[link.output as usize] += 1);
    (1..starts.len()).for_each(|plane| starts[plane] += starts[plane - 1]);
    let mut pairs = vector::filled(links.len(), [0; 2])?;
    for link in links.iter().rev() {
        let start = &mut starts[link.output as usize];
        *start -= 1;
        pairs[*start as usize] = [link.input, link.kernel];
    }
    let uploaded = |numbers: &[i64]| {
        let view = cx.scratch(DType::Long, &[numbers.len() as i64])?;
        cx.upload(&view, numbers).map(|()| view)
    };
    Ok([uploaded(&starts)?, uploaded(pairs.as_flattened())?])
}
