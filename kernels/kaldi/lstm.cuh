// The nonlinear part of an LSTM with peephole connections. A row of the input has five blocks of
// `cells` columns: the pre-activations of the input gate, the forget gate, the candidate and the
// output gate, and then the previous cell state. The three gates' dropout scales may follow.
#pragma once
#include "drivers/items.cuh"
#include "kaldi/rows.cuh"

// The gates, each with a peephole weight and a dropout scale.
RK_CONSTANT(LSTM_GATES, 3);
// The nonlinearities, in Kaldi's order: input gate, forget gate, candidate, output gate, and the
// tanh of the cell state.
RK_CONSTANT(LSTM_UNITS, 5);
// The column sums of the backward pass: the units' values, their slopes, and the peepholes'
// gradients.
RK_CONSTANT(LSTM_SUMS, 13);
static_assert(LSTM_SUMS == 2 * LSTM_UNITS + LSTM_GATES);

template <class A> struct LstmGates { A input, forget, output; };

// One cell of one row, after the forward pass.
template <class A> struct LstmCell {
  LstmGates<A> gate, peephole, dropout;
  A previous, candidate, state, tanh_state;
};

RK_SHARED(KaldiLstm) {
  KaldiRows input, peepholes;
  Divider cells;
  bool has_dropout;

  template <class T> RK_FN LstmCell<T> forward(i64 row, i64 cell) const {
    i64 block = cells.divisor;
    const T *x = input.row<T>(row) + cell, *scales = input.row<T>(row) + 5 * block;
    LstmCell<T> c;
    c.peephole = {peepholes.row<T>(0)[cell], peepholes.row<T>(1)[cell], peepholes.row<T>(2)[cell]};
    c.dropout = {1, 1, 1};
    if (has_dropout) c.dropout = {scales[0], scales[1], scales[2]};
    c.previous = x[4 * block];
    c.gate.input = sigmoid(x[0] + c.peephole.input * c.previous);
    c.gate.forget = sigmoid(x[block] + c.peephole.forget * c.previous);
    c.candidate = tanh(x[2 * block]);
    c.state = c.gate.forget * c.dropout.forget * c.previous +
              c.gate.input * c.dropout.input * c.candidate;
    c.gate.output = sigmoid(x[3 * block] + c.peephole.output * c.state);
    c.tanh_state = tanh(c.state);
    return c;
  }
};

// A row of the output has two blocks: the cell state, and the cell's output.
RK_KERNEL(each, KaldiLstmForward, reals) {
  KaldiLstm lstm;
  KaldiRows output;
  RK_FN void operator()(i64 row) const {
    i64 cell = lstm.cells.peel(row);
    LstmCell<T> c = lstm.forward<T>(row, cell);
    T *y = output.row<T>(row) + cell;
    y[0] = c.state;
    y[lstm.cells.divisor] = c.gate.output * c.dropout.output * c.tanh_state;
  }
};

// Self-repair pushes a saturated unit's input towards 0. A unit is saturated when the mean of its
// slopes so far is below a threshold.
RK_SHARED(KaldiSelfRepair) {
  KaldiRows slope_sums; // In double.
  const char *config;   // A threshold for each unit, and then a scale for each.
  double count;

  template <class T> RK_FN bool is_active(int unit, i64 cell) const {
    return slope_sums.row<double>(unit)[cell] < ((const T *)config)[unit] * count;
  }
  template <class T> RK_FN T scale(int unit, i64 cell) const {
    return is_active<T>(unit, cell) ? ((const T *)config)[LSTM_UNITS + unit] : 0;
  }
};

// An item takes one cell through every `bands`-th row, and leaves its sums in `partial_sums`, which
// is bands x LSTM_SUMS x cells. That and `grad_input` may be null.
RK_KERNEL(each, KaldiLstmBackward, reals) {
  KaldiLstm lstm;
  KaldiSelfRepair self_repair;
  KaldiRows grad_output, grad_input;
  T *partial_sums;
  i64 rows, bands;

  RK_FN void operator()(i64 band) const {
    i64 cell = lstm.cells.peel(band), cells = lstm.cells.divisor;
    A repair[LSTM_UNITS], sums[LSTM_SUMS] = {};
    RK_UNROLL
    for (int unit = 0; unit < LSTM_UNITS; unit++) repair[unit] = self_repair.scale<T>(unit, cell);
    for (i64 row = band; row < rows; row += bands) backward(row, cell, repair, sums);
    if (!partial_sums) return;
    RK_UNROLL
    for (int s = 0; s < LSTM_SUMS; s++)
      partial_sums[(band * LSTM_SUMS + s) * cells + cell] = sums[s];
  }

  RK_FN void backward(i64 row, i64 cell, const A (&repair)[LSTM_UNITS],
                       A (&sums)[LSTM_SUMS]) const {
    LstmCell<T> c = lstm.forward<T>(row, cell);
    i64 block = lstm.cells.divisor;
    const T *grad = grad_output.row<T>(row) + cell;
    A i = c.gate.input, f = c.gate.forget, g = c.candidate, o = c.gate.output, h = c.tanh_state;
    A value[] = {i, f, g, o, h};
    A slope[] = {i * (1 - i), f * (1 - f), 1 - g * g, o * (1 - o), 1 - h * h};

    // The gradients of the four pre-activations, and of the cell state.
    A d_output = grad[block] * c.dropout.output;
    A d_o = slope[3] * h * d_output - (2 * o - 1) * repair[3];
    A d_state = slope[4] * o * d_output + grad[0] + c.peephole.output * d_o - h * repair[4];
    A d_i = slope[0] * c.dropout.input * g * d_state - (2 * i - 1) * repair[0];
    A d_f = slope[1] * c.dropout.forget * c.previous * d_state - (2 * f - 1) * repair[1];
    A d_g = slope[2] * c.dropout.input * i * d_state - g * repair[2];

    if (grad_input.first) {
      T *d_x = grad_input.row<T>(row) + cell;
      d_x[0] = d_i;
      d_x[block] = d_f;
      d_x[2 * block] = d_g;
      d_x[3 * block] = d_o;
      d_x[4 * block] =
          c.peephole.input * d_i + c.peephole.forget * d_f + f * c.dropout.forget * d_state;
    }
    RK_UNROLL
    for (int unit = 0; unit < LSTM_UNITS; unit++) {
      sums[unit] += value[unit];
      sums[LSTM_UNITS + unit] += slope[unit];
    }
    sums[2 * LSTM_UNITS] += c.previous * d_i;
    sums[2 * LSTM_UNITS + 1] += c.previous * d_f;
    sums[2 * LSTM_UNITS + 2] += c.state * d_o;
  }
};

// Adds up the bands of one sum of one cell. `slope_sums` may be the self-repair's own.
RK_KERNEL(each, KaldiLstmSums, reals) {
  KaldiSelfRepair self_repair;
  KaldiRows value_sums, slope_sums, repair_counts, grad_peepholes;
  const T *partial_sums;
  i64 rows, bands;
  Divider cells;

  RK_FN void operator()(i64 item) const {
    A sum = 0;
    for (i64 band = 0; band < bands; band++)
      sum += partial_sums[band * LSTM_SUMS * cells.divisor + item];
    i64 cell = cells.peel(item);
    int unit = item % LSTM_UNITS;
    if (item < LSTM_UNITS) {
      value_sums.row<double>(unit)[cell] += sum;
    } else if (item < 2 * LSTM_UNITS) {
      repair_counts.row<T>(unit)[cell] = self_repair.is_active<T>(unit, cell) ? rows : 0;
      slope_sums.row<double>(unit)[cell] += sum;
    } else {
      grad_peepholes.row<T>(unit)[cell] = sum;
    }
  }
};
