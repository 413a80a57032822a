// The GPU's sort for short rows: a bitonic network in a block's registers. Positions break ties, so
// it is stable.
#pragma once
#include "drivers/gpu/warp.cuh"
#include "ops/sort/sorting.cuh"

RK_CONSTANT(BITONIC_SLOTS, 4096);

// A key and its position in the row, which compare as one number.
template <class T> struct Ranked {
  choose_t<sizeof(T) == 4, u64, u32> both;
  static constexpr int INDEX_BITS = 4 * sizeof(both);

  static RK_FN Ranked of(u32 key, u32 index) { return {decltype(both)(key) << INDEX_BITS | index}; }
  RK_FN u32 key() const { return both >> INDEX_BITS; }
  RK_FN u32 index() const { return u16(both); }
  RK_FN bool operator<(Ranked other) const { return both < other.both; }
};
template <> struct Ranked<i64> {
  u32 low, high, position;

  static RK_FN Ranked of(u64 key, u32 index) { return {u32(key), u32(key >> 32), index}; }
  RK_FN u64 key() const { return u64(high) << 32 | low; }
  RK_FN u32 index() const { return position; }
  RK_FN bool operator<(Ranked other) const {
    return (key() < other.key()) | (key() == other.key() & position < other.position);
  }
};

// A block takes as many rows as fill its slots, each padded to a power of two.
RK_KERNEL(gpu, SortInBlock, Byte | Short | Int | Long) {
  Sorting s;
  u32 padded_log2;
  u32 first, count; // The ranks that are written.

  static constexpr int HELD = 16, THREADS = BITONIC_SLOTS / HELD;
  using Entry = Ranked<T>;

  RK_FN void operator()(i64 block) const {
    __shared__ Entry slots[BITONIC_SLOTS];
    // Element j of a thread. Neither neighbouring threads nor neighbouring elements share a bank.
    auto slot = [&](u32 thread, u32 j) -> Entry & { return slots[j * THREADS + (thread ^ j)]; };
    const u32 thread = threadIdx.x, padded = 1 << padded_log2, length = s.rows.length;
    const i64 first_row = block * (BITONIC_SLOTS >> padded_log2);
    const u32 rows = lesser<i64>(s.rows.count - first_row, BITONIC_SLOTS);

    T element[HELD] = {};
    RK_UNROLL
    for (u32 j = 0; j < HELD; j++) {
      u32 at = j * THREADS + thread, row = at >> padded_log2, index = at & (padded - 1);
      if (row < rows && index < length) element[j] = s.rows.row<T>(first_row + row)[index];
    }
    RK_UNROLL
    for (u32 j = 0; j < HELD; j++) {
      u32 at = j * THREADS + thread, index = at & (padded - 1);
      slot(at / HELD, at % HELD) =
          Entry::of(index < length ? s.rows.ranking.key(element[j]) : bits_t<T>(-1), index);
    }
    __syncthreads();
    Entry held[HELD];
    RK_UNROLL
    for (u32 j = 0; j < HELD; j++) held[j] = slot(thread, j);

    // Stretches of `width` threads run up and down in turn, and a whole row runs up.
    const u32 row_threads = greater(padded / HELD, 1u);
    auto runs_down = [&](u32 width) { return bool(thread & width & (row_threads - 1)); };
    RK_UNROLL
    for (int size = 2; size <= HELD; size *= 2) {
      if (size > padded) continue;
      order_pairs(held, size - 1, runs_down(1));
      RK_UNROLL
      for (int apart = HELD / 4; apart; apart /= 2)
        if (apart <= size / 4) order_pairs(held, apart, runs_down(1));
    }
    for (u32 width = 2; width <= row_threads; width *= 2) {
      for (u32 apart = width / 2; apart; apart /= 2) {
        bool keeps_lower = !(thread & apart) != runs_down(width);
        auto meet = [&](Entry &own, Entry other) {
          own = (other < own) == keeps_lower ? other : own;
        };
        if (apart < 32) {
          RK_UNROLL
          for (Entry &own : held)
            meet(own, by_words(own, [&](u32 w) { return __shfl_xor_sync(WHOLE_WARP, w, apart); }));
        } else {
          __syncthreads();
          RK_UNROLL
          for (u32 j = 0; j < HELD; j++) slots[j * THREADS + thread] = held[j];
          __syncthreads();
          RK_UNROLL
          for (u32 j = 0; j < HELD; j++) meet(held[j], slots[j * THREADS + (thread ^ apart)]);
        }
      }
      RK_UNROLL
      for (int apart = HELD / 2; apart; apart /= 2) order_pairs(held, apart, runs_down(width));
    }

    __syncthreads();
    RK_UNROLL
    for (u32 j = 0; j < HELD; j++) slot(thread, j) = held[j];
    __syncthreads();
#pragma unroll 4
    for (u32 at = thread; at < BITONIC_SLOTS; at += THREADS) {
      u32 row = at >> padded_log2, place = (at & (padded - 1)) - first;
      Entry entry = slot(at / HELD, at % HELD);
      if (row < rows && place < count)
        s.write<T>((first_row + row) * count + place, first_row + row, entry.index(), entry.key());
    }
  }

  // Orders each two of a thread's entries whose numbers differ in the bits of `partner`.
  static RK_FN void order_pairs(Entry (&held)[HELD], int partner, bool down) {
    RK_UNROLL
    for (int j = 0; j < HELD; j++) {
      if ((j ^ partner) < j) continue;
      Entry p = held[j], q = held[j ^ partner];
      bool swap = (q < p) != down;
      held[j] = swap ? q : p, held[j ^ partner] = swap ? p : q;
    }
  }
};
