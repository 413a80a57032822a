// Pointwise functions of floating values.
#pragma once
#include "core/special.cuh"
#include "drivers/map.cuh"

RK_KERNEL(map, Sigmoid, floats) {
  RK_FN A operator()(A x) const { return sigmoid(x); }
};
RK_KERNEL(map, Log, floats) {
  RK_FN A operator()(A x) const { return log(x); }
};
RK_KERNEL(map, Log1p, floats) {
  RK_FN A operator()(A x) const { return log1p(x); }
};
RK_KERNEL(map, Exp, floats) {
  RK_FN A operator()(A x) const { return exp(x); }
};
RK_KERNEL(map, Expm1, floats) {
  RK_FN A operator()(A x) const { return expm1(x); }
};
RK_KERNEL(map, Cos, floats) {
  RK_FN A operator()(A x) const { return cos(x); }
};
RK_KERNEL(map, Acos, floats) {
  RK_FN A operator()(A x) const { return acos(x); }
};
RK_KERNEL(map, Cosh, floats) {
  RK_FN A operator()(A x) const { return cosh(x); }
};
RK_KERNEL(map, Sin, floats) {
  RK_FN A operator()(A x) const { return sin(x); }
};
RK_KERNEL(map, Asin, floats) {
  RK_FN A operator()(A x) const { return asin(x); }
};
RK_KERNEL(map, Sinh, floats) {
  RK_FN A operator()(A x) const { return sinh(x); }
};
RK_KERNEL(map, Tan, floats) {
  RK_FN A operator()(A x) const { return tan(x); }
};
RK_KERNEL(map, Atan, floats) {
  RK_FN A operator()(A x) const { return atan(x); }
};
RK_KERNEL(map, Tanh, floats) {
  RK_FN A operator()(A x) const { return tanh(x); }
};
RK_KERNEL(map, Erf, floats) {
  RK_FN A operator()(A x) const { return erf(x); }
};
RK_KERNEL(map, Erfinv, floats) {
  RK_FN A operator()(A x) const { return erfinv(x); }
};
RK_KERNEL(map, Digamma, floats) {
  RK_FN A operator()(A x) const { return digamma(x); }
};
RK_KERNEL(map, Trigamma, floats) {
  RK_FN A operator()(A x) const { return trigamma(x); }
};
RK_KERNEL(map, Sqrt, floats) {
  RK_FN A operator()(A x) const { return sqrt(x); }
};
RK_KERNEL(map, Rsqrt, floats) {
  RK_FN A operator()(A x) const { return rsqrt(x); }
};
RK_KERNEL(map, Ceil, floats) {
  RK_FN A operator()(A x) const { return ceil(x); }
};
RK_KERNEL(map, Floor, floats) {
  RK_FN A operator()(A x) const { return floor(x); }
};
RK_KERNEL(map, Round, floats) {
  RK_FN A operator()(A x) const { return round(x); }
};
RK_KERNEL(map, Trunc, floats) {
  RK_FN A operator()(A x) const { return trunc(x); }
};
RK_KERNEL(map, Lgamma, floats) {
  RK_FN A operator()(A x) const { return log_gamma(x); }
};
RK_KERNEL(map, Frac, floats) {
  RK_FN A operator()(A x) const { return x - trunc(x); }
};
RK_KERNEL(map, Reciprocal, floats) {
  RK_FN A operator()(A x) const { return 1 / x; }
};
RK_KERNEL(map, Atan2, floats) {
  RK_FN A operator()(A y, A x) const { return atan2(y, x); }
};
// Measured from the nearer end, so that both ends are exact.
RK_KERNEL(map, Lerp, floats) {
  Value<A> w;
  RK_FN A operator()(A a, A b) const {
    A nearer = w() < A(0.5) ? a : b, along = w() < A(0.5) ? w() : w() - 1, gap = b - a;
    if (along == 0) return nearer;
    if (fabs(gap) < infinity<A>()) return nearer + along * gap;
    // Finite ends may be too far apart to subtract. Others give what they did in the original.
    bool are_finite = fabs(a) < infinity<A>() && fabs(b) < infinity<A>();
    return are_finite ? (1 - w()) * a + w() * b : a + w() * gap;
  }
};
RK_KERNEL(map, PowOfValue, floats) {
  Value<A> base;
  RK_FN A operator()(A x) const { return pow(base(), x); }
};
RK_KERNEL(map, PowValue, floats) {
  Value<A> v;
  RK_FN A operator()(A x) const { return pow(x, v()); }
};

// x to the power 1, 2 or 3, or the reciprocal of that.
RK_KERNEL(map, SmallPower, floats) {
  i32 factors;
  bool inverted;
  RK_FN A operator()(A x) const {
    A product = x * (factors > 1 ? x : A(1)) * (factors > 2 ? x : A(1));
    return inverted ? 1 / product : product;
  }
};
