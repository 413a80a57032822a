// Pointwise arithmetic for every element type. Integers wrap.
#pragma once
#include "drivers/map.cuh"

// The remainder that has the sign of the divisor.
template <class A> RK_FN A floored_remainder(A a, A b) {
  A r = truncated_remainder(a, b);
  return r != 0 && b != 0 && (r < 0) != (b < 0) ? A(r + b) : r;
}

// A count outside the type's width shifts every bit out. Floating types are scaled by a power of
// two.
template <class A> RK_FN A shift_left(A a, A by) {
  if constexpr (is_float<A>) return a * exp2(by);
  else return bits_t<A>(by) >= 8 * sizeof(A) ? A(0) : A(bits_t<A>(a) << by);
}
template <class A> RK_FN A shift_right(A a, A by) {
  if constexpr (is_float<A>) return a * exp2(-by);
  else return bits_t<A>(by) >= 8 * sizeof(A) ? A(a < 0 ? -1 : 0) : A(a >> by);
}

// A negative power of an integer is truncated, so it is 0 unless the base is 1 or -1.
template <class A> RK_FN A power(A base, A exponent) {
  if constexpr (is_float<A>) {
    return pow(base, exponent);
  } else {
    if (exponent < 0 && base != 1 && base != -1) return 0;
    choose_t<sizeof(A) == 8, u64, u32> result = 1, square = base;
    for (bits_t<A> rest = exponent; rest; rest >>= 1, square *= square)
      if (rest & 1) result *= square;
    return A(result);
  }
}

RK_KERNEL(map, Neg, all) {
  RK_FN A operator()(A x) const { return negate(x); }
};
RK_KERNEL(map, Abs, all) {
  RK_FN A operator()(A x) const { return magnitude(x); }
};
RK_KERNEL(map, Sign, all) {
  RK_FN A operator()(A x) const { return A((x > 0) - (x < 0)); }
};
RK_KERNEL(map, Clamp, all) {
  Value<A> low, high;
  RK_FN A operator()(A x) const { return greater(low(), lesser(x, high())); }
};

RK_KERNEL(map, AddValue, all) {
  Value<A> v;
  RK_FN A operator()(A x) const { return x + v(); }
};
RK_KERNEL(map, MulValue, all) {
  Value<A> v;
  RK_FN A operator()(A x) const { return x * v(); }
};
RK_KERNEL(map, DivValue, all) {
  Value<A> v;
  RK_FN A operator()(A x) const { return quotient(x, v()); }
};
RK_KERNEL(map, FmodValue, all) {
  Value<A> v;
  RK_FN A operator()(A x) const { return truncated_remainder(x, v()); }
};
RK_KERNEL(map, RemainderValue, all) {
  Value<A> v;
  RK_FN A operator()(A x) const { return floored_remainder(x, v()); }
};
RK_KERNEL(map, MaxValue, all) {
  Value<A> v;
  RK_FN A operator()(A x) const { return greater(x, v()); }
};
RK_KERNEL(map, MinValue, all) {
  Value<A> v;
  RK_FN A operator()(A x) const { return lesser(x, v()); }
};
RK_KERNEL(map, LeftShiftValue, ints | reals) {
  Value<A> v;
  RK_FN A operator()(A x) const { return shift_left(x, v()); }
};
RK_KERNEL(map, RightShiftValue, ints | reals) {
  Value<A> v;
  RK_FN A operator()(A x) const { return shift_right(x, v()); }
};
RK_KERNEL(map, AndValue, ints) {
  Value<A> v;
  RK_FN A operator()(A x) const { return x & v(); }
};
RK_KERNEL(map, OrValue, ints) {
  Value<A> v;
  RK_FN A operator()(A x) const { return x | v(); }
};
RK_KERNEL(map, XorValue, ints) {
  Value<A> v;
  RK_FN A operator()(A x) const { return x ^ v(); }
};

RK_KERNEL(map, AddScaled, all) {
  Value<A> v;
  RK_FN A operator()(A a, A b) const { return a + v() * b; }
};
RK_KERNEL(map, Mul, all) {
  RK_FN A operator()(A a, A b) const { return a * b; }
};
RK_KERNEL(map, Div, all) {
  RK_FN A operator()(A a, A b) const { return quotient(a, b); }
};
RK_KERNEL(map, Fmod, all) {
  RK_FN A operator()(A a, A b) const { return truncated_remainder(a, b); }
};
RK_KERNEL(map, Remainder, all) {
  RK_FN A operator()(A a, A b) const { return floored_remainder(a, b); }
};
RK_KERNEL(map, Pow, all) {
  RK_FN A operator()(A a, A b) const { return power(a, b); }
};
RK_KERNEL(map, Max, all) {
  RK_FN A operator()(A a, A b) const { return greater(a, b); }
};
RK_KERNEL(map, Min, all) {
  RK_FN A operator()(A a, A b) const { return lesser(a, b); }
};
RK_KERNEL(map, LeftShift, ints | reals) {
  RK_FN A operator()(A a, A b) const { return shift_left(a, b); }
};
RK_KERNEL(map, RightShift, ints | reals) {
  RK_FN A operator()(A a, A b) const { return shift_right(a, b); }
};
RK_KERNEL(map, And, ints) {
  RK_FN A operator()(A a, A b) const { return a & b; }
};
RK_KERNEL(map, Or, ints) {
  RK_FN A operator()(A a, A b) const { return a | b; }
};
RK_KERNEL(map, Xor, ints) {
  RK_FN A operator()(A a, A b) const { return a ^ b; }
};

RK_KERNEL(map, AddProduct, all) {
  Value<A> v;
  RK_FN A operator()(A t, A a, A b) const { return t + v() * (a * b); }
};
RK_KERNEL(map, AddQuotient, all) {
  Value<A> v;
  RK_FN A operator()(A t, A a, A b) const { return t + v() * quotient(a, b); }
};

// One component of a cross product.
RK_KERNEL(map, Determinant, all) {
  RK_FN A operator()(A a, A b, A c, A d) const { return a * d - b * c; }
};
