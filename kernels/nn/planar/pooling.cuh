// Max, average and LP pooling, and subsampling. A backward pass gathers from the windows over each
// input. A `Wide` kernel gives each window to a team.
#pragma once
#include "core/fault.cuh"
#include "nn/planar/windows.cuh"

RK_CONSTANT(POOL_LANES, 4);
using PoolSpot = Spot<POOL_LANES>;

// The first of the greatest elements. A NaN wins only where there is nothing else.
template <class A, class Offset = i64> struct Champion {
  A value;
  Offset at;
  RK_FN bool loses_to(A x) const { return !(x <= value) & !is_nan(x); }
  RK_FN void meet(A x, Offset its) {
    bool better = loses_to(x);
    value = better ? x : value, at = better ? its : at;
  }
  static RK_FN Champion merge(Champion a, Champion b) {
    return a.loses_to(b.value) || (a.value == b.value && b.at < a.at) ? b : a;
  }
};

template <class T, int LANES, class Team>
RK_FN void put_maxima(Team team, const PlaneMap &map, const PoolWindows &windows, i64 *indices,
                       const Spot<LANES> &spot, const PerAxis<Span> &box) {
  using A = math_t<T>;
  auto from = spot.starts((const T *)map.from, map.source);
  // Ceil mode and dilation can leave a window with no element. It gives the least finite value, and
  // the index -1.
  bool empty = !box[0].count | !box[1].count | !box[2].count;
  A least = sizeof(A) == 8 ? A(-0x1.fffffffffffffp1023) : A(-0x1.fffffep127f);
  i64 corner = map.source.offset({{box[0].first, box[1].first, box[2].first}});
  Champion<A> best[LANES];
  RK_UNROLL
  for (auto &own : best) own = {empty ? least : not_a_number<A>(), empty ? -1 : corner};
  walk(team, box, [&](Point point) {
    i64 at = map.source.offset(point);
    RK_UNROLL
    for (int p = 0; p < LANES; p++) best[p].meet(from[p][at], at);
  });
  RK_UNROLL
  for (auto &own : best)
    own = team.reduce(own, [](auto a, auto b) { return Champion<A>::merge(a, b); });
  if (team.lane != 0) return;
  if (windows.relative) {
    RK_UNROLL
    for (auto &own : best)
      own.at = empty ? 0 : windows.relative_index(spot.point, map.source.point(own.at));
  }
  spot.put((T *)map.to, map.target, [&](int p) { return best[p].value; });
  spot.put(indices, map.target, [&](int p) { return best[p].at; });
}

RK_KERNEL(each, MaxPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  i64 *indices;
  RK_FN void operator()(i64 item) const {
    PoolSpot spot(map, item);
    put_maxima<T>(Solo(), map, windows, indices, spot, windows.window(spot.point));
  }
};

RK_KERNEL(team, WideMaxPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  i64 *indices;
  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    PoolSpot spot(map, item);
    put_maxima<T>(team, map, windows, indices, spot, windows.window(spot.point));
  }
};

// For windows of one slice and up to 3 x 3 elements, none of them empty, in planes of fewer than
// 2^31. A smaller window repeats its last row and column, which changes no maximum.
RK_KERNEL(each, SmallMaxPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  i64 *indices;
  i32 side, run_length;

  template <int SIDE, int TOGETHER> RK_FN void pool(const Run &run, Span rows, Span columns) const {
    i32 width = map.source.extent(2), corner = rows.first * width + columns.first,
        taps[SIDE * SIDE];
    RK_UNROLL
    for (int t = 0; t < SIDE * SIDE; t++) {
      taps[t] = lesser(t / SIDE, rows.count - 1) * width + lesser(t % SIDE, columns.count - 1);
    }
    auto read = [&](const T *window) {
      Champion<A, i32> best = {window[0], 0};
      RK_UNROLL
      for (int t = 1; t < SIDE * SIDE; t++) best.meet(window[taps[t]], taps[t]);
      return best;
    };
    run.go<T, TOGETHER>(corner, read, [&](i64 place, Champion<A, i32> best) {
      ((T *)map.to)[place] = best.value;
      indices[place] = u32(corner + best.at);
    });
  }

  RK_FN void operator()(i64 item) const {
    Run run(map, run_length, item);
    auto span = [&](int a) {
      const PoolAxis &axis = windows.axis[a];
      return Span::between(axis.start(run.point[a]), axis.start(run.point[a]) + axis.size,
                           axis.inputs());
    };
    side <= 2 ? pool<2, 4>(run, span(1), span(2)) : pool<3, 2>(run, span(1), span(2));
  }
};

// Each plane has its own windows, from `rank` samples, the first of which is the innermost axis's.
RK_KERNEL(each, FractionalMaxPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  i64 *indices;
  const T *samples;
  i32 rank;
  RK_FN void operator()(i64 item) const {
    Spot<1> spot(map, item);
    auto window = [&](int a, i32 o) {
      return 2 - a < rank ? windows.axis[a].fractional(o, A(samples[spot.plane * rank + 2 - a]))
                          : Span{0, 1};
    };
    put_maxima<T>(Solo(), map, windows, indices, spot, spot.point.map(window));
  }
};

RK_KERNEL(each, MaxPoolGradient, floats) {
  PlaneMap map;
  PoolWindows windows;
  const i64 *indices;
  i64 index_bound;
  Fault fault;
  RK_FN void operator()(i64 item) const {
    PoolSpot spot(map, item);
    auto from = spot.starts((const T *)map.from, map.source);
    auto chosen = spot.starts(indices, map.source);
    A sum[POOL_LANES] = {};
    // One past the greatest index, as an unsigned number: so any negative one but -1 is out of
    // range.
    u64 end = 0;
    walk(Solo(), windows.over(spot.point), [&](Point output) {
      i64 at = map.source.offset(output);
      i64 own = windows.relative ? windows.relative_index(output, spot.point) : spot.offset;
      RK_UNROLL
      for (int p = 0; p < POOL_LANES; p++) {
        i64 index = chosen[p][at];
        A gradient = from[p][at];
        sum[p] += index == own ? gradient : 0;
        end = greater(end, u64(index) + 1);
      }
    });
    if (end > 0) fault.within(end - 1, index_bound);
    spot.put((T *)map.to, map.target, [&](int p) { return sum[p]; });
  }
};

template <class T, class Team>
RK_FN void put_means(Team team, const PlaneMap &map, const PoolWindows &windows, i64 item) {
  PoolSpot spot(map, item);
  auto divisor = windows.mean ? windows.divisor<math_t<T>>(spot.point) : 1;
  put_sum<T>(team, map, spot, windows.window(spot.point), Evenly(),
             [=](i64, auto sum) { return sum / divisor; });
}

RK_KERNEL(each, AveragePool, floats) {
  PlaneMap map;
  PoolWindows windows;
  RK_FN void operator()(i64 item) const { put_means<T>(Solo(), map, windows, item); }
};

RK_KERNEL(team, WideAveragePool, floats) {
  PlaneMap map;
  PoolWindows windows;
  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    put_means<T>(team, map, windows, item);
  }
};

RK_KERNEL(each, AveragePoolGradient, floats) {
  PlaneMap map;
  PoolWindows windows;
  RK_FN void operator()(i64 item) const {
    PoolSpot spot(map, item);
    auto share = [&](Point output) { return 1 / windows.divisor<A>(output); };
    put_sum<T>(Solo(), map, spot, windows.over(spot.point), share, Unchanged());
  }
};

template <class A> RK_FN A raised(A x, A power) {
  return power == 1 ? x : power == 2 ? x * x : power == A(0.5) ? sqrt(x) : pow(x, power);
}

RK_KERNEL(each, PowerPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  Value<A> power;
  RK_FN void operator()(i64 item) const {
    Spot<1> spot(map, item);
    const T *from = spot.starts((const T *)map.from, map.source)[0];
    A sum = 0;
    walk(Solo(), windows.window(spot.point),
         [&](Point point) { sum += raised<A>(from[map.source.offset(point)], power()); });
    spot.put((T *)map.to, map.target, [&](int) { return raised(sum, 1 / power()); });
  }
};

RK_KERNEL(each, PowerPoolGradient, floats) {
  PlaneMap map;
  PoolWindows windows;
  const T *input, *output;
  Value<A> power;
  RK_FN void operator()(i64 item) const {
    Spot<1> spot(map, item);
    const T *from = spot.starts((const T *)map.from, map.source)[0],
            *norms = spot.starts(output, map.source)[0];
    A x = input[item], sum = 0;
    walk(Solo(), windows.over(spot.point), [&](Point point) {
      i64 at = map.source.offset(point);
      A norm = norms[at], gradient = from[at];
      if (norm != 0) sum += gradient * raised(x / norm, power() - 1);
    });
    spot.put((T *)map.to, map.target, [&](int) { return sum; });
  }
};

// A window's sum, times its channel's weight, plus its bias. The backward pass sums over windows,
// and has no bias.
RK_KERNEL(each, Subsample, floats) {
  PlaneMap map;
  PoolWindows windows;
  Divider channels;
  const T *weight, *bias;
  RK_FN void operator()(i64 item) const {
    PoolSpot spot(map, item);
    auto box = bias ? windows.window(spot.point) : windows.over(spot.point);
    put_sum<T>(Solo(), map, spot, box, Evenly(), [&](i64 plane, A sum) {
      i64 channel = channels.peel(plane);
      return A(weight[channel]) * sum + (bias ? A(bias[channel]) : 0);
    });
  }
};
