// Max, average and LP pooling, and subsampling. No backward pass needs atomics: all but one gather
// from the windows that cover each input. A `Wide` kernel gives each window to a team, not to one
// thread.
#pragma once
#include "core/fault.cuh"
#include "core/peel.cuh"
#include "nn/planar/windows.cuh"

RK_CONSTANT(POOL_PLANES, 4); // Planes for each thread.
using PoolCoord = ThreadCoord<POOL_PLANES>;

// A running maximum and its index. The first of equal maxima wins, and NaN only if all are NaN.
template <class A, class Index = i64> struct Argmax {
  A value;
  Index index;
  RK_FN bool is_beaten_by(A x) const { return !(x <= value) & !is_nan(x); }
  RK_FN void update(A x, Index x_index) {
    bool better = is_beaten_by(x);
#if RK_GPU
    value = better ? x : value, index = better ? x_index : index;
#else
    // The compiler would make that a branch, which the data keeps from being predicted.
    auto bits = bit_cast<bits_t<A>>(value), mask = -bits_t<A>(better);
    value = bit_cast<A>(bits ^ ((bits ^ bit_cast<bits_t<A>>(x)) & mask));
    index ^= (index ^ x_index) & -Index(better);
#endif
  }
  static RK_FN Argmax merge(Argmax a, Argmax b) {
    return a.is_beaten_by(b.value) || (a.value == b.value && b.index < a.index) ? b : a;
  }
};

template <class T, int PLANES, class Team>
RK_FN void max_pool(Team team, const PlaneMap &map, const PoolWindows &windows, i64 *indices,
                     const ThreadCoord<PLANES> &coord, const PerAxis<Span> &box) {
  using A = math_t<T>;
  auto from = coord.plane_pointers((const T *)map.from, map.source);
  // Ceil mode and dilation can leave a window empty. Its maximum is the least finite value, and its
  // index is one below the first.
  bool empty = !box[0].count | !box[1].count | !box[2].count;
  A least = sizeof(A) == 8 ? A(-0x1.fffffffffffffp1023) : A(-0x1.fffffep127f);
  i64 corner = map.source.offset({{box[0].first, box[1].first, box[2].first}});
  Argmax<A> best[PLANES];
  RK_UNROLL
  for (auto &argmax : best) argmax = {empty ? least : not_a_number<A>(), empty ? -1 : corner};
  for_each_point(team, box, [&](Point point) {
    i64 at = map.source.offset(point);
    RK_UNROLL
    for (int p = 0; p < PLANES; p++) best[p].update(from[p][at], at);
  });
  RK_UNROLL
  for (auto &argmax : best)
    argmax = team.reduce(argmax, [](auto a, auto b) { return Argmax<A>::merge(a, b); });
  if (team.lane != 0) return;
  if (windows.relative) {
    RK_UNROLL
    for (auto &argmax : best)
      argmax.index =
          empty ? 0 : windows.relative_index(coord.point, map.source.point(argmax.index));
  }
  coord.store((T *)map.to, map.target, [&](int p) { return best[p].value; });
  coord.store(indices, map.target, [&](int p) { return best[p].index + windows.index_base; });
}

RK_KERNEL(each, MaxPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  i64 *indices;
  RK_FN void operator()(i64 item) const {
    PoolCoord coord(map, item);
    max_pool<T>(SingleThread(), map, windows, indices, coord, windows.window(coord.point));
  }
};

RK_KERNEL(team, WideMaxPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  i64 *indices;
  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    PoolCoord coord(map, item);
    max_pool<T>(team, map, windows, indices, coord, windows.window(coord.point));
  }
};

// For non-empty 2-D windows of up to 3 x 3, in planes of fewer than 2^31 elements. A smaller window
// is filled out by repeating its last row and column, which cannot change the maximum.
RK_KERNEL(each, SmallMaxPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  i64 *indices;
  i32 side, planes_per_thread;

  template <int SIDE, int UNROLL>
  RK_FN void pool(const PlaneLoop &loop, Span rows, Span columns) const {
    i32 width = map.source.extent(2), corner = rows.first * width + columns.first,
        offsets[SIDE * SIDE];
    RK_UNROLL
    for (int t = 0; t < SIDE * SIDE; t++) {
      offsets[t] = lesser(t / SIDE, rows.count - 1) * width + lesser(t % SIDE, columns.count - 1);
    }
    auto read = [&](const T *window) {
      Argmax<A, i32> best = {window[0], 0};
      RK_UNROLL
      for (int t = 1; t < SIDE * SIDE; t++) best.update(window[offsets[t]], offsets[t]);
      return best;
    };
    loop.for_each_plane<T, UNROLL>(corner, read, [&](i64 to, Argmax<A, i32> best) {
      ((T *)map.to)[to] = best.value;
      indices[to] = u32(corner + best.index) + u32(windows.index_base);
    });
  }

  RK_FN void operator()(i64 item) const {
    PlaneLoop loop(map, planes_per_thread, item);
    auto span = [&](int a) {
      const PoolAxis &axis = windows.axis[a];
      return Span::between(axis.start(loop.point[a]), axis.start(loop.point[a]) + axis.size,
                           axis.inputs());
    };
    side <= 2 ? pool<2, 4>(loop, span(1), span(2)) : pool<3, 2>(loop, span(1), span(2));
  }
};

// Each plane has its own windows, placed by `rank` random samples, innermost axis first.
RK_KERNEL(each, FractionalMaxPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  i64 *indices;
  const T *samples;
  i32 rank;
  RK_FN void operator()(i64 item) const {
    ThreadCoord<1> coord(map, item);
    auto window = [&](int a, i32 o) {
      return 2 - a < rank ? windows.axis[a].fractional(o, A(samples[coord.plane * rank + 2 - a]))
                          : Span{0, 1};
    };
    max_pool<T>(SingleThread(), map, windows, indices, coord, coord.point.map(window));
  }
};

RK_KERNEL(each, MaxPoolBackward, floats) {
  PlaneMap map;
  PoolWindows windows;
  const i64 *indices;
  i64 index_bound;
  Fault fault;
  RK_FN void operator()(i64 item) const {
    PoolCoord coord(map, item);
    auto from = coord.plane_pointers((const T *)map.from, map.source);
    auto argmaxes = coord.plane_pointers(indices, map.source);
    A sum[POOL_PLANES];
    // All indices are range-checked at once, through one past the greatest. It is unsigned, so
    // every negative index fails the check except -1, which marks an empty window.
    u64 end = 0;
    sum_over_box(SingleThread(), windows.covering(coord.point), sum, [&](Point output) {
      i64 at = map.source.offset(output);
      i64 this_input =
          windows.relative ? windows.relative_index(output, coord.point) : coord.offset;
      return [&, at, this_input](int p) {
        i64 index = argmaxes[p][at] - windows.index_base;
        A gradient = from[p][at];
        end = greater(end, u64(index) + 1);
        return index == this_input ? gradient : 0;
      };
    });
    if (end > 0) fault.within(end - 1, index_bound);
    coord.store((T *)map.to, map.target, [&](int p) { return sum[p]; });
  }
};

// The elements of a tile that a warp has room for, and that any other team has.
RK_CONSTANT(POOL_WARP_TILE, 512);
RK_CONSTANT(POOL_TILE, 4096);

// For windows that overlap little. A team scatters the gradients into one contiguous tile of a
// plane, in shared memory. Windows have colours, and those of one colour share no input, so adding
// one colour at a time needs no atomics and keeps the order fixed.
RK_KERNEL(team, TiledMaxPoolBackward, floats) {
  PlaneMap map;
  PoolWindows windows;
  PlaneShape tiles, colours; // How many there are along each axis.
  i32 tile_size[3];
  const i64 *indices;
  i64 index_bound;
  Fault fault;

  template <int SIZE> struct Tile { A sums[SIZE]; };

  // The input that an output's index names, as an offset in its plane, or -1.
  RK_FN i64 argmax_of(Point output, i64 stored) const {
    i64 index = stored - windows.index_base;
    if (index == -1 || !fault.within(index, index_bound)) return -1;
    return windows.relative ? windows.absolute_index(map.target, output, index) : index;
  }

  RK_FN i32 colour_of(Point output) const {
    return colours.offset(output.map([&](int a, i32 o) { return peel32(colours.size[a], o); }));
  }

  template <class Team> RK_FN void operator()(Team team, i64 plane) const {
    Point tile = tiles.point(tiles.count.peel(plane));
    Point first = tile.map([&](int a, i32 t) { return t * tile_size[a]; });
    Point last = first.map(
        [&](int a, i32 i) { return i + lesser(tile_size[a], map.target.extent(a) - i) - 1; });
    i64 begin = map.target.offset(first);
    i32 length = map.target.offset(last) + 1 - begin;
    A *sums = team.template shared<Tile<Team::SIZE == 32 ? POOL_WARP_TILE : POOL_TILE>>().sums;
    for (i32 i = team.lane; i < length; i += Team::SIZE) sums[i] = 0;
    team.sync();

    PerAxis<Span> of_last = windows.covering(last);
    PerAxis<Span> box = windows.covering(first).map([&](int a, Span of_first) {
      i32 end = of_last[a].first + of_last[a].count;
      return Span::between(of_first.first, end, map.source.extent(a));
    });
    const T *gradients = (const T *)map.from + plane * map.source.count.divisor;
    const i64 *argmaxes = indices + plane * map.source.count.divisor;
    if constexpr (Team::SIZE == 1) {
      for_each_point(team, box, [&](Point output) {
        i64 at = map.source.offset(output);
        u64 place = argmax_of(output, argmaxes[at]) - begin;
        if (place < length) sums[place] += gradients[at];
      });
    } else {
      u32 height = box[1].count, width = box[2].count, count = box[0].count * height * width;
      for (u32 done = 0; done < count; done += Team::SIZE) {
        u32 number = lesser(done + team.lane, count - 1), row = number / width;
        Point output = {{box[0][row / height], box[1][row % height], box[2][number % width]}};
        i64 at = map.source.offset(output);
        A gradient = gradients[at];
        u64 place = argmax_of(output, argmaxes[at]) - begin;
        i32 own = done + team.lane < count && place < length ? colour_of(output) : -1;
        RK_ROLLED
        for (i32 colour = 0; colour < i32(colours.count.divisor); colour++) {
          if (colour == own) sums[place] += gradient;
          team.sync();
        }
      }
    }

    T *to = (T *)map.to + plane * map.target.count.divisor + begin;
    for (i32 i = team.lane; i < length; i += Team::SIZE) to[i] = sums[i];
  }
};

template <class T, class Team>
RK_FN void average_pool(Team team, const PlaneMap &map, const PoolWindows &windows, i64 item) {
  PoolCoord coord(map, item);
  auto divisor = windows.mean ? windows.divisor<math_t<T>>(coord.point) : 1;
  store_weighted_sum<T>(team, map, coord, windows.window(coord.point), UnitWeight(),
                        [=](i64, auto sum) { return sum / divisor; });
}

RK_KERNEL(each, AveragePool, floats) {
  PlaneMap map;
  PoolWindows windows;
  RK_FN void operator()(i64 item) const { average_pool<T>(SingleThread(), map, windows, item); }
};

RK_KERNEL(team, WideAveragePool, floats) {
  PlaneMap map;
  PoolWindows windows;
  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    average_pool<T>(team, map, windows, item);
  }
};

RK_KERNEL(each, AveragePoolBackward, floats) {
  PlaneMap map;
  PoolWindows windows;
  RK_FN void operator()(i64 item) const {
    PoolCoord coord(map, item);
    auto weight = [&](Point output) { return 1 / windows.divisor<A>(output); };
    store_weighted_sum<T>(SingleThread(), map, coord, windows.covering(coord.point), weight,
                          NoEpilogue());
  }
};

template <class A> RK_FN A fast_pow(A x, A power) {
  return power == 1 ? x : power == 2 ? x * x : power == A(0.5) ? sqrt(x) : ::pow(x, power);
}

RK_KERNEL(each, LpPool, floats) {
  PlaneMap map;
  PoolWindows windows;
  Value<A> power;
  RK_FN void operator()(i64 item) const {
    ThreadCoord<1> coord(map, item);
    const T *from = coord.plane_pointers((const T *)map.from, map.source)[0];
    A sum[1];
    sum_over_box(SingleThread(), windows.window(coord.point), sum, [&](Point point) {
      return [&, point](int) { return fast_pow<A>(from[map.source.offset(point)], power()); };
    });
    coord.store((T *)map.to, map.target, [&](int) { return fast_pow(sum[0], 1 / power()); });
  }
};

RK_KERNEL(each, LpPoolBackward, floats) {
  PlaneMap map;
  PoolWindows windows;
  const T *input, *output;
  Value<A> power;
  RK_FN void operator()(i64 item) const {
    ThreadCoord<1> coord(map, item);
    const T *from = coord.plane_pointers((const T *)map.from, map.source)[0],
            *norms = coord.plane_pointers(output, map.source)[0];
    A x = input[item], sum[1];
    sum_over_box(SingleThread(), windows.covering(coord.point), sum, [&](Point point) {
      i64 at = map.source.offset(point);
      A norm = norms[at], gradient = from[at];
      return [=, exponent = power() - 1](int) {
        return norm == 0 ? 0 : gradient * fast_pow(x / norm, exponent);
      };
    });
    coord.store((T *)map.to, map.target, [&](int) { return sum[0]; });
  }
};

// Forward: a window's sum, times its channel's weight, plus its bias. With a null `bias` it is the
// backward pass, which sums over the windows that cover an input.
RK_KERNEL(each, Subsample, floats) {
  PlaneMap map;
  PoolWindows windows;
  Divider channels;
  const T *weight, *bias;
  RK_FN void operator()(i64 item) const {
    PoolCoord coord(map, item);
    auto box = bias ? windows.window(coord.point) : windows.covering(coord.point);
    store_weighted_sum<T>(SingleThread(), map, coord, box, UnitWeight(), [&](i64 plane, A sum) {
      i64 channel = channels.peel(plane);
      return A(weight[channel]) * sum + (bias ? A(bias[channel]) : 0);
    });
  }
};
