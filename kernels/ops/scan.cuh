// Running sums and products.
#pragma once
#include "drivers/scan.cuh"

// Integers wrap, so a narrow one gives the same result when accumulated in a whole register.
// One thread of the host carries a floating total along a whole line, so it needs extra digits.
template <class A>
using running_t =
    choose_t<is_float<A>, choose_t<RK_GPU, A, double>, choose_t<sizeof(A) == 8, u64, u32>>;

RK_KERNEL(scan, RunningSum, all) {
  using State = running_t<A>;
  RK_FN State identity() const { return 0; }
  RK_FN State lift(A x) const { return x; }
  RK_FN State merge(State a, State b) const { return a + b; }
  RK_FN A operator()(State s, A) const { return A(s); }
};

RK_KERNEL(scan, RunningProduct, all) {
  using State = running_t<A>;
  RK_FN State identity() const { return 1; }
  RK_FN State lift(A x) const { return x; }
  RK_FN State merge(State a, State b) const { return a * b; }
  RK_FN A operator()(State s, A) const { return A(s); }
};
