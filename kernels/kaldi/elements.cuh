// Single elements of a matrix, chosen by a list of rows and columns. Additions to one element add
// up.
#pragma once
#include "core/atomic.cuh"
#include "core/fault.cuh"
#include "drivers/map.cuh"
#include "kaldi/rows.cuh"

// A matrix whose indices are checked.
RK_SHARED(KaldiMatrix) {
  KaldiRows data;
  i64 rows, columns;
  Fault fault;

  // Null if there is no such element.
  template <class T> RK_FN T *find(i64 row, i64 column) const {
    return fault.within(row, rows) && fault.within(column, columns) ? data.row<T>(row) + column
                                                                    : nullptr;
  }
};

RK_KERNEL(map, KaldiSetElement, reals, reals) {
  KaldiMatrix matrix;
  RK_FN void operator()(i32 row, i32 column, Raw<U> weight) const {
    if (T *x = matrix.find<T>(row, column)) *x = T(weight.value);
  }
};

RK_KERNEL(map, KaldiAddToElement, reals) {
  KaldiMatrix matrix;
  Value<A> alpha;
  RK_FN void operator()(i32 row, i32 column, A weight) const {
    if (T *x = matrix.find<T>(row, column)) atomic_add(x, alpha() * weight);
  }
};

// A negative column skips its row.
RK_KERNEL(map, KaldiAddInRow, reals) {
  KaldiMatrix matrix;
  Value<A> alpha;
  RK_FN void operator()(i32 column, Position row) const {
    if (column < 0) return;
    if (T *x = matrix.find<T>(row.value, column)) *x += alpha();
  }
};

RK_KERNEL(map, KaldiLookUp, reals) {
  KaldiMatrix matrix;
  RK_FN A operator()(i32 row, i32 column) const {
    const T *x = matrix.find<T>(row, column);
    return x ? *x : 0;
  }
};

// Turns a row of probabilities into the cross entropy's gradient, and gives the target's
// log-probability.
RK_KERNEL(map, KaldiCrossEntropy, reals) {
  KaldiMatrix probabilities;
  RK_FN A operator()(Position row, i32 target) const {
    T *element = probabilities.find<T>(row.value, target);
    if (!element) return 0;
    A p = *element;
    *element = p - 1;
    return log(greater(A(1e-20), p));
  }
};

// Gives a label's term of the weighted log-likelihood, and adds its derivative.
RK_KERNEL(map, KaldiLogLikelihood, reals) {
  KaldiMatrix probabilities, derivatives;
  RK_FN A operator()(i32 row, i32 column, A weight) const {
    T *p = probabilities.find<T>(row, column), *derivative = derivatives.find<T>(row, column);
    if (!p || !derivative) return 0;
    atomic_add(derivative, weight / *p);
    return weight * log(*p);
  }
};
