// The embedding and sparse layers work on a list of entries, each with a key that names a row of a
// table. Sorting by key makes the entries of each key into a run. A run is summed in entry order,
// without atomics, so results are reproducible bit for bit.
#pragma once
#include "core/fault.cuh"
#include "drivers/items.cuh"
#include "drivers/map.cuh"

RK_SHARED(KeyRuns) {
  const i64 *keys;  // Equal keys are adjacent. A negative key names no row.
  const i64 *order; // The entry at each position, or null for the identity.
  i64 count;

  RK_FN i64 entry(i64 position) const { return order ? order[position] : position; }
  RK_FN bool continues(i64 position) const {
    return position > 0 && keys[position - 1] == keys[position];
  }
  RK_FN bool starts(i64 position) const { return keys[position] >= 0 && !continues(position); }

  // The end of the run that holds this position, found by galloping search, but at most `limit`.
  RK_FN i64 end(i64 position, i64 limit) const {
    i64 key = keys[position], step = 1;
    for (; position + step < limit && keys[position + step] == key; step *= 2) position += step;
    while (step /= 2)
      if (position + step < limit && keys[position + step] == key) position += step;
    return position + 1;
  }
};

RK_SHARED(StridedTable) {
  void *data;
  i64 width, row_stride, column_stride;

  template <class T> RK_FN T &at(i64 row, i64 column) const {
    return ((T *)data)[row * row_stride + column * column_stride];
  }
};

// The row that an index names once `shift` is added, or -1 if it is ignored or out of range.
RK_KERNEL(map, KeyOfIndex, Long) {
  i64 shift, rows, ignored;
  bool ignores;
  Fault fault;
  RK_FN i64 operator()(i64 index) const {
    i64 key = u64(index) + u64(shift);
    return !(ignores && index == ignored) && fault.within(key, rows) ? key : -1;
  }
};

// The same for SparseLinear's coordinates, which count from 1. An entry whose value is 0 is
// padding, and its coordinate is not checked.
RK_KERNEL(map, KeyOfCoordinate, floats) {
  i64 rows;
  Fault fault;
  RK_FN i64 operator()(A coordinate, A value) const {
    i64 key = u64(convert<i64>(coordinate)) - 1;
    return value != 0 && fault.within(key, rows) ? key : -1;
  }
};

// A stable rank sort for a few keys, in one launch: each key counts those that come before it.
RK_KERNEL(team, RankKeys, Long) {
  const i64 *keys;
  i64 count;
  i64 *sorted, *order;

  template <class Team> RK_FN void operator()(Team team, i64 entry) const {
    i64 key = keys[entry];
    int position = 0;
    for (int other = team.lane; other < int(count); other += Team::SIZE)
      position += keys[other] < key + (other < entry);
    position = team.sum(position);
    if (team.lane == 0) sorted[position] = key, order[position] = entry;
  }
};

// Finds each entry's segment, or -1, and each segment's length. Even with unsorted bounds the
// binary search keeps equal segment numbers adjacent, as `KeyRuns` needs.
RK_KERNEL(each, FindSegments, Long) {
  const i64 *bounds;
  bool are_ends;  // Whether `bounds` are the segments' ends, rather than their starts.
  i64 index_base; // Of starts only; an end is a cumulative size.
  i64 segments, entries;
  i64 *segment_ids, *lengths;
  Fault fault;

  RK_FN void operator()(i64 item) const {
    if (item < segments) {
      i64 first = begin(item), last = begin(item + 1);
      lengths[item] =
          fault.within(last, entries + 1) && fault.within(first, last + 1) ? last - first : 0;
    }
    if (item < entries) {
      i64 low = -1, high = segments + 1;
      while (high - low > 1) {
        i64 middle = (low + high) / 2;
        (begin(middle) <= item ? low : high) = middle;
      }
      segment_ids[item] = low < segments ? low : -1;
    }
  }

  RK_FN i64 begin(i64 segment) const {
    if (are_ends) return segment ? bounds[segment - 1] : 0;
    return segment < segments ? bounds[segment] - index_base : entries;
  }
};
