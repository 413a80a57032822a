// Sums of many terms by one thread. The error of a plain running sum grows with its length: in
// float, a million terms of 0.1 come out 1% too large.
#pragma once
#include "core/math.cuh"

// Kahan's compensated sum, whose error does not grow with the number of terms.
template <class A> struct KahanSum {
  A sum, excess;

  RK_FN void operator+=(A x) {
    A term = x - excess, next = sum + term;
    // An infinite sum has no rounding error, and working one out would make it NaN.
    excess = fabs(next) < infinity<A>() ? (next - sum) - term : 0;
    sum = next;
  }
  RK_FN explicit operator A() const { return sum; }
};

// Start it as `{}`, add to it with `+=`, and read it as `A(sum)`. On a CPU, double is the cheaper
// way to the same accuracy.
template <class A> using LongSum = choose_t<!RK_GPU && is_same<A, float>, double, KahanSum<A>>;

// Up to this many terms, a plain sum is accurate enough.
constexpr int SHORT_SUM_TERMS = 256;

// For a loop that is usually short: calls `add_up` with a zero of the type to keep its sum in.
template <class A, class AddUp> RK_FN void with_sum_of(i64 terms, AddUp add_up) {
  if (terms <= SHORT_SUM_TERMS) add_up(A());
  else add_up(LongSum<A>());
}
