// The small steps around factorisations, which cuSOLVER, cuBLAS or faer do. Matrices are
// column-major, and pivots and `info` count from 1.
#pragma once
#include "core/binade.cuh"
#include "core/fault.cuh"
#include "drivers/items.cuh"
#include "drivers/map.cuh"

// Square matrices, by a table of their addresses, and `order` pivots for each. Without pivots no
// rows are swapped.
RK_SHARED(LuBatch) {
  void **matrices;
  i32 *pivots;
  i32 count, order, leading;
};

// The right-hand sides that go with them.
RK_SHARED(RhsBatch) {
  void **matrices;
  i32 width, leading;
};

// Divides by the power of two below a magnitude.
RK_KERNEL(map, Normalise, reals) {
  RK_FN A operator()(A x, A magnitude) const { return x * inverse_binade(binade(magnitude)); }
};

// Undoes `Normalise`. Nothing underflows to 0, since an imaginary part marks a conjugate pair.
RK_KERNEL(map, Denormalise, reals) {
  RK_FN A operator()(A x, A magnitude) const {
    A y = x * binade(magnitude);
    return y == 0 && x != 0 ? A(copysign(bit_cast<A>(bits_t<A>(1)), x)) : y;
  }
};

// Undoes `Normalise` on and above the diagonal.
RK_KERNEL(map, DenormaliseUpper, reals) {
  RK_FN A operator()(A x, A magnitude, Position diagonal) const {
    return diagonal.value >= 0 ? x * binade(magnitude) : x;
  }
};

// Zeroes the elements off the diagonal that are smaller than `least`.
RK_KERNEL(map, DropNegligible, Double) {
  double least;
  RK_FN A operator()(A x, Position diagonal) const {
    return diagonal.value != 0 && fabs(x) < least ? 0 : x;
  }
};

// Fills the part below the diagonal with the mirror image of that above, or with 0. An item is an
// element.
RK_KERNEL(each, KeepUpper, reals) {
  T *a;
  Divider rows;
  i64 row_stride, column_stride;
  bool mirror;
  RK_FN void operator()(i64 column) const {
    i64 row = rows.peel(column);
    if (row <= column) return;
    a[row * row_stride + column * column_stride] =
        mirror ? a[column * row_stride + row * column_stride] : T(0);
  }
};

// Makes each right-hand side the identity, and finds the first zero on the diagonal of U. An item
// is an element.
RK_KERNEL(each, StartInverses, reals) {
  LuBatch lu;
  RhsBatch b;
  Divider order;
  i32 *info;
  RK_FN void operator()(i64 matrix) const {
    i64 row = order.peel(matrix), column = order.peel(matrix);
    ((T *)b.matrices[matrix])[row + column * b.leading] = row == column;
    if (row || column) return;
    i32 zero = 0;
    for (i64 i = lu.order - 1; i >= 0; i--)
      zero = ((const T *)lu.matrices[matrix])[i * lu.leading + i] == 0 ? i + 1 : zero;
    info[matrix] = zero;
  }
};

// An arithmetic sequence that restarts after each `period`. It makes tables of addresses, and
// pivots that swap nothing.
RK_KERNEL(each, RepeatedRamp, Int | Long) {
  T *out;
  i64 start, step;
  Divider period;
  RK_FN void operator()(i64 item) const {
    i64 rest = item;
    out[item] = start + step * period.peel(rest);
  }
};

// Reports a pivot that is out of range and replaces it, since the solvers do not check.
RK_KERNEL(map, CheckedPivot, Int) {
  i64 order;
  Fault fault;
  RK_FN A operator()(A pivot) const { return fault.within(i64(pivot) - 1, order) ? pivot : 1; }
};
