// Comparisons, with the result as bytes or in the operands' own type.
#pragma once
#include "drivers/map.cuh"

// A comparison as a truth table, so that one kernel serves all six.
RK_SHARED(Relation) {
  u32 less, equal, greater, unordered;

  template <class A> RK_FN auto holds(A a, A b) const {
    // The host's compiler vectorises only if the answers are as wide as the operands.
    choose_t<RK_GPU, u32, bits_t<A>> if_less = less, if_equal = equal, if_greater = greater,
                                     otherwise = unordered;
    if constexpr (is_float<A>) if_greater = a > b ? if_greater : otherwise;
    return a < b ? if_less : a == b ? if_equal : if_greater;
  }
};

RK_KERNEL(map, Compare, all) {
  Relation is;
  RK_FN u8 operator()(A a, A b) const { return is.holds(a, b); }
};
RK_KERNEL(map, CompareValue, all) {
  Relation is;
  Value<A> v;
  RK_FN u8 operator()(A x) const { return is.holds(x, v()); }
};
RK_KERNEL(map, CompareAsElement, all) {
  Relation is;
  RK_FN A operator()(A a, A b) const { return is.holds(a, b) ? 1 : 0; }
};
RK_KERNEL(map, CompareValueAsElement, all) {
  Relation is;
  Value<A> v;
  RK_FN A operator()(A x) const { return is.holds(x, v()) ? 1 : 0; }
};
