// Elementary functions without branches, calls or tables, so that loops over them vectorise. Each
// file of host functors starts with these, which hide the C library's; `::exp` is still that one,
// and random draws use it, so that a seed keeps its values.
//
// They are within 3 units in the last place, and give the same bits on every processor, in a vector
// or alone. The polynomials are Taylor's, with enough terms for the type.
#pragma once
#include "core/types.cuh"

namespace elementary {

template <class A> struct Format;
template <> struct Format<float> {
  static constexpr int FRACTION_BITS = 23, BIAS = 127, EXP_TERMS = 7, LOG_TERMS = 4;
  // The high part of log(2) is short enough for its product with any exponent to be exact.
  static constexpr float LN2_HIGH = 0x1.62ep-1f, LN2_LOW = 0x1.0bfbe8p-15f;
};
template <> struct Format<double> {
  static constexpr int FRACTION_BITS = 52, BIAS = 1023, EXP_TERMS = 13, LOG_TERMS = 10;
  static constexpr double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;
};

// From here on, the last bit of a number is worth 1.
template <class A> constexpr A INTEGRAL_FROM = A(1ull << Format<A>::FRACTION_BITS);

constexpr double factorial(int n) { return n ? n * factorial(n - 1) : 1; }

// Horner's rule, for the coefficients Series::at(FIRST) to Series::at(LAST).
template <class Series, int FIRST, int LAST, class A> RK_FN A polynomial(A x) {
  constexpr A COEFFICIENT = Series::at(FIRST);
  if constexpr (FIRST == LAST) return COEFFICIENT;
  else return COEFFICIENT + x * polynomial<Series, FIRST + 1, LAST>(x);
}
struct ExpSeries {
  static constexpr double at(int n) { return 1 / factorial(n); }
};
struct AtanhSeries {
  static constexpr double at(int n) { return 2.0 / (2 * n + 1); }
};
struct SineSeries {
  static constexpr double at(int n) { return (n % 2 ? -1 : 1) / factorial(2 * n + 1); }
};

// NaN stays NaN.
template <class A> RK_FN A clamped(A x, A low, A high) {
  x = x < low ? low : x;
  return x > high ? high : x;
}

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
    excess = r + r * r * polynomial<ExpSeries, 2, Format<A>::EXP_TERMS>(r);
  }
};

template <class A> RK_FN A exp(A x) {
  constexpr A LIMIT = (Format<A>::BIAS + Format<A>::FRACTION_BITS + 2) * M_LN2;
  Exponential<A> e(clamped(x, -LIMIT, LIMIT));
  // In two steps, the scaling reaches subnormal numbers and infinity.
  A first_step = floor(e.exponent / 2);
  return (1 + e.excess) * power_of_two(first_step) * power_of_two(e.exponent - first_step);
}

template <class A> RK_FN A expm1(A x) {
  constexpr A LOW = -(Format<A>::FRACTION_BITS + 3) * M_LN2,
              HIGH = (Format<A>::BIAS + 1.25) * M_LN2;
  Exponential<A> e(clamped(x, LOW, HIGH));
  // Halved, since 2^exponent may overflow where the result does not.
  A scale = power_of_two(e.exponent - 1), halved = scale * e.excess + (scale - A(0.5));
  return copysign(e.exponent == 0 ? e.excess : 2 * halved, x);
}

template <class A> RK_FN A tanh(A x) {
  constexpr A SATURATED = 20;
  A grown = expm1(2 * clamped(fabs(x), A(0), SATURATED));
  return copysign(grown / (grown + 2), x);
}

template <class A> RK_FN A log(A x) {
  using Bits = bits_t<A>;
  constexpr int FRACTION_BITS = Format<A>::FRACTION_BITS;
  const Bits one = bit_cast<Bits>(A(1)), least_mantissa = bit_cast<Bits>(A(M_SQRT1_2));
  bool is_subnormal = x < bit_cast<A>(Bits(1) << FRACTION_BITS);

  // x is 2^exponent * (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).
  Bits bits = bit_cast<Bits>(is_subnormal ? x * INTEGRAL_FROM<A> : x) + (one - least_mantissa);
  A biased = bit_cast<A>(bits >> FRACTION_BITS | bit_cast<Bits>(INTEGRAL_FROM<A>));
  A exponent =
      biased - (INTEGRAL_FROM<A> + Format<A>::BIAS) - (is_subnormal ? A(FRACTION_BITS) : 0);
  A f = bit_cast<A>((bits & ((Bits(1) << FRACTION_BITS) - 1)) + least_mantissa) - 1;

  // log(1 + f) is 2 atanh(s), and 2s is f - sf.
  A s = f / (2 + f), square = s * s;
  A shortfall = s * (f - square * polynomial<AtanhSeries, 1, Format<A>::LOG_TERMS>(square));
  A result = exponent * Format<A>::LN2_HIGH + (f - (shortfall - exponent * Format<A>::LN2_LOW));
  result = x < A(INFINITY) ? result : x;
  result = x == 0 ? -A(INFINITY) : result;
  return x < 0 ? A(NAN) : result;
}

template <class A> RK_FN A log1p(A x) {
  A sum = 1 + x, rounded_away = x - (sum - 1);
  return copysign(log(sum) + (rounded_away == 0 || sum == A(INFINITY) ? 0 : rounded_away / sum), x);
}

// x / 2pi, less an integer, for any finite float. The pieces of 1 / 2pi are short enough for their
// products with it to be exact, so nothing is lost when the large parts drop out.
RK_FN double turns_of(float x) {
  auto wrapped = [](double turns) { return turns - rint(turns); };
  double sum = wrapped(wrapped(x * 0x1.45f306dp-3) + wrapped(x * 0x1.9391054p-32));
  sum = wrapped(sum + wrapped(x * 0x1.4fe13abp-61)) + wrapped(x * 0x1.d1f534dp-90);
  return sum + (x * 0x1.b81b6c5p-119 + x * 0x1.5993c439041fep-150);
}

RK_FN float sine_of_turns(double turns) {
  constexpr int TERMS = 6;
  double half_turns = rint(2 * turns);
  float angle = M_PI * (2 * turns - half_turns), square = angle * angle;
  float sine = angle + angle * square * polynomial<SineSeries, 1, TERMS>(square);
  float pairs = float(half_turns) / 2;
  return clamped(pairs == rint(pairs) ? sine : -sine, -1.f, 1.f);
}

} // namespace elementary

RK_FN float exp(float x) { return elementary::exp(x); }
RK_FN double exp(double x) { return elementary::exp(x); }
RK_FN float expm1(float x) { return elementary::expm1(x); }
RK_FN double expm1(double x) { return elementary::expm1(x); }
RK_FN float tanh(float x) { return elementary::tanh(x); }
RK_FN double tanh(double x) { return elementary::tanh(x); }
RK_FN float log(float x) { return elementary::log(x); }
RK_FN double log(double x) { return elementary::log(x); }
RK_FN float log1p(float x) { return elementary::log1p(x); }
RK_FN double log1p(double x) { return elementary::log1p(x); }

// A double's angle cannot be reduced without a table.
RK_FN float sin(float x) {
  return x == 0 ? x : elementary::sine_of_turns(elementary::turns_of(x));
}
RK_FN double sin(double x) { return ::sin(x); }
RK_FN float cos(float x) { return elementary::sine_of_turns(elementary::turns_of(x) + 0.25); }
RK_FN double cos(double x) { return ::cos(x); }
