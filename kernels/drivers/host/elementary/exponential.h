// Exponentials, logarithms and the hyperbolic functions.
#pragma once
#include "drivers/host/elementary/series.h"

namespace elementary {

template <class A> struct Format;
template <> struct Format<float> {
  static constexpr int FRACTION_BITS = 23, BIAS = 127;
  // The high part of log(2) is short enough for its product with any exponent to be exact.
  static constexpr float LN2_HIGH = 0x1.62ep-1f, LN2_LOW = 0x1.0bfbe8p-15f;
};
template <> struct Format<double> {
  static constexpr int FRACTION_BITS = 52, BIAS = 1023;
  static constexpr double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;
};

// From here on, the last bit of a number is worth 1.
template <class A> constexpr A INTEGRAL_FROM = A(1ull << Format<A>::FRACTION_BITS);

struct ExpSeries {
  static constexpr double at(int n) { return 1 / factorial(n); }
};
struct AtanhSeries {
  static constexpr double at(int n) { return 2.0 / (2 * n + 1); }
};
struct SinhSeries {
  static constexpr double at(int n) { return 1 / factorial(2 * n + 1); }
};

// 2^n, for an integer in the range of normal exponents.
template <class A> RK_FN A power_of_two(A n) {
  A in_low_bits = n + (INTEGRAL_FROM<A> + Format<A>::BIAS);
  return bit_cast<A>(bit_cast<bits_t<A>>(in_low_bits) << Format<A>::FRACTION_BITS);
}

// e^x is 2^exponent * (1 + excess).
template <class A> struct Exponential {
  A exponent, excess;
  RK_FN explicit Exponential(A x) : exponent(rint(x * A(M_LOG2E))) {
    A r = x - exponent * Format<A>::LN2_HIGH - exponent * Format<A>::LN2_LOW;
    excess = r + r * r * polynomial<ExpSeries, 2, for_type<A>(7, 13)>(r);
  }
};

// e^x * 2^shift, for a shift of 0 or -1.
template <class A> RK_FN A exp(A x, int shift = 0) {
  constexpr A LIMIT = (Format<A>::BIAS + Format<A>::FRACTION_BITS + 2) * M_LN2;
  Exponential<A> e(clamped(x, -LIMIT, LIMIT));
  // In two steps, the scaling reaches subnormal numbers and infinity.
  A first_step = floor(e.exponent / 2);
  return (1 + e.excess) * power_of_two(first_step) * power_of_two(e.exponent + shift - first_step);
}

template <class A> RK_FN A expm1(A x) {
  constexpr A LOW = -(Format<A>::FRACTION_BITS + 3) * M_LN2,
              HIGH = (Format<A>::BIAS + 1.25) * M_LN2;
  Exponential<A> e(clamped(x, LOW, HIGH));
  // Halved, since 2^exponent may overflow where the result does not.
  A scale = power_of_two(e.exponent - 1), halved = scale * e.excess + (scale - A(0.5));
  return copysign(e.exponent == 0 ? e.excess : 2 * halved, x);
}

template <class A> RK_FN A cosh(A x) {
  A halved = exp(fabs(x), -1);
  return halved + A(0.25) / halved;
}

template <class A> RK_FN A sinh(A x) {
  A halved = exp(fabs(x), -1), near_zero = odd_series<SinhSeries, for_type<A>(5, 8)>(x);
  return copysign(fabs(x) < 1 ? near_zero : halved - A(0.25) / halved, x);
}

template <class A> RK_FN A tanh(A x) {
  constexpr A SATURATED = 20;
  A grown = expm1(2 * clamped(fabs(x), A(0), SATURATED));
  return copysign(grown / (grown + 2), x);
}

// A normal number is 2^exponent * (1 + excess), with the second factor between sqrt(1/2) and
// sqrt(2). The logarithm of that is 2 atanh(s).
template <class A> struct Factored {
  A exponent, excess, s;
  RK_FN explicit Factored(A x) {
    using Bits = bits_t<A>;
    constexpr int FRACTION_BITS = Format<A>::FRACTION_BITS;
    const Bits one = bit_cast<Bits>(A(1)), least_mantissa = bit_cast<Bits>(A(M_SQRT1_2));
    Bits bits = bit_cast<Bits>(x) + (one - least_mantissa);
    A biased = bit_cast<A>(bits >> FRACTION_BITS | bit_cast<Bits>(INTEGRAL_FROM<A>));
    exponent = biased - (INTEGRAL_FROM<A> + Format<A>::BIAS);
    excess = bit_cast<A>((bits & ((Bits(1) << FRACTION_BITS) - 1)) + least_mantissa) - 1;
    s = excess / (2 + excess);
  }
};

template <class A> RK_FN A log(A x) {
  constexpr int FRACTION_BITS = Format<A>::FRACTION_BITS;
  bool is_subnormal = x < bit_cast<A>(bits_t<A>(1) << FRACTION_BITS);
  auto [exponent, f, s] = Factored<A>(is_subnormal ? x * INTEGRAL_FROM<A> : x);
  exponent -= is_subnormal ? A(FRACTION_BITS) : 0;
  // The first term of the series, 2s, is f - sf.
  A shortfall = s * (f - s * s * polynomial<AtanhSeries, 1, for_type<A>(4, 10)>(s * s));
  A result = exponent * Format<A>::LN2_HIGH + (f - (shortfall - exponent * Format<A>::LN2_LOW));
  result = x < A(INFINITY) ? result : x;
  result = x == 0 ? -A(INFINITY) : result;
  return x < 0 ? A(NAN) : result;
}

template <class A> RK_FN A log1p(A x) {
  A sum = 1 + x, rounded_away = x - (sum - 1);
  return copysign(log(sum) + (rounded_away == 0 || sum == A(INFINITY) ? 0 : rounded_away / sum), x);
}

// For a finite base above 0. In double every float is normal, and the error stays below half of a
// float's last place, so an exact power comes out exact.
RK_FN float finite_pow(double base, double exponent) {
  constexpr double BEYOND_FLOATS = 200;
  auto [whole, _, s] = Factored<double>(base);
  double log2 = whole + M_LOG2E * s * polynomial<AtanhSeries, 0, 5>(s * s);
  double power = clamped(exponent * log2, -BEYOND_FLOATS, BEYOND_FLOATS), nearest = rint(power);
  return polynomial<ExpSeries, 0, 8>((power - nearest) * M_LN2) * power_of_two(nearest);
}

RK_FN float pow(float base, float exponent) {
  float magnitude = finite_pow(fabs(base), exponent);
  // Positive where a base of 0 or infinity gives infinity, and negative where it gives 0.
  float growth = (fabs(base) - 1) * exponent, extreme = growth < 0 ? 0 : growth * INFINITY;
  magnitude = (base != 0) & (fabs(base) < INFINITY) ? magnitude : extreme;
  magnitude = fabs(base) == 1 ? 1 : magnitude;
  float of_integer = is_even(exponent) ? magnitude : copysign(magnitude, base);
  float of_fraction = fabs(base) == INFINITY ? magnitude : base < 0 ? NAN : magnitude;
  return exponent == 0 ? 1 : exponent == rint(exponent) ? of_integer : of_fraction;
}

} // namespace elementary
