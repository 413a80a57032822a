// Scaling by powers of two, which keeps squares in range and changes no digits.
#pragma once
#include "core/math.cuh"

// The power of two at or below a magnitude, kept to where it and its reciprocal are both normal.
template <class A> RK_FN A binade(A magnitude) {
  constexpr A LEAST = sizeof(A) == 4 ? A(0x1p-126) : A(0x1p-1022);
  bits_t<A> exponent = bit_cast<bits_t<A>>(magnitude) & bit_cast<bits_t<A>>(infinity<A>());
  return lesser(greater(bit_cast<A>(exponent), LEAST), 1 / LEAST);
}

// The reciprocal of a result of `binade`, by negating its exponent.
template <class A> RK_FN A inverse_binade(A power) {
  return bit_cast<A>(2 * bit_cast<bits_t<A>>(A(1)) - bit_cast<bits_t<A>>(power));
}
