// The arithmetic in which TH and THNN differ from their GPU twins.
#pragma once
#include "drivers/map.cuh"
#include "ops/reduce.cuh"

// NaN stays NaN. If the bounds are crossed, all that is below `low` becomes `low`.
RK_KERNEL(map, ThClamp, ints | reals) {
  Value<A> low, high;
  RK_FN A operator()(A x) const { return x < low() ? low() : x > high() ? high() : x; }
};

// Zeros come in, whatever the sign. A count outside the type's width shifts every bit out.
template <class A> RK_FN A logical_shift_right(A a, A by) {
  return bits_t<A>(by) >= 8 * sizeof(A) ? A(0) : A(bits_t<A>(a) >> by);
}
RK_KERNEL(map, LogicalShiftValue, ints) {
  Value<A> v;
  RK_FN A operator()(A x) const { return logical_shift_right(x, v()); }
};
RK_KERNEL(map, LogicalShift, ints) {
  RK_FN A operator()(A a, A b) const { return logical_shift_right(a, b); }
};

// Multiplies before it divides. As in C, narrow integers are multiplied as `int`.
RK_KERNEL(map, ThAddQuotient, ints | reals) {
  Value<A> v;
  RK_FN A operator()(A t, A a, A b) const {
    auto product = v() * a;
    return t + quotient<decltype(product)>(product, b);
  }
};

RK_KERNEL(reduce, SumInDouble, Float) : SumBase<double> {
  bool mean;
  RK_FN double step(double s, i64, A x) const { return s + x; }
  RK_FN void finish(double s, i64 count, double &total) const { total = mean ? s / count : s; }
};

RK_KERNEL(reduce, ProductInDouble, Float) {
  using State = double;
  RK_FN State identity() const { return 1; }
  RK_FN State step(State s, i64, A x) const { return s * x; }
  RK_FN State merge(State a, State b) const { return a * b; }
  RK_FN void finish(State s, i64, State &product) const { product = s; }
};

// What THNN's LogSigmoid leaves in its buffer: the sum of exp(0) and exp(-x), over the greater.
RK_KERNEL(map, LogSigmoidBuffer, reals) {
  RK_FN A operator()(A x) const { return 1 + exp(-fabs(x)); }
};
RK_KERNEL(map, LogSigmoidBackwardFromBuffer, reals) {
  RK_FN A operator()(A buffer, A x, A g) const {
    A lesser_share = (buffer - 1) / buffer;
    return g * (x < 0 ? 1 - lesser_share : lesser_share);
  }
};
