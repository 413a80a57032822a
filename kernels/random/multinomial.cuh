// Drawing categories by their weights.
#pragma once
#include "core/fault.cuh"
#include "core/math.cuh"
#include "drivers/scan.cuh"
#include "random/philox.cuh"

template <class A> RK_FN bool is_weight(A x) { return x >= 0 && x < infinity<A>(); }

RK_FN void refuse_weights(const Fault &fault, i64 row) { fault.within(-1, ~row); }

// Running totals of whole numbers in proportion to the weights. They are exact, so they are the
// same in any order of adding, and rise at every category but those of weight 0.
RK_KERNEL(scan, TotalWeights, floats) {
  using State = i64;
  double of_greatest;
  Fault fault;
  RK_FN State identity() const { return 0; }
  RK_FN State lift(A x, A greatest, Position) const {
    return x > 0 && is_weight(greatest) ? greater(i64(double(x) / greatest * of_greatest), i64(1))
                                        : 0;
  }
  RK_FN State merge(State a, State b) const { return a + b; }
  RK_FN i64 operator()(State total, A x, A greatest, Position row) const {
    if (!is_weight(x) || greatest == 0) refuse_weights(fault, row.value);
    return total;
  }
};

RK_KERNEL(each, DrawCategory, Long) {
  Draws draws;
  const i64 *totals;
  i64 categories, samples;
  RK_FN void operator()(i64 item) const {
    draws.by_elements<T, u64>(item, [&](u64 bits, i64 i) {
      const i64 *row = totals + i / samples * categories;
      i64 point = below(bits, u64(row[categories - 1])), low = 0, high = categories - 1;
      while (low < high) {
        i64 middle = low + (high - low) / 2;
        if (row[middle] > point) high = middle;
        else low = middle + 1;
      }
      return low;
    });
  }
};

// With Gumbel noise added to their logarithms, weights rank as draws without replacement would take
// them.
RK_KERNEL(each, DrawRanks, floats) {
  Draws draws;
  const T *weights;
  i64 categories;
  Fault fault;
  RK_FN void operator()(i64 item) const {
    draws.by_elements<double, u64>(item, [&](u64 bits, i64 i) {
      double weight = A(weights[i]);
      if (!is_weight(weight)) refuse_weights(fault, i / categories);
      return weight > 0 ? log(weight) - log(fabs(log(positive_unit(bits)))) : -infinity<double>();
    });
  }
};

// Refuses the rows whose last draw had weight 0.
RK_KERNEL(each, CheckLastRank, Double) {
  const double *ranks;
  i64 samples;
  Fault fault;
  RK_FN void operator()(i64 row) const {
    if (ranks[(row + 1) * samples - 1] == -infinity<double>()) refuse_weights(fault, row);
  }
};

// Walker's method: a column at random, which is kept with its chance and else gives way to its
// alias.
RK_KERNEL(each, DrawAlias, floats) {
  Draws draws;
  const T *chances;
  const i64 *aliases;
  i64 categories;
  Fault fault;
  RK_FN void operator()(i64 item) const {
    draws.by_blocks<i64, 1>(item, [&](RandomBlock block, i64, i64 *value) {
      i64 column = below(block.get<u64>(0), u64(categories));
      bool kept = unit(block.get<u64>(1)) < A(chances[column]) ||
                  !fault.within(aliases[column], categories);
      *value = kept ? column : aliases[column];
    });
  }
};
