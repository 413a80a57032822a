//! The denominator of chain (LF-MMI) training, one frame at a time. `kernels/kaldi/chain.cuh`
//! describes the operands. The graph's own indices are trusted, since no call gives their bounds.

use super::operand::*;
use crate::prelude::*;

/// The finest step to which terms of the derivative are rounded, so that their sums are exact.
const EXACT_STEP: f32 = f32::EPSILON;
/// On a large graph atomic additions would take most of the time, so, as in Kaldi, a term below
/// this is replaced by this or by nothing.
const PRUNING_THRESHOLD: f32 = 1.0 / (1 << 14) as f32;
/// States times sequences, from which pruning saves more than a launch costs.
const LEAST_SIZE_TO_PRUNE: i64 = 1 << 15;
/// Element steps for one state, since the number of arcs is in device memory.
const TYPICAL_ARCS: i64 = 32;

/// One launch's share of a frame. Kaldi splits a graph of more than 65,535 states into several.
pub struct Frame {
    /// An `Int32Pair` for each state: its arcs.
    pub ranges: Foreign,
    pub arcs: Foreign,
    pub states: u32,
    pub sequences: i32,
    /// The row of alpha, after those of the states, that holds each sequence's divisor.
    pub divisor_row: i32,
    pub probs: Foreign,
    pub probs_stride: i32,
}

impl Frame {
    pub fn forward(&self, cx: &Cx, previous_alpha: Foreign, alpha: Foreign) -> Result {
        let frame = self.for_kernel(previous_alpha, previous_alpha, alpha)?;
        self.launch(cx, &frame, &k::KaldiChainForward { frame, alpha: alpha.ptr() })
    }

    pub fn backward(
        &self,
        cx: &Cx,
        alpha: Foreign,
        next_beta: Foreign,
        beta: Foreign,
        derivative: Foreign,
        derivative_stride: i32,
    ) -> Result {
        let frame = self.for_kernel(alpha, next_beta, beta)?;
        let is_large = i64::from(self.states) * i64::from(frame.sequences) >= LEAST_SIZE_TO_PRUNE;
        let functor = k::KaldiChainBackward {
            frame,
            alpha: alpha.ptr(),
            beta: beta.ptr(),
            derivative: self.required(derivative, "derivative")?,
            derivative_stride: row_length(derivative_stride, "derivative's stride")?,
            least_term: if is_large { PRUNING_THRESHOLD } else { EXACT_STEP },
        };
        self.launch(cx, &frame, &functor)
    }

    fn required(&self, data: Foreign, what: &str) -> Result<Ptr> {
        MatrixDim::new(self.states.min(1) as i32, self.sequences).required(data, what)
    }

    /// `neighbours` is the frame that is read along the arcs.
    fn for_kernel(
        &self,
        alpha: Foreign,
        neighbours: Foreign,
        result: Foreign,
    ) -> Result<k::KaldiChainFrame> {
        const VECTOR: u32 = k::CHAIN_VECTOR as u32;
        const FLOAT_BYTES: i64 = size_of::<f32>() as i64;
        let sequences = row_length(self.sequences, "number of sequences")?;
        let divisor_row = check_not_negative(self.divisor_row, "number of states")?;
        let probs_stride = row_length(self.probs_stride, "probabilities' stride")?;
        let mut vectorized = sequences % VECTOR == 0 && probs_stride % VECTOR == 0;
        for matrix in [self.probs, alpha, neighbours, result] {
            let address = self.required(matrix, "probabilities, alpha or beta")?.address() as i64;
            vectorized &= address % (i64::from(VECTOR) * FLOAT_BYTES) == 0;
        }
        let threads_per_state = if vectorized { sequences / VECTOR } else { sequences };
        Ok(k::KaldiChainFrame {
            ranges: self.required(self.ranges, "ranges of transitions")?,
            arcs: self.required(self.arcs, "transitions")?,
            probs: self.probs.ptr(),
            neighbours: neighbours.ptr(),
            divisors: alpha.skip(divisor_row * i64::from(sequences) * FLOAT_BYTES).ptr(),
            sequences,
            probs_stride,
            threads_per_state: k::Divider::new(threads_per_state.into()),
            vectorized,
        })
    }

    fn launch(&self, cx: &Cx, frame: &k::KaldiChainFrame, functor: &dyn Functor) -> Result {
        let threads = i64::from(self.states) * frame.threads_per_state.divisor;
        cx.each(DType::Float, functor, threads, TYPICAL_ARCS)
    }
}

/// The kernels hold a row's bytes in 32 bits.
fn row_length(floats: i32, what: &str) -> Result<u32> {
    ensure!(check_not_negative(floats, what)? < 1 << 30, "the {what} is too large: {floats}");
    Ok(floats as u32)
}
