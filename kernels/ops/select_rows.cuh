// A vectorised indexSelect for the GPU, from contiguous rows into a contiguous result.
#pragma once
#include "core/fault.cuh"
#include "drivers/gpu/pack.cuh"

RK_CONSTANT(SELECT_ROWS_BLOCK_BYTES, 8192);

// An unaligned 16-byte load, made of the one or two aligned loads that cover it.
struct UnalignedPack {
  uint4 low = {}, high = {};
  u32 misalignment;

  // Only the bytes from `from` up to `to` are needed, and no pack without one of them is read.
  RK_FN void load(u64 address, int from, int to) {
    misalignment = address % 16;
    if (from < to && misalignment + from < 16) low = __ldg((const uint4 *)(address - misalignment));
    if (from < to && misalignment + to > 16)
      high = __ldg((const uint4 *)(address - misalignment) + 1);
  }

  RK_FN u32 word(int i) const {
    u32 words[8] = {low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w};
    RK_UNROLL
    for (int shift = 2; shift; shift /= 2) {
      RK_UNROLL
      for (int n = 0; n < 4 + shift; n++)
        words[n] = misalignment & 4 * shift ? words[n + shift] : words[n];
    }
    return __funnelshift_r(words[i], words[i + 1], 8 * misalignment);
  }
};

// A thread writes aligned 16-byte packs of the result. No row is shorter than a pack, so a pack
// comes from at most two rows.
RK_KERNEL(gpu, SelectRows, Byte | Int) {
  T *result;
  const T *source;
  const i64 *index;
  i64 index_base;
  Divider width, indices; // The result is outer x indices x width.
  i64 count;              // Its elements, at least one block's worth.
  i64 rows, row_stride, outer_stride;
  bool aligned; // Every row is made of whole, aligned packs.
  Fault fault;

  static constexpr int THREADS = 256, V = 16 / sizeof(T),
                       PACKS = SELECT_ROWS_BLOCK_BYTES / 16 / THREADS;

  RK_FN void operator()(i64 block) const {
    // The last block overlaps the one before it, so that it too has only whole packs.
    i64 first = (lesser(block * PACKS * THREADS, count / V - PACKS * THREADS) + threadIdx.x) * V;
    if (aligned) return copy<true>(first);
    copy<false>(first);
    // The elements after the last whole pack.
    if (block == 0 && threadIdx.x < count % V) {
      i64 at = count - 1 - threadIdx.x, line = at, column = width.peel(line);
      const T *from = address(look_up(line, column));
      result[at] = from ? *from : 0;
    }
  }

private:
  // An element of the source. `row` is the index as loaded; checking it later hides the load's
  // latency.
  struct Lookup { i64 offset, row; };

  RK_FN Lookup look_up(i64 line, i64 column) const {
    i64 number = indices.peel(line);
    return {line * outer_stride + column, __ldg(index + number)};
  }
  // Null if the index is bad.
  RK_FN const T *address(Lookup p) const {
    i64 row = p.row - index_base;
    return fault.within(row, rows) ? source + p.offset + row * row_stride : nullptr;
  }

  template <bool ALIGNED> RK_FN void copy(i64 first) const {
    auto offset_of = [&](int n) { return first + n * THREADS * V; };
    Lookup head[PACKS], tail[PACKS];
    int split[PACKS]; // Elements that come from the first row.
    RK_UNROLL
    for (int n = 0; n < PACKS; n++) {
      i64 line = offset_of(n), column = width.peel(line);
      split[n] = lesser<i64>(width.divisor - column, V);
      head[n] = look_up(line, column);
      if constexpr (!ALIGNED) tail[n] = look_up(line + (split[n] < V), 0);
    }
    Pack<u32, 4> pack[PACKS];
    UnalignedPack before[PACKS], after[PACKS];
    RK_UNROLL
    for (int n = 0; n < PACKS; n++) {
      const T *from = address(head[n]), *next = ALIGNED ? nullptr : address(tail[n]);
      if constexpr (ALIGNED) {
        if (from) pack[n].load_aligned((const char *)from);
      } else if constexpr (sizeof(T) == 1) {
        before[n].load(u64(from), 0, from ? split[n] : 0);
        after[n].load(u64(next) - split[n], next ? split[n] : V, V);
      } else {
        RK_UNROLL
        for (int j = 0; j < V; j++)
          if (j < split[n] ? from : next)
            pack[n].set(j, __ldg(j < split[n] ? from + j : next + (j - split[n])));
      }
    }
    RK_UNROLL
    for (int n = 0; n < PACKS; n++) {
      if constexpr (!ALIGNED && sizeof(T) == 1) {
        RK_UNROLL
        for (int i = 0; i < 4; i++) {
          u32 tail_mask = __funnelshift_lc(0, ~0u, 8 * greater(split[n] - 4 * i, 0));
          pack[n].set(i, (before[n].word(i) & ~tail_mask) | (after[n].word(i) & tail_mask));
        }
      }
      pack[n].store((char *)(result + offset_of(n)));
    }
  }
};
