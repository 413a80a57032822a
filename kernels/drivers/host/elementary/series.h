// Taylor series, and what else the elementary functions share.
#pragma once
#include "core/types.cuh"

namespace elementary {

// The degree or the number of terms that a type needs.
template <class A> constexpr int for_type(int in_float, int in_double) {
  return is_same<A, float> ? in_float : in_double;
}

constexpr double factorial(int n) { return n ? n * factorial(n - 1) : 1; }
constexpr double alternating(int n) { return n % 2 ? -1 : 1; }

// Horner's rule, for every second coefficient from Series::at(FIRST) up to Series::at(LAST).
template <class Series, int FIRST, int LAST, class A> RK_FN A every_second_term(A square) {
  constexpr A COEFFICIENT = Series::at(FIRST);
  if constexpr (FIRST + 2 > LAST) return COEFFICIENT;
  else return COEFFICIENT + square * every_second_term<Series, FIRST + 2, LAST>(square);
}

// The polynomial with those coefficients. Its even and odd halves do not wait for each other.
template <class Series, int FIRST, int LAST, class A> RK_FN A polynomial(A x) {
  return every_second_term<Series, FIRST, LAST>(x * x) +
         x * every_second_term<Series, FIRST + 1, LAST>(x * x);
}

// x + Series::at(1) x^3 + Series::at(2) x^5, and so on.
template <class Series, int LAST, class A> RK_FN A odd_series(A x) {
  return x + x * (x * x) * polynomial<Series, 1, LAST>(x * x);
}

template <class A> RK_FN bool is_even(A integer) { return integer / 2 == rint(integer / 2); }

// NaN stays NaN.
template <class A> RK_FN A clamped(A x, A low, A high) {
  x = x < low ? low : x;
  return x > high ? high : x;
}

} // namespace elementary
