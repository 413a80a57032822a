// What runs of entries do to the rows that they name.
#pragma once
#include "nn/embedding/runs.cuh"

RK_CONSTANT(RUN_CHUNK, 32);
RK_CONSTANT(RUN_COLUMNS, 4);

// Adds each run's weighted sum of source rows to its row of the target. So that a frequent key
// holds nothing up, the places are cut into chunks, and a first launch sums what each chunk has of
// a run that began before it.
RK_KERNEL(each, AddRuns, floats) {
  KeyRuns runs;
  StridedTable target, source;
  const i64 *source_rows; // For each entry, negative for none; null if it is the entry's number.
  const A *factors;       // For each entry, or null.
  A *carries;             // A row for each chunk.
  Divider lanes; // Items that share a row. Each takes RUN_COLUMNS columns that are this far apart.
  i64 stretch;   // An item looks after the runs that start among this many places.
  Value<A> scale;
  bool averages, carrying;

  RK_FN void operator()(i64 item) const {
    i64 lane = lanes.peel(item), place = item * stretch, last = lesser(place + stretch, runs.count);
    if (carrying) {
      if (runs.keys[place] < 0 || !runs.continues(place)) return;
      A sum[RUN_COLUMNS] = {};
      add_terms(sum, lane, place, runs.end(place, last));
      return each_column(
          lane, [&](int n, i64 column) { carries[item * target.width + column] = sum[n]; });
    }
    while (place < last) {
      bool starts = runs.starts(place);
      i64 end = runs.end(place, starts ? runs.count : last);
      if (starts) add_run(lane, place, end);
      place = end;
    }
  }

private:
  template <class Work> RK_FN void each_column(i64 lane, Work work) const {
    RK_UNROLL
    for (int n = 0; n < RUN_COLUMNS; n++)
      if (i64 column = lane + n * lanes.divisor; column < target.width) work(n, column);
  }

  // Adds up the rows, with their factors, that `term` names for each number from `first` up to
  // `last`.
  template <class S, class Term>
  RK_FN void add_rows(A (&sum)[RUN_COLUMNS], i64 lane, StridedTable table, i64 first, i64 last,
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
    add_rows<T>(sum, lane, source, first, last, [&](i64 place, A &factor) {
      i64 entry = runs.entry(place);
      factor = factors ? factors[entry] : 1;
      return source_rows ? source_rows[entry] : entry;
    });
  }

  RK_FN void add_run(i64 lane, i64 place, i64 end) const {
    i64 key = runs.keys[place], next_chunk = place / RUN_CHUNK + 1;
    A sum[RUN_COLUMNS] = {}, factor = averages ? scale() / A(end - place) : scale();
    add_terms(sum, lane, place, lesser(end, next_chunk * RUN_CHUNK));
    add_rows<A>(sum, lane, {carries, target.width, target.width, 1}, next_chunk,
                (end - 1) / RUN_CHUNK + 1, [](i64 chunk, A &factor) { return factor = 1, chunk; });
    each_column(lane,
                [&](int n, i64 column) { sum[n] = target.at<T>(key, column) + factor * sum[n]; });
    each_column(lane, [&](int n, i64 column) { target.at<T>(key, column) = sum[n]; });
  }
};

// An entry's share in the mean of its bag.
RK_KERNEL(map, ShareOfBag, reals) {
  const i64 *sizes;
  RK_FN A operator()(i64 bag) const { return bag < 0 ? 0 : 1 / A(sizes[bag]); }
};

// Scales down, once, each row that is named and whose norm is above the limit.
RK_KERNEL(team, RenormRuns, floats) {
  KeyRuns runs;
  StridedTable table;
  Value<A> limit, order;

  template <class Team> RK_FN void operator()(Team team, i64 place) const {
    if (!runs.starts(place)) return;
    i64 key = runs.keys[place];
    A p = order(), total = 0;
    bool is_maximum = p == infinity<A>();
    auto merge = [&](A a, A b) { return is_maximum ? greater(a, b) : a + b; };
    for (i64 column = team.lane; column < table.width; column += Team::SIZE) {
      A x = fabs(A(table.at<T>(key, column)));
      total = merge(total, p == 1 || is_maximum ? x : p == 2 ? x * x : pow(x, p));
    }
    total = team.reduce(total, merge);
    A norm = p == 1 || is_maximum ? total : p == 2 ? sqrt(total) : pow(total, 1 / p);
    if (!(norm > limit())) return;
    A factor = limit() / (norm + A(1e-7));
    for (i64 column = team.lane; column < table.width; column += Team::SIZE)
      table.at<T>(key, column) = factor * table.at<T>(key, column);
  }
};
