// Softmax and its logarithm, each way in two steps: summarise every slice, then apply the summary
// to its elements.
#pragma once
#include "ops/reduce.cuh"

// The greatest element, and the sum of exp(x - top), which is rescaled whenever a greater one turns
// up.
RK_KERNEL(reduce, SoftmaxSummary, floats) {
  bool logarithm;
  struct State { A top, sum; };

  // A finite start keeps x - top from being NaN while all elements so far are masked with
  // -infinity.
  RK_FN State identity() const {
    return {-bit_cast<A>(bit_cast<bits_t<A>>(infinity<A>()) - 1), 0};
  }
  RK_FN State merge(State a, State b) const {
    A shrink = exp(-fabs(a.top - b.top));
    return a.top < b.top ? State{b.top, b.sum + a.sum * shrink}
                         : State{a.top, a.sum + b.sum * shrink};
  }
  template <int N> RK_FN State fold(State s, const A (&x)[N], i64, i64) const {
    A top = s.top, sum = 0;
    RK_UNROLL
    for (int n = 0; n < N; n++) top = greater(x[n], top);
    RK_UNROLL
    for (int n = 0; n < N; n++) sum += exp(x[n] - top);
    return {top, sum + s.sum * exp(s.top - top)};
  }
  RK_FN State step(State s, i64, A x) const { return fold<1>(s, {x}, 0, 0); }
  RK_FN void finish(State s, i64, A &top, A &norm) const {
    top = s.top, norm = logarithm ? log(s.sum) : 1 / s.sum;
  }
};

RK_KERNEL(map, SoftmaxApply, floats) {
  bool logarithm;
  RK_FN A operator()(A x, Raw<A> top, Raw<A> norm) const {
    return logarithm ? x - top.value - norm.value : exp(x - top.value) * norm.value;
  }
};

// The backward pass takes the output y and its gradient g.
RK_KERNEL(reduce, SoftmaxBackwardSummary, floats) : Adding<A> {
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
