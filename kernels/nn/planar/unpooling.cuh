// Max unpooling.
#pragma once
#include "core/fault.cuh"
#include "nn/planar/planes.cuh"

// Forward, scatters each pooled element to the position that its index names. Backward, gathers
// from there.
RK_KERNEL(each, Unpool, Short | Int | Long) {
  PlaneMap map;
  const i64 *indices;
  i64 index_base;
  // Relative indices have a byte for each axis.
  i32 stride[3], pad[3];
  bool relative, backward;
  Fault fault;

  // The offset in an unpooled plane, or -1 for a bad index.
  RK_FN i64 target_offset(const PlaneShape &unpooled, Point pooled, i64 index) const {
    if (!fault.within(index, relative ? 1 << 24 : unpooled.count.divisor)) return -1;
    if (!relative) return index;
    Point point;
    RK_UNROLL
    for (int a = 0; a < 3; a++) {
      i64 coordinate = i64(pooled[a]) * stride[a] - pad[a] + (index >> 8 * a & 255);
      if (!fault.within(coordinate, unpooled.extent(a))) return -1;
      point.of[a] = coordinate;
    }
    return unpooled.offset(point);
  }

  RK_FN void operator()(i64 item) const {
    const PlaneShape &pooled = backward ? map.target : map.source,
                     &unpooled = backward ? map.source : map.target;
    ThreadCoord<1> coord(pooled, map.planes, item);
    const T *from = (const T *)map.from;
    T *to = (T *)map.to, value = backward ? 0 : from[item];
    i64 at = target_offset(unpooled, coord.point, indices[item] - index_base),
        start = coord.plane * unpooled.count.divisor;
    if (backward) to[item] = at < 0 ? 0 : from[start + at];
    else if (at >= 0) to[start + at] = value;
  }
};
