// The indexing that pooling, padding and upsampling share. A tensor is a stack of planes, one for
// each sample and channel. A plane has three axes (depth, height, width); a layer with fewer has
// leading axes of size 1.
//
// A thread handles one position in several consecutive planes, so it does its index arithmetic once
// for all of them and has a load in flight for each. Coordinates have 32 bits, and offsets 64.
#pragma once
#include "core/geometry.cuh"
#include "core/long_sum.cuh"
#include "core/rolled.cuh"

// Division without `Divider`'s 64-bit fallback: n and the divisor must be in [0, 2^31).
RK_FN i32 divide32(i32 n, const Divider &by) {
  return (u32(u64(u32(n)) * by.magic >> 32) + u32(n)) >> by.shift;
}
RK_FN i32 divide32_up(i32 n, const Divider &by) { return n > 0 ? divide32(n - 1, by) + 1 : 0; }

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

// A thread's coordinate: one position in up to PLANES consecutive planes, which start at `plane`.
// Only `valid` of them exist. The rest alias the last valid one, so loads need no bounds check.
template <int PLANES> struct ThreadCoord {
  i64 plane, offset;
  i32 valid;
  Point point;

  RK_FN ThreadCoord(const PlaneShape &shape, i64 planes, i64 item, i32 per_thread = PLANES) {
    offset = shape.count.peel(item);
    point = shape.point(offset);
    plane = item * per_thread;
    valid = lesser<i64>(per_thread, planes - plane);
  }
  RK_FN ThreadCoord(const PlaneMap &map, i64 item) : ThreadCoord(map.target, map.planes, item) {}

  template <class S> struct Pointers {
    S *to[PLANES];
    RK_FN S *operator[](int p) const { return to[p]; }
  };
  // The start of each of this thread's planes, in a stack of planes of that shape.
  template <class S> RK_FN Pointers<S> plane_pointers(S *stack, const PlaneShape &shape) const {
    i64 stride = shape.count.divisor;
    Pointers<S> starts = {{stack + plane * stride}};
    RK_UNROLL
    for (int p = 1; p < PLANES; p++) starts.to[p] = starts[p - 1] + (p < valid ? stride : 0);
    return starts;
  }

  // Stores value(p) at this position of each valid plane p.
  template <class S, class Value>
  RK_FN void store(S *stack, const PlaneShape &shape, Value value) const {
    i64 stride = shape.count.divisor;
    S *address = stack + plane * stride + offset;
    RK_UNROLL
    for (int p = 0; p < PLANES; p++, address += stride) {
      S result = value(p);
      if (p < valid) *address = result;
    }
  }
};

// A thread that loops over many planes. It suits an output with so few inputs that their offsets
// can stay in registers for the whole loop.
struct PlaneLoop : ThreadCoord<1> {
  const PlaneMap &map;
  RK_FN PlaneLoop(const PlaneMap &map, i32 per_thread, i64 item)
      : ThreadCoord(map.target, map.planes, item, per_thread), map(map) {}

  // The threads of a warp read nearly the same addresses, so each prefetches them for a different
  // plane. The loop then pays the memory latency once, not once for each plane.
  template <class T> RK_FN void prefetch(i64 at) const {
#if RK_GPU
    i32 lane = threadIdx.x % 32;
    const T *from = (const T *)map.from + (plane + lane) * map.source.count.divisor + at;
    if (lane < valid) asm volatile("prefetch.global.L2 [%0];" ::"l"(from));
#endif
  }

  // For each plane, calls write(output offset, read(pointer to its input at offset `first`)).
  // UNROLL reads are issued before their writes.
  template <class T, int UNROLL, class Read, class Write>
  RK_FN void for_each_plane(i64 first, Read read, Write write) const {
    i64 inputs = map.source.count.divisor, outputs = map.target.count.divisor;
    i64 to = plane * outputs + offset;
    const T *from = (const T *)map.from + plane * inputs + first;
    i32 left = valid;
    RK_ROLLED for (; UNROLL > 1 && left >= UNROLL; left -= UNROLL) {
      decltype(read(from)) results[UNROLL];
      RK_UNROLL
      for (auto &result : results) result = read(from), from += inputs;
      RK_UNROLL
      for (auto &result : results) write(to, result), to += outputs;
    }
    RK_ROLLED for (; left; left--, from += inputs, to += outputs) write(to, read(from));
  }
  // The same, where `read` gives the output element.
  template <class T, int UNROLL, class Read> RK_FN void for_each_plane(i64 first, Read read) const {
    for_each_plane<T, UNROLL>(first, read, [&](i64 to, T value) { ((T *)map.to)[to] = value; });
  }
};

// Evenly spaced coordinates along an axis.
struct Span {
  i32 first, count, step = 1;
  RK_FN i32 operator[](i32 j) const { return first + j * step; }
  // The range first <= i < end, clipped to an axis of this extent.
  template <class I> static RK_FN Span between(I first, I end, i32 extent) {
    i32 low = clamped<I>(first, 0, extent);
    return {low, i32(clamped<I>(end, low, extent)) - low};
  }
};

// A team of one thread, so that `each` and `team` kernels can share their code.
struct SingleThread {
  static constexpr int SIZE = 1, lane = 0;
  template <class X, class Merge> RK_FN X reduce(X x, Merge) const { return x; }
  template <class X> RK_FN X sum(X x) const { return x; }
};

// Divides the points of a box among a team. Each thread visits its share in row-major order.
template <class Team, class Side, class Visit>
RK_FN void for_each_point(Team team, const PerAxis<Side> &box, Visit visit) {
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
    // The position and the step are kept as (z, y, x) and added with carries, to keep divisions out
    // of the loop.
    auto as_point = [&](u32 n) {
      return PerAxis<u32>{{n / width / height, n / width % height, n % width}};
    };
    PerAxis<u32> step = as_point(Team::SIZE), position = as_point(team.lane);
    for (auto &[z, y, x] = position.of; z < depth; z += step[0]) {
      visit(Point{{box[0][z], box[1][y], box[2][x]}});
      x += step[2], y += step[1];
      if (x >= width) x -= width, y++;
      if (y >= height) y -= height, z++;
    }
  }
}

// Sets each of `sums` to this thread's share of a sum over the points of a box. `terms_at(point)`
// returns a function from a sum's number to its term there.
template <class A, int COUNT, class Team, class Side, class TermsAt>
RK_FN void sum_over_box(Team team, const PerAxis<Side> &box, A (&sums)[COUNT], TermsAt terms_at) {
  i64 points = i64(box[0].count) * box[1].count * box[2].count;
  with_sum_of<A>(u64(points) / Team::SIZE, [&](auto zero) {
    decltype(zero) running[COUNT] = {};
    for_each_point(team, box, [&](Point point) {
      auto term = terms_at(point);
      RK_UNROLL
      for (int p = 0; p < COUNT; p++) running[p] += term(p);
    });
    RK_UNROLL
    for (int p = 0; p < COUNT; p++) sums[p] = A(running[p]);
  });
}

// Sums weight(point) * source[point] over the points of a box, and stores epilogue(plane, sum).
template <class T, int PLANES, class Team, class Side, class Weight, class Epilogue>
RK_FN void store_weighted_sum(Team team, const PlaneMap &map, const ThreadCoord<PLANES> &coord,
                               const PerAxis<Side> &box, Weight weight, Epilogue epilogue) {
  using A = math_t<T>;
  auto from = coord.plane_pointers((const T *)map.from, map.source);
  A sum[PLANES];
  sum_over_box(team, box, sum, [&](Point point) {
    i64 at = map.source.offset(point);
    A factor = weight(point);
    return [&, at, factor](int p) { return factor * A(from[p][at]); };
  });
  RK_UNROLL
  for (A &part : sum) part = team.sum(part);
  if (team.lane == 0)
    coord.store((T *)map.to, map.target,
                [&](int p) { return epilogue(coord.plane + lesser(p, coord.valid - 1), sum[p]); });
}

struct UnitWeight {
  RK_FN int operator()(Point) const { return 1; }
};
struct NoEpilogue {
  template <class X> RK_FN X operator()(i64, X x) const { return x; }
};
