// IndexLinear's normalisation of values, and its SGD step.
#pragma once
#include "core/long_sum.cuh"
#include "nn/embedding/runs.cuh"

// The columns of statistics that come before a feature's weights when values are normalised.
enum FeatureColumn { FEATURE_MAX, FEATURE_INVERSE_MAX, FEATURE_RATE, FEATURE_SHIFT };
RK_CONSTANT(FEATURE_STATISTICS, 4);

// Divides each value by its feature's greatest magnitude. In training each value first updates that
// maximum, in entry order. Otherwise the entries are independent, and their keys need not form
// runs.
RK_KERNEL(each, NormalizeFeatures, floats) {
  KeyRuns runs;
  StridedTable weight;
  const T *values;
  T *normalized;
  bool train;

  RK_FN void operator()(i64 position) const {
    i64 key = runs.keys[position];
    if (key < 0) normalized[runs.entry(position)] = A(0);
    if (key < 0 || (train && runs.continues(position))) return;
    auto statistic = [&](FeatureColumn column) -> T & { return weight.at<T>(key, column); };
    A max = statistic(FEATURE_MAX), inverse = statistic(FEATURE_INVERSE_MAX),
      shift = statistic(FEATURE_SHIFT);
    for (i64 end = train ? runs.end(position, runs.count) : position + 1; position < end;
         position++) {
      i64 entry = runs.entry(position);
      A x = values[entry];
      if (train && fabs(x) > max) max = fabs(x), inverse = 1 / max;
      normalized[entry] = lesser(A(1), greater(A(-1), x * inverse)) + shift;
    }
    if (!train) return;
    statistic(FEATURE_MAX) = max;
    statistic(FEATURE_INVERSE_MAX) = inverse;
    statistic(FEATURE_RATE) = A(1);
  }
};

// For each entry in order, applies weight decay and a gradient step to its feature's weights.
RK_KERNEL(team, UpdateFeatures, floats) {
  KeyRuns runs;
  StridedTable weight, gradient;
  i64 statistics; // Columns before the weights.
  // If these two are given, `gradient` is gradOutput. If they are null, it is gradWeight, which has
  // a row for each entry whose last columns are the weights' gradient.
  const i64 *samples;
  const T *values;
  Value<A> rate, decay;

  template <class Team> RK_FN void operator()(Team team, i64 position) const {
    if (!runs.starts(position)) return;
    i64 key = runs.keys[position], end = runs.end(position, runs.count),
        outputs = weight.width - statistics;
    A feature_rate = statistics ? A(weight.at<T>(key, FEATURE_RATE)) : 1;
    A step = rate() * feature_rate, retained = 1 - decay() * feature_rate;
    LongSum<A> terms = {};
    for (i64 column = team.lane; column < outputs; column += Team::SIZE) {
      A w = weight.at<T>(key, statistics + column);
      for (i64 at = position; at < end; at++) {
        i64 entry = runs.entry(at), row = samples ? samples[entry] : entry;
        if (row < 0) continue;
        A grad_output = gradient.at<T>(row, column);
        A grad_weight = samples ? grad_output * values[entry]
                                : A(gradient.at<T>(row, gradient.width - outputs + column));
        terms += w * grad_output;
        w = w * retained - step * grad_weight;
      }
      weight.at<T>(key, statistics + column) = w;
    }
    if (!statistics) return;
    A grad_shift = team.sum(A(terms));
    if (team.lane == 0)
      weight.at<T>(key, FEATURE_SHIFT) = weight.at<T>(key, FEATURE_SHIFT) - step * grad_shift;
  }
};
