// indexSelect of packed rows into a packed result, on the GPU.
#pragma once
#include "core/fault.cuh"
#include "drivers/gpu/pack.cuh"

RK_CONSTANT(SELECT_ROWS_BLOCK_BYTES, 8192);

// Some of the 16 bytes at any address, loaded as the aligned packs that hold them.
struct ByteWindow {
  uint4 low = {}, high = {};
  u32 skew;

  // Bytes from <= j < to only.
  RK_FN void load(u64 address, int from, int to) {
    skew = address % 16;
    if (from < to && skew + from < 16) low = __ldg((const uint4 *)(address - skew));
    if (from < to && skew + to > 16) high = __ldg((const uint4 *)(address - skew) + 1);
  }

  RK_FN u32 word(int i) const {
    u32 words[8] = {low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w};
    RK_UNROLL
    for (int hop = 2; hop; hop /= 2) {
      RK_UNROLL
      for (int n = 0; n < 4 + hop; n++) words[n] = skew & 4 * hop ? words[n + hop] : words[n];
    }
    return __funnelshift_r(words[i], words[i + 1], 8 * skew);
  }
};

// A thread writes aligned packs of the result. No row is shorter than a pack, so a pack draws on at
// most two.
RK_KERNEL(gpu, SelectRows, Byte | Int) {
  T *result;
  const T *source;
  const i64 *index;
  Divider width, picks; // The result is sheets x picks x width,
  i64 count;            // which makes this many elements, enough for a block.
  i64 rows, row_stride, sheet_stride;
  bool aligned; // Every row is made of whole, aligned packs.
  Fault fault;

  static constexpr int THREADS = 256, V = 16 / sizeof(T),
                       PACKS = SELECT_ROWS_BLOCK_BYTES / 16 / THREADS;

  RK_FN void operator()(i64 block) const {
    // The last block steps back over its neighbour, so that it too has only whole packs.
    i64 first = (lesser(block * PACKS * THREADS, count / V - PACKS * THREADS) + threadIdx.x) * V;
    if (aligned) return copy<true>(first);
    copy<false>(first);
    // The elements after the last whole pack.
    if (block == 0 && threadIdx.x < count % V) {
      i64 at = count - 1 - threadIdx.x, line = at, column = width.peel(line);
      const T *from = address(pick(line, column));
      result[at] = from ? *from : 0;
    }
  }

private:
  // A place in a row of the source, whose index has been asked for but not yet looked at.
  struct Pick { i64 offset, row; };

  RK_FN Pick pick(i64 line, i64 column) const {
    i64 number = picks.peel(line);
    return {line * sheet_stride + column, __ldg(index + number)};
  }
  // Null if the index is bad.
  RK_FN const T *address(Pick p) const {
    return fault.within(p.row, rows) ? source + p.offset + p.row * row_stride : nullptr;
  }

  template <bool ALIGNED> RK_FN void copy(i64 first) const {
    auto place = [&](int n) { return first + n * THREADS * V; };
    Pick head[PACKS], tail[PACKS];
    int split[PACKS]; // Elements that come from the first row.
    RK_UNROLL
    for (int n = 0; n < PACKS; n++) {
      i64 line = place(n), column = width.peel(line);
      split[n] = lesser<i64>(width.divisor - column, V);
      head[n] = pick(line, column);
      if constexpr (!ALIGNED) tail[n] = pick(line + (split[n] < V), 0);
    }
    Pack<u32, 4> pack[PACKS];
    ByteWindow before[PACKS], after[PACKS];
    RK_UNROLL
    for (int n = 0; n < PACKS; n++) {
      const T *from = address(head[n]), *then = ALIGNED ? nullptr : address(tail[n]);
      if constexpr (ALIGNED) {
        if (from) pack[n].load_aligned((const char *)from);
      } else if constexpr (sizeof(T) == 1) {
        before[n].load(u64(from), 0, from ? split[n] : 0);
        after[n].load(u64(then) - split[n], then ? split[n] : V, V);
      } else {
        RK_UNROLL
        for (int j = 0; j < V; j++)
          if (j < split[n] ? from : then)
            pack[n].set(j, __ldg(j < split[n] ? from + j : then + (j - split[n])));
      }
    }
    RK_UNROLL
    for (int n = 0; n < PACKS; n++) {
      if constexpr (!ALIGNED && sizeof(T) == 1) {
        RK_UNROLL
        for (int i = 0; i < 4; i++) {
          u32 later = __funnelshift_lc(0, ~0u, 8 * greater(split[n] - 4 * i, 0));
          pack[n].set(i, (before[n].word(i) & ~later) | (after[n].word(i) & later));
        }
      }
      pack[n].store((char *)(result + place(n)));
    }
  }
};
