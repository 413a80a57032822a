// IndexLinear's normalisation of values, and its step of gradient descent.
#pragma once
#include "nn/embedding/runs.cuh"

// The columns of statistics that come before a feature's weights when values are normalised.
enum FeatureColumn { FEATURE_PEAK, FEATURE_INVERSE_PEAK, FEATURE_RATE, FEATURE_SHIFT };
RK_CONSTANT(FEATURE_STATISTICS, 4);

// In training, each value first raises its feature's peak, in the order of the entries. Otherwise
// the entries are independent, and their keys need not form runs.
RK_KERNEL(each, NormalizeFeatures, floats) {
  KeyRuns runs;
  StridedTable weight;
  const T *values;
  T *normalized;
  bool trains;

  RK_FN void operator()(i64 place) const {
    i64 key = runs.keys[place];
    if (key < 0) normalized[runs.entry(place)] = A(0);
    if (key < 0 || (trains && runs.continues(place))) return;
    auto statistic = [&](FeatureColumn column) -> T & { return weight.at<T>(key, column); };
    A peak = statistic(FEATURE_PEAK), inverse = statistic(FEATURE_INVERSE_PEAK),
      shift = statistic(FEATURE_SHIFT);
    for (i64 end = trains ? runs.end(place, runs.count) : place + 1; place < end; place++) {
      i64 entry = runs.entry(place);
      A x = values[entry];
      if (trains && fabs(x) > peak) peak = fabs(x), inverse = 1 / peak;
      normalized[entry] = lesser(A(1), greater(A(-1), x * inverse)) + shift;
    }
    if (!trains) return;
    statistic(FEATURE_PEAK) = peak;
    statistic(FEATURE_INVERSE_PEAK) = inverse;
    statistic(FEATURE_RATE) = A(1);
  }
};

// Each entry in turn decays its feature's weights and moves them against its gradient.
RK_KERNEL(team, DescendFeatures, floats) {
  KeyRuns runs;
  StridedTable weight, gradient;
  i64 statistics; // Columns before the weights.
  // With these, `gradient` is the output's. Without, it has a row for each entry, which ends with
  // the weights' part.
  const i64 *samples;
  const T *values;
  Value<A> rate, decay;

  template <class Team> RK_FN void operator()(Team team, i64 place) const {
    if (!runs.starts(place)) return;
    i64 key = runs.keys[place], end = runs.end(place, runs.count),
        outputs = weight.width - statistics;
    A own_rate = statistics ? A(weight.at<T>(key, FEATURE_RATE)) : 1;
    A step = rate() * own_rate, kept = 1 - decay() * own_rate, shift_slope = 0;
    for (i64 column = team.lane; column < outputs; column += Team::SIZE) {
      A w = weight.at<T>(key, statistics + column);
      for (i64 at = place; at < end; at++) {
        i64 entry = runs.entry(at), row = samples ? samples[entry] : entry;
        if (row < 0) continue;
        A of_output = gradient.at<T>(row, column);
        A of_weight = samples ? of_output * values[entry]
                              : A(gradient.at<T>(row, gradient.width - outputs + column));
        shift_slope += w * of_output;
        w = w * kept - step * of_weight;
      }
      weight.at<T>(key, statistics + column) = w;
    }
    if (!statistics) return;
    shift_slope = team.sum(shift_slope);
    if (team.lane == 0)
      weight.at<T>(key, FEATURE_SHIFT) = weight.at<T>(key, FEATURE_SHIFT) - step * shift_slope;
  }
};
