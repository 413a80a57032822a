// Updating the table rows that runs of entries name.
#pragma once
#include "core/long_sum.cuh"
#include "nn/embedding/runs.cuh"
#include "ops/norm.cuh"

RK_CONSTANT(RUN_CHUNK, 32);  // Positions in a chunk of a long run.
RK_CONSTANT(RUN_COLUMNS, 4); // Columns for each thread.

// A segmented sum: adds each run's weighted source rows to its row of the target. To keep a
// frequent key from serialising the work, positions are cut into chunks. A first launch, with
// `carry_pass` set, sums the part of each chunk that continues an earlier run into `carries`.
RK_KERNEL(each, AddRuns, floats) {
  KeyRuns runs;
  StridedTable target, source;
  const i64 *source_rows; // Each entry's row, negative for none. Null for the identity.
  const A *factors;       // For each entry, or null.
  A *carries;             // A row for each chunk.
  Divider lanes;          // Threads for each row, and so the stride between a thread's columns.
  i64 span;               // A thread handles the runs that start in this many positions.
  Value<A> scale;
  bool averages, carry_pass;

  RK_FN void operator()(i64 item) const {
    i64 lane = lanes.peel(item), position = item * span, last = lesser(position + span, runs.count);
    if (carry_pass) {
      if (runs.keys[position] < 0 || !runs.continues(position)) return;
      A sum[RUN_COLUMNS] = {};
      add_terms(sum, lane, position, runs.end(position, last));
      return each_column(
          lane, [&](int n, i64 column) { carries[item * target.width + column] = sum[n]; });
    }
    while (position < last) {
      bool starts = runs.starts(position);
      i64 end = runs.end(position, starts ? runs.count : last);
      if (starts) add_run(lane, position, end);
      position = end;
    }
  }

private:
  template <class Work> RK_FN void each_column(i64 lane, Work work) const {
    RK_UNROLL
    for (int n = 0; n < RUN_COLUMNS; n++)
      if (i64 column = lane + n * lanes.divisor; column < target.width) work(n, column);
  }

  // For each i from `first` up to `last`, adds the row that `term(i, factor)` returns, times the
  // factor that it sets.
  template <class S, class Sum, class Term>
  RK_FN void add_rows(Sum (&sum)[RUN_COLUMNS], i64 lane, StridedTable table, i64 first, i64 last,
                       Term term) const {
    constexpr int BATCH = RK_GPU ? 4 : 1; // Rows whose loads are in flight together.
    for (; first < last; first += BATCH) {
      i64 row[BATCH];
      A factor[BATCH];
      S x[BATCH][RUN_COLUMNS] = {};
      RK_UNROLL
      for (int b = 0; b < BATCH; b++) row[b] = term(lesser(first + b, last - 1), factor[b]);
      RK_UNROLL
      for (int b = 0; b < BATCH; b++) {
        if (first + b >= last) row[b] = -1;
        each_column(lane, [&](int n, i64 column) {
          if (row[b] >= 0) x[b][n] = table.at<S>(row[b], column);
        });
      }
      RK_UNROLL
      for (int b = 0; b < BATCH; b++) {
        RK_UNROLL
        for (int n = 0; n < RUN_COLUMNS; n++) sum[n] += row[b] < 0 ? 0 : factor[b] * x[b][n];
      }
    }
  }

  RK_FN void add_terms(A (&sum)[RUN_COLUMNS], i64 lane, i64 first, i64 last) const {
    add_rows<T>(sum, lane, source, first, last, [&](i64 position, A &factor) {
      i64 entry = runs.entry(position);
      factor = factors ? factors[entry] : 1;
      return source_rows ? source_rows[entry] : entry;
    });
  }

  RK_FN void add_run(i64 lane, i64 position, i64 end) const {
    i64 key = runs.keys[position], next_chunk = position / RUN_CHUNK + 1;
    A sum[RUN_COLUMNS] = {}, factor = averages ? scale() / A(end - position) : scale();
    add_terms(sum, lane, position, lesser(end, next_chunk * RUN_CHUNK));
    LongSum<A> carried[RUN_COLUMNS] = {};
    add_rows<A>(carried, lane, {carries, target.width, target.width, 1}, next_chunk,
                (end - 1) / RUN_CHUNK + 1, [](i64 chunk, A &factor) { return factor = 1, chunk; });
    each_column(lane, [&](int n, i64 column) {
      sum[n] = target.at<T>(key, column) + factor * (sum[n] + A(carried[n]));
    });
    each_column(lane, [&](int n, i64 column) { target.at<T>(key, column) = sum[n]; });
  }
};

// An entry's weight in the mean of its bag.
RK_KERNEL(map, BagMeanWeight, reals) {
  const i64 *sizes;
  RK_FN A operator()(i64 bag) const { return bag < 0 ? 0 : 1 / A(sizes[bag]); }
};

// Rescales each named row whose norm is above the limit, once however often it is named.
RK_KERNEL(team, RenormRuns, floats) {
  KeyRuns runs;
  StridedTable table;
  Value<A> limit, order;

  template <class Team> RK_FN void operator()(Team team, i64 position) const {
    if (!runs.starts(position)) return;
    i64 key = runs.keys[position];
    PNorm<A> norm = {order()};
    auto total = norm.identity();
    // In blocks, so that a long row keeps its digits.
    constexpr i64 BLOCK = Team::SIZE * SHORT_SUM_TERMS;
    for (i64 first = team.lane; first < table.width; first += BLOCK) {
      auto part = norm.identity();
      for (i64 column = first; column < lesser(first + BLOCK, table.width); column += Team::SIZE)
        part = norm.add(part, A(table.at<T>(key, column)));
      total = norm.merge(total, part);
    }
    total = team.reduce(total, [&](auto a, auto b) { return norm.merge(a, b); });
    if (!(norm.value(total) > limit())) return;
    auto shrink = norm.shrink_to(limit(), total);
    for (i64 column = team.lane; column < table.width; column += Team::SIZE)
      table.at<T>(key, column) = shrink(table.at<T>(key, column));
  }
};
