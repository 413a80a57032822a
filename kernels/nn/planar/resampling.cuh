// Padding and upsampling. A backward pass gathers from the outputs that depend on each input.
#pragma once
#include "nn/planar/planes.cuh"

RK_CONSTANT(RESAMPLE_PLANES, 8); // Planes for each thread of a backward pass.
using ResampleCoord = ThreadCoord<RESAMPLE_PLANES>;

RK_CONSTANT(REMAP_REFLECT, 0);
RK_CONSTANT(REMAP_REPLICATE, 1);
RK_CONSTANT(REMAP_NEAREST, 2);

// The outputs that are copies of one input, along one axis: a contiguous run, and up to two
// reflections, which are -1 if absent.
struct Copies {
  Span run;
  i32 count, left = -1, right = -1;
  RK_FN i32 operator[](i32 j) const {
    return j < run.count ? run.first + j : j == run.count && left >= 0 ? left : right;
  }
};

// Maps each output to the one input that it copies: padding, or nearest-neighbour upsampling.
RK_SHARED(Remap) {
  i32 kind;
  i32 pad_before[3];
  Divider scale;

  RK_FN i32 source_index(int axis, i32 o, i32 inputs) const {
    if (kind == REMAP_NEAREST) return divide32(o, scale);
    i64 i = i64(o) - pad_before[axis], last = inputs - 1;
    return kind == REMAP_REPLICATE ? clamped<i64>(i, 0, last)
           : i < 0                 ? -i
           : i > last              ? 2 * last - i
                                   : i;
  }

  // The inverse of `source_index`, for padding only.
  RK_FN Copies copies(int axis, i32 i, i32 inputs, i32 outputs) const {
    i64 pad = pad_before[axis], last = inputs - 1;
    if (kind == REMAP_REPLICATE) {
      Span run =
          Span::between<i64>(i == 0 ? 0 : i + pad, i == last ? outputs : i + pad + 1, outputs);
      return {run, run.count};
    }
    auto if_inside = [&](bool exists, i64 o) {
      return exists && u64(o) < u64(outputs) ? i32(o) : -1;
    };
    i32 direct = if_inside(true, i + pad), left = if_inside(i > 0, pad - i),
        right = if_inside(i < last, 2 * last - i + pad);
    return {{direct, direct >= 0}, (direct >= 0) + (left >= 0) + (right >= 0), left, right};
  }
};

RK_KERNEL(each, RemapForward, Short | Int | Long) {
  PlaneMap map;
  Remap remap;
  i32 planes_per_thread;
  RK_FN void operator()(i64 item) const {
    PlaneLoop loop(map, planes_per_thread, item);
    Point source = loop.point.map(
        [&](int a, i32 o) { return remap.source_index(a, o, map.source.extent(a)); });
    loop.for_each_plane<T, 8>(map.source.offset(source), [](const T *input) { return *input; });
  }
};

RK_KERNEL(each, PadBackward, floats) {
  PlaneMap map;
  Remap remap;
  RK_FN void operator()(i64 item) const {
    ResampleCoord coord(map, item);
    auto copies = [&](int a, i32 i) {
      return remap.copies(a, i, map.target.extent(a), map.source.extent(a));
    };
    store_weighted_sum<T>(SingleThread(), map, coord, coord.point.map(copies), UnitWeight(),
                          NoEpilogue());
  }
};

// The two inputs around a position on an axis, which is `fraction` of the way from `low` to `high`.
template <class A> struct Neighbours {
  i32 low, high;
  A fraction;
  // An input of weight 0 is left out, so that an infinity or NaN in it does not spread.
  RK_FN A lerp(A at_low, A at_high) const {
    return fraction == 0 ? at_low : (1 - fraction) * at_low + fraction * at_high;
  }
};

// One axis of a linear interpolation with aligned corners: the first and last outputs lie on the
// first and last inputs. Positions are whole numbers of ticks, so an output that lies on an input
// does so exactly.
RK_SHARED(LinearAxis) {
  // The ticks between neighbouring inputs, and between neighbouring outputs. Both are at least 1.
  Divider input_spacing, output_spacing;
  Scalar tick; // The reciprocal of `input_spacing`.
  u64 pitch;   // Inputs for each output, in units of 2^-32 and rounded up.
  i32 inputs, outputs;

  template <class A> RK_FN Neighbours<A> neighbours(i32 o) const {
    i32 low = u32(o) * pitch >> 32, past_low = ticks_past(low, o);
    // The estimate may be one too high.
    if (past_low < 0) low--, past_low += i32(input_spacing.divisor);
    return {low, low + (past_low > 0), A(past_low) * tick.as<A>()};
  }

  // The outputs in which an input has a nonzero weight: those strictly between its neighbours.
  RK_FN Span outputs_using(i32 i) const {
    if (inputs == 1) return {0, outputs};
    i64 spacing = input_spacing.divisor;
    i64 first = i == 0 ? 0 : output_spacing.divide((i - 1) * spacing) + 1;
    return Span::between(first, output_spacing.divide((i + 1) * spacing - 1) + 1, outputs);
  }

  // The weight of an input in one of those outputs.
  template <class A> RK_FN A weight(i32 i, i32 o) const {
    return 1 - fabs(A(ticks_past(i, o))) * tick.as<A>();
  }

  // How far an output lies past an input near it. That fits in 32 bits, though the positions wrap.
  RK_FN i32 ticks_past(i32 i, i32 o) const {
    return u32(o) * u32(inputs - 1) - u32(i) * u32(input_spacing.divisor);
  }
};

RK_KERNEL(each, Interpolate, floats) {
  PlaneMap map;
  LinearAxis axis[3];
  i32 planes_per_thread;
  RK_FN void operator()(i64 item) const {
    PlaneLoop loop(map, planes_per_thread, item);
    auto at = loop.point.map([&](int a, i32 o) { return axis[a].template neighbours<A>(o); });
    i32 right = at[2].high - at[2].low, down = (at[1].high - at[1].low) * map.source.extent(2);
    auto in_row = [&](const T *low) { return at[2].lerp(low[0], low[right]); };
    auto in_slice = [&](const T *low) { return at[1].lerp(in_row(low), in_row(low + down)); };
    i64 first = map.source.offset({{at[0].low, at[1].low, at[2].low}}),
        behind = map.source.offset({{1, 0, 0}});
    loop.prefetch<T>(first + down);
    if (at[0].fraction == 0) loop.for_each_plane<T, 4>(first, in_slice);
    else
      loop.for_each_plane<T, 1>(
          first, [&](const T *low) { return at[0].lerp(in_slice(low), in_slice(low + behind)); });
  }
};

template <class T, class Team>
RK_FN void interpolate_backward(Team team, const PlaneMap &map, const LinearAxis *axis, i64 item) {
  using A = math_t<T>;
  ResampleCoord coord(map, item);
  auto weight = [&](Point output) {
    return output.map([&](int a, i32 o) { return axis[a].weight<A>(coord.point[a], o); }).product();
  };
  store_weighted_sum<T>(team, map, coord,
                        coord.point.map([&](int a, i32 i) { return axis[a].outputs_using(i); }),
                        weight, NoEpilogue());
}

RK_KERNEL(each, InterpolateBackward, floats) {
  PlaneMap map;
  LinearAxis axis[3];
  RK_FN void operator()(i64 item) const {
    interpolate_backward<T>(SingleThread(), map, axis, item);
  }
};

// For large scale factors, where each input contributes to many outputs.
RK_KERNEL(team, WideInterpolateBackward, floats) {
  PlaneMap map;
  LinearAxis axis[3];
  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    interpolate_backward<T>(team, map, axis, item);
  }
};
