// The most frequent element of each sorted row.
#pragma once
#include "ops/sort/keys.cuh"

// How many of the `left` sorted elements from `first` on equal it, by galloping search.
template <class T> RK_FN i64 run_length(KeyOrder key_order, const T *first, i64 left) {
  auto is_same_at = [&](i64 at) {
    return at < left && key_order.key(first[at]) == key_order.key(*first);
  };
  if (!is_same_at(1)) return 1;
  i64 last = 1;
  while (is_same_at(2 * last)) last *= 2;
  for (i64 step = last / 2; step; step /= 2)
    if (is_same_at(last + step)) last += step;
  return last + 1;
}

RK_SHARED(EqualRun) { i64 start, length; };

// A tie goes to the earlier run.
RK_FN EqualRun longer_run(EqualRun a, EqualRun b) {
  return b.length > a.length || (b.length == a.length && b.start < a.start) ? b : a;
}

// The longest of the runs that start in each part.
RK_KERNEL(team, FindLongestRuns, Byte | Short | Int | Long) {
  SortRows sorted;
  RowParts parts;
  EqualRun *longest;

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    auto part = parts(sorted, item);
    const T *row = sorted.row<T>(part.row);
    EqualRun best = {0, 0};
    for (i64 at = part.begin + team.lane; at < part.end; at += Team::SIZE) {
      if (at && sorted.key_order.key(row[at - 1]) == sorted.key_order.key(row[at])) continue;
      best = longer_run(best, {at, run_length(sorted.key_order, row + at, sorted.length - at)});
    }
    best = team.reduce(best, [](EqualRun a, EqualRun b) { return longer_run(a, b); });
    if (team.lane == 0) longest[item] = best;
  }
};

// Picks the longest of a row's parts' runs. `origins` has each sorted element's original position.
RK_KERNEL(each, WriteModes, Byte | Short | Int | Long) {
  SortRows sorted;
  const i64 *origins;
  const EqualRun *longest;
  i64 parts; // Parts in each row.
  T *values;
  i64 *indices;
  i64 index_base;
  bool takes_last; // Gives the position of the last such element, not of the first.

  RK_FN void operator()(i64 number) const {
    EqualRun best = {0, 0};
    for (i64 part = 0; part < parts; part++)
      best = longer_run(best, longest[number * parts + part]);
    values[number] = sorted.row<T>(number)[best.start];
    i64 chosen = best.start + (takes_last ? best.length - 1 : 0);
    indices[number] = origins[number * sorted.length + chosen] + index_base;
  }
};
