// Losses that compare each element x of an input with the element t of a target.
#pragma once
#include "nn/activation.cuh"

RK_CONSTANT(ABS_LOSS, 0);
RK_CONSTANT(SQUARED_LOSS, 1);
RK_CONSTANT(SMOOTH_L1_LOSS, 2);
RK_CONSTANT(HINGE_LOSS, 3);
RK_CONSTANT(SOFT_MARGIN_LOSS, 4);
RK_CONSTANT(KL_LOSS, 5);
RK_CONSTANT(BCE_LOSS, 6);

// All threads take the same branch, so one kernel serves every loss.
RK_SHARED(Loss) {
  u32 kind;
  Scalar margin;

  template <class A> RK_FN A value(A x, A t) const {
    A difference = fabs(x - t), eps = A(1e-12);
    switch (kind) {
    case ABS_LOSS: return difference;
    case SQUARED_LOSS: return difference * difference;
    case SMOOTH_L1_LOSS: return difference < 1 ? difference * difference / 2 : difference - A(0.5);
    case HINGE_LOSS: return greater(margin.as<A>() - x * t, A(0));
    case SOFT_MARGIN_LOSS: return softplus(-x * t);
    case KL_LOSS: return t > 0 ? t * (log(t) - x) : 0;
    default: return -(t * log(x + eps) + (1 - t) * log(1 - x + eps));
    }
  }

  // The derivative of `value` with respect to x.
  template <class A> RK_FN A derivative(A x, A t) const {
    A difference = x - t, eps = A(1e-12);
    switch (kind) {
    case ABS_LOSS: return x >= t ? 1 : -1;
    case SQUARED_LOSS: return 2 * difference;
    case SMOOTH_L1_LOSS: return difference < -1 ? -1 : difference > 1 ? 1 : difference;
    case HINGE_LOSS: return x * t < margin.as<A>() ? -t : 0;
    case SOFT_MARGIN_LOSS: return -t * sigmoid(-x * t);
    case KL_LOSS: return t > 0 ? -t : 0;
    default: return difference / ((1 - x + eps) * (x + eps));
    }
  }
};

RK_KERNEL(map, ElementLoss, floats) {
  Loss loss;
  RK_FN A operator()(A x, A t) const { return loss.value(x, t); }
};
RK_KERNEL(reduce, TotalLoss, floats) : SumBase<A> {
  Loss loss;
  bool mean;
  RK_FN A step(A s, i64, A x, A t) const { return s + loss.value(x, t); }
  RK_FN void finish(A s, i64 count, A &total) const { total = mean ? s / A(count) : s; }
};
RK_KERNEL(map, LossBackward, floats) {
  Loss loss;
  Value<A> scale;
  RK_FN A operator()(A x, A t, A g) const { return loss.derivative(x, t) * (g * scale()); }
};

// MarginCriterion's backward pass has no `gradOutput`.
RK_KERNEL(map, HingeBackward, floats) {
  Value<A> margin, scale;
  RK_FN A operator()(A x, A t) const {
    return Loss{HINGE_LOSS, margin.scalar}.derivative(x, t) * scale();
  }
};

// Only the binary cross entropy takes weights.
RK_KERNEL(map, WeightedBce, floats) {
  RK_FN A operator()(A x, A t, A weight) const { return Loss{BCE_LOSS}.value(x, t) * weight; }
};
RK_KERNEL(reduce, TotalWeightedBce, floats) : SumBase<A> {
  bool mean;
  RK_FN A step(A s, i64, A x, A t, A weight) const {
    return s + WeightedBce<T, U>()(x, t, weight);
  }
  RK_FN void finish(A s, i64 count, A &total) const { total = mean ? s / A(count) : s; }
};
RK_KERNEL(map, WeightedBceBackward, floats) {
  Value<A> scale;
  RK_FN A operator()(A x, A t, A weight, A g) const {
    return Loss{BCE_LOSS}.derivative(x, t) * (weight * g * scale());
  }
};
