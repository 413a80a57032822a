// TH's convolutions of planes and volumes, which only the host has.
#pragma once
#include "ops/convolution.cuh"

// An input plane and the kernel that it goes under, each by its number within a sample.
RK_SHARED(PlanePair) {
  i64 input, kernel;
};

// Adds to one row of one output plane. That plane's pairs run from its entry in `starts` to the
// next. A plane of two dimensions has a depth of 1.
RK_KERNEL(host, ConvolvePlanes, ints | reals) {
  T *output;
  const T *input, *kernels;
  const i64 *starts;
  const PlanePair *pairs;
  Conv2dAxis depth, rows, columns;
  Divider output_planes;
  i64 input_planes;
  // How many samples add to one output, and how many kernels lie between theirs.
  i64 summed_samples, kernels_per_sample;
  Value<A> alpha;
  // With `dilated`, the strides lie between the kernel's positions instead of the output's.
  bool full, dilated, flipped;

  RK_FN Conv2dAxis::Terms terms(const Conv2dAxis &axis, i64 position) const {
    if (dilated) return {axis.kernel, 0, 1, position, axis.stride};
    return axis.terms(position, full, flipped);
  }

  // to[i * step] += the sum of weight[n] * from[i * from_step + n * gap].
  template <int N>
  static RK_FN void add_scaled(T *__restrict to, i64 step, const T *from, i64 from_step, i64 gap,
                               const A (&weight)[N], i64 count) {
    for (i64 i = 0; i < count; i++) {
      A sum = to[i * step];
      for (int n = 0; n < N; n++) sum += weight[n] * from[i * from_step + n * gap];
      to[i * step] = sum;
    }
  }

  // Takes kernel positions from `x` on, N at a time, so that the output is stored less often.
  template <int N> RK_FN void gather(T *to, const T *from, const T *kernel, i64 &x) const {
    i64 step = dilated ? 1 : columns.stride, gap = dilated ? columns.stride : 1;
    for (; x + N <= columns.kernel; x += N) {
      A weight[N];
      for (int n = 0; n < N; n++) weight[n] = weight_at(kernel, x + n);
      if (step == 1) add_scaled(to, 1, from + x * gap, 1, gap, weight, columns.output.divisor);
      else add_scaled(to, 1, from + x, step, 1, weight, columns.output.divisor);
    }
  }

  RK_FN A weight_at(const T *kernel, i64 x) const {
    return alpha() * kernel[flipped ? columns.kernel - 1 - x : x];
  }

  RK_OUTLINED void add_row(T *to, const T *from, const T *kernel) const {
    i64 x = 0;
    if (!full) return gather<3>(to, from, kernel, x), gather<1>(to, from, kernel, x);
    for (; x < columns.kernel; x++) {
      A weight[] = {weight_at(kernel, x)};
      if (columns.stride == 1) add_scaled(to + x, 1, from, 1, 0, weight, columns.input);
      else add_scaled(to + x, columns.stride, from, 1, 0, weight, columns.input);
    }
  }

  RK_FN void operator()(i64 item) const {
    T *to = output + item * columns.output.divisor;
    auto down = terms(rows, rows.output.peel(item));
    auto deep = terms(depth, depth.output.peel(item));
    i64 plane = output_planes.peel(item);
    for (i64 sample = item; sample < item + summed_samples; sample++)
      for (i64 p = starts[plane]; p < starts[plane + 1]; p++)
        for (i64 z = 0; z < deep.count; z++) {
          i64 slice = (sample * input_planes + pairs[p].input) * depth.input + deep.at +
                      z * deep.input_step;
          i64 kernel_slice = (sample * kernels_per_sample + pairs[p].kernel) * depth.kernel +
                             deep.first + z * deep.kernel_step;
          for (i64 y = 0; y < down.count; y++) {
            i64 row = slice * rows.input + down.at + y * down.input_step;
            i64 kernel_row = kernel_slice * rows.kernel + down.first + y * down.kernel_step;
            add_row(to, input + row * columns.input, kernels + kernel_row * columns.kernel);
          }
        }
  }
};
