// Sparse matrices in compressed sparse row (CSR) form. A team takes each row.
#pragma once
#include "drivers/items.cuh"
#include "kaldi/elements.cuh"

RK_SHARED(KaldiCsr) {
  const i32 *row_starts;
  i32 *columns;
  char *values;
  // A bound on the elements' positions: 0 if the two arrays are null, and otherwise not known.
  i64 capacity;

  // Calls `visit(position)` for this thread's share of a row's elements.
  template <class Team, class Visit>
  RK_FN void for_each_in_row(Team team, i64 row, Fault fault, Visit visit) const {
    for (i64 at = i64(row_starts[row]) + team.lane; at < row_starts[row + 1]; at += Team::SIZE)
      if (fault.within(at, capacity)) visit(at);
  }
};

// A sparse matrix laid over a dense one, or over its transpose.
RK_SHARED(KaldiCsrOverDense) {
  KaldiCsr sparse;
  KaldiMatrix dense;
  bool transposed;

  // Calls `visit(position, the dense element there)`.
  template <class T, class Team, class Visit>
  RK_FN void for_each_in_row(Team team, i64 row, Visit visit) const {
    sparse.for_each_in_row(team, row, dense.fault, [&](i64 at) {
      i64 column = sparse.columns[at];
      if (T *x = transposed ? dense.find<T>(column, row) : dense.find<T>(row, column)) visit(at, x);
    });
  }
};

RK_KERNEL(team, KaldiCopyCsr, reals, reals) {
  KaldiCsrOverDense pair;
  template <class Team> RK_FN void operator()(Team team, i64 row) const {
    const U *values = (const U *)pair.sparse.values;
    pair.for_each_in_row<T>(team, row, [&](i64 at, T *x) { *x = T(values[at]); });
  }
};

RK_KERNEL(team, KaldiAddCsr, reals) {
  KaldiCsrOverDense pair;
  Value<A> alpha;
  template <class Team> RK_FN void operator()(Team team, i64 row) const {
    const T *values = (const T *)pair.sparse.values;
    pair.for_each_in_row<T>(team, row, [&](i64 at, T *x) { atomic_add(x, alpha() * values[at]); });
  }
};

// Each stored element times the dense element under it.
RK_KERNEL(team, KaldiCsrProducts, reals) {
  KaldiCsrOverDense pair;
  T *products;
  template <class Team> RK_FN void operator()(Team team, i64 row) const {
    const T *values = (const T *)pair.sparse.values;
    pair.for_each_in_row<T>(team, row, [&](i64 at, T *x) { products[at] = *x * values[at]; });
  }
};

// Row r of `to` becomes row `indices[r]` of `from`. The caller has set where each row starts.
RK_KERNEL(team, KaldiSelectCsrRows, reals) {
  KaldiCsr to, from;
  const i32 *indices;
  Fault fault;
  template <class Team> RK_FN void operator()(Team team, i64 row) const {
    i64 chosen = indices[row];
    if (!fault.within(chosen, highest<i32>())) return;
    i64 shift = i64(to.row_starts[row]) - from.row_starts[chosen];
    from.for_each_in_row(team, chosen, fault, [&](i64 at) {
      if (!fault.within(at + shift, to.capacity)) return;
      to.columns[at + shift] = from.columns[at];
      ((T *)to.values)[at + shift] = ((const T *)from.values)[at];
    });
  }
};
