// Batch normalisation. Each way has three steps: sum over every channel, settle the channel's
// coefficients, apply them. Large channels take a kernel for each step, spread over the whole card;
// small ones take one kernel for all.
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

template <class A> struct alignas(16) Coefficients {
  A mean, scale, shift, slope;
  RK_FN A output(A x) const { return (x - mean) * scale + shift; }
  RK_FN A gradient(A x, A g, bool train) const {
    return (train ? g - shift - (x - mean) * slope : g) * scale;
  }
};

// What both passes know of the layer.
RK_SHARED(BatchNorm) {
  PerChannel weight, running_mean, running_variance, saved_mean, saved_inverse;
  Scalar eps;
  i64 count; // Of one channel's elements.
  bool train;

  template <class T, class A = math_t<T>> RK_FN A running_inverse(i64 c) const {
    return 1 / sqrt(running_variance.get<T>(c) + eps.as<A>());
  }
};

RK_SHARED(BatchNormForward) {
  BatchNorm layer;
  PerChannel bias;
  Scalar momentum;

  // `squares` is the sum of squared distances from the mean. One thread for each channel `records`
  // the statistics.
  template <class T, class A>
  RK_FN Coefficients<A> settle(i64 c, A mean, A squares, bool records) const {
    A weight = layer.weight.get<T>(c, 1), shift = bias.get<T>(c), moved = momentum.as<A>();
    if (!layer.train)
      return {layer.running_mean.get<T>(c), weight * layer.running_inverse<T>(c), shift};
    A variance = squares / A(layer.count) + layer.eps.as<A>(),
      inverse = variance == 0 ? 0 : 1 / sqrt(variance);
    if (records) {
      auto follow = [&](const PerChannel &running, A now) {
        running.set<T>(c, (1 - moved) * running.get<T>(c) + moved * now);
      };
      follow(layer.running_mean, mean);
      follow(layer.running_variance, squares / A(layer.count - 1));
      layer.saved_mean.set<T>(c, mean);
      layer.saved_inverse.set<T>(c, inverse);
    }
    return {mean, weight * inverse, shift};
  }
};

RK_SHARED(BatchNormBackward) {
  BatchNorm layer;
  PerChannel grad_weight, grad_bias;
  Scalar scale;

  template <class T> RK_FN math_t<T> mean(i64 c) const {
    return (layer.train ? layer.saved_mean : layer.running_mean).get<T>(c);
  }

  // `sum` is that of g, and `dot` that of g (x - mean).
  template <class T, class A>
  RK_FN Coefficients<A> settle(i64 c, A sum, A dot, bool records) const {
    A inverse = layer.train ? layer.saved_inverse.get<T>(c) : layer.running_inverse<T>(c),
      count = A(layer.count);
    if (records) {
      grad_weight.set<T>(c, grad_weight.get<T>(c) + scale.as<A>() * dot * inverse);
      grad_bias.set<T>(c, grad_bias.get<T>(c) + scale.as<A>() * sum);
    }
    return {mean<T>(c), inverse * layer.weight.get<T>(c, 1), sum / count,
            dot / count * inverse * inverse};
  }
};

// Large channels. A channel's sums wait in its row of `table`, until its coefficients replace them.

RK_KERNEL(reduce, BatchNormMoments, floats) : Moments<A> {
  RK_FN void finish(typename Moments<A>::State s, i64, A &mean, A &squares) const {
    mean = s.mean, squares = s.squares;
  }
};

RK_KERNEL(each, BatchNormSettle, floats) {
  BatchNormForward pass;
  A *table;
  RK_FN void operator()(i64 c) const {
    A mean = pass.layer.train ? table[4 * c] : 0, squares = pass.layer.train ? table[4 * c + 1] : 0;
    ((Coefficients<A> *)table)[c] = pass.settle<T>(c, mean, squares, true);
  }
};

RK_KERNEL(map, BatchNormApply, floats) {
  const A *table;
  RK_FN A operator()(A x, Position c) const {
    Coefficients<A> own = ((const Coefficients<A> *)table)[c.value];
    return own.output(x);
  }
};

// The sums of g and of g (x - pivot). Any element is a pivot near enough to the mean that little
// cancels later, and taking the first one met spares the reduction an operand. It is NaN until
// then.
RK_KERNEL(reduce, BatchNormGradientSums, floats) {
  struct State { A sum, dot, pivot; };
  RK_FN State identity() const { return {0, 0, not_a_number<A>()}; }
  RK_FN State step(State s, i64, A x, A g) const {
    A pivot = is_nan(s.pivot) ? x : s.pivot;
    return {s.sum + g, s.dot + g * (x - pivot), pivot};
  }
  RK_FN State merge(State a, State b) const {
    A pivot = is_nan(a.pivot) ? b.pivot : a.pivot;
    return {a.sum + b.sum, a.dot + b.dot + (is_nan(b.pivot) ? 0 : (b.pivot - pivot) * b.sum),
            pivot};
  }
  RK_FN void finish(State s, i64, A &sum, A &dot, A &pivot) const {
    sum = s.sum, dot = s.dot, pivot = s.pivot;
  }
};

RK_KERNEL(each, BatchNormBackwardSettle, floats) {
  BatchNormBackward pass;
  A *table;
  RK_FN void operator()(i64 c) const {
    A sum = table[4 * c], dot = table[4 * c + 1] + (table[4 * c + 2] - pass.mean<T>(c)) * sum;
    ((Coefficients<A> *)table)[c] = pass.settle<T>(c, sum, dot, true);
  }
};

RK_KERNEL(map, BatchNormBackwardApply, floats) {
  const A *table;
  bool train;
  RK_FN A operator()(A x, A g, Position c) const {
    Coefficients<A> own = ((const Coefficients<A> *)table)[c.value];
    return own.gradient(x, g, train);
  }
};

// Small channels, of contiguous tensors: a team goes through its channel several times, from the
// cache.

RK_SHARED(SmallChannels) {
  i64 channels;
  i32 count, plane;

  // Visits the offsets of this thread's elements, with no division in the loop.
  template <class Team, class Visit> RK_FN void for_share(Team team, i64 c, Visit visit) const {
    i64 sample = channels * plane, at = team.lane / plane * sample + c * plane,
        step = Team::SIZE / plane * sample;
    int column = team.lane % plane, across = Team::SIZE % plane;
#if RK_GPU
#pragma unroll 4
#endif
    for (int i = team.lane; i < count; i += Team::SIZE) {
      visit(at + column);
      at += step, column += across;
      if (column >= plane) at += sample, column -= plane;
    }
  }
};

RK_KERNEL(team, SmallBatchNorm, floats) {
  BatchNormForward pass;
  SmallChannels shape;
  const T *x;
  T *y;
  template <class Team> RK_FN void operator()(Team team, i64 c) const {
    A mean = 0, squares = 0;
    if (pass.layer.train) {
      A pivot = x[c * shape.plane];
      shape.for_share(team, c, [&](i64 at) { mean += x[at] - pivot; });
      mean = pivot + team.sum(mean) / shape.count;
      shape.for_share(team, c, [&](i64 at) { squares += (x[at] - mean) * (x[at] - mean); });
      squares = team.sum(squares);
    }
    Coefficients<A> own = pass.settle<T>(c, mean, squares, team.lane == 0);
    shape.for_share(team, c, [&](i64 at) { y[at] = T(own.output(x[at])); });
  }
};

RK_KERNEL(team, SmallBatchNormBackward, floats) {
  BatchNormBackward pass;
  SmallChannels shape;
  const T *x, *g;
  T *dx;
  template <class Team> RK_FN void operator()(Team team, i64 c) const {
    A mean = pass.mean<T>(c), sum = 0, dot = 0;
    shape.for_share(team, c, [&](i64 at) { sum += g[at], dot += g[at] * (x[at] - mean); });
    sum = team.sum(sum), dot = team.sum(dot);
    Coefficients<A> own = pass.settle<T>(c, sum, dot, team.lane == 0);
    if (dx)
      shape.for_share(team, c,
                      [&](i64 at) { dx[at] = T(own.gradient(x[at], g[at], pass.layer.train)); });
  }
};
