// The negative log likelihood, over a score for each class and a label for each sample. A label
// that is out of range is reported, and its sample is ignored.
#pragma once
#include "core/fault.cuh"
#include "drivers/items.cuh"
#include "drivers/reduce.cuh"

// Scores are batch x classes x plane, with these strides. Each position in each plane is a sample,
// and they are numbered in row-major order.
RK_SHARED(Labels) {
  const i64 *labels;
  const void *weights;
  i64 index_base, classes;
  i64 ignored; // From 0, like every `label` below.
  bool ignores;
  Divider plane;
  i64 stride[3];
  Fault fault;

  RK_FN i64 label(i64 sample) const { return labels[sample] - index_base; }
  RK_FN bool is_valid(i64 label) const {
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

// The gradient of each sample's loss. With a `stride` of 0, all samples share one value.
RK_SHARED(LossGradient) {
  const void *first;
  i64 stride;
  Scalar scale;
  template <class T> RK_FN math_t<T> at(i64 sample) const {
    return ((const T *)first)[sample * stride] * scale.as<math_t<T>>();
  }
};

RK_KERNEL(each, Nll, floats) {
  Labels targets;
  const T *scores;
  T *losses;
  RK_FN void operator()(i64 sample) const {
    i64 label = targets.label(sample);
    A loss = 0;
    if (targets.is_valid(label))
      loss = -targets.weight<T>(label) * scores[targets.score_at(sample, label)];
    losses[sample] = T(loss);
  }
};

// The total loss and the total weight, as a reduction over the contiguous labels. They are summed
// in double, so that leaving out the ignored samples gives the same Float.
RK_KERNEL(reduce, NllTotal, floats) {
  Labels targets;
  const T *scores;
  bool mean;
  struct State { double loss, weight; };
  RK_FN State identity() const { return {0, 0}; }
  RK_FN State merge(State a, State b) const { return {a.loss + b.loss, a.weight + b.weight}; }
  RK_FN State step(State s, i64 sample, i64 target) const {
    i64 label = target - targets.index_base;
    if (!targets.is_valid(label)) return s;
    double weight = targets.weight<T>(label);
    return {s.loss - weight * A(scores[targets.score_at(sample, label)]), s.weight + weight};
  }
  RK_FN void finish(State s, i64, A &loss, A &weight) const {
    loss = mean && s.weight > 0 ? s.loss / s.weight : s.loss, weight = s.weight;
  }
};

// `total_weight` is null unless the loss is a mean. The gradients of the other classes are zeroed
// here if `clears` is set, and otherwise beforehand.
RK_KERNEL(each, NllBackward, floats) {
  Labels targets;
  LossGradient gradient;
  const T *total_weight;
  const A *unrounded_weight; // If not null, replaces a total that overflowed T.
  T *dx;
  bool clears;
  RK_FN void operator()(i64 sample) const {
    i64 label = targets.label(sample);
    A total = total_weight ? A(*total_weight) : 1, g = gradient.at<T>(sample);
    if (unrounded_weight && total == infinity<A>()) total = *unrounded_weight;
    T *sample_dx = dx + targets.score_at(sample, 0);
    for (i64 c = 0; clears && c < targets.classes; c++) sample_dx[c * targets.stride[1]] = T(0);
    if (targets.is_valid(label) && !(total <= 0))
      sample_dx[label * targets.stride[1]] = T(-targets.weight<T>(label) * g / total);
  }
};
