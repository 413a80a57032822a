// Arithmetic that means the same on both back ends. C's maths functions are there for float and
// double.
#pragma once
#include "core/types.cuh"

template <class A> constexpr A PI = A(3.14159265358979323846);

template <class A> RK_FN A infinity() { return A(bit_cast<float>(0x7f800000u)); }
template <class A> RK_FN A not_a_number() { return A(bit_cast<float>(0x7fc00000u)); }
template <class A> RK_FN bool is_nan(A x) { return x != x; }

// The greatest and least values of an arithmetic type: infinities where it has them.
template <class A> RK_FN A highest() {
  if constexpr (is_float<A>) return infinity<A>();
  else return A(bits_t<A>(-1) >> (A(-1) < A(0)));
}
template <class A> RK_FN A lowest() {
  if constexpr (is_float<A>) return -infinity<A>();
  else return A(~highest<A>());
}

// Both give the second operand when either is NaN.
template <class A> RK_FN constexpr A lesser(A a, A b) { return a < b ? a : b; }
template <class A> RK_FN constexpr A greater(A a, A b) { return a > b ? a : b; }

template <class A> RK_FN A negate(A x) {
  if constexpr (is_float<A>) return -x;
  else return A(0 - bits_t<A>(x));
}

template <class A> RK_FN A magnitude(A x) {
  if constexpr (is_float<A>) return fabs(x);
  else return x < 0 ? negate(x) : x;
}

// 1 / x, made about a millionth too large, and 0 for 0.
RK_FN float ample_reciprocal(i32 x) {
  constexpr float ONE = 1 + 0x1p-20f;
#if RK_GPU
  return x ? __fdividef(ONE, x) : 0;
#else
  return ONE * (x != 0) / (x | (x == 0));
#endif
}

// Integer division never traps: x / 0 is 0, and the minimum over -1 wraps to itself. Narrow
// integers are divided as floats, which is several times faster; the excess outweighs rounding, and
// is too small to reach the next integer.
template <class A> RK_FN A quotient(A a, A b) {
  if constexpr (is_float<A>) return a / b;
  else if constexpr (sizeof(A) <= 2) return A(i32(a * ample_reciprocal(b)));
  else if constexpr (sizeof(A) == 4 && !RK_GPU)
    return b == -1 ? negate(a) : A(a * double(b != 0) / (b == 0 || b == -1 ? 1 : b));
  else return b == 0 ? A(0) : b == -1 ? negate(a) : A(a / b);
}

// What is left of `a` after `quotient`; it has the sign of `a`.
template <class A> RK_FN A truncated_remainder(A a, A b) {
  if constexpr (is_float<A>) return fmod(a, b);
  else return A(bits_t<A>(a) - u64(quotient(a, b)) * u64(b));
}

// A floating value becomes an integer by truncating, saturating to 64 bits (NaN is 0), then
// wrapping.
template <class To, class From> RK_FN To convert(From from) {
  math_t<From> x = from;
  if constexpr (is_float<From> && !is_float<To>) {
    if constexpr (RK_GPU) return To(is_nan(x) ? 0 : i64(x)); // The GPU's own conversion saturates.
    else
      return To(is_nan(x)       ? 0
                : x >= 0x1p63f  ? highest<i64>()
                : x <= -0x1p63f ? lowest<i64>()
                                : i64(x));
  } else {
    return To(math_t<To>(x));
  }
}

template <class A> RK_FN A sigmoid(A x) { return 1 / (1 + exp(-x)); }

#if !RK_GPU
template <class A> RK_FN A rsqrt(A x) { return 1 / sqrt(x); }
#endif
