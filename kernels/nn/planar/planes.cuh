// What pooling, padding and upsampling share: a stack of planes of three axes (fewer are led by
// axes of size 1) becomes a stack of planes of another shape.
//
// A thread takes one position in several consecutive planes. So it does its index arithmetic once
// for all of them, and has a load in flight for each. Coordinates have 32 bits, and offsets 64.
#pragma once
#include "core/geometry.cuh"
#include "core/rolled.cuh"

// For 0 <= n < 2^31, and a divisor in that range.
RK_FN i32 divided(i32 n, const Divider &by) {
  return (u32(u64(u32(n)) * by.magic >> 32) + u32(n)) >> by.shift;
}
RK_FN i32 divided_up(i32 n, const Divider &by) { return n > 0 ? divided(n - 1, by) + 1 : 0; }

template <class X> RK_FN X clamped(X x, X low, X high) { return lesser(greater(x, low), high); }

// One X for each axis, outermost first.
template <class X> struct PerAxis {
  X of[3];
  RK_FN const X &operator[](int axis) const { return of[axis]; }
  // Applies change(axis, x) to each.
  template <class Change> RK_FN auto map(Change change) const {
    return PerAxis<decltype(change(0, of[0]))>{
        {change(0, of[0]), change(1, of[1]), change(2, of[2])}};
  }
  RK_FN X product() const { return of[0] * of[1] * of[2]; }
};
using Point = PerAxis<i32>;

RK_SHARED(PlaneShape) {
  Divider size[3], count;

  RK_FN i32 extent(int axis) const { return size[axis].divisor; }
  RK_FN i64 offset(Point p) const {
    return (i64(p[0]) * extent(1) + p[1]) * u32(extent(2)) + p[2];
  }
  RK_FN Point point(i64 offset) const {
    i32 x = size[2].peel(offset), y = size[1].peel(offset);
    return {{i32(offset), y, x}};
  }
};

// A kernel reads `from`, whose planes have the shape `source`, and writes `to`, whose planes have
// the shape `target`.
RK_SHARED(PlaneMap) {
  const void *from;
  void *to;
  PlaneShape source, target;
  i64 planes;
};

// A thread's position, in `live` planes that start at `plane`. Its other lanes repeat the last of
// those.
template <int LANES> struct Spot {
  i64 plane, offset;
  i32 live;
  Point point;

  RK_FN Spot(const PlaneShape &shape, i64 planes, i64 item, i32 lanes = LANES) {
    offset = shape.count.peel(item);
    point = shape.point(offset);
    plane = item * lanes;
    live = lesser<i64>(lanes, planes - plane);
  }
  RK_FN Spot(const PlaneMap &map, i64 item) : Spot(map.target, map.planes, item) {}

  template <class S> struct Starts {
    S *lane[LANES];
    RK_FN S *operator[](int p) const { return lane[p]; }
  };
  // Where each lane's plane starts in a stack of that shape.
  template <class S> RK_FN Starts<S> starts(S *stack, const PlaneShape &shape) const {
    i64 apart = shape.count.divisor;
    Starts<S> found = {{stack + plane * apart}};
    RK_UNROLL
    for (int p = 1; p < LANES; p++) found.lane[p] = found[p - 1] + (p < live ? apart : 0);
    return found;
  }

  // Writes value(lane) to this position of each plane.
  template <class S, class Value>
  RK_FN void put(S *stack, const PlaneShape &shape, Value value) const {
    i64 apart = shape.count.divisor;
    S *place = stack + plane * apart + offset;
    RK_UNROLL
    for (int p = 0; p < LANES; p++, place += apart) {
      S result = value(p);
      if (p < live) *place = result;
    }
  }
};

// A spot for an output with so few inputs that their places fit in registers. It goes through a
// longer run of planes.
struct Run : Spot<1> {
  const PlaneMap &map;
  RK_FN Run(const PlaneMap &map, i32 length, i64 item)
      : Spot(map.target, map.planes, item, length), map(map) {}

  // Neighbouring threads read much the same memory, so each asks early for one plane's, and the run
  // waits for it once.
  template <class T> RK_FN void prefetch(i64 at) const {
#if RK_GPU
    i32 own = threadIdx.x % 32;
    const T *from = (const T *)map.from + (plane + own) * map.source.count.divisor + at;
    if (own < live) asm volatile("prefetch.global.L2 [%0];" ::"l"(from));
#endif
  }

  // For each plane: write(the place of its output, read(its input at `first`)), with several reads
  // before a write.
  template <class T, int TOGETHER, class Read, class Write>
  RK_FN void go(i64 first, Read read, Write write) const {
    i64 inputs = map.source.count.divisor, outputs = map.target.count.divisor,
        place = plane * outputs + offset;
    const T *from = (const T *)map.from + plane * inputs + first;
    i32 left = live;
    RK_ROLLED for (; TOGETHER > 1 && left >= TOGETHER; left -= TOGETHER) {
      decltype(read(from)) found[TOGETHER];
      RK_UNROLL
      for (auto &own : found) own = read(from), from += inputs;
      RK_UNROLL
      for (auto &own : found) write(place, own), place += outputs;
    }
    RK_ROLLED for (; left; left--, from += inputs, place += outputs) write(place, read(from));
  }
  template <class T, int TOGETHER, class Read> RK_FN void go(i64 first, Read read) const {
    go<T, TOGETHER>(first, read, [&](i64 place, T value) { ((T *)map.to)[place] = value; });
  }
};

// Evenly spaced coordinates along an axis.
struct Span {
  i32 first, count, step = 1;
  RK_FN i32 operator[](i32 j) const { return first + j * step; }
  // The part of first <= i < end that lies on an axis.
  template <class I> static RK_FN Span between(I first, I end, i32 extent) {
    i32 low = clamped<I>(first, 0, extent);
    return {low, i32(clamped<I>(end, low, extent)) - low};
  }
};

// The team of a thread that works by itself.
struct Solo {
  static constexpr int SIZE = 1, lane = 0;
  template <class X, class Merge> RK_FN X reduce(X x, Merge) const { return x; }
  template <class X> RK_FN X sum(X x) const { return x; }
};

// Shares out the points of a box among a team. Each thread visits its own in row-major order.
template <class Team, class Side, class Visit>
RK_FN void walk(Team team, const PerAxis<Side> &box, Visit visit) {
  if constexpr (Team::SIZE == 1) {
    RK_ROLLED for (i32 z = 0; z < box[0].count; z++) {
      RK_ROLLED for (i32 y = 0; y < box[1].count; y++) {
        RK_ROLLED for (i32 x = 0; x < box[2].count; x++)
            visit(Point{{box[0][z], box[1][y], box[2][x]}});
      }
    }
  } else {
    u32 depth = box[0].count, height = box[1].count, width = box[2].count;
    if (height == 0 || width == 0) return;
    // A thread's place and its step are numbers of three digits, so that the loop adds and never
    // divides.
    auto digits = [&](u32 n) {
      return PerAxis<u32>{{n / width / height, n / width % height, n % width}};
    };
    PerAxis<u32> step = digits(Team::SIZE), place = digits(team.lane);
    for (auto &[z, y, x] = place.of; z < depth; z += step[0]) {
      visit(Point{{box[0][z], box[1][y], box[2][x]}});
      x += step[2], y += step[1];
      if (x >= width) x -= width, y++;
      if (y >= height) y -= height, z++;
    }
  }
}

// Writes finish(plane, the sum of weight(point) times the source's element, over the points of a
// box).
template <class T, int LANES, class Team, class Side, class Weight, class Finish>
RK_FN void put_sum(Team team, const PlaneMap &map, const Spot<LANES> &spot,
                    const PerAxis<Side> &box, Weight weight, Finish finish) {
  using A = math_t<T>;
  auto from = spot.starts((const T *)map.from, map.source);
  A sum[LANES] = {};
  walk(team, box, [&](Point point) {
    i64 at = map.source.offset(point);
    A share = weight(point);
    RK_UNROLL
    for (int p = 0; p < LANES; p++) sum[p] += share * A(from[p][at]);
  });
  RK_UNROLL
  for (A &part : sum) part = team.sum(part);
  if (team.lane == 0)
    spot.put((T *)map.to, map.target,
             [&](int p) { return finish(spot.plane + lesser(p, spot.live - 1), sum[p]); });
}

struct Evenly {
  RK_FN int operator()(Point) const { return 1; }
};
struct Unchanged {
  template <class X> RK_FN X operator()(i64, X x) const { return x; }
};
