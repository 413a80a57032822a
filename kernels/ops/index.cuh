// Reading and writing at indices. An element's address is an index along some dimensions plus a
// position along the rest.
#pragma once
#include "core/atomic.cuh"
#include "core/fault.cuh"
#include "drivers/map.cuh"

// The dimensions that an index runs through, in row-major order, with strides in elements.
RK_SHARED(IndexedAxes) {
  Axes axes;
  i64 count;
  bool wraps; // A negative index counts from the end.
  Fault fault;

  // Calls `visit` with the element's offset, unless the index is bad.
  template <class Visit> RK_FN void reach(i64 index, Position rest, Visit visit) const {
    if (wraps && index < 0 && index >= -count) index += count;
    if (fault.within(index, count)) visit(i64(axes.locate<1>({{(char *)rest.value}}, index).at[0]));
  }
};

RK_KERNEL(map, GatherAt, Byte | Short | Int | Long) {
  const T *source;
  IndexedAxes along;
  RK_FN A operator()(i64 index, Position rest) const {
    A x = 0;
    along.reach(index, rest, [&](i64 offset) { x = source[offset]; });
    return x;
  }
};

RK_KERNEL(map, ScatterAt, Byte | Short | Int | Long) {
  T *target;
  IndexedAxes along;
  RK_FN void operator()(A x, i64 index, Position rest) const {
    along.reach(index, rest, [&](i64 offset) { target[offset] = x; });
  }
};

// Half's sums are kept in float. Char wraps just as Byte does.
RK_KERNEL(map, AddAt, Byte | Short | Int | Long | Half | Float | Double) {
  A *sums;
  IndexedAxes along;
  RK_FN void operator()(A x, i64 index, Position rest) const {
    along.reach(index, rest, [&](i64 offset) { atomic_add(sums + offset, x); });
  }
};

// Moves the elements that `AddAt` reaches to their sums, or back.
RK_KERNEL(map, StageSums, Half) {
  T *target;
  A *sums;
  IndexedAxes along;
  bool back;
  RK_FN void operator()(A, i64 index, Position rest) const {
    along.reach(index, rest, [&](i64 offset) {
      if (back) target[offset] = sums[offset];
      else sums[offset] = target[offset];
    });
  }
};

RK_KERNEL(map, AddIndexOffset, Long) {
  i64 size, stride;
  Fault fault;
  RK_FN void operator()(i64 &offset, i64 index) const {
    if (fault.within(index, size)) offset += index * stride;
  }
};
