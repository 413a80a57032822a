//! Float convolutions as implicit products on tensor cores: the product kernel gathers the im2col
//! matrix as it goes. Each group is one product of a batch.

use super::super::job::Job;
use super::super::unfold::{fold, new_columns};
use super::super::window::phase_steps;
use super::columns::fold_time;
use crate::device::FloatMath;
use crate::device::GpuInfo;
use crate::device::vendor::convolution::{Axis, Geometry, Pass, Problem, WORKSPACE};
use crate::ops::blas::cost::{LAUNCH, memory_time};
use crate::ops::blas::gathered::{
    self, Digit, Factor, GatheredProduct, Index, Padding, ResultLayout, has_tensor_cores,
};
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// A backward data pass takes a product for each phase of its strides, up to so many.
const MOST_PHASES: i64 = 64;
/// A result of this size stays in L2 from one phase to the next.
const MERGED_BYTES: f64 = 32e6;

pub struct Plan {
    products: Vec<gathered::Plan>,
    /// Whether the products give the columns of a backward data pass, and not its result.
    folds: bool,
    /// Whether some of the result lies under no kernel position.
    has_gaps: bool,
    /// The estimate, in µs.
    pub time: f64,
}

impl Plan {
    pub fn new(gpu: Option<&GpuInfo>, problem: &Problem) -> Option<Self> {
        let g = &problem.geometry;
        if !applies(gpu, problem) {
            return None;
        }
        let products = match problem.pass {
            Pass::Forward => vec![Some(forward(g))],
            Pass::BackwardData => phases(g)?.map(|phase| Some(backward_data(g, phase?))).collect(),
            Pass::BackwardWeight => vec![Some(backward_weight(g))],
        };
        let has_gaps = products.iter().any(Option::is_none);
        let plans = products.iter().flatten().map(|product| product.plan(gpu, problem.math));
        let products: Vec<_> = plans.collect::<Option<_>>()?;
        let mut time = products.iter().map(gathered::Plan::time).sum();
        if let Some(gpu) = gpu.filter(|_| has_gaps) {
            time += LAUNCH + memory_time(gpu, 4.0 * g.input_count() as f64);
        }
        // Each phase writes only part of every sector, which costs most when L2 cannot merge them.
        if let Some(gpu) =
            gpu.filter(|_| problem.pass == Pass::BackwardData && g.axes[2].stride > 1)
        {
            let bytes = 4.0 * g.input_count() as f64;
            let passes = if bytes > MERGED_BYTES { 2.0 } else { 0.5 };
            time += products.len() as f64 * memory_time(gpu, passes * bytes);
        }
        Some(Self { products, folds: false, has_gaps, time })
    }

    /// This wastes no work on padding or on a thin input, but stores all the columns.
    pub fn folded(gpu: Option<&GpuInfo>, problem: &Problem) -> Option<Self> {
        let g = &problem.geometry;
        let rows = g.in_channels * g.kernel_size();
        let fits = rows.saturating_mul(g.batch * g.output_size()) <= WORKSPACE / 2 / 4;
        if problem.pass != Pass::BackwardData || !applies(gpu, problem) || !fits {
            return None;
        }
        let product = backward_columns(g).plan(gpu, problem.math)?;
        let time = product.time() + gpu.map_or(0.0, |gpu| fold_time(gpu, problem));
        Some(Self { products: vec![product], folds: true, has_gaps: false, time })
    }

    pub fn run(&self, cx: &Cx, job: &Job) -> Result {
        let g = &job.problem.geometry;
        let at = job.operands.map(View::ptr);
        let (left, right) = match job.problem.pass {
            Pass::Forward => (at.input, at.weight),
            Pass::BackwardData => (at.output, at.weight),
            Pass::BackwardWeight => (at.input, at.output),
        };
        let operands = gathered::Operands {
            left,
            right,
            result: job.result().ptr(),
            bias: job.bias_or_null(),
            alpha: job.scale.narrow,
            beta: if job.is_backward_weight() { 1.0 } else { 0.0 },
        };
        if self.folds {
            let rows = g.in_channels * g.kernel_size();
            let columns = new_columns(cx, DType::Float, g.batch, rows, g.output_size())?;
            let operands =
                gathered::Operands { result: columns.ptr(), bias: Ptr::NULL, ..operands };
            self.products[0].run(cx, operands)?;
            return fold(cx, g, &columns, job.result(), job.bias_or_null());
        }
        if self.has_gaps {
            match job.expanded_bias()? {
                Some(bias) => cx.copy(job.result(), &bias)?,
                None => cx.fill(job.result(), 0)?,
            }
        }
        self.products.iter().try_for_each(|product| product.run(cx, operands))
    }
}

/// The limits keep the index arithmetic below from overflowing.
fn applies(gpu: Option<&GpuInfo>, problem: &Problem) -> bool {
    const LARGEST: i64 = 1 << 30;
    let g = &problem.geometry;
    problem.dtype == DType::Float
        && problem.math != FloatMath::Strict
        && gpu.is_none_or(has_tensor_cores)
        && g.input_count().max(g.output_count()) < LARGEST
        && g.axes.iter().all(|axis| axis.pad.abs() < LARGEST && axis.covered() < LARGEST.into())
}

/// The strides of a packed plane.
fn strides(size: [i64; 3]) -> [i64; 3] {
    [size[1] * size[2], size[2], 1]
}

/// How the positions of one axis read a plane: position `p` under kernel position `t` reads what
/// `padding` says.
#[derive(Clone, Copy)]
struct Reading {
    positions: i64,
    padding: Padding,
}

impl Reading {
    /// The padding, with no mask bits if nothing is read from it.
    fn masked(&self) -> Padding {
        let Padding { kernel_size, start, step, dilation, limit } = self.padding;
        let reach = (kernel_size - 1) * dilation;
        let is_inside =
            start + reach.min(0) >= 0 && start + (self.positions - 1) * step + reach.max(0) < limit;
        Padding { kernel_size: if is_inside { 0 } else { kernel_size }, ..self.padding }
    }
}

/// The im2col matrix of a tensor with so many channels in each group. Its lines are the positions
/// of every sample, and its depth the kernel positions of every channel.
fn im2col(g: &Geometry, channels: i64, readings: [Reading; 3]) -> Factor {
    let size = readings.map(|reading| reading.padding.limit);
    let plane: i64 = size.iter().product();
    let stride = strides(size);
    let digits = |digit: fn(&Reading) -> Digit| -> [Digit; 3] {
        std::array::from_fn(|d| {
            let own = digit(&readings[d]);
            Digit { size: own.size, stride: own.stride * stride[d], padding: readings[d].masked() }
        })
    };
    let samples = Digit::new(g.batch, g.groups * channels * plane);
    let positions = digits(|reading| Digit::new(reading.positions, reading.padding.step));
    let kernel =
        digits(|reading| Digit::new(reading.padding.kernel_size, reading.padding.dilation));
    let origin = (0..3).map(|d| readings[d].padding.start * stride[d]).sum();
    Factor {
        lines: Index { origin, ..Index::new(samples, positions) },
        depth: Index { is_kernel: true, ..Index::new(Digit::new(channels, plane), kernel) },
        batch_stride: channels * plane,
        elements: g.batch * g.groups * channels * plane,
    }
}

fn input_columns(g: &Geometry) -> Factor {
    let readings = g.axes.map(|Axis { input, output, kernel, stride, pad, dilation }| Reading {
        positions: output,
        padding: Padding { kernel_size: kernel, start: -pad, step: stride, dilation, limit: input },
    });
    im2col(g, g.group_in_channels(), readings)
}

/// The output as a matrix, whose lines are its channels and whose depth is its positions.
fn output_matrix(g: &Geometry) -> Factor {
    let size = g.output_size();
    let plane = [Digit::new(1, 0), Digit::new(1, 0), Digit::new(size, 1)];
    Factor {
        lines: Index::even(g.group_out_channels(), size),
        depth: Index::new(Digit::new(g.batch, g.out_channels * size), plane),
        batch_stride: g.group_out_channels() * size,
        elements: g.output_count(),
    }
}

/// The weights as a matrix, whose lines are the output channels.
fn weight_matrix(g: &Geometry) -> Factor {
    Factor {
        lines: Index::even(g.group_out_channels(), g.filter_size()),
        depth: Index::even(g.filter_size(), 1),
        batch_stride: g.group_out_channels() * g.filter_size(),
        elements: g.weight_count(),
    }
}

fn transposed(factor: Factor) -> Factor {
    Factor { lines: factor.depth, depth: factor.lines, ..factor }
}

/// A result whose columns are the lines of a matrix, and whose rows are its depth.
fn laid_out_as(matrix: Factor) -> ResultLayout {
    ResultLayout { rows: matrix.depth, columns: matrix.lines, batch_stride: matrix.batch_stride }
}

fn forward(g: &Geometry) -> GatheredProduct {
    let result = laid_out_as(output_matrix(g));
    GatheredProduct { count: g.groups, left: input_columns(g), right: weight_matrix(g), result }
}

fn backward_weight(g: &Geometry) -> GatheredProduct {
    let left = transposed(input_columns(g));
    let result = laid_out_as(weight_matrix(g));
    GatheredProduct { count: g.groups, left, right: output_matrix(g), result }
}

/// The gradient of the columns, as `new_columns` lays them out.
fn backward_columns(g: &Geometry) -> GatheredProduct {
    let positions = g.batch * g.output_size();
    GatheredProduct {
        count: g.groups,
        left: transposed(output_matrix(g)),
        right: transposed(weight_matrix(g)),
        result: ResultLayout {
            rows: Index::even(positions, 1),
            columns: Index::even(g.filter_size(), positions),
            batch_stride: g.filter_size() * positions,
        },
    }
}

/// Along one axis, the input positions that leave the same remainder by the stride. The same kernel
/// positions reach them all, so their gradient is a convolution of the output's with stride 1.
#[derive(Clone, Copy)]
struct Phase {
    first_input: i64,
    first_kernel: i64,
    kernel_step: i64,
    reading: Reading,
}

impl Phase {
    /// `None` if no kernel position reaches them.
    fn new(axis: &Axis, first_input: i64) -> Option<Self> {
        let (kernel_step, output_step) = phase_steps(axis);
        let shift = |kernel: i64| first_input + axis.pad - kernel * axis.dilation;
        let first_kernel =
            (0..axis.kernel.min(kernel_step)).find(|&t| shift(t) % axis.stride == 0)?;
        let padding = Padding {
            kernel_size: div_ceil(axis.kernel - first_kernel, kernel_step),
            start: shift(first_kernel) / axis.stride,
            step: 1,
            dilation: -output_step,
            limit: axis.output,
        };
        let positions = div_ceil(axis.input - first_input, axis.stride);
        Some(Self {
            first_input,
            first_kernel,
            kernel_step,
            reading: Reading { positions, padding },
        })
    }
}

/// Every combination of the axes' phases, with `None` for those that nothing reaches.
fn phases(g: &Geometry) -> Option<impl Iterator<Item = Option<[Phase; 3]>>> {
    let counts = g.axes.map(|axis| axis.stride.min(axis.input));
    let total: i64 = counts.iter().product();
    let [z, y, x] = g.axes;
    (total <= MOST_PHASES).then(|| {
        (0..total).map(move |number| {
            Some([
                Phase::new(&z, number / counts[2] / counts[1])?,
                Phase::new(&y, number / counts[2] % counts[1])?,
                Phase::new(&x, number % counts[2])?,
            ])
        })
    })
}

fn backward_data(g: &Geometry, phases: [Phase; 3]) -> GatheredProduct {
    let left = im2col(g, g.group_out_channels(), phases.map(|phase| phase.reading));

    let stride = strides(g.axes.map(|axis| axis.kernel));
    let kernel = std::array::from_fn(|d| {
        Digit::new(phases[d].reading.padding.kernel_size, phases[d].kernel_step * stride[d])
    });
    let depth = Index {
        origin: (0..3).map(|d| phases[d].first_kernel * stride[d]).sum(),
        ..Index::new(Digit::new(g.group_out_channels(), g.filter_size()), kernel)
    };
    let lines = Index::even(g.group_in_channels(), g.kernel_size());
    let right = Factor { lines, depth, ..weight_matrix(g) };

    let stride = strides(g.axes.map(|axis| axis.input));
    let positions = std::array::from_fn(|d| {
        Digit::new(phases[d].reading.positions, g.axes[d].stride * stride[d])
    });
    let rows = Index {
        origin: (0..3).map(|d| phases[d].first_input * stride[d]).sum(),
        ..Index::new(Digit::new(g.batch, g.in_channels * g.input_size()), positions)
    };
    let result = ResultLayout {
        rows,
        columns: Index::even(g.group_in_channels(), g.input_size()),
        batch_stride: g.group_in_channels() * g.input_size(),
    };
    GatheredProduct { count: g.groups, left, right, result }
}
