// A matrix that a functor addresses by itself.
#pragma once
#include "core/types.cuh"

RK_SHARED(KaldiRows) {
  char *first; // Null for an optional operand that is absent.
  i64 stride;
  template <class T> RK_FN T *row(i64 index) const { return (T *)first + index * stride; }
};
