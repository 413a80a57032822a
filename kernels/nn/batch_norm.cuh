// Batch normalisation. Each pass has three steps: reduce over each channel, finalise the channel's
// coefficients, and apply them. Large channels take one kernel for each step, spread over the whole
// GPU. Small ones do all three in a single kernel, in small_batch_norm.cuh.
#pragma once
#include "drivers/items.cuh"
#include "ops/reduce.cuh"

// A vector with one value for each channel. It is null if the caller left it out.
RK_SHARED(PerChannel) {
  void *first;
  i64 stride;

  template <class T> RK_FN math_t<T> get(i64 c, math_t<T> absent = 0) const {
    return first ? math_t<T>(((const T *)first)[c * stride]) : absent;
  }
  template <class T> RK_FN void set(i64 c, math_t<T> x) const {
    if (first) ((T *)first)[c * stride] = T(x);
  }
};

// One channel's coefficients. In the backward pass `shift` is mean(g), and `slope` is mean(g (x -
// mean)) / variance.
template <class A> struct alignas(16) Coefficients {
  A mean, scale, shift, slope;
  RK_FN A output(A x) const { return (x - mean) * scale + shift; }
  RK_FN A gradient(A x, A g, bool train) const {
    return (train ? g - shift - (x - mean) * slope : g) * scale;
  }
};

// The parameters and statistics that both passes use.
RK_SHARED(BatchNorm) {
  PerChannel weight, running_mean, running_variance, saved_mean, saved_invstd;
  Scalar eps;
  i64 count; // Elements in each channel.
  bool train;

  template <class T, class A = math_t<T>> RK_FN A running_invstd(i64 c) const {
    return 1 / sqrt(running_variance.get<T>(c) + eps.as<A>());
  }
};

RK_SHARED(BatchNormForward) {
  BatchNorm layer;
  PerChannel bias;
  Scalar momentum;

  // `squares` is the sum of squared deviations from the mean. Exactly one thread for each channel
  // sets `writes`, and updates the running and saved statistics.
  template <class T, class A>
  RK_FN Coefficients<A> finalize(i64 c, A mean, A squares, bool writes) const {
    A weight = layer.weight.get<T>(c, 1), shift = bias.get<T>(c), rate = momentum.as<A>();
    if (!layer.train)
      return {layer.running_mean.get<T>(c), weight * layer.running_invstd<T>(c), shift};
    A variance = squares / A(layer.count) + layer.eps.as<A>(),
      invstd = variance == 0 ? 0 : 1 / sqrt(variance);
    if (writes) {
      auto update = [&](const PerChannel &running, A batch) {
        running.set<T>(c, (1 - rate) * running.get<T>(c) + rate * batch);
      };
      update(layer.running_mean, mean);
      update(layer.running_variance, squares / A(layer.count - 1));
      layer.saved_mean.set<T>(c, mean);
      layer.saved_invstd.set<T>(c, invstd);
    }
    return {mean, weight * invstd, shift};
  }
};

RK_SHARED(BatchNormBackward) {
  BatchNorm layer;
  PerChannel grad_weight, grad_bias;
  Scalar scale;

  template <class T> RK_FN math_t<T> mean(i64 c) const {
    return layer.train ? layer.saved_mean.get<T>(c) : layer.running_mean.get<T>(c);
  }

  // `sum` is the sum of g, `dot` that of g (x - mean), and `drift` that of x - mean. The thread
  // that sets `writes` accumulates the parameters' gradients.
  template <class T, class A>
  RK_FN Coefficients<A> finalize(i64 c, A sum, A dot, A drift, bool writes) const {
    A invstd = layer.train ? layer.saved_invstd.get<T>(c) : layer.running_invstd<T>(c),
      count = A(layer.count);
    A rounding = layer.train ? rounding_of_mean<T>(mean<T>(c), drift / count) : 0;
    if (rounding != 0) dot -= rounding * sum;
    if (writes) {
      grad_weight.set<T>(c, grad_weight.get<T>(c) + scale.as<A>() * dot * invstd);
      grad_bias.set<T>(c, grad_bias.get<T>(c) + scale.as<A>() * sum);
    }
    A slope = dot / count * invstd * invstd;
    return {mean<T>(c), invstd * layer.weight.get<T>(c, 1), sum / count - rounding * slope, slope};
  }

  // What the saved mean lost by being rounded to T, given how far the batch's mean is from it. A
  // saved mean that is further off than that is the caller's own, and is taken as it is.
  template <class T, class A> static RK_FN A rounding_of_mean(A saved, A offset) {
    constexpr A EPSILON = sizeof(T) == 2 ? 0x1p-10 : sizeof(T) == 4 ? 0x1p-23 : 0x1p-52;
    constexpr A SUBNORMAL_STEP = sizeof(T) == 2 ? 0x1p-24 : 0;
    return fabs(offset) <= EPSILON * fabs(saved) + SUBNORMAL_STEP ? offset : 0;
  }
};

// Large channels. `table` has a row of BATCH_NORM_TABLE_WIDTH for each channel, which holds first
// its sums and then its `Coefficients`.

RK_CONSTANT(BATCH_NORM_TABLE_WIDTH, 4);
static_assert(sizeof(Coefficients<float>) == BATCH_NORM_TABLE_WIDTH * sizeof(float));

RK_KERNEL(reduce, BatchNormMoments, floats) : Moments<A> {
  RK_FN void finish(typename Moments<A>::State s, i64, A &mean, A &squares) const {
    mean = s.mean, squares = s.squares;
  }
};

RK_KERNEL(each, BatchNormFinalize, floats) {
  BatchNormForward pass;
  A *table;
  RK_FN void operator()(i64 c) const {
    const A *sums = table + BATCH_NORM_TABLE_WIDTH * c;
    A mean = pass.layer.train ? sums[0] : 0, squares = pass.layer.train ? sums[1] : 0;
    ((Coefficients<A> *)table)[c] = pass.finalize<T>(c, mean, squares, true);
  }
};

RK_KERNEL(map, BatchNormApply, floats) {
  const A *table;
  RK_FN A operator()(A x, Position c) const {
    Coefficients<A> coefficients = ((const Coefficients<A> *)table)[c.value];
    return coefficients.output(x);
  }
};

// The sums of g, of g (x - pivot) and of x - pivot, which `BatchNormBackwardFinalize` shifts to the
// mean. The pivot is the first element seen. Any element is close enough to the mean to avoid
// cancellation, and this way the mean need not be an operand.
RK_KERNEL(reduce, BatchNormGradientSums, floats) {
  struct State { A sum, dot, drift, pivot, count; };
  RK_FN State identity() const { return {}; }
  RK_FN State step(State s, i64, A x, A g) const {
    A pivot = s.count == 0 ? x : s.pivot;
    return {s.sum + g, s.dot + g * (x - pivot), s.drift + (x - pivot), pivot, s.count + 1};
  }
  RK_FN State merge(State a, State b) const {
    A pivot = a.count == 0 ? b.pivot : a.pivot, shift = b.count == 0 ? 0 : b.pivot - pivot;
    return {a.sum + b.sum, a.dot + b.dot + shift * b.sum, a.drift + b.drift + shift * b.count,
            pivot, a.count + b.count};
  }
  RK_FN void finish(State s, i64, A &sum, A &dot, A &drift, A &pivot) const {
    sum = s.sum, dot = s.dot, drift = s.drift, pivot = s.pivot;
  }
};

RK_KERNEL(each, BatchNormBackwardFinalize, floats) {
  BatchNormBackward pass;
  A *table;
  RK_FN void operator()(i64 c) const {
    const A *sums = table + BATCH_NORM_TABLE_WIDTH * c;
    A sum = sums[0], shift = sums[3] - pass.mean<T>(c);
    A dot = sums[1] + shift * sum, drift = sums[2] + shift * A(pass.layer.count);
    ((Coefficients<A> *)table)[c] = pass.finalize<T>(c, sum, dot, drift, true);
  }
};

RK_KERNEL(map, BatchNormBackwardApply, floats) {
  const A *table;
  bool train;
  RK_FN A operator()(A x, A g, Position c) const {
    Coefficients<A> coefficients = ((const Coefficients<A> *)table)[c.value];
    return coefficients.gradient(x, g, train);
  }
};
