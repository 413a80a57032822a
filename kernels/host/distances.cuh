// Distances between the rows of two matrices, which only the host has.
#pragma once
#include "drivers/items.cuh"

// `gain` times the squared distance of one pair of rows.
RK_KERNEL(host, SquaredDistances, ints | reals) {
  T *result;
  const T *a, *b;
  Divider b_rows;
  i64 length;
  Value<A> gain;

  RK_FN void operator()(i64 item) const {
    constexpr int LANES = 8; // Sums that are kept apart, so that the loop vectorises.
    T *to = result + item;
    const T *y = b + b_rows.peel(item) * length, *x = a + item * length;
    auto square = [&](i64 i) { return A(A(x[i] - y[i]) * A(x[i] - y[i])); };
    A lanes[LANES] = {}, sum = 0;
    i64 i = 0;
    for (; i + LANES <= length; i += LANES)
      for (int n = 0; n < LANES; n++) lanes[n] += square(i + n);
    for (; i < length; i++) sum += square(i);
    for (A lane : lanes) sum += lane;
    *to = gain() * sum;
  }
};
