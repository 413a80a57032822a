// The element-wise work of Kaldi's that no THC operation has.
#pragma once
#include "ops/compare.cuh"

// A NaN stays, which it would not under `Clamp`.
RK_KERNEL(map, KaldiReplace, reals) {
  Relation is;
  Value<A> v, by;
  RK_FN A operator()(A x) const { return is.holds(x, v()) ? by() : x; }
};

// The marks are floats beside double vectors too.
RK_KERNEL(map, KaldiLimitAndMark, reals) {
  Relation is;
  Value<A> limit;
  RK_FN void operator()(A &x, Out<Raw<float>> mark) const {
    bool beyond = is.holds(x, limit());
    x = beyond ? limit() : x;
    mark = Raw<float>{beyond ? 1.f : 0.f};
  }
};

RK_KERNEL(map, KaldiLogOrFlag, reals) {
  T *flag;
  RK_FN A operator()(A x) const {
    if (!(x < 0)) return log(x);
    *flag = 1;
    return x;
  }
};

// As `pow`, and faster for the common powers.
template <class A> RK_FN A raised(A x, A p) {
  return p == 1 ? x : p == 2 ? x * x : p == A(0.5) && x > 0 ? sqrt(x) : pow(x, p);
}

// With `keeps_negatives`, the square root of a negative number is that number.
RK_KERNEL(map, KaldiPower, reals) {
  Value<A> p;
  bool keeps_negatives;
  RK_FN A operator()(A x) const {
    return keeps_negatives && p() == A(0.5) && x < 0 ? x : raised(x, p());
  }
};

// With `keeps_zero`, a negative power of 0 is 0.
RK_KERNEL(map, KaldiPowerOfAbs, reals) {
  Value<A> p;
  bool keeps_sign, keeps_zero;
  RK_FN A operator()(A x) const {
    A result = keeps_zero && p() < 0 && x == 0 ? 0 : raised(fabs(x), p());
    return keeps_sign && x < 0 ? -result : result;
  }
};

// A NaN counts as the lower limit.
RK_KERNEL(map, KaldiExpLimited, reals) {
  Value<A> low, high;
  RK_FN A operator()(A x) const { return exp(x >= low() ? lesser(x, high()) : low()); }
};

RK_KERNEL(map, KaldiExpSpecial, reals) {
  RK_FN A operator()(A x) const { return x < 0 ? exp(x) : x + 1; }
};

// Both zeros become epsilon, and a NaN its negative.
RK_KERNEL(map, KaldiEnsureNonzero, reals) {
  Value<A> epsilon;
  RK_FN A operator()(A x) const {
    return fabs(x) >= epsilon() ? x : x >= 0 ? epsilon() : -epsilon();
  }
};

RK_KERNEL(map, KaldiMinOrMax, reals) {
  bool is_min;
  RK_FN A operator()(A a, A b) const { return is_min ? fmin(a, b) : fmax(a, b); }
};

RK_KERNEL(map, KaldiSequence, Int) {
  i32 first;
  RK_FN A operator()(Position i) const { return A(first + i.value); }
};

RK_KERNEL(map, KaldiTimesReciprocal, reals) {
  RK_FN A operator()(A x, A divisor) const { return x * (1 / divisor); }
};

RK_KERNEL(map, KaldiTimesRatio, reals) {
  RK_FN A operator()(A a, A b, A c) const { return c == 0 ? a : a * b / c; }
};

// Unlike BLAS, both let a NaN in y through when beta is 0.
RK_KERNEL(map, KaldiAxpby, reals) {
  Value<A> alpha, beta;
  RK_FN A operator()(A y, A x) const { return alpha() * x + beta() * y; }
};
RK_KERNEL(map, KaldiAxpbyOfProduct, reals) {
  Value<A> alpha, beta;
  RK_FN A operator()(A y, A a, A b) const { return alpha() * a * b + beta() * y; }
};

// Scales g by the slope on x's side of 0. With x itself as g, that is the forward pass.
RK_KERNEL(map, KaldiParametricRelu, reals) {
  RK_FN A operator()(A x, A g, A above, A below) const { return (x > 0 ? above : below) * g; }
};

RK_KERNEL(map, KaldiNormBackward, reals) {
  Value<A> p;
  RK_FN A operator()(A x, A norm, A g) const { return slope(x, norm) * g; }
  RK_FN A slope(A x, A norm) const {
    A sign = x < 0 ? -1 : 1;
    if (p() == 1) return x == 0 ? 0 : sign;
    if (norm <= 0) return 0;
    if (p() == infinity<A>()) return fabs(x) == norm ? sign : 0;
    return p() == 2 ? x / norm : sign * pow(fabs(x) / norm, p() - 1);
  }
};

// Moves a weight towards 0. If the coming gradient step would carry it past 0, both are cleared
// instead.
RK_KERNEL(map, KaldiRegularizeL1, reals) {
  Value<A> l1, rate;
  RK_FN void operator()(A &weight, A &gradient) const {
    if (weight == 0) return;
    A pull = weight < 0 ? -l1() : l1();
    bool crosses = (weight - rate() * gradient - pull > 0) != (weight > 0);
    weight = crosses ? 0 : weight - pull;
    gradient = crosses ? 0 : gradient;
  }
};

// Scales a bias by how far its unit's share is from the target, up to a limit. An impossible share
// sets the flag.
RK_KERNEL(map, KaldiAdjustBias, reals) {
  Value<A> target, limit, total;
  i32 *flag;
  RK_FN A operator()(A bias, A amount) const {
    A share = amount / total();
    if (share < 0 || share >= 1.01) *flag = 1;
    else if (share < target()) return bias / lesser(limit(), target() / share);
    else if (share > target()) return bias * lesser(limit(), share / target());
    return bias;
  }
};
