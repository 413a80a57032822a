// Max unpooling.
#pragma once
#include "core/fault.cuh"
#include "nn/planar/planes.cuh"

// Moves each pooled element to the place that its index names, or fetches it from there.
RK_KERNEL(each, Unpool, Short | Int | Long) {
  PlaneMap map;
  const i64 *indices;
  // Relative indices have a byte for each axis.
  i32 stride[3], pad[3];
  bool relative, fetch;
  Fault fault;

  // The offset in an unpooled plane, or -1.
  RK_FN i64 place(const PlaneShape &unpooled, Point pooled, i64 index) const {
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
    const PlaneShape &pooled = fetch ? map.target : map.source,
                     &unpooled = fetch ? map.source : map.target;
    Spot<1> spot(pooled, map.planes, item);
    const T *from = (const T *)map.from;
    T *to = (T *)map.to, own = fetch ? 0 : from[item];
    i64 at = place(unpooled, spot.point, indices[item]),
        start = spot.plane * unpooled.count.divisor;
    if (fetch) to[item] = at < 0 ? 0 : from[start + at];
    else if (at >= 0) to[start + at] = own;
  }
};
