// Where the windows of a pooling layer lie, and how its indices name an element of one.
#pragma once
#include "nn/planar/planes.cuh"

// Sliding windows are a fixed stride apart. Adaptive ones divide the input as evenly as possible.
// Fractional ones are placed by a random sample.
RK_CONSTANT(POOL_SLIDING, 0);
RK_CONSTANT(POOL_ADAPTIVE, 1);
RK_CONSTANT(POOL_FRACTIONAL, 2);

// The elements that part number `part` overlaps, when `whole` elements are cut into `parts` equal
// parts.
RK_FN Span adaptive_span(i32 part, const Divider &parts, i32 whole) {
  i32 first = parts.divide(i64(part) * whole);
  return {first, i32(parts.divide(i64(part + 1) * whole - 1)) + 1 - first};
}

RK_SHARED(PoolAxis) {
  Divider input, output, stride, dilation;
  // For fractional windows: the start of the last one, and the number of windows less 1. Both are
  // at least 1.
  Divider last_start, intervals;
  i32 size, pad;
  // What a step within the window adds to a relative index.
  i32 index_step;

  RK_FN i32 inputs() const { return input.divisor; }
  RK_FN i32 outputs() const { return output.divisor; }
  RK_FN i32 start(i32 o) const { return o * i32(stride.divisor) - pad; }

  // The inputs in output o's window. The `_covering` functions give the outputs for an input i.
  RK_FN Span sliding(i32 o) const {
    i32 first = start(o), step = dilation.divisor;
    i32 skipped = divide32_up(-first, dilation),
        end = lesser(size, divide32_up(inputs() - first, dilation));
    return {first + skipped * step, greater(end - skipped, 0), step};
  }
  RK_FN Span sliding_covering(i32 i) const {
    i32 first = divide32_up(i + pad - (size - 1) * i32(dilation.divisor), stride);
    return {first, greater(lesser(divide32(i + pad, stride) + 1, outputs()) - first, 0)};
  }

  // For any sample, a window starts within 1 of its evenly spaced position. The backward pass,
  // which is given no samples, relies on that.
  template <class A> RK_FN Span fractional(i32 o, A sample) const {
    i32 last = inputs() - size, even = intervals.divide(i64(o) * last);
    if (o == outputs() - 1) return {last, size};
    A pitch = A(last) / A(outputs() - 1);
    i64 first = convert<i64>(trunc((o + sample) * pitch) - trunc(sample * pitch));
    return {i32(clamped<i64>(first, greater(even - 1, 0), lesser(even + 1, last))), size};
  }
  RK_FN Span fractional_covering(i32 i) const {
    if (outputs() == 1) return {0, 1};
    auto first_from = [&](i64 position) {
      return position > 0 ? last_start.divide(position * intervals.divisor - 1) + 1 : 0;
    };
    return Span::between(first_from(i - size), first_from(i64(i) + 2), outputs());
  }
};

RK_SHARED(PoolWindows) {
  PoolAxis axis[3];
  i32 kind;
  // Whether an index is an offset within the window, rather than within the plane.
  bool relative;
  // What is added to an index. It is 0 for relative ones in every profile.
  i32 index_base;
  // Whether to divide a sum by the window's size, and whether that size includes padding.
  bool mean, count_padding;

  // The inputs of an output, for any kind but fractional.
  RK_FN PerAxis<Span> window(Point output) const {
    if (kind == POOL_SLIDING) return output.map([&](int a, i32 o) { return axis[a].sliding(o); });
    return output.map(
        [&](int a, i32 o) { return adaptive_span(o, axis[a].output, axis[a].inputs()); });
  }

  // The outputs whose windows cover an input. For dilated and fractional windows it is a superset.
  RK_FN PerAxis<Span> covering(Point input) const {
    if (kind == POOL_SLIDING)
      return input.map([&](int a, i32 i) { return axis[a].sliding_covering(i); });
    if (kind == POOL_FRACTIONAL)
      return input.map([&](int a, i32 i) { return axis[a].fractional_covering(i); });
    return input.map(
        [&](int a, i32 i) { return adaptive_span(i, axis[a].input, axis[a].outputs()); });
  }

  // What the sum of an output's window is divided by.
  template <class A> RK_FN A divisor(Point output) const {
    auto length = [&](int a, i32 o) {
      const PoolAxis &along = axis[a];
      if (kind == POOL_ADAPTIVE) return A(adaptive_span(o, along.output, along.inputs()).count);
      i32 first = along.start(o), margin = count_padding ? along.pad : 0;
      return A(greater(
          lesser(first + along.size, along.inputs() + margin) - greater(first, -margin), 1));
    };
    return output.map(length).product();
  }

  // The relative index of an input in an output's window. If dilation skips the input it is -2,
  // which matches no stored index.
  RK_FN i32 relative_index(Point output, Point input) const {
    i32 index = 0;
    bool on_grid = true;
    RK_UNROLL
    for (int a = 0; a < 3; a++) {
      i32 distance = input[a] - axis[a].start(output[a]),
          steps = divide32(distance, axis[a].dilation);
      on_grid &= steps * i32(axis[a].dilation.divisor) == distance;
      index += steps * axis[a].index_step;
    }
    return on_grid ? index : -2;
  }

  // The offset in its plane of the input that a relative index names, or -1 if it names none.
  RK_FN i64 absolute_index(const PlaneShape &plane, Point output, u32 index) const {
    Point input;
    RK_UNROLL
    for (int a = 2; a >= 0; a--) {
      const PoolAxis &along = axis[a];
      u32 steps = along.index_step ? index / along.index_step : 0;
      index -= steps * along.index_step;
      if (steps >= u32(along.size)) return -1;
      input.of[a] = along.start(output[a]) + i32(steps * along.dilation.divisor);
      if (u32(input[a]) >= u32(along.inputs())) return -1;
    }
    return plane.offset(input);
  }
};
