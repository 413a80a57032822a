//! Pointwise, pairwise and comparison operations.

use crate::device::Kernel;
use crate::error::Position;
use crate::prelude::*;

pub const LT: k::Relation = k::Relation { less: 1, equal: 0, greater: 0, unordered: 0 };
pub const LE: k::Relation = k::Relation { equal: 1, ..LT };
pub const GT: k::Relation = k::Relation { less: 0, equal: 0, greater: 1, unordered: 0 };
pub const GE: k::Relation = k::Relation { equal: 1, ..GT };
pub const EQ: k::Relation = k::Relation { less: 0, equal: 1, greater: 0, unordered: 0 };
pub const NE: k::Relation = k::Relation { less: 1, equal: 0, greater: 1, unordered: 1 };

/// Applies a functor to inputs of equal counts. The result takes the first one's size.
pub fn map(cx: &Cx, functor: &dyn Functor, result: &Tensor, inputs: &[&View]) -> Result {
    let kernel = Kernel::new(functor, inputs[0].dtype)?;
    inputs[1..].iter().try_for_each(|other| inputs[0].check_same_count(other))?;
    let output = result.resize(cx, &inputs[0].size)?;
    let mut operands = [&output; k::MAX_OPERANDS];
    operands[1..=inputs.len()].copy_from_slice(inputs);
    cx.map_kernel(kernel, &operands[..=inputs.len()])
}

/// Refuses a divisor of zero, in every type.
pub fn divide(cx: &Cx, result: &Tensor, x: &View, v: Scalar) -> Result {
    ensure!(v.wide != 0.0, "division by zero");
    map(cx, &k::DivValue { v }, result, &[x])
}

/// Small integer powers are computed as products, which are faster than `pow` and as accurate.
pub fn power(cx: &Cx, result: &Tensor, x: &View, v: Scalar) -> Result {
    if [1.0, 2.0, 3.0, -1.0, -2.0].contains(&v.wide) {
        let functor = k::SmallPower { factors: v.integer.abs() as i32, inverted: v.integer < 0 };
        return map(cx, &functor, result, &[x]);
    }
    map(cx, &k::PowValue { v }, result, &[x])
}

pub fn polygamma(cx: &Cx, result: &Tensor, order: i64, x: &View) -> Result {
    ensure!(order == 0 || order == 1, "the order must be 0 or 1, not {order}");
    map(cx, if order == 0 { &k::Digamma {} } else { &k::Trigamma {} }, result, &[x])
}

/// The derivative of a Dirichlet draw `x` by its concentration, over `1 - x`.
pub fn dirichlet_gradient(cx: &Cx, result: &Tensor, [x, alpha, total]: [&View; 3]) -> Result {
    x.check_same_size(alpha)?;
    x.check_same_size(total)?;
    map(cx, &k::DirichletGradient {}, result, &[x, alpha, total])
}

/// The cross product along `dim` or, if that is negative, along the first dimension of size 3.
pub fn cross(cx: &Cx, result: &Tensor, a: &View, b: &View, dim: i64) -> Result {
    a.check_same_size(b)?;
    let d = if dim < 0 { a.size.iter().position(|&size| size == 3) } else { Some(a.dim(dim)?) };
    let d = d.filter(|&d| a.size[d] == 3).ok_or_else(|| {
        invalid!("dimension {dim} of size {} is not of length 3", a.shape(), dim = Position(dim))
    })?;
    let output = result.resize(cx, &a.size)?;
    let components = |output: &View| {
        let part = |x: &View, i: i64| x.narrow(d, i % 3, 1);
        (0..3).try_for_each(|i| {
            let operands = [
                &part(output, i)?,
                &part(a, i + 1)?,
                &part(a, i + 2)?,
                &part(b, i + 1)?,
                &part(b, i + 2)?,
            ];
            cx.map(a.dtype, &k::Determinant {}, &operands)
        })
    };
    cx.writing_apart(&output, &[a, b], components)
}
