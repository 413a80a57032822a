// Whole rows or columns (slices), chosen by index, by address or by range. `offset` is an element's
// distance from the start of its slice.
#pragma once
#include "core/atomic.cuh"
#include "core/fault.cuh"
#include "core/long_sum.cuh"
#include "drivers/map.cuh"
#include "kaldi/rows.cuh"

RK_KERNEL(map, KaldiGather, reals) {
  const T *source;
  i64 slice_stride, count;
  Value<A> missing;
  RK_FN A operator()(i32 index, Position offset) const {
    return index >= 0 && index < count ? source[index * slice_stride + offset.value] : missing();
  }
};

RK_KERNEL(map, KaldiAddGathered, reals) {
  const T *source;
  i64 slice_stride;
  Value<A> alpha;
  RK_FN A operator()(A y, i32 index, Position offset) const {
    return index < 0 ? y : y + alpha() * source[index * slice_stride + offset.value];
  }
};

RK_KERNEL(map, KaldiMulGathered, reals) {
  const T *source;
  i64 slice_stride;
  RK_FN A operator()(A y, i32 index, Position offset) const {
    return index < 0 ? y : y * source[index * slice_stride + offset.value];
  }
};

RK_KERNEL(map, KaldiScatterAdd, reals) {
  T *target;
  i64 slice_stride;
  Value<A> alpha;
  RK_FN void operator()(A x, i32 index, Position offset) const {
    if (index >= 0) atomic_add(target + index * slice_stride + offset.value, alpha() * x);
  }
};

RK_KERNEL(map, KaldiGatherByAddress, reals) {
  RK_FN A operator()(i64 row, Position offset) const {
    return row ? ((const T *)row)[offset.value] : 0;
  }
};

RK_KERNEL(map, KaldiAddByAddress, reals) {
  Value<A> alpha;
  RK_FN A operator()(A y, i64 row, Position offset) const {
    return row ? y + alpha() * ((const T *)row)[offset.value] : y;
  }
};

RK_KERNEL(map, KaldiScatterByAddress, reals) {
  Value<A> alpha;
  bool adds;
  RK_FN void operator()(A x, i64 row, Position offset) const {
    if (!row) return;
    if (adds) atomic_add((T *)row + offset.value, alpha() * x);
    else ((T *)row)[offset.value] = x;
  }
};

// The first and the last row repeat outwards.
RK_FN i64 nearest_row(i64 row, i64 rows) {
  return greater(0ll, lesser(row, rows - 1));
}

RK_KERNEL(map, KaldiShiftRows, reals) {
  KaldiRows source;
  i64 shift, rows;
  RK_FN A operator()(Position row, Position column) const {
    return source.row<T>(nearest_row(row.value + shift, rows))[column.value];
  }
};

// Copies of the source side by side, each shifted by some rows.
RK_KERNEL(map, KaldiSplice, reals) {
  KaldiRows source;
  const i32 *shifts;
  i64 rows;
  Divider width;
  RK_FN A operator()(Position row, Position column) const {
    i64 copy = column.value, offset = width.peel(copy);
    return source.row<T>(nearest_row(row.value + shifts[copy], rows))[offset];
  }
};

// An empty range may lie anywhere: Kaldi writes it as (-1, -1).
RK_KERNEL(map, KaldiSumRange, reals) {
  const T *source;
  i64 slice_stride, count;
  bool adds;
  Fault fault;
  RK_FN A operator()(A y, i32 first, i32 end, Position offset) const {
    if (first < end && !(fault.within(first, count) && fault.within(end - 1, count))) return y;
    LongSum<A> sum = {adds ? y : 0};
    for (i64 index = first; index < end; index++)
      sum += source[index * slice_stride + offset.value];
    return A(sum);
  }
};
