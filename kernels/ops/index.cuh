// Gather and scatter. An element's offset is the sum of an indexed part, which `IndexedAxes` works
// out, and a `Position` along the other dimensions.
#pragma once
#include "core/atomic.cuh"
#include "core/fault.cuh"
#include "drivers/map.cuh"

// The dimensions that an index counts through in row-major order, with strides in elements.
RK_SHARED(IndexedAxes) {
  Axes axes;
  i64 count, index_base;
  bool wraps; // A negative index counts from the end.
  Fault fault;

  // Calls `visit` with the element's offset, unless the index is bad.
  template <class Visit> RK_FN void with_offset(i64 index, Position rest, Visit visit) const {
    index += wraps && index < 0 && index >= -count ? count : -index_base;
    if (fault.within(index, count)) visit(i64(axes.locate<1>({{(char *)rest.value}}, index).at[0]));
  }
};

RK_KERNEL(map, GatherAt, Byte | Short | Int | Long) {
  const T *source;
  IndexedAxes along;
  RK_FN A operator()(i64 index, Position rest) const {
    A x = 0;
    along.with_offset(index, rest, [&](i64 offset) { x = source[offset]; });
    return x;
  }
};

RK_KERNEL(map, ScatterAt, Byte | Short | Int | Long) {
  T *target;
  IndexedAxes along;
  RK_FN void operator()(A x, i64 index, Position rest) const {
    along.with_offset(index, rest, [&](i64 offset) { target[offset] = x; });
  }
};

// The same for a short vector of indices, where the last of equal ones wins. `entry` is the place
// of `index` in that vector.
RK_KERNEL(map, ScatterLastAt, Byte | Short | Int | Long) {
  T *target;
  IndexedAxes along;
  const i64 *indices;
  i64 count, stride;
  RK_FN void operator()(A x, i64 index, Position rest, Position entry) const {
    for (i64 later = entry.value + 1; later < count; ++later)
      if (indices[later * stride] == index) return;
    along.with_offset(index, rest, [&](i64 offset) { target[offset] = x; });
  }
};

// For Half, `sums` is a float buffer, so that repeated indices round once. Char uses Byte's
// instance.
RK_KERNEL(map, AddAt, Byte | Short | Int | Long | Half | Float | Double) {
  A *sums;
  IndexedAxes along;
  RK_FN void operator()(A x, i64 index, Position rest) const {
    along.with_offset(index, rest, [&](i64 offset) { atomic_add(sums + offset, x); });
  }
};

// The same, for so many terms that a float would lose digits.
RK_KERNEL(map, AddAtInDouble, Half | Float) {
  double *sums;
  IndexedAxes along;
  RK_FN void operator()(A x, i64 index, Position rest) const {
    along.with_offset(index, rest, [&](i64 offset) { atomic_add(sums + offset, x); });
  }
};

// Copies the Half elements that `AddAt` will touch into its float buffer, or back from it.
RK_KERNEL(map, StageSums, Half) {
  T *target;
  A *sums;
  IndexedAxes along;
  bool copy_back;
  RK_FN void operator()(A, i64 index, Position rest) const {
    along.with_offset(index, rest, [&](i64 offset) {
      if (copy_back) target[offset] = sums[offset];
      else sums[offset] = target[offset];
    });
  }
};

// These indices count from 0 in every profile.
RK_KERNEL(map, AddIndexOffset, Long) {
  i64 size, stride;
  Fault fault;
  RK_FN void operator()(i64 &offset, i64 index) const {
    if (fault.within(index, size)) offset += index * stride;
  }
};
