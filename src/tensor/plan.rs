//! The planner: finds the fewest dimensions along which several views can be walked together.

use super::View;
use crate::device::kernels::{Axes, Axis, Cursor, Divider, MAX_AXES, MAX_OPERANDS};
use smallvec::SmallVec;

/// One dimension that all operands share, with each one's stride in bytes.
#[derive(Clone, Copy)]
pub struct Step {
    pub size: i64,
    pub stride: [i64; MAX_OPERANDS],
}

impl Step {
    pub const UNIT: Self = Self { size: 1, stride: [0; MAX_OPERANDS] };

    /// Dimension `d` of views that have the same size there.
    pub fn of(views: &[&View], d: usize) -> Self {
        Self {
            size: views[0].size[d],
            stride: per_operand(views, |view| view.stride[d].wrapping_mul(view.bytes())),
        }
    }

    /// All elements of contiguous views that have equal counts.
    pub fn packed(views: &[&View]) -> Self {
        Self { size: views[0].count(), stride: per_operand(views, View::bytes) }
    }

    pub fn axis(&self) -> Axis {
        Axis { size: Divider::new(self.size), stride: self.stride }
    }
}

fn per_operand<T: Default + Copy>(
    views: &[&View],
    value: impl Fn(&View) -> T,
) -> [T; MAX_OPERANDS] {
    let mut values = [T::default(); MAX_OPERANDS];
    values.iter_mut().zip(views).for_each(|(slot, view)| *slot = value(view));
    values
}

#[inline]
pub fn cursor(views: &[&View]) -> Cursor {
    Cursor { at: per_operand(views, View::ptr) }
}

impl Cursor {
    /// `index` is less than the step's size.
    fn moved(&self, step: &Step, index: i64) -> Self {
        // SAFETY: a step stays within the views that it was made from.
        let moved = |i: usize| unsafe { self.at[i].byte_offset(index * step.stride[i]) };
        Self { at: std::array::from_fn(moved) }
    }
}

/// Steps, the innermost first, without any of size 1.
#[derive(Clone, Default)]
pub struct Walk(pub SmallVec<[Step; 8]>);

impl Walk {
    /// The given dimensions of views that have the same sizes there, in row-major order.
    pub fn over(views: &[&View], dims: impl DoubleEndedIterator<Item = usize>) -> Self {
        Self(dims.rev().map(|d| Step::of(views, d)).filter(|step| step.size > 1).collect()).merged()
    }

    /// All elements, in row-major order, of views that have equal counts but any shapes. There is
    /// none when the gaps of two views fall in places that do not nest, as with a transposed 2 x 3
    /// and a transposed 3 x 2.
    pub fn through(views: &[&View]) -> Option<Self> {
        let mut runs: SmallVec<[_; MAX_OPERANDS]> = views.iter().map(|view| view.runs()).collect();
        let mut walk = Self::default();
        while let Some(size) = runs.iter().filter_map(|runs| runs.first()).map(|run| run.0).min() {
            let mut step = Step { size, ..Step::UNIT };
            for ((runs, view), stride) in runs.iter_mut().zip(views).zip(&mut step.stride) {
                let (length, apart) = runs[0];
                *stride = apart * view.bytes();
                match (length / size, length % size) {
                    (1, 0) => drop(runs.remove(0)),
                    (left, 0) => runs[0] = (left, apart * size),
                    _ => return None,
                }
            }
            walk.0.push(step);
        }
        Some(walk)
    }

    /// The same elements in the order in which one operand has them in memory.
    pub fn in_memory_order(mut self, operand: usize) -> Self {
        self.0.sort_by_key(|step| step.stride[operand].unsigned_abs().wrapping_sub(1));
        self.merged()
    }

    fn merged(self) -> Self {
        let mut merged = Self::default();
        for step in self.0 {
            match merged.0.last_mut() {
                Some(inner)
                    if inner.stride.map(|stride| stride.wrapping_mul(inner.size))
                        == step.stride =>
                {
                    inner.size *= step.size
                }
                _ => merged.0.push(step),
            }
        }
        merged
    }

    pub fn count(&self) -> i64 {
        self.0.iter().map(|step| step.size).product()
    }

    /// Removes the innermost step.
    pub fn take_inner(&mut self) -> Step {
        if self.0.is_empty() { Step::UNIT } else { self.0.remove(0) }
    }

    pub fn fits_a_kernel(&self) -> bool {
        self.0.len() <= MAX_AXES
    }

    pub fn axes(&self) -> Axes {
        let mut axes = Axes { count: self.0.len() as i32, ..Axes::default() };
        self.0.iter().enumerate().for_each(|(d, step)| axes.axis[d] = step.axis());
        axes
    }

    /// Calls `launch` on parts that a kernel can take: once, unless there are more than `MAX_AXES`
    /// steps.
    pub(super) fn in_parts<E>(
        mut self,
        start: Cursor,
        launch: &mut dyn FnMut(Cursor, &Self) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.fits_a_kernel() {
            return launch(start, &self);
        }
        let shortest = (1..self.0.len()).min_by_key(|&d| self.0[d].size).expect("several steps");
        let step = self.0.remove(shortest);
        (0..step.size)
            .try_for_each(|index| self.clone().in_parts(start.moved(&step, index), launch))
    }
}
