// Where the windows of a pooling layer lie, and how its indices name an element of one.
#pragma once
#include "nn/planar/planes.cuh"

// Windows are a fixed stride apart, or divide the input as evenly as they can, or are placed by a
// random sample.
RK_CONSTANT(POOL_SLIDING, 0);
RK_CONSTANT(POOL_ADAPTIVE, 1);
RK_CONSTANT(POOL_FRACTIONAL, 2);

// Of `parts` parts of `whole`, the elements that part number `part` touches.
RK_FN Span even_share(i32 part, const Divider &parts, i32 whole) {
  i32 first = parts.divide(i64(part) * whole);
  return {first, i32(parts.divide(i64(part + 1) * whole - 1)) + 1 - first};
}

RK_SHARED(PoolAxis) {
  Divider input, output, stride, dilation;
  // For fractional windows: the greatest start, and the number of gaps between windows. Neither is
  // below 1.
  Divider slack, gaps;
  i32 size, pad;
  // What a step within the window adds to a relative index.
  i32 index_step;

  RK_FN i32 inputs() const { return input.divisor; }
  RK_FN i32 outputs() const { return output.divisor; }
  RK_FN i32 start(i32 o) const { return o * i32(stride.divisor) - pad; }

  RK_FN Span sliding(i32 o) const {
    i32 first = start(o), step = dilation.divisor;
    i32 skipped = divided_up(-first, dilation),
        end = lesser(size, divided_up(inputs() - first, dilation));
    return {first + skipped * step, greater(end - skipped, 0), step};
  }
  RK_FN Span sliding_over(i32 i) const {
    i32 first = divided_up(i + pad - (size - 1) * i32(dilation.divisor), stride);
    return {first, greater(lesser(divided(i + pad, stride) + 1, outputs()) - first, 0)};
  }

  // Whatever the sample, a window starts within 1 of its evenly spaced place. The backward pass,
  // which has no samples, relies on that.
  template <class A> RK_FN Span fractional(i32 o, A sample) const {
    i32 last = inputs() - size, even = gaps.divide(i64(o) * last);
    if (o == outputs() - 1) return {last, size};
    A pitch = A(last) / A(outputs() - 1);
    i64 first = convert<i64>(trunc((o + sample) * pitch) - trunc(sample * pitch));
    return {i32(clamped<i64>(first, greater(even - 1, 0), lesser(even + 1, last))), size};
  }
  RK_FN Span fractional_over(i32 i) const {
    if (outputs() == 1) return {0, 1};
    auto first_from = [&](i64 place) {
      return place > 0 ? slack.divide(place * gaps.divisor - 1) + 1 : 0;
    };
    return Span::between(first_from(i - size), first_from(i64(i) + 2), outputs());
  }
};

RK_SHARED(PoolWindows) {
  PoolAxis axis[3];
  i32 kind;
  // Whether an index counts steps within the window, and not elements of the plane.
  bool relative;
  // Whether a sum becomes a mean, and whether that counts the padding.
  bool mean, count_padding;

  // The inputs of an output, for any kind but fractional.
  RK_FN PerAxis<Span> window(Point output) const {
    if (kind == POOL_SLIDING) return output.map([&](int a, i32 o) { return axis[a].sliding(o); });
    return output.map(
        [&](int a, i32 o) { return even_share(o, axis[a].output, axis[a].inputs()); });
  }

  // The outputs whose windows may hold an input. They all do, unless the windows are dilated or
  // fractional.
  RK_FN PerAxis<Span> over(Point input) const {
    if (kind == POOL_SLIDING)
      return input.map([&](int a, i32 i) { return axis[a].sliding_over(i); });
    if (kind == POOL_FRACTIONAL)
      return input.map([&](int a, i32 i) { return axis[a].fractional_over(i); });
    return input.map([&](int a, i32 i) { return even_share(i, axis[a].input, axis[a].outputs()); });
  }

  // What the sum of an output's window is divided by.
  template <class A> RK_FN A divisor(Point output) const {
    auto length = [&](int a, i32 o) {
      const PoolAxis &along = axis[a];
      if (kind == POOL_ADAPTIVE) return A(even_share(o, along.output, along.inputs()).count);
      i32 first = along.start(o), margin = count_padding ? along.pad : 0;
      return A(greater(
          lesser(first + along.size, along.inputs() + margin) - greater(first, -margin), 1));
    };
    return output.map(length).product();
  }

  // The relative index of an input in an output's window, or -2, which is no index, if dilation
  // steps over it.
  RK_FN i32 relative_index(Point output, Point input) const {
    i32 index = 0;
    bool met = true;
    RK_UNROLL
    for (int a = 0; a < 3; a++) {
      i32 distance = input[a] - axis[a].start(output[a]),
          steps = divided(distance, axis[a].dilation);
      met &= steps * i32(axis[a].dilation.divisor) == distance;
      index += steps * axis[a].index_step;
    }
    return met ? index : -2;
  }
};
