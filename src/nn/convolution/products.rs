//! The passes of a convolution as products of gathered matrices. Each group is one product of a
//! batch.

use super::window::phase_steps;
use crate::device::vendor::convolution::{Axis, Geometry};
use crate::ops::blas::gathered::{Digit, Factor, GatheredProduct, Index, Padding, ResultLayout};
use crate::tensor::drivers::div_ceil;

/// A backward data pass takes a product for each phase of its strides, up to so many.
const MOST_PHASES: i64 = 64;

/// Whether a convolution is small enough that the index arithmetic below cannot overflow.
pub fn fits(g: &Geometry) -> bool {
    const LARGEST: i64 = 1 << 30;
    g.input_count().max(g.output_count()) < LARGEST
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

pub fn forward(g: &Geometry) -> GatheredProduct {
    let result = laid_out_as(output_matrix(g));
    GatheredProduct { count: g.groups, left: input_columns(g), right: weight_matrix(g), result }
}

pub fn backward_weight(g: &Geometry) -> GatheredProduct {
    let left = transposed(input_columns(g));
    let result = laid_out_as(weight_matrix(g));
    GatheredProduct { count: g.groups, left, right: output_matrix(g), result }
}

/// The gradient of the columns, as `new_columns` lays them out.
pub fn backward_columns(g: &Geometry) -> GatheredProduct {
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
pub struct Phase {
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
pub fn phases(g: &Geometry) -> Option<impl Iterator<Item = Option<[Phase; 3]>>> {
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

pub fn backward_data(g: &Geometry, phases: [Phase; 3]) -> GatheredProduct {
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
