// Softmax and log-softmax. Each pass has two steps: reduce every slice to its statistics, then
// apply those to its elements.
#pragma once
#include "ops/reduce.cuh"

// Online softmax: the maximum, and the sum of exp(x - max), which is rescaled whenever the maximum
// grows.
RK_KERNEL(reduce, SoftmaxStatistics, floats) {
  bool logarithm;
  struct State { A max, sum; };

  // Starts at the least finite value: with -infinity, x - max would be NaN for masked elements.
  RK_FN State identity() const {
    return {-bit_cast<A>(bit_cast<bits_t<A>>(infinity<A>()) - 1), 0};
  }
  RK_FN State merge(State a, State b) const {
    A rescale = exp(-fabs(a.max - b.max));
    return a.max < b.max ? State{b.max, b.sum + a.sum * rescale}
                         : State{a.max, a.sum + b.sum * rescale};
  }
  template <int N> RK_FN State fold(State s, const A (&x)[N], i64, i64) const {
    A max = s.max, sum = 0;
    RK_UNROLL
    for (int n = 0; n < N; n++) max = greater(x[n], max);
    RK_UNROLL
    for (int n = 0; n < N; n++) sum += exp(x[n] - max);
    return {max, sum + s.sum * exp(s.max - max)};
  }
  RK_FN State step(State s, i64, A x) const { return fold<1>(s, {x}, 0, 0); }
  RK_FN void finish(State s, i64, A &max, A &norm) const {
    max = s.max, norm = logarithm ? log(s.sum) : 1 / s.sum;
  }
};

RK_KERNEL(map, SoftmaxApply, floats) {
  bool logarithm;
  RK_FN A operator()(A x, Raw<A> max, Raw<A> norm) const {
    return logarithm ? x - max.value - norm.value : exp(x - max.value) * norm.value;
  }
};

// The backward pass takes the output y and its gradient g.
RK_KERNEL(reduce, SoftmaxBackwardSum, floats) : SumBase<A> {
  bool logarithm;
  RK_FN A step(A s, i64, A y, A g) const { return s + (logarithm ? g : g * y); }
  RK_FN void finish(A s, i64, A &total) const { total = s; }
};

RK_KERNEL(map, SoftmaxBackwardApply, floats) {
  bool logarithm;
  RK_FN A operator()(A y, A g, Raw<A> total) const {
    return logarithm ? g - exp(y) * total.value : y * (g - total.value);
  }
};
