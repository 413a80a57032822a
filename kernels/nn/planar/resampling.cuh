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
  RK_FN A weight_of(i32 i) const { return i == low ? 1 - fraction : i == high ? fraction : 0; }
};

// One axis of a linear interpolation with aligned corners: the first and last outputs lie on the
// first and last inputs.
RK_SHARED(LinearAxis) {
  // The distance between outputs, measured in inputs, and its reciprocal.
  Scalar scale, inverse_scale;
  i32 inputs, outputs;

  template <class A> RK_FN Neighbours<A> neighbours(i32 o) const {
    A position = scale.as<A>() * A(o);
    i32 low = lesser<u32>(position, inputs - 1);
    return low == inputs - 1 ? Neighbours<A>{low, low, 0}
                             : Neighbours<A>{low, low + 1, position - A(low)};
  }

  // The outputs in which an input has a nonzero weight. Each end is estimated, then corrected
  // against `neighbours`, so that it rounds exactly as the forward pass did.
  template <class A> RK_FN Span outputs_using(i32 i) const {
    if (inputs == 1) return {0, outputs};
    auto first_where = [&](i32 estimate, auto holds) {
      i32 o = lesser<u32>(lesser(A(greater(estimate, 0)) * inverse_scale.as<A>() + 1, A(outputs)),
                          outputs);
      while (o > 0 && holds(neighbours<A>(o - 1))) o--;
      while (o < outputs && !holds(neighbours<A>(o))) o++;
      return o;
    };
    i32 first =
        first_where(i - 1, [=](Neighbours<A> at) { return at.low + (at.fraction > 0) >= i; });
    return {first, first_where(i + 1, [=](Neighbours<A> at) { return at.low > i; }) - first};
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
    return output
        .map([&](int a, i32 o) { return axis[a].neighbours<A>(o).weight_of(coord.point[a]); })
        .product();
  };
  store_weighted_sum<T>(team, map, coord,
                        coord.point.map([&](int a, i32 i) { return axis[a].outputs_using<A>(i); }),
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
