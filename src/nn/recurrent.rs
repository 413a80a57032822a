//! The pointwise part of a GRU or an LSTM step. The caller does the matrix products.

use super::is_in_step;
use crate::prelude::*;
use smallvec::SmallVec;

/// A cell's state, or its gradient, which sets the size of all else. Its last dimension holds the units.
pub struct Cell<'a> {
    state: &'a View,
    units: i64,
}

/// What goes into the gates: the products with the input and with the hidden state, and a bias for each.
pub struct Gates<'a> {
    pub input: &'a View,
    pub hidden: &'a View,
    pub biases: [Option<&'a View>; 2],
}

impl<'a> Cell<'a> {
    pub fn of(state: &'a View) -> Result<Self> {
        Ok(Self {
            state,
            units: *state.size.last().ok_or_else(|| invalid!("the cell's state is empty"))?,
        })
    }

    pub fn gru(&self, cx: &Cx, gates: &Gates, next: &Tensor, saved: &View) -> Result {
        self.check_gates(gates, 3)?;
        self.check("storage", saved, 5)?;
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

    /// The cell is made of the next state's gradient.
    pub fn gru_backward(
        &self,
        cx: &Cx,
        saved: &View,
        grad_input: &View,
        grad_hidden: &View,
        grad_state: &Tensor,
    ) -> Result {
        self.check("storage", saved, 5)?;
        self.check("gradInInput", grad_input, 3)?;
        self.check("gradInHidden", grad_hidden, 3)?;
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

    /// The gates' values replace `gates.input`, for the backward pass.
    pub fn lstm(&self, cx: &Cx, gates: &Gates, next: &Tensor, next_cell: &Tensor) -> Result {
        self.check_gates(gates, 4)?;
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

    /// The cell is made of the next hidden state's gradient. `cells` are the old and the next cell state.
    pub fn lstm_backward(
        &self,
        cx: &Cx,
        gates: &View,
        cells: [&View; 2],
        grad_next_cell: &View,
        grad_gates: &View,
        grad_cell: &Tensor,
    ) -> Result {
        self.check("storage", gates, 4)?;
        self.check("gradInGates", grad_gates, 4)?;
        [cells[0], cells[1], grad_next_cell]
            .iter()
            .try_for_each(|other| self.state.check_same_count(other))?;
        let inputs = [gates, cells[0], cells[1], self.state, grad_next_cell];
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
        for bias in gates.biases.into_iter().flatten() {
            let units = self.units;
            ensure!(
                bias.count() == count * units,
                "a bias of size {} does not suit {count} gates of {units} units",
                bias.shape()
            );
        }
        Ok(())
    }

    /// They are empty if they were left out. Every sample reads them, so they can share no memory with a result.
    fn biases(&self, cx: &Cx, gates: &Gates, results: &[&View]) -> Result<[View; 2]> {
        let none = View::empty(self.state.dtype);
        let [first, second] =
            gates.biases.map(|bias| cx.apart_from(bias.unwrap_or(&none), results));
        Ok([first?.into_owned(), second?.into_owned()])
    }

    /// Runs a functor on contiguous operands, through copies of those that are not, or that overlap out of step.
    fn run<F: Functor, const I: usize, const R: usize>(
        &self,
        cx: &Cx,
        inputs: [&View; I],
        results: [&View; R],
        functor: impl FnOnce(k::Divider, [Ptr; I], [Ptr; R]) -> F,
    ) -> Result {
        let inputs =
            inputs.iter().map(|input| cx.packed(input)).collect::<Result<SmallVec<[_; 5]>>>()?;
        let stand_in = |result: &&View| {
            cx.check_holds(&[result])?;
            let is_ready =
                result.is_contiguous() && inputs.iter().all(|input| is_in_step(result, input));
            (!is_ready).then(|| cx.scratch(result.dtype, &result.size)).transpose()
        };
        let stand_ins = results.iter().map(stand_in).collect::<Result<SmallVec<[_; 3]>>>()?;
        let written = std::array::from_fn(|r| stand_ins[r].as_ref().unwrap_or(results[r]).ptr());
        let functor =
            functor(k::Divider::new(self.units), std::array::from_fn(|i| inputs[i].ptr()), written);
        cx.each(self.state.dtype, &functor, self.state.count(), 64)?;
        results
            .iter()
            .zip(&stand_ins)
            .try_for_each(|(result, copy)| copy.iter().try_for_each(|copy| cx.copy(result, copy)))
    }
}
