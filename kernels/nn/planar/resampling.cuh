// Padding and upsampling. A backward pass gathers from the outputs that each input went to.
#pragma once
#include "nn/planar/planes.cuh"

RK_CONSTANT(RESAMPLE_LANES, 8);
using ResampleSpot = Spot<RESAMPLE_LANES>;

RK_CONSTANT(PICK_REFLECT, 0);
RK_CONSTANT(PICK_REPLICATE, 1);
RK_CONSTANT(PICK_NEAREST, 2);

// The outputs that copy an input, along one axis: a run of them, and up to two mirror images.
struct Copies {
  Span run;
  i32 count, left = -1, right = -1;
  RK_FN i32 operator[](i32 j) const {
    return j < run.count ? run.first + j : j == run.count && left >= 0 ? left : right;
  }
};

// A layer whose every output is a copy of one input.
RK_SHARED(Picking) {
  i32 kind;
  i32 pad_before[3];
  Divider scale;

  RK_FN i32 original(int axis, i32 o, i32 inputs) const {
    if (kind == PICK_NEAREST) return divided(o, scale);
    i64 i = i64(o) - pad_before[axis], last = inputs - 1;
    return kind == PICK_REPLICATE ? clamped<i64>(i, 0, last)
           : i < 0                ? -i
           : i > last             ? 2 * last - i
                                  : i;
  }

  // For padding only.
  RK_FN Copies copies(int axis, i32 i, i32 inputs, i32 outputs) const {
    i64 pad = pad_before[axis], last = inputs - 1;
    if (kind == PICK_REPLICATE) {
      Span run =
          Span::between<i64>(i == 0 ? 0 : i + pad, i == last ? outputs : i + pad + 1, outputs);
      return {run, run.count};
    }
    auto image = [&](bool exists, i64 o) { return exists && u64(o) < u64(outputs) ? i32(o) : -1; };
    i32 own = image(true, i + pad), left = image(i > 0, pad - i),
        right = image(i < last, 2 * last - i + pad);
    return {{own, own >= 0}, (own >= 0) + (left >= 0) + (right >= 0), left, right};
  }
};

RK_KERNEL(each, PickInput, Short | Int | Long) {
  PlaneMap map;
  Picking picking;
  i32 run_length;
  RK_FN void operator()(i64 item) const {
    Run run(map, run_length, item);
    Point original =
        run.point.map([&](int a, i32 o) { return picking.original(a, o, map.source.extent(a)); });
    run.go<T, 8>(map.source.offset(original), [](const T *input) { return *input; });
  }
};

RK_KERNEL(each, PadGradient, floats) {
  PlaneMap map;
  Picking picking;
  RK_FN void operator()(i64 item) const {
    ResampleSpot spot(map, item);
    auto copies = [&](int a, i32 i) {
      return picking.copies(a, i, map.target.extent(a), map.source.extent(a));
    };
    put_sum<T>(Solo(), map, spot, spot.point.map(copies), Evenly(), Unchanged());
  }
};

// A place on an axis, `fraction` of the way from `low` to `high`.
template <class A> struct Between {
  i32 low, high;
  A fraction;
  // An element with no weight has no effect, even if it is not finite.
  RK_FN A blend(A at_low, A at_high) const {
    return fraction == 0 ? at_low : (1 - fraction) * at_low + fraction * at_high;
  }
  RK_FN A weight_of(i32 i) const { return i == low ? 1 - fraction : i == high ? fraction : 0; }
};

// One axis of a linear interpolation, whose first and last outputs lie on the first and last
// inputs.
RK_SHARED(LinearAxis) {
  // Inputs for each output, and the reverse.
  Scalar pitch, density;
  i32 inputs, outputs;

  template <class A> RK_FN Between<A> place(i32 o) const {
    A position = pitch.as<A>() * A(o);
    i32 low = lesser<u32>(position, inputs - 1);
    return low == inputs - 1 ? Between<A>{low, low, 0}
                             : Between<A>{low, low + 1, position - A(low)};
  }

  // The outputs to which an input has some weight. Rounding decides those at the ends, so each
  // guess is corrected.
  template <class A> RK_FN Span users(i32 i) const {
    if (inputs == 1) return {0, outputs};
    auto first_where = [&](i32 near, auto holds) {
      i32 o = lesser<u32>(lesser(A(greater(near, 0)) * density.as<A>() + 1, A(outputs)), outputs);
      while (o > 0 && holds(place<A>(o - 1))) o--;
      while (o < outputs && !holds(place<A>(o))) o++;
      return o;
    };
    i32 first = first_where(i - 1, [=](Between<A> at) { return at.low + (at.fraction > 0) >= i; });
    return {first, first_where(i + 1, [=](Between<A> at) { return at.low > i; }) - first};
  }
};

RK_KERNEL(each, Interpolate, floats) {
  PlaneMap map;
  LinearAxis axis[3];
  i32 run_length;
  RK_FN void operator()(i64 item) const {
    Run run(map, run_length, item);
    auto at = run.point.map([&](int a, i32 o) { return axis[a].template place<A>(o); });
    i32 right = at[2].high - at[2].low, down = (at[1].high - at[1].low) * map.source.extent(2);
    auto in_row = [&](const T *low) { return at[2].blend(low[0], low[right]); };
    auto in_slice = [&](const T *low) { return at[1].blend(in_row(low), in_row(low + down)); };
    i64 first = map.source.offset({{at[0].low, at[1].low, at[2].low}}),
        behind = map.source.offset({{1, 0, 0}});
    run.prefetch<T>(first + down);
    if (at[0].fraction == 0) run.go<T, 4>(first, in_slice);
    else
      run.go<T, 1>(
          first, [&](const T *low) { return at[0].blend(in_slice(low), in_slice(low + behind)); });
  }
};

template <class T, class Team>
RK_FN void put_shares(Team team, const PlaneMap &map, const LinearAxis *axis, i64 item) {
  using A = math_t<T>;
  ResampleSpot spot(map, item);
  auto weight = [&](Point output) {
    return output.map([&](int a, i32 o) { return axis[a].place<A>(o).weight_of(spot.point[a]); })
        .product();
  };
  put_sum<T>(team, map, spot, spot.point.map([&](int a, i32 i) { return axis[a].users<A>(i); }),
             weight, Unchanged());
}

RK_KERNEL(each, InterpolateGradient, floats) {
  PlaneMap map;
  LinearAxis axis[3];
  RK_FN void operator()(i64 item) const { put_shares<T>(Solo(), map, axis, item); }
};

// For inputs that each went to many outputs.
RK_KERNEL(team, WideInterpolateGradient, floats) {
  PlaneMap map;
  LinearAxis axis[3];
  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    put_shares<T>(team, map, axis, item);
  }
};
