// Activations. Each backward functor takes the layer's input x, or its output y, and then the
// output's gradient g.
#pragma once
#include "drivers/map.cuh"
#include "ops/reduce.cuh"

// A threshold rounded to T, so that an element that was set to the threshold compares equal to it.
template <class T, class A> RK_FN A as_stored(Value<A> bound) { return T(bound()); }

// log(1 + exp(x)), which neither overflows nor loses a small result.
template <class A> RK_FN A softplus(A x) { return greater(A(0), x) + log1p(exp(-fabs(x))); }

RK_KERNEL(map, AbsBackward, floats) {
  RK_FN A operator()(A x, A g) const { return x < 0 ? -g : g; }
};
RK_KERNEL(map, SquareBackward, floats) {
  RK_FN A operator()(A x, A g) const { return 2 * g * x; }
};
RK_KERNEL(map, SigmoidBackward, floats) {
  RK_FN A operator()(A y, A g) const { return g * (1 - y) * y; }
};
RK_KERNEL(map, TanhBackward, floats) {
  RK_FN A operator()(A y, A g) const { return g * (1 - y * y); }
};

RK_KERNEL(map, LogSigmoid, floats) {
  RK_FN A operator()(A x) const { return -softplus(-x); }
};
RK_KERNEL(map, LogSigmoidBackward, floats) {
  RK_FN A operator()(A x, A g) const { return g * sigmoid(-x); }
};

RK_KERNEL(map, ShiftedSqrt, floats) {
  Value<A> eps;
  RK_FN A operator()(A x) const { return sqrt(x + eps()); }
};
RK_KERNEL(map, SqrtBackward, floats) {
  RK_FN A operator()(A y, A g) const { return y == 0 ? 0 : g / (2 * y); }
};

RK_KERNEL(map, Elu, floats) {
  Value<A> alpha, scale;
  RK_FN A operator()(A x) const { return scale() * (x <= 0 ? alpha() * expm1(x) : x); }
};
RK_KERNEL(map, EluBackward, floats) {
  Value<A> alpha, scale;
  RK_FN A operator()(A y, A g) const { return g * (y <= 0 ? y + alpha() * scale() : scale()); }
};

RK_KERNEL(map, HardTanh, floats) {
  Value<A> low, high;
  RK_FN A operator()(A x) const { return x < low() ? low() : x <= high() ? x : high(); }
};
RK_KERNEL(map, HardTanhBackward, floats) {
  Value<A> low, high;
  RK_FN A operator()(A x, A g) const {
    return x <= as_stored<T>(low) || x >= as_stored<T>(high) ? 0 : g;
  }
};

RK_KERNEL(map, Threshold, floats) {
  Value<A> threshold, value;
  RK_FN A operator()(A x) const { return x > as_stored<T>(threshold) ? x : value(); }
};
RK_KERNEL(map, ThresholdBackward, floats) {
  Value<A> threshold;
  RK_FN A operator()(A x, A g) const { return x > as_stored<T>(threshold) ? g : 0; }
};

RK_KERNEL(map, SoftShrink, floats) {
  Value<A> lambda;
  RK_FN A operator()(A x) const {
    A bound = as_stored<T>(lambda);
    return x > bound ? x - bound : x < -bound ? x + bound : 0;
  }
};
RK_KERNEL(map, SoftShrinkBackward, floats) {
  Value<A> lambda;
  RK_FN A operator()(A x, A g) const { return fabs(x) > as_stored<T>(lambda) ? g : 0; }
};

RK_KERNEL(map, SoftPlus, floats) {
  Value<A> beta, threshold;
  RK_FN A operator()(A x) const {
    return beta() * x > threshold() ? x : softplus(beta() * x) / beta();
  }
};
RK_KERNEL(map, SoftPlusBackward, floats) {
  Value<A> beta, threshold;
  RK_FN A operator()(A y, A g) const {
    return beta() * y > threshold() ? g : -g * expm1(-beta() * y);
  }
};

// Scales g where x is not positive. With x itself as g, that is the forward pass.
template <class A> RK_FN A leaky(A x, A g, A slope) { return x > 0 ? g : g * slope; }

RK_KERNEL(map, LeakyRelu, floats) {
  Value<A> slope;
  RK_FN A operator()(A x) const { return leaky(x, x, slope()); }
};
RK_KERNEL(map, LeakyReluBackward, floats) {
  Value<A> slope;
  RK_FN A operator()(A x, A g) const { return leaky(x, g, slope()); }
};

// Saves the slope that it used in `noise`, for the backward pass.
RK_KERNEL(map, RandomRelu, floats) {
  RK_FN void operator()(Out<A> y, Out<A> noise, A x, A drawn) const {
    A slope = x <= 0 ? drawn : 1;
    y = x * slope;
    noise = slope;
  }
};

RK_KERNEL(map, Prelu, floats) {
  RK_FN A operator()(A x, A slope) const { return leaky(x, x, slope); }
};
RK_KERNEL(map, PreluBackward, floats) {
  RK_FN A operator()(A x, A g, A slope) const { return leaky(x, g, slope); }
};
RK_KERNEL(reduce, PreluSlopeGradient, floats) : SumBase<A> {
  RK_FN A step(A s, i64, A x, A g) const { return x > 0 ? s : s + x * g; }
  RK_FN void finish(A s, i64, A &total) const { total = s; }
};

RK_KERNEL(map, GatedLinear, floats) {
  RK_FN A operator()(A x, A gate) const { return x * sigmoid(gate); }
};
RK_KERNEL(map, GatedLinearBackward, floats) {
  RK_FN void operator()(Out<A> dx, Out<A> dgate, A x, A gate, A g) const {
    A activation = sigmoid(gate);
    dx = g * activation;
    dgate = g * x * activation * (1 - activation);
  }
};
