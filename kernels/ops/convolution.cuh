// THC's own two-dimensional convolutions, which came before THCUNN's.
#pragma once
#include "core/fault.cuh"
#include "drivers/items.cuh"

// One direction of an image.
RK_SHARED(SlidingAxis) {
  Divider output;
  i64 input, kernel, stride;

  // The kernel's taps that reach an output position: `count` of them from `tap`, with the input
  // from `at`.
  struct Taps { i64 count, tap, tap_step, at, at_step; };
  RK_FN Taps taps(i64 position, bool full, bool flipped) const {
    Taps t = {kernel, 0, 1, position * stride, 1};
    if (full) { // Input `at` is spread over the outputs from at * stride on.
      i64 at = lesser(position / stride, input - 1), tap = position - at * stride;
      t = {tap < kernel ? lesser((kernel - 1 - tap) / stride, at) + 1 : 0, tap, stride, at, -1};
    }
    if (flipped) t.tap = kernel - 1 - t.tap, t.tap_step = -t.tap_step;
    return t;
  }
};

// One element of the output. Each output plane adds up `fan_in` input planes, each under a kernel
// of its own. They are all of them in order, or those that a table lists as pairs of 1-based
// numbers.
RK_KERNEL(each, SlideKernels, Float) {
  T *output;
  const T *input, *kernels, *table;
  SlidingAxis rows, columns;
  Divider output_planes;
  i64 input_planes, kernel_count, fan_in;
  Value<A> beta;
  Fault fault;
  bool full, flipped;

  RK_FN void operator()(i64 item) const {
    i64 image = item;
    auto across = columns.taps(columns.output.peel(image), full, flipped);
    auto down = rows.taps(rows.output.peel(image), full, flipped);
    i64 first_pair = output_planes.peel(image) * fan_in;
    A sum = 0;
    for (i64 i = 0; i < fan_in; i++) {
      i64 plane = i, kernel = first_pair + i;
      if (table) {
        plane = convert<i64>(table[2 * kernel]) - 1,
        kernel = convert<i64>(table[2 * kernel + 1]) - 1;
        if (!fault.within(plane, input_planes) || !fault.within(kernel, kernel_count)) continue;
      }
      plane += image * input_planes;
      for (i64 y = 0; y < down.count; y++) {
        const T *from =
            input + (plane * rows.input + down.at + y * down.at_step) * columns.input + across.at;
        const T *weight = kernels +
                          (kernel * rows.kernel + down.tap + y * down.tap_step) * columns.kernel +
                          across.tap;
        for (i64 x = 0; x < across.count; x++)
          sum += from[x * across.at_step] * weight[x * across.tap_step];
      }
    }
    output[item] = beta() == 0 ? sum : beta() * output[item] + sum;
  }
};
