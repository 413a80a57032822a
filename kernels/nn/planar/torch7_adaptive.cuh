// Torch7's adaptive max pooling. It places its windows in float arithmetic, so some are one element
// larger than the exact ones, and trained models depend on that.
#pragma once
#include "core/fault.cuh"
#include "nn/planar/planes.cuh"

// One axis of a plane.
RK_SHARED(RoundedAxis) {
  i32 inputs, outputs;

  RK_FN Span window(i32 o) const {
    i64 first = floor(float(o) / float(outputs) * float(inputs));
    i64 end = ceil(float(o + 1) / float(outputs) * float(inputs));
    // Past 2^24 inputs, rounding could leave a window outside the axis, or empty.
    first = lesser<i64>(first, inputs - 1);
    return Span::between(first, greater(end, first + 1), inputs);
  }

  // A superset of the outputs whose windows cover an input.
  RK_FN Span covering(i32 i) const {
    constexpr int FLOAT_BITS = 24;
    i64 slack = 2 + (inputs >> (FLOAT_BITS - 3));
    return Span::between((i - slack) * outputs / inputs, (i + slack) * outputs / inputs + 1,
                         outputs);
  }
};

// An item is an output. `rows` and `columns` get the maximum's place in its window.
RK_KERNEL(each, RoundedMaxPool, floats) {
  RoundedAxis vertical, horizontal;
  const T *input;
  T *output;
  i64 *rows, *columns;
  i64 index_base;
  RK_FN void operator()(i64 item) const {
    i64 line = item / horizontal.outputs, plane = line / vertical.outputs;
    Span ys = vertical.window(line % vertical.outputs);
    Span xs = horizontal.window(item % horizontal.outputs);
    const T *corner = input + (plane * vertical.inputs + ys.first) * horizontal.inputs + xs.first;
    A best = corner[0];
    i32 best_y = 0, best_x = 0;
    for (i32 y = 0; y < ys.count; y++)
      for (i32 x = 0; x < xs.count; x++) {
        A value = corner[i64(y) * horizontal.inputs + x];
        if (value > best || best != best) best = value, best_y = y, best_x = x;
      }
    output[item] = best;
    rows[item] = best_y + index_base;
    columns[item] = best_x + index_base;
  }
};

// An item is an input, which gathers the gradients of the outputs that chose it.
RK_KERNEL(each, RoundedMaxPoolBackward, floats) {
  RoundedAxis vertical, horizontal;
  const T *grad_output;
  T *grad_input;
  const i64 *rows, *columns;
  Fault fault;
  i64 index_base;
  RK_FN void operator()(i64 item) const {
    i64 line = item / horizontal.inputs, plane = line / vertical.inputs;
    i32 y = line % vertical.inputs, x = item % horizontal.inputs;
    Span output_ys = vertical.covering(y), output_xs = horizontal.covering(x);
    A sum = 0;
    for (i32 j = 0; j < output_ys.count; j++)
      for (i32 k = 0; k < output_xs.count; k++) {
        Span ys = vertical.window(output_ys[j]), xs = horizontal.window(output_xs[k]);
        i64 at = (plane * vertical.outputs + output_ys[j]) * horizontal.outputs + output_xs[k];
        i64 row = rows[at] - index_base, column = columns[at] - index_base;
        if (!fault.within(row, ys.count) || !fault.within(column, xs.count)) continue;
        if (ys[row] == y && xs[column] == x) sum += A(grad_output[at]);
      }
    grad_input[item] = sum;
  }
};
