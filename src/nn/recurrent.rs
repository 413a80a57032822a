//! The pointwise part of a GRU or an LSTM step. The caller does the matrix products.

use super::is_safe_in_place;
use crate::prelude::*;
use smallvec::SmallVec;
use std::borrow::Cow;

const GRU_GATES: i64 = 3;
/// The values that a GRU saves for each unit: its gates, its state, and one partial product.
const GRU_SAVED: i64 = 5;
const LSTM_GATES: i64 = 4;
/// What one unit costs, in element steps.
const UNIT_COST: i64 = 64;

/// A cell's state or, in a backward pass, the gradient of its output. It sets the size of every
/// other operand, and its last dimension holds the hidden units.
pub struct Cell<'a> {
    state: &'a View,
    units: i64,
}

/// The gates' pre-activations, in parts: the products with the input and with the hidden state, and
/// an optional bias for each.
pub struct Gates<'a> {
    pub input: &'a View,
    pub hidden: &'a View,
    pub input_bias: Option<&'a View>,
    pub hidden_bias: Option<&'a View>,
}

/// What an LSTM's backward pass needs of the forward pass.
pub struct LstmSaved<'a> {
    /// The gates' activations.
    pub gates: &'a View,
    pub cell: &'a View,
    pub next_cell: &'a View,
}

impl<'a> Cell<'a> {
    pub fn of(state: &'a View) -> Result<Self> {
        Ok(Self {
            state,
            units: *state.size.last().ok_or_else(|| invalid!("the cell's state is empty"))?,
        })
    }

    /// Writes the next state, and in `saved` what the backward pass needs.
    pub fn gru(&self, cx: &Cx, gates: &Gates, next: &Tensor, saved: &View) -> Result {
        self.check_gates(gates, GRU_GATES)?;
        self.check("storage", saved, GRU_SAVED)?;
        let next = next.resize(cx, &self.state.size)?;
        let [input_bias, hidden_bias] = self.biases(cx, gates, &[&next, saved])?;
        let inputs = [gates.input, gates.hidden, &input_bias, &hidden_bias, self.state];
        self.run(
            cx,
            inputs,
            [&next, saved],
            |units, [input, hidden, input_bias, hidden_bias, state], [next, saved]| k::GruCell {
                units,
                input,
                hidden,
                input_bias,
                hidden_bias,
                state,
                next,
                saved,
            },
        )
    }

    /// `self` holds the gradient of the next state.
    pub fn gru_backward(
        &self,
        cx: &Cx,
        saved: &View,
        grad_input: &View,
        grad_hidden: &View,
        grad_state: &Tensor,
    ) -> Result {
        self.check("storage", saved, GRU_SAVED)?;
        self.check("gradInInput", grad_input, GRU_GATES)?;
        self.check("gradInHidden", grad_hidden, GRU_GATES)?;
        let results = [grad_input, grad_hidden, &grad_state.resize(cx, &self.state.size)?];
        self.run(
            cx,
            [saved, self.state],
            results,
            |units, [saved, grad_next], [grad_input, grad_hidden, grad_state]| k::GruCellBackward {
                units,
                saved,
                grad_next,
                grad_input,
                grad_hidden,
                grad_state,
            },
        )
    }

    /// `self` holds the cell state. The gates' activations overwrite `gates.input`, for the
    /// backward pass.
    pub fn lstm(&self, cx: &Cx, gates: &Gates, next: &Tensor, next_cell: &Tensor) -> Result {
        self.check_gates(gates, LSTM_GATES)?;
        let results = [
            &next.resize(cx, &self.state.size)?,
            &next_cell.resize(cx, &self.state.size)?,
            gates.input,
        ];
        let [input_bias, hidden_bias] = self.biases(cx, gates, &results)?;
        let inputs = [gates.input, gates.hidden, &input_bias, &hidden_bias, self.state];
        self.run(
            cx,
            inputs,
            results,
            |units, [input, hidden, input_bias, hidden_bias, cell], [next, next_cell, gates]| {
                k::LstmCell {
                    units,
                    input,
                    hidden,
                    input_bias,
                    hidden_bias,
                    cell,
                    next,
                    next_cell,
                    gates,
                }
            },
        )
    }

    /// `self` holds the gradient of the next hidden state.
    pub fn lstm_backward(
        &self,
        cx: &Cx,
        saved: LstmSaved,
        grad_next_cell: &View,
        grad_gates: &View,
        grad_cell: &Tensor,
    ) -> Result {
        self.check("storage", saved.gates, LSTM_GATES)?;
        self.check("gradInGates", grad_gates, LSTM_GATES)?;
        for other in [saved.cell, saved.next_cell, grad_next_cell] {
            self.state.check_same_count(other)?;
        }
        let inputs = [saved.gates, saved.cell, saved.next_cell, self.state, grad_next_cell];
        let results = [grad_gates, &grad_cell.resize(cx, &self.state.size)?];
        self.run(cx, inputs, results, |units, inputs, [grad_gates, grad_cell]| {
            let [gates, cell, next_cell, grad_next, grad_next_cell] = inputs;
            k::LstmCellBackward {
                units,
                gates,
                cell,
                next_cell,
                grad_next,
                grad_next_cell,
                grad_gates,
                grad_cell,
            }
        })
    }

    /// Checks that an operand has `times` values for each one of the state.
    fn check(&self, name: &str, view: &View, times: i64) -> Result {
        ensure!(
            self.state.count().checked_mul(times) == Some(view.count()),
            "`{name}` has the size {}, but needs {times} values for each one of a state of size {}",
            view.shape(),
            self.state.shape()
        );
        Ok(())
    }

    fn check_gates(&self, gates: &Gates, count: i64) -> Result {
        self.check("input", gates.input, count)?;
        self.check("hidden", gates.hidden, count)?;
        for bias in [gates.input_bias, gates.hidden_bias].into_iter().flatten() {
            let units = self.units;
            ensure!(
                bias.count() == count * units,
                "a bias of size {} does not suit {count} gates of {units} units",
                bias.shape()
            );
        }
        Ok(())
    }

    /// The input's bias and the hidden state's, each empty if it was left out. Every sample reads
    /// them, so one that overlaps a result is copied.
    fn biases(&self, cx: &Cx, gates: &Gates, results: &[&View]) -> Result<[View; 2]> {
        let none = View::empty(self.state.dtype);
        let apart = |bias: Option<&View>| {
            cx.apart_from(bias.unwrap_or(&none), results).map(Cow::into_owned)
        };
        Ok([apart(gates.input_bias)?, apart(gates.hidden_bias)?])
    }

    /// Runs a functor on contiguous operands. A result that is not contiguous, or that partly
    /// overlaps an input, is written through a temporary.
    fn run<F: Functor, const I: usize, const R: usize>(
        &self,
        cx: &Cx,
        inputs: [&View; I],
        results: [&View; R],
        functor: impl FnOnce(k::Divider, [Ptr; I], [Ptr; R]) -> F,
    ) -> Result {
        let inputs =
            inputs.iter().map(|input| cx.packed(input)).collect::<Result<SmallVec<[_; 5]>>>()?;
        let temporary = |result: &&View| {
            cx.check_holds(&[result])?;
            let is_ready = result.is_contiguous()
                && inputs.iter().all(|input| is_safe_in_place(result, input));
            (!is_ready).then(|| cx.scratch(result.dtype, &result.size)).transpose()
        };
        let temporaries = results.iter().map(temporary).collect::<Result<SmallVec<[_; 3]>>>()?;
        let written = std::array::from_fn(|r| temporaries[r].as_ref().unwrap_or(results[r]).ptr());
        let functor =
            functor(k::Divider::new(self.units), std::array::from_fn(|i| inputs[i].ptr()), written);
        cx.each(self.state.dtype, &functor, self.state.count(), UNIT_COST)?;
        for (result, temporary) in results.iter().zip(&temporaries) {
            if let Some(temporary) = temporary {
                cx.copy(result, temporary)?;
            }
        }
        Ok(())
    }
}
