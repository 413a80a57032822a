//! Short ways into the map and reduce drivers, for matrices that a caller gives by address. For a
//! small one, making views and planning over them would be a good part of the call's time. Operands
//! that are unusual, invalid or overlapping take the long way.

use super::reduce::Job;
use crate::device::exec::Launch;
use crate::device::kernels::{Cursor, Driver, MAX_OPERANDS, Signature, Types, Variant};
use crate::device::{Cx, DType, Functor, Kernel, Ptr};
use crate::error::Result;
use crate::tensor::plan::{Step, Walk};
use crate::tensor::schedule::map::Rows;
use crate::tensor::{Foreign, View};
use smallvec::SmallVec;
use std::cell::Cell;

/// Where an operand's elements lie. Strides count elements.
#[derive(Clone, Copy)]
pub struct Matrix {
    /// None for a functor's `Position`.
    pub data: Option<Foreign>,
    pub dtype: DType,
    pub row_stride: i64,
    pub column_stride: i64,
}

#[derive(Clone, Copy)]
pub struct MatrixSize {
    pub rows: i64,
    pub columns: i64,
}

/// What a reduction gives one result for.
#[derive(Clone, Copy, PartialEq)]
pub enum Per {
    Row,
    Column,
    Matrix,
}

/// A reduction's results, side by side.
#[derive(Clone, Copy)]
pub struct Vector {
    pub data: Foreign,
    pub dtype: DType,
}

/// With sizes and strides up to this, no offset in bytes overflows.
const MAX_STRIDE: i64 = 1 << 29;

impl Per {
    /// The dimensions that are reduced.
    pub fn over(self) -> &'static [usize] {
        match self {
            Self::Row => &[1],
            Self::Column => &[0],
            Self::Matrix => &[0, 1],
        }
    }

    pub fn count(self, size: MatrixSize) -> i64 {
        match self {
            Self::Row => size.rows,
            Self::Column => size.columns,
            Self::Matrix => 1,
        }
    }
}

impl Vector {
    /// The matrix that has, at each position, the result to which that position contributes.
    fn spread(self, per: Per) -> Matrix {
        Matrix {
            data: Some(self.data),
            dtype: self.dtype,
            row_stride: (per == Per::Row).into(),
            column_stride: (per == Per::Column).into(),
        }
    }

    pub fn view(self, cx: &Cx, length: i64) -> Result<View> {
        self.spread(Per::Column).view_as(cx, &[length], &[1])
    }
}

impl Matrix {
    /// A view of any shape that starts at the first element.
    pub fn view_as(&self, cx: &Cx, size: &[i64], stride: &[i64]) -> Result<View> {
        let least_stride = self.row_stride.min(self.column_stride);
        ensure!(size.iter().all(|&extent| extent >= 0), "the size {size:?} is negative");
        ensure!(least_stride >= 0, "the stride {least_stride} is negative");
        match self.data {
            Some(data) => cx.foreign(data, self.dtype, size, stride),
            None => View::positions(size, stride),
        }
    }

    pub fn view(&self, cx: &Cx, size: MatrixSize) -> Result<View> {
        self.view_as(cx, &[size.rows, size.columns], &[self.row_stride, self.column_stride])
    }

    /// Whether its rows are contiguous and do not overlap.
    fn is_row_major(&self, size: MatrixSize) -> bool {
        self.column_stride == 1 && (size.rows == 1 || self.row_stride >= size.columns)
    }
}

/// The two steps through valid operands, and the addresses that each operand spans.
struct Plan {
    start: Cursor,
    end: [usize; MAX_OPERANDS],
    down: Step,
    across: Step,
}

impl Plan {
    #[inline]
    fn new(signature: &Signature, size: MatrixSize, operands: &[Matrix]) -> Option<Self> {
        let suits = (1..=MAX_STRIDE).contains(&size.rows)
            && (2..=MAX_STRIDE).contains(&size.columns)
            && operands.len() == signature.operands as usize
            && operands[0].is_row_major(size);
        if !suits {
            return None;
        }
        let mut plan = Self {
            start: Cursor::default(),
            end: [0; MAX_OPERANDS],
            down: Step { size: size.rows, ..Step::UNIT },
            across: Step { size: size.columns, ..Step::UNIT },
        };
        for (i, &Matrix { data, dtype, row_stride, column_stride }) in operands.iter().enumerate() {
            // A position counts in ones.
            let bytes = data.map_or(1, |_| dtype.bytes() as i64);
            let is_valid = bytes == signature.bytes[i].into()
                && (0..=MAX_STRIDE).contains(&(row_stride | column_stride))
                && !data.is_some_and(Foreign::is_null);
            if !is_valid {
                return None;
            }
            let last = (size.rows - 1) * row_stride + (size.columns - 1) * column_stride;
            let span = ((last + 1) * bytes) as usize;
            plan.start.at[i] = data.map_or(Ptr::NULL, Foreign::ptr);
            plan.end[i] = data.map_or(0, |data| data.ptr().address().saturating_add(span));
            plan.down.stride[i] = row_stride * bytes;
            plan.across.stride[i] = column_stride * bytes;
        }
        Some(plan)
    }

    fn are_disjoint(&self, a: usize, b: usize) -> bool {
        self.end[a] <= self.start.at[b].address() || self.end[b] <= self.start.at[a].address()
    }

    fn coincide(&self, a: usize, b: usize) -> bool {
        let layout = |i: usize| (self.start.at[i], self.down.stride[i], self.across.stride[i]);
        layout(a) == layout(b)
    }

    /// One step through all elements, if no operand has gaps between its rows.
    fn as_one_step(&self) -> Option<Step> {
        let Self { down, across, .. } = self;
        let merges = down.size == 1 || down.stride == across.stride.map(|step| step * across.size);
        merges.then_some(Step { size: down.size * across.size, ..*across })
    }
}

/// The numbers of the bits that are set.
fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// Whether a map should start at the end of its result. A large matrix has only its most recently
/// used part in L2. Other kernels and copies leave that at the end, and so does a map of ours that
/// went forwards, so maps of one matrix change direction each time.
fn goes_backwards(result: Ptr) -> bool {
    thread_local! {
        /// The result of this thread's last map, if that went backwards.
        static ENDED_AT_START: Cell<Ptr> = const { Cell::new(Ptr::NULL) };
    }
    let backwards = ENDED_AT_START.get() != result;
    ENDED_AT_START.set(if backwards { result } else { Ptr::NULL });
    backwards
}

impl Cx {
    /// As [`Self::map`], for operands of one size.
    pub fn map_matrices(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        size: MatrixSize,
        operands: &[Matrix],
    ) -> Result {
        let kernel = Kernel::new(functor, types)?;
        let signature = kernel.signature(Driver::Map);
        let needs_no_copy = |plan: &Plan| {
            members(signature.writes).all(|w| {
                operands[w].is_row_major(size)
                    && members(signature.reads)
                        .all(|r| plan.are_disjoint(w, r) || plan.coincide(w, r))
            })
        };
        let Some(plan) = Plan::new(signature, size, operands).filter(needs_no_copy) else {
            let views = operands.iter().map(|operand| operand.view(self, size));
            let views = views.collect::<Result<Vec<_>>>()?;
            return self.map_kernel(kernel, &Vec::from_iter(&views));
        };
        let mut outer = Walk::default();
        let inner = plan.as_one_step().unwrap_or_else(|| {
            outer.0.push(plan.down);
            plan.across
        });
        let queue = self.queue()?;
        let rows = Rows { signature, start: plan.start, inner, outer: &outer };
        let gpu = queue.gpu_info();
        let has_matrix_variant =
            gpu.is_some() && Variant::MapMatrix.exists_for(kernel.family.types[kernel.instance].0);
        let as_matrix =
            has_matrix_variant.then(|| rows.as_matrix(goes_backwards(plan.start.at[0]))).flatten();
        // SAFETY: the schedule visits the elements that the operands describe, and no others.
        unsafe { queue.run(&Launch::new(kernel, as_matrix.unwrap_or_else(|| rows.schedule(gpu)))) }
    }

    /// As [`Self::reduce`], for inputs of one size.
    pub fn reduce_matrices(
        &self,
        dtype: DType,
        functor: &dyn Functor,
        size: MatrixSize,
        per: Per,
        inputs: &[Matrix],
        outputs: &[Vector],
    ) -> Result {
        let kernel = Kernel::new(functor, dtype)?;
        let signature = kernel.signature(Driver::Reduce);
        let mut operands = SmallVec::<[Matrix; MAX_OPERANDS]>::from_slice(inputs);
        outputs.iter().for_each(|output| operands.push(output.spread(per)));
        let needs_no_copy = |plan: &Plan| {
            let is_apart = |w| members(signature.reads).all(|r| plan.are_disjoint(w, r));
            size.rows > 1 && members(signature.writes).all(is_apart)
        };
        let Some(plan) = Plan::new(signature, size, &operands).filter(needs_no_copy) else {
            let inputs = inputs.iter().map(|input| input.view(self, size));
            let outputs = outputs.iter().map(|output| output.view(self, per.count(size)));
            let inputs = inputs.collect::<Result<Vec<_>>>()?;
            let outputs = outputs.collect::<Result<Vec<_>>>()?;
            let (inputs, outputs) = (Vec::from_iter(&inputs), Vec::from_iter(&outputs));
            return self.reduce(dtype, functor, per.over(), &inputs, &outputs);
        };
        let mut job = Job { cx: self, kernel, reduced: Walk::default(), narrowed: 0 };
        let mut kept = Walk::default();
        match (per, plan.as_one_step()) {
            (Per::Matrix, Some(all)) => job.reduced.0.push(all),
            (Per::Matrix, None) => job.reduced.0.extend_from_slice(&[plan.across, plan.down]),
            (Per::Row, _) => {
                job.reduced.0.push(plan.across);
                kept.0.push(plan.down);
            }
            (Per::Column, _) => {
                job.reduced.0.push(plan.down);
                kept.0.push(plan.across);
            }
        }
        job.run(plan.start, &kept)
    }
}
