// Losses over a score for each class and a label for each sample. A label out of range is reported,
// and counts as ignored.
#pragma once
#include "core/fault.cuh"
#include "drivers/items.cuh"
#include "drivers/reduce.cuh"

// Samples are numbered through the batch, then through a plane of them. Scores are batch x classes
// x plane.
RK_SHARED(Labels) {
  const i64 *labels;
  const void *weights;
  i64 classes, ignored;
  bool ignores;
  Divider plane;
  i64 stride[3];
  Fault fault;

  RK_FN bool counts(i64 label) const {
    return !(ignores && label == ignored) && fault.within(label, classes);
  }
  template <class T> RK_FN math_t<T> weight(i64 label) const {
    return weights ? math_t<T>(((const T *)weights)[label]) : 1;
  }
  RK_FN i64 score_at(i64 sample, i64 label) const {
    i64 position = plane.peel(sample);
    return sample * stride[0] + label * stride[1] + position * stride[2];
  }
};

// The gradient of each sample's loss: one for all if `stride` is 0.
RK_SHARED(LossGradient) {
  const void *first;
  i64 stride;
  Scalar scale;
  template <class T> RK_FN math_t<T> of(i64 sample) const {
    return ((const T *)first)[sample * stride] * scale.as<math_t<T>>();
  }
};

RK_KERNEL(each, Nll, floats) {
  Labels of;
  const T *scores;
  T *losses;
  RK_FN void operator()(i64 sample) const {
    i64 label = of.labels[sample];
    losses[sample] =
        T(of.counts(label) ? -of.weight<T>(label) * scores[of.score_at(sample, label)] : 0);
  }
};

// Reduces the packed labels.
RK_KERNEL(reduce, NllTotal, floats) {
  Labels of;
  const T *scores;
  bool mean;
  struct State { A loss, weight; };
  RK_FN State identity() const { return {0, 0}; }
  RK_FN State merge(State a, State b) const { return {a.loss + b.loss, a.weight + b.weight}; }
  RK_FN State step(State s, i64 sample, i64 label) const {
    if (!of.counts(label)) return s;
    A weight = of.weight<T>(label);
    return {s.loss - weight * scores[of.score_at(sample, label)], s.weight + weight};
  }
  RK_FN void finish(State s, i64, A &loss, A &weight) const {
    loss = mean && s.weight > 0 ? s.loss / s.weight : s.loss, weight = s.weight;
  }
};

// `total_weight` is null unless the loss is a mean. Unless it `clears`, the other classes'
// gradients are zero already.
RK_KERNEL(each, NllBackward, floats) {
  Labels of;
  LossGradient gradient;
  const T *total_weight;
  const A *unrounded_weight; // If not null, it stands in for a total that was too large for T.
  T *dx;
  bool clears;
  RK_FN void operator()(i64 sample) const {
    i64 label = of.labels[sample];
    A total = total_weight ? A(*total_weight) : 1, g = gradient.of<T>(sample);
    if (unrounded_weight && total == infinity<A>()) total = *unrounded_weight;
    T *own = dx + of.score_at(sample, 0);
    for (i64 c = 0; clears && c < of.classes; c++) own[c * of.stride[1]] = T(0);
    if (of.counts(label) && !(total <= 0))
      own[label * of.stride[1]] = T(-of.weight<T>(label) * g / total);
  }
};
