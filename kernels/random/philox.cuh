// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011), and the loop that fills a tensor from it. An
// element's random bits depend only on its position in the tensor. docs/random.md has the layout.
#pragma once
#include "drivers/items.cuh"
#if RK_GPU
#include "drivers/gpu/pack.cuh"
#endif

RK_CONSTANT(COUNTERS_PER_ITEM, 4);
// This many consecutive items take consecutive counters, so that a warp's stores coalesce.
RK_CONSTANT(ITEMS_PER_RUN, 32);

// The high half of the product. For random `bits` it is a draw from [0, bound).
#if RK_GPU
RK_FN u32 mul_high(u32 bits, u32 bound) { return __umulhi(bits, bound); }
RK_FN u64 mul_high(u64 bits, u64 bound) { return __umul64hi(bits, bound); }
#else
RK_FN u32 mul_high(u32 bits, u32 bound) { return u64(bits) * bound >> 32; }
RK_FN u64 mul_high(u64 bits, u64 bound) { return (unsigned __int128)bits * bound >> 64; }
#endif

// The 128 random bits of one counter.
struct RandomBlock {
  u32 word[4];

  template <class Bits> RK_FN Bits get(int j) const {
    if constexpr (sizeof(Bits) == 4) return word[j];
    else return u64(word[2 * j]) << 32 | word[2 * j + 1];
  }
};

// The counters that one call has reserved.
RK_SHARED(Philox) {
  u64 seed, first;
  // In a graph, points to the replay's number, so that each replay draws afresh. Null otherwise.
  const u32 *replay;

  RK_FN u32 replay_number() const { return replay ? *replay : 0; }

  // The bits of counter n. A rejected draw asks again with a `retry` above 0, which gives bits that
  // no other draw uses.
  RK_FN RandomBlock block(i64 n, u32 retry = 0) const {
    return block_of_replay(n, replay_number(), retry);
  }

  RK_FN RandomBlock block_of_replay(i64 n, u32 c, u32 d) const {
    u32 a = u32(first + n), b = u32((first + n) >> 32);
    RK_UNROLL
    for (u32 round = 0; round < 10; round++) {
      u32 p = a, q = c;
      a = mul_high(q, 0xCD9E8D57) ^ b ^ (u32(seed) + round * 0x9E3779B9), b = q * 0xCD9E8D57;
      c = mul_high(p, 0xD2511F53) ^ d ^ (u32(seed >> 32) + round * 0xBB67AE85), d = p * 0xD2511F53;
    }
    return {{a, b, c, d}};
  }
};

// In [0, 1), evenly spaced.
RK_FN float unit(u32 bits) {
  return float(i32(bits >> 8)) * 0x1p-24f;
}
RK_FN double unit(u64 bits) { return double(i64(bits >> 11)) * 0x1p-53; }

// In (0, 1], and finer towards 0, where logarithms and small probabilities need it.
RK_FN float positive_unit(u32 bits) {
  return float(bits) * 0x1p-32f + 0x1p-33f;
}
RK_FN double positive_unit(u64 bits) { return double(bits) * 0x1p-64 + 0x1p-65; }

// -log(u) of that, but never 0: where u rounds to 1, this is its distance from 1.
template <class Bits> RK_FN auto standard_exponential(Bits bits) {
  auto u = positive_unit(bits);
  return u < 1 ? -::log(u) : positive_unit(Bits(~bits));
}

// In [-1/2, 1/2].
RK_FN float centred_unit(u32 bits) {
  return float(i32(bits)) * 0x1p-32f + 0x1p-33f;
}
RK_FN double centred_unit(u64 bits) { return double(i64(bits)) * 0x1p-64 + 0x1p-65; }

// A contiguous result, and the counters to fill it from.
RK_SHARED(Draws) {
  Philox philox;
  char *out;
  i64 count;

  // `make(block, index, values)` turns a block into the N elements from `index` on, of which the
  // last few may lie past the end.
  template <class T, int N, class Make> RK_FN void by_blocks(i64 item, Make make) const {
    i64 n =
        u64(item) / ITEMS_PER_RUN * (ITEMS_PER_RUN * COUNTERS_PER_ITEM) + u64(item) % ITEMS_PER_RUN;
    u32 replay = philox.replay_number();
    for (int turn = 0; turn < COUNTERS_PER_ITEM && n * N < count; turn++, n += ITEMS_PER_RUN) {
      T values[N], *address = (T *)out + n * N;
      make(philox.block_of_replay(n, replay, 0), n * N, values);
#if RK_GPU
      Pack<T, N> pack;
      RK_UNROLL
      for (int j = 0; j < N; j++) pack.set(j, values[j]);
      if (n * N + N <= count) pack.store((char *)address);
      else pack.store_some((char *)address, sizeof(T), 0, count - n * N);
#else
      for (int j = 0; j < N && n * N + j < count; j++) address[j] = values[j];
#endif
    }
  }

  // `make(bits, index)` gives one element.
  template <class T, class Bits, class Make> RK_FN void by_elements(i64 item, Make make) const {
    constexpr int N = sizeof(RandomBlock) / sizeof(Bits);
    by_blocks<T, N>(item, [&](RandomBlock block, i64 index, T *values) {
      RK_UNROLL
      for (int j = 0; j < N; j++) values[j] = T(make(block.get<Bits>(j), clamp_index(index + j)));
    });
  }

  RK_FN i64 clamp_index(i64 index) const { return lesser(index, count - 1); }
};
