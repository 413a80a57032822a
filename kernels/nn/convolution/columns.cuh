// im2col and col2im. A sample's columns have a row for each kernel position of each channel, and a
// column for each output position.
#pragma once
#include "nn/convolution/sliding.cuh"

// One output position of one channel. There are `width` columns, from `first_position` on.
RK_KERNEL(each, Unfold, floats) {
  T *columns;
  const T *input;
  SlidingKernel sliding;
  Divider width, channels;
  i64 first_position, sample_stride, row_stride;

  RK_FN void operator()(i64 item) const {
    i64 column = width.peel(item);
    const T *plane = input + item * sliding.input.divisor;
    i64 first_row = channels.peel(item) * sliding.kernel.divisor;
    T *to = columns + item * sample_stride + first_row * row_stride + column;
    sliding.for_inputs(first_position + column, [&](i64 in_kernel, i64 in_input) {
      to[in_kernel * row_stride] = in_input < 0 ? T(0) : plane[in_input];
    });
  }
};

// One element of the input: the sum of its copies in the columns, and of its channel's bias if
// there is one.
RK_KERNEL(each, Fold, floats) {
  T *input;
  const T *columns, *bias;
  bool unrounded; // The columns hold A, not T.
  SlidingKernel sliding;
  Divider channels;
  i64 input_stride, sample_stride, row_stride;

  RK_FN void operator()(i64 item) const {
    i64 position = sliding.input.peel(item), channel = channels.peel(item);
    i64 first = item * sample_stride + channel * sliding.kernel.divisor * row_stride;
    A sum = bias ? A(bias[channel]) : 0;
    sliding.for_outputs(position, [&](i64 in_kernel, i64 in_output) {
      i64 at = first + in_kernel * row_stride + in_output;
      sum += unrounded ? ((const A *)columns)[at] : A(columns[at]);
    });
    input[item * input_stride + channel * sliding.input.divisor + position] = sum;
  }
};
