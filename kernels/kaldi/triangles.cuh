// Triangular and symmetric matrices. A packed one holds its lower triangle, row after row.
#pragma once
#include "core/long_sum.cuh"
#include "drivers/items.cuh"
#include "drivers/map.cuh"
#include "kaldi/rows.cuh"

RK_FN i64 packed_offset(i64 row, i64 column) { return row * (row + 1) / 2 + column; }

// Takes the diagonal and what is below it from one matrix, and the rest from another, or as zeros.
RK_KERNEL(map, KaldiJoinTriangles, reals) {
  bool clears_upper;
  RK_FN A operator()(A lower, A upper, Position row, Position column) const {
    return column.value <= row.value ? lower : clears_upper ? 0 : upper;
  }
};

RK_KERNEL(map, KaldiUnpack, reals, reals) {
  const U *packed;
  bool symmetric;
  RK_FN A operator()(Position row, Position column) const {
    i64 r = row.value, c = column.value;
    return c <= r || symmetric ? A(packed[packed_offset(greater(r, c), lesser(r, c))]) : 0;
  }
};

// The column comes first because threads follow the first operand, and so write side by side.
RK_KERNEL(map, KaldiPack, reals) {
  T *packed;
  bool averages;
  RK_FN void operator()(Position column, Position row, A x, A other) const {
    if (column.value <= row.value)
      packed[packed_offset(row.value, column.value)] = averages ? x / 2 + other / 2 : x;
  }
};

RK_SHARED(KaldiDiagonalOp) { bool scales, adds; };

// Scales each diagonal element by v, adds v to it, or else sets it to v.
RK_KERNEL(each, KaldiPackedDiagonal, reals) {
  T *packed;
  KaldiDiagonalOp op;
  Value<A> v;
  RK_FN void operator()(i64 i) const {
    T &x = packed[packed_offset(i, i)];
    x = op.scales ? x * v() : op.adds ? x + v() : v();
  }
};

// One element of beta * s + alpha * t' * t, of which only t's lower triangle is read.
RK_KERNEL(map, KaldiAddGram, reals) {
  KaldiRows t;
  i64 rows;
  Value<A> alpha, beta;
  RK_FN A operator()(A s, Position i, Position j) const {
    LongSum<A> sum = {};
    for (i64 r = greater(i.value, j.value); r < rows; r++)
      sum += t.row<T>(r)[i.value] * t.row<T>(r)[j.value];
    return alpha() * A(sum) + beta() * s;
  }
};
