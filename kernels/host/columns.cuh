// im2col and col2im for the host, which copies runs along the last axis where a GPU's threads each
// take one position. The layout is that of nn/convolution/columns.cuh.
#pragma once
#include "nn/convolution/sliding.cuh"

// The output positions along one axis whose input, under one kernel position, is not padding.
struct UnpaddedRun {
  i64 begin, end;
  i64 offset; // Output position p reads the input at p * stride + offset.

  RK_FN UnpaddedRun(const ConvolutionAxis &axis, i64 in_kernel)
      : offset(in_kernel * axis.dilation - axis.pad) {
    auto first_at_or_past = [&](i64 input) {
      i64 steps = greater<i64>(input - offset, 0) + axis.stride.divisor - 1;
      axis.stride.peel(steps);
      return lesser(steps, axis.output.divisor);
    };
    begin = first_at_or_past(0), end = first_at_or_past(axis.input.divisor);
  }
};

// Calls visit(output position, input position, count) for each run of one kernel position that lies
// between two output positions and outside the padding. Inputs are `x.stride` apart.
template <class Visit>
RK_FN void for_unpadded_runs(const SlidingKernel &sliding, i64 in_kernel, i64 first, i64 last,
                              Visit visit) {
  const auto &[z, y, x, input, output, kernel] = sliding;
  const UnpaddedRun across(x, x.kernel.peel(in_kernel)), down(y, y.kernel.peel(in_kernel));
  const UnpaddedRun deep(z, in_kernel);
  for (i64 i = deep.begin; i < deep.end; i++) {
    i64 slice = (i * z.stride.divisor + deep.offset) * y.input.divisor;
    for (i64 j = down.begin; j < down.end; j++) {
      i64 row = (i * y.output.divisor + j) * x.output.divisor;
      i64 begin = greater(across.begin, first - row), end = lesser(across.end, last - row);
      i64 input_row = (slice + j * y.stride.divisor + down.offset) * x.input.divisor;
      if (begin < end)
        visit(row + begin, input_row + begin * x.stride.divisor + across.offset, end - begin);
    }
  }
}

// Calls step(i, i * stride) for i below `count`. Runs are often short, so those of unit stride go
// in whole vectors that need no set-up.
template <class T, class Step> RK_FN void along_run(i64 count, i64 stride, Step step) {
  constexpr int VECTOR = 16 / sizeof(T);
  i64 i = 0;
  for (; stride == 1 && i + VECTOR <= count; i += VECTOR)
#pragma GCC ivdep
    for (int j = 0; j < VECTOR; j++) step(i + j, i + j);
  for (; i < count; i++) step(i, i * stride);
}

// One row of one sample's columns. Items go by sample first, as the columns lie in memory. There
// are `width` columns, from `first_position` on.
RK_KERNEL(host, UnfoldRow, reals) {
  T *columns;
  const T *input;
  SlidingKernel sliding;
  Divider samples;
  i64 channels, first_position, width, sample_stride, row_stride;

  RK_FN void operator()(i64 item) const {
    i64 sample = samples.peel(item), channel = item, in_kernel = sliding.kernel.peel(channel);
    const T *plane = input + (sample * channels + channel) * sliding.input.divisor;
    T *to = columns + sample * sample_stride + item * row_stride;
    i64 filled = 0;
    for_unpadded_runs(sliding, in_kernel, first_position, first_position + width,
                      [&](i64 position, i64 in_input, i64 count) {
                        for (; filled < position - first_position; filled++) to[filled] = 0;
                        along_run<T>(count, sliding.x.stride.divisor,
                                     [&](i64 i, i64 k) { to[filled + i] = plane[in_input + k]; });
                        filled += count;
                      });
    for (; filled < width; filled++) to[filled] = 0;
  }
};

// One plane of the input: the sum of its copies in the columns, and of its channel's bias if there
// is one.
RK_KERNEL(host, FoldPlane, reals) {
  T *input;
  const T *columns, *bias;
  SlidingKernel sliding;
  Divider samples;
  i64 input_stride, sample_stride, row_stride;

  RK_FN void operator()(i64 channel) const {
    i64 sample = samples.peel(channel);
    T *plane = input + sample * input_stride + channel * sliding.input.divisor;
    std::fill_n(plane, sliding.input.divisor, bias ? bias[channel] : 0);
    const T *row = columns + sample * sample_stride + channel * sliding.kernel.divisor * row_stride;
    for (i64 in_kernel = 0; in_kernel < sliding.kernel.divisor; in_kernel++, row += row_stride)
      for_unpadded_runs(sliding, in_kernel, 0, sliding.output.divisor,
                        [&](i64 position, i64 in_input, i64 count) {
                          along_run<T>(count, sliding.x.stride.divisor, [&](i64 i, i64 k) {
                            plane[in_input + k] += row[position + i];
                          });
                        });
  }
};
