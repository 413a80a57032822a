// Drawing categories by their weights.
#pragma once
#include "core/fault.cuh"
#include "core/math.cuh"
#include "drivers/scan.cuh"
#include "random/philox.cuh"

template <class A> RK_FN bool is_weight(A x) { return x >= 0 && x < infinity<A>(); }

// The cumulative distribution in fixed point, where a row's greatest weight becomes `max_units`.
// Integer sums are the same in any order of adding, and rise at every category of nonzero weight.
RK_KERNEL(scan, CumulativeWeights, floats) {
  using State = i64;
  double max_units;
  Fault fault;
  RK_FN State identity() const { return 0; }
  RK_FN State lift(A x, A greatest, Position) const {
    return x > 0 && is_weight(greatest) ? greater(i64(double(x) / greatest * max_units), i64(1))
                                        : 0;
  }
  RK_FN State merge(State a, State b) const { return a + b; }
  RK_FN i64 operator()(State total, A x, A greatest, Position row) const {
    if (!is_weight(x) || greatest == 0) fault.report(FAULT_BAD_WEIGHTS, row.value);
    return total;
  }
};

// Inverts the cumulative distribution by binary search.
RK_KERNEL(each, DrawCategory, Long) {
  Draws draws;
  const i64 *totals;
  i64 categories, samples, index_base;
  RK_FN void operator()(i64 item) const {
    draws.by_elements<T, u64>(item, [&](u64 bits, i64 i) {
      const i64 *row = totals + i / samples * categories;
      i64 point = mul_high(bits, u64(row[categories - 1])), low = 0, high = categories - 1;
      while (low < high) {
        i64 middle = low + (high - low) / 2;
        if (row[middle] > point) high = middle;
        else low = middle + 1;
      }
      return low + index_base;
    });
  }
};

// The Gumbel top-k trick: the k greatest of log(weight) + Gumbel noise are k draws without
// replacement.
RK_KERNEL(each, DrawGumbelKeys, floats) {
  Draws draws;
  const T *weights;
  i64 categories;
  Fault fault;
  RK_FN void operator()(i64 item) const {
    draws.by_elements<double, u64>(item, [&](u64 bits, i64 i) {
      double weight = A(weights[i]);
      if (!is_weight(weight)) fault.report(FAULT_BAD_WEIGHTS, i / categories);
      return weight > 0 ? ::log(weight) - ::log(standard_exponential(bits)) : -infinity<double>();
    });
  }
};

// Reports a row whose last draw had weight 0, since it has too few weights above 0.
RK_KERNEL(each, CheckLastGumbelKey, Double) {
  const double *keys;
  i64 samples;
  Fault fault;
  RK_FN void operator()(i64 row) const {
    if (keys[(row + 1) * samples - 1] == -infinity<double>()) fault.report(FAULT_BAD_WEIGHTS, row);
  }
};

// Walker's alias method: pick a column uniformly, then keep it with its probability or take its
// alias.
RK_KERNEL(each, DrawAlias, floats) {
  Draws draws;
  const T *probabilities;
  const i64 *aliases; // From 0, whatever the index base.
  i64 categories, index_base;
  Fault fault;
  RK_FN void operator()(i64 item) const {
    draws.by_blocks<i64, 1>(item, [&](RandomBlock block, i64, i64 *value) {
      i64 column = mul_high(block.get<u64>(0), u64(categories));
      bool kept = unit(block.get<u64>(1)) < A(probabilities[column]) ||
                  !fault.within(aliases[column], categories);
      *value = (kept ? column : aliases[column]) + index_base;
    });
  }
};
