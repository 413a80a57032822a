// Warp and block collectives for any trivially copyable type. Every thread must take part.
#pragma once
#include "core/types.cuh"

constexpr u32 WHOLE_WARP = 0xffffffff;

template <class X> struct Words {
  static constexpr int COUNT = (sizeof(X) + 3) / 4;
  u32 word[COUNT] = {};

  Words() = default;
  RK_FN explicit Words(const X &x) { memcpy(word, &x, sizeof x); }
  RK_FN X value() const {
    X x;
    memcpy(&x, word, sizeof x);
    return x;
  }
};

template <class X, class Move> RK_FN X by_words(X x, Move move) {
  Words<X> words(x);
  RK_UNROLL
  for (u32 &word : words.word) word = move(word);
  return words.value();
}

// Shuffles. Lanes are numbered within groups of `width`, a power of two.
template <class X> RK_FN X from_lane(X x, int lane, int width = 32) {
  return by_words(x, [=](u32 w) { return __shfl_sync(WHOLE_WARP, w, lane, width); });
}
template <class X> RK_FN X from_lower_lane(X x, int by, int width = 32) {
  return by_words(x, [=](u32 w) { return __shfl_up_sync(WHOLE_WARP, w, by, width); });
}
template <class X> RK_FN X from_higher_lane(X x, int by) {
  return by_words(x, [=](u32 w) { return __shfl_down_sync(WHOLE_WARP, w, by); });
}

// Reduces each group of `width` lanes. The result is in the group's first lane.
template <class X, class Merge> RK_FN X warp_reduce(X x, Merge merge, int width = 32) {
  for (int by = width / 2; by; by /= 2) x = merge(x, from_higher_lane(x, by));
  return x;
}

// An inclusive scan within each group of `width` lanes.
template <class X, class Merge> RK_FN X warp_scan(X x, Merge merge, int width = 32) {
  for (int by = 1; by < width; by *= 2) {
    X earlier = from_lower_lane(x, by, width);
    if ((threadIdx.x & (width - 1)) >= by) x = merge(earlier, x);
  }
  return x;
}

// Reduces each group of `width` threads, a power of two up to the block's size. The result is in
// the group's first thread.
template <class X, class Merge> RK_FN X group_reduce(X x, Merge merge, int width) {
  if (width <= 32) return warp_reduce(x, merge, width);
  __shared__ X of_warp[32];
  x = warp_reduce(x, merge);
  __syncthreads();
  if (threadIdx.x % 32 == 0) of_warp[threadIdx.x / 32] = x;
  __syncthreads();
  int first = (threadIdx.x & -width) / 32, warps = width / 32;
  return warp_reduce(of_warp[first + (threadIdx.x & (warps - 1))], merge, warps);
}

// Whether this block is the last of `blocks` to get here. If so it sees what the others wrote,
// provided that it reads with `load_fresh`. The ticket starts at 0 and is left at 0.
RK_FN bool is_last_block(u32 *ticket, u32 blocks) {
  __threadfence();
  __syncthreads();
  bool last = __syncthreads_or(threadIdx.x == 0 && atomicInc(ticket, blocks - 1) == blocks - 1);
  if (last) __threadfence();
  return last;
}

// Loads from L2, bypassing the multiprocessor's L1, which may be stale.
template <class X> RK_FN X load_fresh(const Words<X> *place) {
  Words<X> words;
  RK_UNROLL
  for (int i = 0; i < Words<X>::COUNT; i++) words.word[i] = __ldcg(&place->word[i]);
  return words.value();
}
