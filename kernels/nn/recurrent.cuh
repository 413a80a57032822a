// The pointwise part of a GRU or an LSTM step. An item is one hidden unit of one sample. It does
// all its reads before its writes, so a result may alias an input of the same size.
#pragma once
#include "drivers/items.cuh"

// Addresses one hidden unit in a samples x gates x units array.
template <class T> struct Unit {
  using A = math_t<T>;
  i64 width, row, column;

  RK_FN Unit(const Divider &units, i64 item)
      : width(units.divisor), row(units.divide(item)), column(item - row * width) {}

  template <int N> RK_FN void load(A (&gates)[N], const T *rows, const T *bias = nullptr) const {
    RK_UNROLL
    for (int n = 0; n < N; n++)
      gates[n] = rows[(row * N + n) * width + column] + (bias ? A(bias[n * width + column]) : 0);
  }
  template <class... X> RK_FN void store(T *rows, X... gates) const {
    T *place = rows + row * i64(sizeof...(X)) * width + column;
    ((*place = T(gates), place += width), ...);
  }
};

// The gates are reset, update and candidate. `saved` gets them, the old state, and the candidate's
// hidden part.
RK_KERNEL(each, GruCell, floats) {
  Divider units;
  const T *input, *hidden, *input_bias, *hidden_bias, *state;
  T *next, *saved;
  RK_FN void operator()(i64 item) const {
    Unit<T> unit(units, item);
    A x[3], h[3], old = state[item];
    unit.load(x, input, input_bias), unit.load(h, hidden, hidden_bias);
    A reset = sigmoid(x[0] + h[0]), update = sigmoid(x[1] + h[1]),
      candidate = tanh(x[2] + reset * h[2]);
    next[item] = T(candidate + update * (old - candidate));
    unit.store(saved, reset, update, candidate, old, h[2]);
  }
};

RK_KERNEL(each, GruCellBackward, floats) {
  Divider units;
  const T *saved, *grad_next;
  T *grad_input, *grad_hidden, *grad_state;
  RK_FN void operator()(i64 item) const {
    Unit<T> unit(units, item);
    A activations[5], g = grad_next[item];
    unit.load(activations, saved);
    auto [reset, update, candidate, old, hidden] = activations;
    A d_candidate = g * (1 - update) * (1 - candidate * candidate);
    A d_reset = d_candidate * hidden * (1 - reset) * reset,
      d_update = g * (old - candidate) * (1 - update) * update;
    unit.store(grad_input, d_reset, d_update, d_candidate);
    unit.store(grad_hidden, d_reset, d_update, d_candidate * reset);
    grad_state[item] = T(g * update);
  }
};

// The gates are input, forget, candidate and output.
RK_KERNEL(each, LstmCell, floats) {
  Divider units;
  const T *input, *hidden, *input_bias, *hidden_bias, *cell;
  T *next, *next_cell, *gates;
  RK_FN void operator()(i64 item) const {
    Unit<T> unit(units, item);
    A x[4], h[4], old = cell[item];
    unit.load(x, input, input_bias), unit.load(h, hidden, hidden_bias);
    A input_gate = sigmoid(x[0] + h[0]), forget_gate = sigmoid(x[1] + h[1]),
      candidate = tanh(x[2] + h[2]), output_gate = sigmoid(x[3] + h[3]);
    A new_cell = forget_gate * old + input_gate * candidate;
    next[item] = T(output_gate * tanh(new_cell));
    next_cell[item] = T(new_cell);
    unit.store(gates, input_gate, forget_gate, candidate, output_gate);
  }
};

RK_KERNEL(each, LstmCellBackward, floats) {
  Divider units;
  const T *gates, *cell, *next_cell, *grad_next, *grad_next_cell;
  T *grad_gates, *grad_cell;
  RK_FN void operator()(i64 item) const {
    Unit<T> unit(units, item);
    A activations[4], old = cell[item], tanh_cell = tanh(A(next_cell[item])), g = grad_next[item];
    unit.load(activations, gates);
    auto [input_gate, forget_gate, candidate, output_gate] = activations;
    A d_cell = g * output_gate * (1 - tanh_cell * tanh_cell) + grad_next_cell[item];
    unit.store(grad_gates, d_cell * candidate * (1 - input_gate) * input_gate,
               d_cell * old * (1 - forget_gate) * forget_gate,
               d_cell * input_gate * (1 - candidate * candidate),
               g * tanh_cell * (1 - output_gate) * output_gate);
    grad_cell[item] = T(d_cell * forget_gate);
  }
};
