// Decoupled look-back (Merrill and Garland): each block of a sequence finds the merge of all
// earlier blocks' totals, in a single pass. It relies on blocks starting in the order of their
// numbers.
#pragma once
#include "drivers/gpu/warp.cuh"

// Each block publishes a link, which starts as zeros. A link has a 64-bit word for each 32 bits of
// the value, with the status in its upper half, so that no fence is needed.
template <class X> struct Chain {
  static constexpr int WORDS = Words<X>::COUNT;
  enum Status : u32 { EMPTY, AGGREGATE, INCLUSIVE_PREFIX };
  volatile u64 *links;

  // Called by one whole warp of block number `index`. `merge` takes the earlier value first.
  template <class Merge>
  RK_FN X exclusive_prefix(i64 index, X total, X identity, Merge merge) const {
    int lane = threadIdx.x % 32;
    if (lane == 0) publish(index, total, index ? AGGREGATE : INCLUSIVE_PREFIX);
    if (index == 0) return identity;
    X before = identity;
    for (i64 link = index - 1 - lane;; link -= 32) {
      X x = identity;
      u32 status = INCLUSIVE_PREFIX;
      do {
        if (link >= 0) status = read(link, x);
      } while (__any_sync(WHOLE_WARP, status == EMPTY));
      u32 complete = __ballot_sync(WHOLE_WARP, status == INCLUSIVE_PREFIX);
      if (complete && lane >= __ffs(complete)) x = identity;
      for (int by = 1; by < 32; by *= 2) x = merge(from_higher_lane(x, by), x);
      before = merge(from_lane(x, 0), before);
      if (complete) break;
    }
    if (lane == 0) publish(index, merge(before, total), INCLUSIVE_PREFIX);
    return before;
  }

private:
  RK_FN void publish(i64 link, X x, Status status) const {
    Words<X> words(x);
    RK_UNROLL
    for (int i = 0; i < WORDS; i++) links[link * WORDS + i] = u64(status) << 32 | words.word[i];
  }

  // Returns the link's status. One caught between two statuses counts as empty.
  RK_FN u32 read(i64 link, X &x) const {
    Words<X> words;
    u32 status = AGGREGATE | INCLUSIVE_PREFIX;
    RK_UNROLL
    for (int i = 0; i < WORDS; i++) {
      u64 word = links[link * WORDS + i];
      words.word[i] = u32(word);
      status &= word >> 32;
    }
    x = words.value();
    return status;
  }
};
