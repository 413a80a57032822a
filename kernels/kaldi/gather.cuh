// Whole rows or columns, which are called lines here, chosen by number, by address or by range.
// `along` is an element's offset from the start of its line.
#pragma once
#include "core/atomic.cuh"
#include "core/fault.cuh"
#include "drivers/map.cuh"

RK_KERNEL(map, KaldiGather, reals) {
  const T *source;
  i64 apart, lines;
  Value<A> missing;
  RK_FN A operator()(i32 line, Position along) const {
    return line >= 0 && line < lines ? source[line * apart + along.value] : missing();
  }
};

RK_KERNEL(map, KaldiAddGathered, reals) {
  const T *source;
  i64 apart;
  Value<A> alpha;
  RK_FN A operator()(A y, i32 line, Position along) const {
    return line < 0 ? y : y + alpha() * source[line * apart + along.value];
  }
};

RK_KERNEL(map, KaldiGatherByAddress, reals) {
  RK_FN A operator()(i64 row, Position along) const {
    return row ? ((const T *)row)[along.value] : 0;
  }
};

RK_KERNEL(map, KaldiAddByAddress, reals) {
  Value<A> alpha;
  RK_FN A operator()(A y, i64 row, Position along) const {
    return row ? y + alpha() * ((const T *)row)[along.value] : y;
  }
};

RK_KERNEL(map, KaldiScatterByAddress, reals) {
  Value<A> alpha;
  bool adds;
  RK_FN void operator()(A x, i64 row, Position along) const {
    if (!row) return;
    if (adds) atomic_add((T *)row + along.value, alpha() * x);
    else ((T *)row)[along.value] = x;
  }
};

// Copies of the source side by side, each shifted by some rows, with its first and last rows
// repeated at the ends.
RK_KERNEL(map, KaldiSplice, reals) {
  const T *source;
  const i32 *shifts;
  i64 rows, stride;
  Divider width;
  RK_FN A operator()(Position row, Position column) const {
    i64 copy = column.value, along = width.peel(copy);
    return source[greater(0ll, lesser(row.value + shifts[copy], rows - 1)) * stride + along];
  }
};

// An empty range may lie anywhere: Kaldi writes it as (-1, -1).
RK_KERNEL(map, KaldiSumRange, reals) {
  const T *source;
  i64 apart, lines;
  bool adds;
  Fault fault;
  RK_FN A operator()(A y, i32 first, i32 end, Position along) const {
    if (first < end && !(fault.within(first, lines) && fault.within(end - 1, lines))) return y;
    A sum = adds ? y : 0;
    for (i64 line = first; line < end; line++) sum += source[line * apart + along.value];
    return sum;
  }
};
