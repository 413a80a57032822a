// Special functions that one back end or both lack.
#pragma once
#include "core/math.cuh"

#if !RK_GPU
// The C library's `lgamma` writes a global.
RK_FN float log_gamma(float x) {
  int sign;
  return lgammaf_r(x, &sign);
}
RK_FN double log_gamma(double x) {
  int sign;
  return lgamma_r(x, &sign);
}

// Winitzki's estimate, then Halley's method: on erfc in the tails, where erf has no digits left.
inline double erfinv(double y) {
  double size = fabs(y);
  if (!(size < 1)) return size == 1 ? y * infinity<double>() : not_a_number<double>();
  double log_rest = log((1 - size) * (1 + size)), middle = 2 / (PI<double> * 0.147) + log_rest / 2;
  double x = size < 1e-3 ? size * sqrt(PI<double>) / 2
                         : sqrt(sqrt(middle * middle - log_rest / 0.147) - middle);
  for (int i = 0; i < 3; i++) {
    double newton =
        (size < 0.5 ? erf(x) - size : (1 - size) - erfc(x)) * sqrt(PI<double>) / 2 * exp(x * x);
    x -= newton / (1 + x * newton);
  }
  return copysign(x, y);
}
#else
template <class A> RK_FN A log_gamma(A x) { return lgamma(x); }
#endif

// Where the asymptotic series below are accurate to the last bits of A.
template <class A> constexpr int ASYMPTOTIC_FROM = is_same<A, double> ? 12 : 4;

// 1/x + 1/(x + 1) + ... for COUNT terms, four to a division.
template <int COUNT, class A> RK_FN A reciprocals(A x) {
  A sum = 0;
  RK_UNROLL
  for (int i = 0; i < COUNT; i += 4) {
    A p = (x + i) * (x + (i + 3)), q = p + 2; // q = (x + i + 1)(x + i + 2)
    sum += (2 * x + (2 * i + 3)) * (p + q) / (p * q);
  }
  return sum;
}

template <class A> RK_FN A digamma(A x) {
  A result = 0;
  if (x <= 0) {
    if (x == 0) return -1 / x;
    A fraction = x - rint(x);
    if (fraction == 0) return not_a_number<A>();
    result = -PI<A> / tan(PI<A> * fraction);
    x = 1 - x;
  }
  if (x < ASYMPTOTIC_FROM<A>) {
    result -= reciprocals<ASYMPTOTIC_FROM<A>>(x);
    x += ASYMPTOTIC_FROM<A>;
  }
  A r = 1 / x, z = r * r, tail = A(1) / 240;
  if constexpr (is_same<A, double>) tail -= z * (1. / 132 - z * (691. / 32760 - z / 12));
  return result + log(x) - r / 2 - z * (A(1) / 12 - z * (A(1) / 120 - z * (A(1) / 252 - z * tail)));
}

template <class A> RK_FN A trigamma(A x) {
  A reflected = 0, sign = 1;
  if (x < 0) {
    A ratio = PI<A> / sin(PI<A> * (x - rint(x)));
    reflected = ratio * ratio, sign = -1, x = 1 - x;
  }
  A sum = 0;
  for (; x < ASYMPTOTIC_FROM<A> + 1; x += 1) sum += 1 / (x * x);
  A r = 1 / x, z = r * r, tail = A(1) / 30;
  if constexpr (is_same<A, double>) tail -= z * (5. / 66 - z * (691. / 2730 - z * (7. / 6)));
  sum += r * (1 + r / 2 + z * (A(1) / 6 - z * (A(1) / 30 - z * (A(1) / 42 - z * tail))));
  return reflected + sign * sum;
}
