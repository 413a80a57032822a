// Hinge losses over contiguous rows of scores, with a team for each row. Losses are left unrounded,
// to be summed.
#pragma once
#include "nn/class_loss.cuh"

// By how much another class's score comes within the margin of the right one's.
template <class A> RK_FN A shortfall(A margin, A right, A other) {
  return greater(margin - right + other, A(0));
}

RK_KERNEL(team, MultiMargin, floats) {
  Labels of;
  Value<A> margin;
  bool squared;
  const T *scores;
  A *losses;
  template <class Team> RK_FN void operator()(Team team, i64 sample) const {
    const T *x = scores + sample * of.classes;
    i64 label = of.labels[sample];
    A sum = 0;
    if (of.counts(label)) {
      for (i64 c = team.lane; c < of.classes; c += Team::SIZE) {
        A z = c == label ? 0 : shortfall<A>(margin(), x[label], x[c]);
        sum += squared ? z * z : z;
      }
      sum = team.sum(sum) * of.weight<T>(label) / A(of.classes);
    }
    if (team.lane == 0) losses[sample] = sum;
  }
};

RK_KERNEL(team, MultiMarginBackward, floats) {
  Labels of;
  Value<A> margin;
  bool squared;
  LossGradient gradient;
  const T *scores;
  T *grad_scores;
  template <class Team> RK_FN void operator()(Team team, i64 sample) const {
    const T *x = scores + sample * of.classes;
    T *dx = grad_scores + sample * of.classes;
    i64 label = of.labels[sample];
    bool counts = of.counts(label);
    A g = counts ? gradient.of<T>(sample) * of.weight<T>(label) / A(of.classes) : 0, sum = 0;
    for (i64 c = team.lane; c < of.classes; c += Team::SIZE) {
      if (c == label) continue;
      A z = counts ? shortfall<A>(margin(), x[label], x[c]) : 0, slope = squared ? 2 * z : A(z > 0);
      dx[c] = T(slope * g);
      sum += slope;
    }
    sum = team.sum(sum);
    if (counts && team.lane == 0) dx[label] = T(-sum * g);
  }
};

// Each sample has a row of labels, as long as its scores, which the first negative one ends.
RK_SHARED(LabelLists) {
  const i64 *labels;
  i64 classes;
  Fault fault;

  template <class Team> RK_FN i64 length(Team team, i64 sample) const {
    i64 end = team.lane;
    while (end < classes && labels[sample * classes + end] >= 0) end += Team::SIZE;
    return lesser(classes, team.reduce(end, [](i64 a, i64 b) { return lesser(a, b); }));
  }
  // Visits every `step`th label that is in range.
  template <class Visit>
  RK_FN void for_labels(i64 sample, i64 first, i64 length, i64 step, Visit visit) const {
    for (i64 i = first; i < length; i += step)
      if (i64 label = labels[sample * classes + i]; fault.within(label, classes)) visit(label);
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
    A sum = 0;
    for (i64 c = team.lane; c < classes; c += Team::SIZE) {
      if (marks[c] != 0) continue;
      A own = 0;
      lists.for_labels(sample, 0, length, 1,
                       [&](i64 label) { own += shortfall<A>(1, x[label], x[c]); });
      sum += own;
    }
    sum = team.sum(sum);
    if (team.lane == 0) losses[sample] = sum / A(classes);
  }
};

// Each class counts the pairs that it is part of, so no two threads add to one place.
RK_KERNEL(team, MultiLabelMarginBackward, floats) {
  LabelLists lists;
  LossGradient gradient;
  const T *scores, *is_target;
  T *grad_scores;
  template <class Team> RK_FN void operator()(Team team, i64 sample) const {
    i64 classes = lists.classes, length = lists.length(team, sample);
    const T *x = scores + sample * classes, *marks = is_target + sample * classes;
    T *dx = grad_scores + sample * classes;
    A g = gradient.of<T>(sample) / A(classes);
    for (i64 c = team.lane; c < classes; c += Team::SIZE) {
      i64 pairs = 0;
      if (marks[c] == 0)
        lists.for_labels(sample, 0, length, 1,
                         [&](i64 label) { pairs += shortfall<A>(1, x[label], x[c]) > 0; });
      dx[c] = T(A(pairs) * g);
    }
    lists.for_labels(sample, 0, length, 1, [&](i64 label) {
      i64 pairs = 0, repeats = 0;
      for (i64 c = team.lane; c < classes; c += Team::SIZE)
        pairs += marks[c] == 0 && shortfall<A>(1, x[label], x[c]) > 0;
      lists.for_labels(sample, team.lane, length, Team::SIZE,
                       [&](i64 other) { repeats += other == label; });
      pairs = team.sum(pairs) * team.sum(repeats);
      // The thread that wrote this place above, so that the two writes stay in order.
      if (team.lane == label % Team::SIZE) dx[label] = T(-A(pairs) * g);
    });
  }
};
