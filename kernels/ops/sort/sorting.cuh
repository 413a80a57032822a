// The operands that all sorts share, and the host's sort.
#pragma once
#include "ops/sort/keys.cuh"

RK_SHARED(SortOperands) {
  SortRows rows;
  // If not null, a contiguous payload that goes to `indices` instead of the elements' positions.
  const i64 *carried;
  char *values; // Both results are contiguous, and overlap nothing.
  i64 *indices;
  i64 index_base; // Added to positions.

  // Writes element `index` of row `number` to offset `to` of the results.
  template <class T> RK_FN void write(i64 to, i64 number, i64 index, key_of<T> key) const {
    ((T *)values)[to] = rows.key_order.restored(key, rows.row<T>(number) + index);
    indices[to] = carried ? carried[number * rows.length + index] : index + index_base;
  }
};

// An indirect sort of one row, which uses the row's part of `indices` as its workspace.
RK_KERNEL(host, SortOnHost, Byte | Short | Int | Long) {
  SortOperands s;

  void operator()(i64 number) const {
    const i64 length = s.rows.length;
    auto key = [row = s.rows.row<T>(number), key_order = s.rows.key_order](u64 index) {
      return key_order.key(row[index]);
    };
    u64 *order = (u64 *)s.indices + number * length;
    // If both fit, the key is packed above the position, and comparisons need no indirection.
    const bool packed = sizeof(T) <= 4 && length >> 32 == 0;
    for (i64 i = 0; i < length; i++) order[i] = packed ? u64(key(i)) << 32 | i : i;
#if !RK_GPU
    if (packed) std::sort(order, order + length);
    else std::stable_sort(order, order + length, [&](u64 p, u64 q) { return key(p) < key(q); });
#endif
    for (i64 i = 0; i < length; i++) {
      u64 index = packed ? u32(order[i]) : order[i];
      s.write<T>(number * length + i, number, index, packed ? order[i] >> 32 : key(index));
    }
  }
};

RK_CONSTANT(HOST_SHORT_ROW, 512);

// Writes `count` ranks, from `first` on, of a row of up to HOST_SHORT_ROW elements. Quickselect
// sets the others aside unsorted.
RK_KERNEL(host, PartialSortOnHost, Byte | Short | Int | Long) {
  SortOperands s;
  i64 first, count;

  void operator()(i64 number) const {
#if !RK_GPU
    // A key above its position, which makes the sort stable.
    using Entry = choose_t<sizeof(T) <= 4, u64, unsigned __int128>;
    Entry row[HOST_SHORT_ROW], *end = row + s.rows.length;
    Entry *wanted = row + first, *past_wanted = wanted + count;
    for (u32 i = 0; i < s.rows.length; i++)
      row[i] = Entry(s.rows.key_order.key(s.rows.row<T>(number)[i])) << 32 | i;
    std::nth_element(row, past_wanted - 1, end);
    if (count > 1) std::sort(row, past_wanted - 1);
    for (i64 i = 0; i < count; i++)
      s.write<T>(number * count + i, number, u32(wanted[i]), wanted[i] >> 32);
#endif
  }
};
