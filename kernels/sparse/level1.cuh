// Sparse BLAS level 1. A sparse vector is its stored values and, for each, a position in a dense
// `y`.
#pragma once
#include "core/atomic.cuh"
#include "core/fault.cuh"
#include "drivers/items.cuh"
#include "ops/reduce.cuh"

// The elements of `y` that may be touched.
RK_SHARED(DenseVector) {
  void *first;
  i64 length;
  Fault fault;

  // Null for an index that is out of range, which is reported.
  template <class T> RK_FN T *at(i64 index) const {
    return fault.within(index, length) ? (T *)first + index : nullptr;
  }
};

// Indices are range-checked once at the end, through their maximum, because a branch for each would
// keep the loads from overlapping.
RK_KERNEL(reduce, SparseDot, floats) {
  DenseVector y;
  struct State {
    A sum;
    u32 max_index;
  };
  RK_FN State identity() const { return {0, 0}; }
  RK_FN State merge(State a, State b) const {
    return {a.sum + b.sum, greater(a.max_index, b.max_index)};
  }
  RK_FN State step(State s, i64, A x, Raw<u32> index) const {
    return merge(s, {x * A(((const T *)y.first)[index.value < u32(y.length) ? index.value : 0]),
                     index.value});
  }
  RK_FN void finish(State s, i64, A &dot) const {
    dot = y.fault.within(i32(s.max_index), y.length) ? s.sum : 0;
  }
};

// Squares of Half and Float always fit a double. Those of Double are summed in three ranges, the
// outer two scaled by powers of two, as Blue describes.
RK_KERNEL(reduce, SafeNorm, floats) {
  static constexpr bool WIDE = sizeof(T) == 8;
  static constexpr double SMALL = 0x1p-500, LARGE = 0x1p480, UP = 0x1p600, DOWN = 0x1p-600;
  struct State { double small, medium, large; };
  RK_FN State identity() const { return {0, 0, 0}; }
  RK_FN State merge(State a, State b) const {
    return {a.small + b.small, a.medium + b.medium, a.large + b.large};
  }
  RK_FN State step(State s, i64, A value) const {
    double x = fabs(value);
    if (WIDE && x > LARGE) s.large += (x * DOWN) * (x * DOWN);
    else if (WIDE && x < SMALL) s.small += (x * UP) * (x * UP);
    else s.medium += x * x;
    return s;
  }
  RK_FN void finish(State s, i64, double &norm) const {
    norm = is_nan(s.medium)
               ? s.medium
               : hypot(sqrt(s.large) * UP, hypot(sqrt(s.medium), sqrt(s.small) * DOWN));
  }
};

// The first position of the greatest or least magnitude, or of a NaN.
RK_KERNEL(reduce, ArgMagnitude, floats) {
  bool least;
  using Max = ArgExtreme<A, true>;
  using State = typename Max::State;
  RK_FN State identity() const { return Max().identity(); }
  RK_FN State merge(State a, State b) const { return Max().merge(a, b); }
  RK_FN State step(State s, i64 at, A x) const {
    return merge(s, {at, least ? -fabs(x) : fabs(x)});
  }
  RK_FN void finish(State s, i64, i64 &at) const { at = s.at; }
};

RK_KERNEL(map, SparseRotate, floats) {
  DenseVector y;
  Value<A> c, s;
  RK_FN void operator()(A &x, Raw<i32> index) const {
    T *element = y.at<T>(index.value);
    if (!element) return;
    A a = x, b = *element;
    x = c() * a + s() * b, *element = T(c() * b - s() * a);
  }
};

RK_CONSTANT(SPARSE_LANES, 32);
RK_CONSTANT(SPARSE_ROUNDS, 4);

// In each round a warp takes consecutive values, so that the atomics for sorted indices coalesce.
// The map driver would give consecutive values to one thread, and each atomic would be its own
// transaction.
RK_KERNEL(each, SparseAdd, reals) {
  DenseVector y;
  const T *x;
  const i32 *indices;
  i64 count;
  Value<A> alpha;
  RK_FN void operator()(i64 item) const {
    i64 first =
        u64(item) / SPARSE_LANES * (SPARSE_LANES * SPARSE_ROUNDS) + u64(item) % SPARSE_LANES;
    A value[SPARSE_ROUNDS];
    i32 index[SPARSE_ROUNDS];
    RK_UNROLL
    for (int r = 0; r < SPARSE_ROUNDS; r++) {
      i64 k = lesser(first + r * SPARSE_LANES, count - 1);
      value[r] = x[k], index[r] = indices[k];
    }
    RK_UNROLL
    for (int r = 0; r < SPARSE_ROUNDS; r++) {
      if (first + r * SPARSE_LANES >= count) return;
      if (T *element = y.at<T>(index[r])) atomic_add(element, alpha() * value[r]);
    }
  }
};

// Repeated additions to a Half would round each time, and stall at 2048. So each index's terms are
// first summed in float, in an open-addressing hash table of 2^bits slots whose keys are the
// indices plus 1. Strictly increasing indices cannot repeat and need no table. `is_needed` is
// computed on the device, so that the host need not wait for it.
RK_SHARED(SumTable) {
  const i32 *is_needed;
  u32 *keys;
  float *sums;
  u32 bits;
};

RK_KERNEL(reduce, AnyNotIncreasing, Int) {
  using State = i32;
  RK_FN State identity() const { return 0; }
  RK_FN State merge(State a, State b) const { return a | b; }
  RK_FN State step(State s, i64, A index, A next) const { return s | (index >= next); }
  RK_FN void finish(State s, i64, A &any) const { any = s; }
};

RK_KERNEL(map, SparseAddHalves, Half) {
  DenseVector y;
  SumTable table;
  Value<A> alpha;
  RK_FN void operator()(A x, Raw<i32> index) const {
    T *element = y.at<T>(index.value);
    if (!element) return;
    if (!*table.is_needed) return void(*element = T(A(*element) + alpha() * x));
    // Fibonacci hashing of groups of 32 indices, so that neighbouring indices get neighbouring
    // slots.
    u32 key = index.value + 1u, owner;
    u64 slot = (key / 32 * 0x9e3779b97f4a7c15 >> (64 - table.bits)) / 32 * 32 + key % 32;
    for (;; slot += 33) {
      slot &= (u64(1) << table.bits) - 1;
      atomic_update(table.keys + slot, [&](u32 old) { return owner = old ? old : key; });
      if (owner == key) return atomic_add(table.sums + slot, x);
    }
  }
};

// Clears the table, or adds its sums to `y`. An item is a run of `length` slots.
RK_KERNEL(team, SweepSumTable, Half) {
  SumTable table;
  T *y;
  i64 length;
  Value<A> alpha;
  bool clear;
  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    if (!*table.is_needed) return;
    for (i64 slot = item * length + team.lane; slot < (item + 1) * length; slot += Team::SIZE) {
      if (clear) table.keys[slot] = 0, table.sums[slot] = 0;
      else if (u32 key = table.keys[slot])
        y[key - 1] = T(A(y[key - 1]) + alpha() * table.sums[slot]);
    }
  }
};
