// Triangular factors in LAPACK's packed forms for the host, where cuSOLVER and cuBLAS make them on
// a GPU, and the small steps around them on both. Matrices are column-major, and pivots and `info`
// count from 1.
#pragma once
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
RK_SHARED(SideBatch) {
  void **matrices;
  i32 width, leading;
};

template <class T> RK_FN void exchange(T &a, T &b) {
  T old = a;
  a = b, b = old;
}

template <class T> RK_FN void subtract_scaled(T *y, T factor, const T *x, i64 from, i64 to) {
  for (i64 i = from; i < to; i++) y[i] -= factor * x[i];
}

// Several sums at once, so that it can be vectorised.
template <class T> RK_FN T inner_product(const T *x, const T *y, i64 from, i64 to) {
  constexpr int LANES = 8;
  T lanes[LANES] = {}, sum = 0;
  for (; from + LANES <= to; from += LANES)
    for (int j = 0; j < LANES; j++) lanes[j] += x[from + j] * y[from + j];
  for (; from < to; from++) sum += x[from] * y[from];
  for (T part : lanes) sum += part;
  return sum;
}

// One triangle of a matrix, or the transpose of that.
template <class T> struct Triangle {
  const T *first;
  i64 order, leading;
  bool upper, transposed, unit_diagonal;

  RK_OUTLINED void solve(T *x) const {
    for (i64 step = 0; step < order; step++) {
      i64 j = upper != transposed ? order - 1 - step : step, from = upper ? 0 : j + 1,
          to = upper ? j : order;
      const T *column = first + j * leading;
      if (transposed) x[j] -= inner_product(column, x, from, to);
      if (!unit_diagonal) x[j] /= column[j];
      if (!transposed) subtract_scaled(x, x[j], column, from, to);
    }
  }
};

// An item is a column of `b`.
RK_KERNEL(host, SolveUpper, reals) {
  const T *a;
  T *b;
  i64 order;
  bool transposed;
  RK_FN void operator()(i64 item) const {
    Triangle<T>{a, order, order, true, transposed, false}.solve(b + item * order);
  }
};

// An item is a matrix. Each column is finished before the next is read, so only that one is
// written.
RK_KERNEL(host, FactorLu, reals) {
  LuBatch lu;
  i32 *info;
  RK_FN void operator()(i64 item) const {
    T *a = (T *)lu.matrices[item];
    i64 n = lu.order, leading = lu.leading;
    info[item] = 0;
    for (i64 j = 0; j < n; j++) {
      T *column = a + j * leading;
      for (i64 k = 0; k < j; k++) subtract_scaled(column, column[k], a + k * leading, k + 1, n);
      if (lu.pivots) {
        i64 best = j;
        for (i64 i = j + 1; i < n; i++) best = fabs(column[i]) > fabs(column[best]) ? i : best;
        lu.pivots[item * n + j] = best + 1;
        for (i64 k = 0; k < n; k++) exchange(a[j + k * leading], a[best + k * leading]);
      }
      T pivot = column[j];
      if (pivot == 0 && !info[item]) info[item] = j + 1;
      for (i64 i = j + 1; pivot != 0 && i < n; i++) column[i] /= pivot;
    }
  }
};

// An item is a column of one of the right-hand sides.
RK_KERNEL(host, SolveLu, reals) {
  LuBatch lu;
  SideBatch b;
  bool transposed;
  RK_FN void operator()(i64 item) const {
    i64 matrix = item / b.width, n = lu.order;
    const T *a = (const T *)lu.matrices[matrix];
    T *x = (T *)b.matrices[matrix] + item % b.width * b.leading;
    auto swap_row = [&](i64 i) {
      if (lu.pivots) exchange(x[i], x[lu.pivots[matrix * n + i] - 1]);
    };
    for (i64 i = 0; !transposed && i < n; i++) swap_row(i);
    for (bool upper : {transposed, !transposed})
      Triangle<T>{a, n, lu.leading, upper, transposed, !upper}.solve(x);
    for (i64 i = n - 1; transposed && i >= 0; i--) swap_row(i);
  }
};

// Of the lower triangle. It stops at the first pivot that is not positive, and leaves that on the
// diagonal.
RK_KERNEL(host, FactorCholesky, reals) {
  T *a;
  i64 order;
  RK_FN void operator()(i64) const {
    for (i64 j = 0; j < order; j++) {
      T *column = a + j * order;
      for (i64 k = 0; k < j; k++)
        subtract_scaled(column, a[j + k * order], a + k * order, j, order);
      if (!(column[j] > 0)) return;
      T root = column[j] = sqrt(column[j]);
      for (i64 i = j + 1; i < order; i++) column[i] /= root;
    }
  }
};

// x -= tau v (v . x), where v is 0 above row k and 1 in it.
template <class T> RK_OUTLINED void reflect(T *x, const T *v, T tau, i64 k, i64 rows) {
  T amount = tau * (x[k] + inner_product(v, x, k + 1, rows));
  x[k] -= amount;
  subtract_scaled(x, amount, v, k + 1, rows);
}

RK_KERNEL(host, FactorHouseholder, reals) {
  T *a, *tau;
  i64 rows, columns;
  RK_FN void operator()(i64) const {
    for (i64 j = 0; j < columns; j++) {
      T *column = a + j * rows;
      for (i64 k = 0; k < lesser(j, rows); k++) reflect(column, a + k * rows, tau[k], k, rows);
      if (j >= rows) continue;
      double below = 0, top = column[j];
      for (i64 i = j + 1; i < rows; i++) below = hypot(below, double(column[i]));
      tau[j] = 0;
      if (below == 0) continue;
      double length = -copysign(hypot(top, below), top);
      tau[j] = (length - top) / length, column[j] = length;
      for (i64 i = j + 1; i < rows; i++) column[i] /= top - length;
    }
  }
};

// An item is a column of `b`.
RK_KERNEL(host, ApplyReflections, reals) {
  const T *a, *tau;
  T *b;
  i64 rows, count;
  bool transposed;
  RK_FN void operator()(i64 item) const {
    for (i64 step = 0; step < count; step++) {
      i64 k = transposed ? step : count - 1 - step;
      reflect(b + item * rows, a + k * rows, tau[k], k, rows);
    }
  }
};

// Below the diagonal goes what is above it, or 0. An item is an element.
RK_KERNEL(each, KeepUpper, reals) {
  T *a;
  Divider rows;
  i64 down, across;
  bool mirror;
  RK_FN void operator()(i64 column) const {
    i64 row = rows.peel(column);
    if (row > column)
      a[row * down + column * across] = mirror ? a[column * down + row * across] : T(0);
  }
};

// Makes each right-hand side the identity, and finds the first zero on the diagonal of U. An item
// is an element.
RK_KERNEL(each, StartInverses, reals) {
  LuBatch lu;
  SideBatch b;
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

// start, start + step, ..., again and again: tables of addresses, and pivots that swap nothing.
RK_KERNEL(each, RepeatedSteps, Int | Long) {
  T *out;
  i64 start, step;
  Divider period;
  RK_FN void operator()(i64 item) const {
    i64 rest = item;
    out[item] = start + step * period.peel(rest);
  }
};

// cuBLAS would follow a bad pivot out of its matrix.
RK_KERNEL(map, CheckedPivot, Int) {
  i64 order;
  Fault fault;
  RK_FN A operator()(A pivot) const { return fault.within(i64(pivot) - 1, order) ? pivot : 1; }
};
