// The embedding and sparse layers work on entries, each of which has a key that names a row of a
// table. Entries with one key form a run, which is handled in its own order, so that results repeat
// bit for bit.
#pragma once
#include "core/fault.cuh"
#include "drivers/items.cuh"
#include "drivers/map.cuh"

RK_SHARED(KeyRuns) {
  const i64 *keys;  // Equal ones are adjacent. A negative one names no row.
  const i64 *order; // The entry at each place; null if that is its number.
  i64 count;

  RK_FN i64 entry(i64 place) const { return order ? order[place] : place; }
  RK_FN bool continues(i64 place) const { return place > 0 && keys[place - 1] == keys[place]; }
  RK_FN bool starts(i64 place) const { return keys[place] >= 0 && !continues(place); }

  // One past the last place of this one's run, or `limit` if that comes first.
  RK_FN i64 end(i64 place, i64 limit) const {
    i64 key = keys[place], step = 1;
    for (; place + step < limit && keys[place + step] == key; step *= 2) place += step;
    while (step /= 2)
      if (place + step < limit && keys[place + step] == key) place += step;
    return place + 1;
  }
};

RK_SHARED(StridedTable) {
  void *data;
  i64 width, row_stride, column_stride;

  template <class T> RK_FN T &at(i64 row, i64 column) const {
    return ((T *)data)[row * row_stride + column * column_stride];
  }
};

// The row that an index names, or -1.
RK_KERNEL(map, KeyOfIndex, Long) {
  i64 shift, rows, ignored;
  bool ignores;
  Fault fault;
  RK_FN i64 operator()(i64 index) const {
    i64 key = u64(index) + u64(shift);
    return !(ignores && index == ignored) && fault.within(key, rows) ? key : -1;
  }
};

// The same for a coordinate that counts from 1. One whose value is 0 is padding, and may be
// anything.
RK_KERNEL(map, KeyOfCoordinate, floats) {
  i64 rows;
  Fault fault;
  RK_FN i64 operator()(A coordinate, A value) const {
    i64 key = u64(convert<i64>(coordinate)) - 1;
    return value != 0 && fault.within(key, rows) ? key : -1;
  }
};

// A stable sort of a few keys in one launch: each counts those that go before it.
RK_KERNEL(team, RankKeys, Long) {
  const i64 *keys;
  i64 count;
  i64 *sorted, *order;

  template <class Team> RK_FN void operator()(Team team, i64 entry) const {
    i64 key = keys[entry];
    int place = 0;
    for (int other = team.lane; other < int(count); other += Team::SIZE)
      place += keys[other] < key + (other < entry);
    place = team.sum(place);
    if (team.lane == 0) sorted[place] = key, order[place] = entry;
  }
};

// Gives each entry the number of the segment that holds it, or -1, and each segment its length.
// Whatever the bounds are, a binary search gives equal numbers to adjacent entries only.
RK_KERNEL(each, FindSegments, Long) {
  const i64 *bounds;
  bool are_ends; // Or else beginnings.
  i64 segments, entries;
  i64 *owners, *lengths;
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
      owners[item] = low < segments ? low : -1;
    }
  }

  RK_FN i64 begin(i64 segment) const {
    if (are_ends) return segment ? bounds[segment - 1] : 0;
    return segment < segments ? bounds[segment] : entries;
  }
};
