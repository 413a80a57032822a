// The GPU's sort for short rows: a bitonic network in a block's registers. Positions break ties, so
// it is stable.
#pragma once
#include "drivers/gpu/warp.cuh"
#include "ops/sort/sorting.cuh"

RK_CONSTANT(BITONIC_SLOTS, 4096);

// A key and its position in the row, which compare as one number.
template <class T> struct KeyIndex {
  choose_t<sizeof(T) == 4, u64, u32> bits;
  static constexpr int INDEX_BITS = 4 * sizeof(bits);

  static RK_FN KeyIndex of(u32 key, u32 index) {
    return {decltype(bits)(key) << INDEX_BITS | index};
  }
  RK_FN u32 key() const { return bits >> INDEX_BITS; }
  RK_FN u32 index() const { return u16(bits); }
  RK_FN bool operator<(KeyIndex other) const { return bits < other.bits; }
};
template <> struct KeyIndex<i64> {
  u32 low, high, position;

  static RK_FN KeyIndex of(u64 key, u32 index) { return {u32(key), u32(key >> 32), index}; }
  RK_FN u64 key() const { return u64(high) << 32 | low; }
  RK_FN u32 index() const { return position; }
  RK_FN bool operator<(KeyIndex other) const {
    return (key() < other.key()) | (key() == other.key() & position < other.position);
  }
};

// A block sorts as many rows as fit in its slots, each padded to a power of two.
RK_KERNEL(gpu, BitonicSort, Byte | Short | Int | Long) {
  SortOperands s;
  u32 padded_log2;
  u32 first, count; // The ranks that are written.

  static constexpr int ITEMS = 16, THREADS = BITONIC_SLOTS / ITEMS;
  using Entry = KeyIndex<T>;

  RK_FN void operator()(i64 block) const {
    __shared__ Entry slots[BITONIC_SLOTS];
    // A thread's element j, swizzled so that neither way of accessing the slots has bank conflicts.
    auto slot = [&](u32 thread, u32 j) -> Entry & { return slots[j * THREADS + (thread ^ j)]; };
    const u32 thread = threadIdx.x, padded = 1 << padded_log2, length = s.rows.length;
    const i64 first_row = block * (BITONIC_SLOTS >> padded_log2);
    const u32 rows = lesser<i64>(s.rows.count - first_row, BITONIC_SLOTS);

    T element[ITEMS] = {};
    RK_UNROLL
    for (u32 j = 0; j < ITEMS; j++) {
      u32 at = j * THREADS + thread, row = at >> padded_log2, index = at & (padded - 1);
      if (row < rows && index < length) element[j] = s.rows.row<T>(first_row + row)[index];
    }
    RK_UNROLL
    for (u32 j = 0; j < ITEMS; j++) {
      u32 at = j * THREADS + thread, index = at & (padded - 1);
      slot(at / ITEMS, at % ITEMS) =
          Entry::of(index < length ? s.rows.key_order.key(element[j]) : bits_t<T>(-1), index);
    }
    __syncthreads();
    Entry items[ITEMS];
    RK_UNROLL
    for (u32 j = 0; j < ITEMS; j++) items[j] = slot(thread, j);

    // Groups of `width` threads sort ascending and descending in turn. A whole row sorts ascending.
    const u32 row_threads = greater(padded / ITEMS, 1u);
    auto is_descending = [&](u32 width) { return bool(thread & width & (row_threads - 1)); };
    RK_UNROLL
    for (int size = 2; size <= ITEMS; size *= 2) {
      if (size > padded) continue;
      order_pairs(items, size - 1, is_descending(1));
      RK_UNROLL
      for (int distance = ITEMS / 4; distance; distance /= 2)
        if (distance <= size / 4) order_pairs(items, distance, is_descending(1));
    }
    for (u32 width = 2; width <= row_threads; width *= 2) {
      for (u32 distance = width / 2; distance; distance /= 2) {
        bool keeps_lower = !(thread & distance) != is_descending(width);
        auto compare_exchange = [&](Entry &mine, Entry other) {
          mine = (other < mine) == keeps_lower ? other : mine;
        };
        if (distance < 32) {
          auto shuffle = [&](u32 word) { return __shfl_xor_sync(WHOLE_WARP, word, distance); };
          RK_UNROLL
          for (Entry &mine : items) compare_exchange(mine, by_words(mine, shuffle));
        } else {
          __syncthreads();
          RK_UNROLL
          for (u32 j = 0; j < ITEMS; j++) slots[j * THREADS + thread] = items[j];
          __syncthreads();
          RK_UNROLL
          for (u32 j = 0; j < ITEMS; j++)
            compare_exchange(items[j], slots[j * THREADS + (thread ^ distance)]);
        }
      }
      RK_UNROLL
      for (int distance = ITEMS / 2; distance; distance /= 2)
        order_pairs(items, distance, is_descending(width));
    }

    __syncthreads();
    RK_UNROLL
    for (u32 j = 0; j < ITEMS; j++) slot(thread, j) = items[j];
    __syncthreads();
#pragma unroll 4
    for (u32 at = thread; at < BITONIC_SLOTS; at += THREADS) {
      u32 row = at >> padded_log2, rank = (at & (padded - 1)) - first;
      Entry entry = slot(at / ITEMS, at % ITEMS);
      if (row < rows && rank < count)
        s.write<T>((first_row + row) * count + rank, first_row + row, entry.index(), entry.key());
    }
  }

  // Compare-exchanges each pair of a thread's entries j and j ^ `partner`.
  static RK_FN void order_pairs(Entry (&items)[ITEMS], int partner, bool descending) {
    RK_UNROLL
    for (int j = 0; j < ITEMS; j++) {
      if ((j ^ partner) < j) continue;
      Entry p = items[j], q = items[j ^ partner];
      bool swap = (q < p) != descending;
      items[j] = swap ? q : p, items[j ^ partner] = swap ? p : q;
    }
  }
};
