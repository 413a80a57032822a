// THC's own two-dimensional convolutions, which came before THCUNN's.
#pragma once
#include "core/fault.cuh"
#include "core/long_sum.cuh"
#include "drivers/items.cuh"

// One direction of an image.
RK_SHARED(Conv2dAxis) {
  Divider output;
  i64 input, kernel, stride;

  // The kernel positions that reach an output position: `count` of them from `first`, with the
  // input from `at`.
  struct Terms { i64 count, first, kernel_step, at, input_step; };
  RK_FN Terms terms(i64 position, bool full, bool flipped) const {
    Terms t = {kernel, 0, 1, position * stride, 1};
    if (full) { // Input `at` is spread over the outputs from at * stride on.
      i64 at = lesser(position / stride, input - 1), first = position - at * stride;
      t = {first < kernel ? lesser((kernel - 1 - first) / stride, at) + 1 : 0, first, stride, at,
           -1};
    }
    if (flipped) t.first = kernel - 1 - t.first, t.kernel_step = -t.kernel_step;
    return t;
  }
};

// One element of the output. Each output plane adds up `fan_in` input planes, each under a kernel
// of its own. They are all of them in order, or those that a table lists as pairs of 1-based
// numbers.
RK_KERNEL(each, Conv2d, Float) {
  T *output;
  const T *input, *kernels, *table;
  Conv2dAxis rows, columns;
  Divider output_planes;
  i64 input_planes, kernel_count, fan_in;
  Value<A> beta;
  Fault fault;
  bool full, flipped;

  RK_FN void operator()(i64 item) const {
    i64 image = item;
    auto across = columns.terms(columns.output.peel(image), full, flipped);
    auto down = rows.terms(rows.output.peel(image), full, flipped);
    i64 first_pair = output_planes.peel(image) * fan_in;
    LongSum<A> sum = {};
    for (i64 i = 0; i < fan_in; i++) {
      i64 plane = i, kernel = first_pair + i;
      if (table) {
        plane = convert<i64>(table[2 * kernel]) - 1,
        kernel = convert<i64>(table[2 * kernel + 1]) - 1;
        if (!fault.within(plane, input_planes) || !fault.within(kernel, kernel_count)) continue;
      }
      plane += image * input_planes;
      for (i64 y = 0; y < down.count; y++) {
        const T *from = input +
                        (plane * rows.input + down.at + y * down.input_step) * columns.input +
                        across.at;
        const T *weight =
            kernels + (kernel * rows.kernel + down.first + y * down.kernel_step) * columns.kernel +
            across.first;
        for (i64 x = 0; x < across.count; x++)
          sum += from[x * across.input_step] * weight[x * across.kernel_step];
      }
    }
    output[item] = beta() == 0 ? A(sum) : beta() * output[item] + A(sum);
  }
};
