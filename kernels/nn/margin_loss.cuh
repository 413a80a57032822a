// Hinge losses over contiguous rows of scores, with a team for each row. Each row's loss is written
// in the arithmetic type, to be summed afterwards.
#pragma once
#include "core/long_sum.cuh"
#include "nn/class_loss.cuh"

// The hinge of one pair: how far another class's score intrudes on the margin below the target's.
template <class A> RK_FN A hinge(A margin, A target, A other) {
  return greater(margin - target + other, A(0));
}

RK_KERNEL(team, MultiMargin, floats) {
  Labels targets;
  Value<A> margin;
  bool squared;
  const T *scores;
  A *losses;
  template <class Team> RK_FN void operator()(Team team, i64 sample) const {
    const T *x = scores + sample * targets.classes;
    i64 label = targets.label(sample);
    A sum = 0;
    if (targets.is_valid(label)) {
      LongSum<A> terms = {};
      for (i64 c = team.lane; c < targets.classes; c += Team::SIZE) {
        A z = c == label ? 0 : hinge<A>(margin(), x[label], x[c]);
        terms += squared ? z * z : z;
      }
      sum = team.sum(A(terms)) * targets.weight<T>(label) / A(targets.classes);
    }
    if (team.lane == 0) losses[sample] = sum;
  }
};

RK_KERNEL(team, MultiMarginBackward, floats) {
  Labels targets;
  Value<A> margin;
  bool squared;
  LossGradient gradient;
  const T *scores;
  T *grad_scores;
  template <class Team> RK_FN void operator()(Team team, i64 sample) const {
    const T *x = scores + sample * targets.classes;
    T *dx = grad_scores + sample * targets.classes;
    i64 label = targets.label(sample);
    bool valid = targets.is_valid(label);
    A g = valid ? gradient.at<T>(sample) * targets.weight<T>(label) / A(targets.classes) : 0;
    LongSum<A> slopes = {};
    for (i64 c = team.lane; c < targets.classes; c += Team::SIZE) {
      if (c == label) continue;
      A z = valid ? hinge<A>(margin(), x[label], x[c]) : 0, slope = squared ? 2 * z : A(z > 0);
      dx[c] = T(slope * g);
      slopes += slope;
    }
    A sum = team.sum(A(slopes));
    if (valid && team.lane == 0) dx[label] = T(-sum * g);
  }
};

// Each sample has a row of labels, as long as its scores. The first one below the base ends it.
RK_SHARED(LabelLists) {
  const i64 *labels;
  i64 index_base, classes;
  Fault fault;

  template <class Team> RK_FN i64 length(Team team, i64 sample) const {
    i64 end = team.lane;
    while (end < classes && labels[sample * classes + end] >= index_base) end += Team::SIZE;
    return lesser(classes, team.reduce(end, [](i64 a, i64 b) { return lesser(a, b); }));
  }
  // Visits every `step`th label that is in range.
  template <class Visit>
  RK_FN void for_labels(i64 sample, i64 first, i64 length, i64 step, Visit visit) const {
    for (i64 i = first; i < length; i += step)
      if (i64 label = labels[sample * classes + i] - index_base; fault.within(label, classes))
        visit(label);
  }
};

RK_KERNEL(team, MultiLabelMargin, floats) {
  LabelLists lists;
  const T *scores;
  T *is_target;
  A *losses;
  template <class Team> RK_FN void operator()(Team team, i64 sample) const {
    i64 classes = lists.classes, length = lists.length(team, sample);
    const T *x = scores + sample * classes;
    T *marks = is_target + sample * classes;
    for (i64 c = team.lane; c < classes; c += Team::SIZE) marks[c] = T(0);
    team.sync();
    lists.for_labels(sample, team.lane, length, Team::SIZE,
                     [&](i64 label) { marks[label] = T(1); });
    team.sync();
    LongSum<A> terms = {};
    for (i64 c = team.lane; c < classes; c += Team::SIZE) {
      if (marks[c] != 0) continue;
      lists.for_labels(sample, 0, length, 1,
                       [&](i64 label) { terms += hinge<A>(1, x[label], x[c]); });
    }
    A sum = team.sum(A(terms));
    if (team.lane == 0) losses[sample] = sum / A(classes);
  }
};

// Each class counts the violating pairs that it belongs to, so no atomics are needed.
RK_KERNEL(team, MultiLabelMarginBackward, floats) {
  LabelLists lists;
  LossGradient gradient;
  const T *scores, *is_target;
  T *grad_scores;
  template <class Team> RK_FN void operator()(Team team, i64 sample) const {
    i64 classes = lists.classes, length = lists.length(team, sample);
    const T *x = scores + sample * classes, *marks = is_target + sample * classes;
    T *dx = grad_scores + sample * classes;
    A g = gradient.at<T>(sample) / A(classes);
    for (i64 c = team.lane; c < classes; c += Team::SIZE) {
      i64 pairs = 0;
      if (marks[c] == 0)
        lists.for_labels(sample, 0, length, 1,
                         [&](i64 label) { pairs += hinge<A>(1, x[label], x[c]) > 0; });
      dx[c] = T(A(pairs) * g);
    }
    lists.for_labels(sample, 0, length, 1, [&](i64 label) {
      i64 pairs = 0, repeats = 0;
      for (i64 c = team.lane; c < classes; c += Team::SIZE)
        pairs += marks[c] == 0 && hinge<A>(1, x[label], x[c]) > 0;
      lists.for_labels(sample, team.lane, length, Team::SIZE,
                       [&](i64 other) { repeats += other == label; });
      pairs = team.sum(pairs) * team.sum(repeats);
      // Only the thread that wrote this element above may overwrite it, or the writes would race.
      if (team.lane == label % Team::SIZE) dx[label] = T(-A(pairs) * g);
    });
  }
};
