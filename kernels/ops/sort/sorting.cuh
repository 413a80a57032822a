// What every sort is given, and the host's sort.
#pragma once
#include "ops/sort/keys.cuh"

RK_SHARED(Sorting) {
  RankedRows rows;
  const i64 *carried; // Contiguous numbers that go to `indices` in place of the elements'
                      // positions, or null.
  char *values;       // Both results are contiguous, and overlap nothing.
  i64 *indices;

  // Puts an element of a row at place `to` of the results.
  template <class T> RK_FN void write(i64 to, i64 number, i64 index, key_of<T> key) const {
    ((T *)values)[to] = rows.ranking.restored(key, rows.row<T>(number) + index);
    indices[to] = carried ? carried[number * rows.length + index] : index;
  }
};

// Sorts a row's positions where its indices will go.
RK_KERNEL(host, SortOnHost, Byte | Short | Int | Long) {
  Sorting s;

  void operator()(i64 number) const {
    const i64 length = s.rows.length;
    auto key = [row = s.rows.row<T>(number), ranking = s.rows.ranking](u64 index) {
      return ranking.key(row[index]);
    };
    u64 *order = (u64 *)s.indices + number * length;
    // A key that fits goes above its position, so that comparing reads nothing else.
    const bool together = sizeof(T) <= 4 && length >> 32 == 0;
    for (i64 i = 0; i < length; i++) order[i] = together ? u64(key(i)) << 32 | i : i;
#if !RK_GPU
    if (together) std::sort(order, order + length);
    else std::stable_sort(order, order + length, [&](u64 p, u64 q) { return key(p) < key(q); });
#endif
    for (i64 i = 0; i < length; i++) {
      u64 index = together ? u32(order[i]) : order[i];
      s.write<T>(number * length + i, number, index, together ? order[i] >> 32 : key(index));
    }
  }
};
