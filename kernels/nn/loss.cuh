// Losses that compare each element x of an input with the element t of a target.
#pragma once
#include "nn/activation.cuh"

RK_CONSTANT(ABS_LOSS, 0);
RK_CONSTANT(SQUARED_LOSS, 1);
RK_CONSTANT(SMOOTH_L1_LOSS, 2);
RK_CONSTANT(HINGE_LOSS, 3);
RK_CONSTANT(SOFT_MARGIN_LOSS, 4);
RK_CONSTANT(KL_LOSS, 5);
RK_CONSTANT(BINARY_ENTROPY_LOSS, 6);

// All threads take the same branch, so one kernel serves every loss.
RK_SHARED(Loss) {
  u32 kind;
  Scalar margin;

  template <class A> RK_FN A value(A x, A t) const {
    A gap = fabs(x - t), eps = A(1e-12);
    switch (kind) {
    case ABS_LOSS: return gap;
    case SQUARED_LOSS: return gap * gap;
    case SMOOTH_L1_LOSS: return gap < 1 ? gap * gap / 2 : gap - A(0.5);
    case HINGE_LOSS: return greater(margin.as<A>() - x * t, A(0));
    case SOFT_MARGIN_LOSS: return softplus(-x * t);
    case KL_LOSS: return t > 0 ? t * (log(t) - x) : 0;
    default: return -(t * log(x + eps) + (1 - t) * log(1 - x + eps));
    }
  }

  // The derivative of `value` by x.
  template <class A> RK_FN A slope(A x, A t) const {
    A gap = x - t, eps = A(1e-12);
    switch (kind) {
    case ABS_LOSS: return x >= t ? 1 : -1;
    case SQUARED_LOSS: return 2 * gap;
    case SMOOTH_L1_LOSS: return gap < -1 ? -1 : gap > 1 ? 1 : gap;
    case HINGE_LOSS: return x * t < margin.as<A>() ? -t : 0;
    case SOFT_MARGIN_LOSS: return -t * sigmoid(-x * t);
    case KL_LOSS: return t > 0 ? -t : 0;
    default: return gap / ((1 - x + eps) * (x + eps));
    }
  }
};

RK_KERNEL(map, EachLoss, floats) {
  Loss loss;
  RK_FN A operator()(A x, A t) const { return loss.value(x, t); }
};
RK_KERNEL(reduce, TotalLoss, floats) : Adding<A> {
  Loss loss;
  bool mean;
  RK_FN A step(A s, i64, A x, A t) const { return s + loss.value(x, t); }
  RK_FN void finish(A s, i64 count, A &total) const { total = mean ? s / A(count) : s; }
};
RK_KERNEL(map, LossBackward, floats) {
  Loss loss;
  Value<A> scale;
  RK_FN A operator()(A x, A t, A g) const { return loss.slope(x, t) * (g * scale()); }
};

// The hinge's backward pass is given no gradient.
RK_KERNEL(map, HingeBackward, floats) {
  Value<A> margin, scale;
  RK_FN A operator()(A x, A t) const {
    return Loss{HINGE_LOSS, margin.scalar}.slope(x, t) * scale();
  }
};

// Only the binary cross entropy takes weights.
RK_KERNEL(map, EachWeightedEntropy, floats) {
  RK_FN A operator()(A x, A t, A weight) const {
    return Loss{BINARY_ENTROPY_LOSS}.value(x, t) * weight;
  }
};
RK_KERNEL(reduce, TotalWeightedEntropy, floats) : Adding<A> {
  bool mean;
  RK_FN A step(A s, i64, A x, A t, A weight) const {
    return s + EachWeightedEntropy<T, U>()(x, t, weight);
  }
  RK_FN void finish(A s, i64 count, A &total) const { total = mean ? s / A(count) : s; }
};
RK_KERNEL(map, WeightedEntropyBackward, floats) {
  Value<A> scale;
  RK_FN A operator()(A x, A t, A weight, A g) const {
    return Loss{BINARY_ENTROPY_LOSS}.slope(x, t) * (weight * g * scale());
  }
};
