// Top-k on the GPU for a small k and a long row, in little more than one pass. Each thread finds
// the least key of its share of the row. The k-th least of those bounds every wanted key, so only
// about k shares are read again, and only about k of their keys become candidates. A row with too
// many ties at the bound falls back to radix selection.
#pragma once
#include "drivers/gpu/items.cuh"
#include "ops/sort/select.cuh"

RK_CONSTANT(SMALL_TOPK_THREADS, 256);

RK_KERNEL(gpu, SmallTopK, Short | Int | Long) {
  Selection s;

  using Key = key_of<T>;
  static constexpr int THREADS = SMALL_TOPK_THREADS, CAPACITY = 2 * THREADS, SIZE = Chunk<T>::SIZE;

  RK_FN void operator()(i64 number) const {
    __shared__ Key keys[CAPACITY], bound;
    __shared__ u32 positions[CAPACITY], shares[THREADS], share_count, count;
    __shared__ bool wanted[CAPACITY];
    GpuTeam<THREADS> team{int(threadIdx.x)};
    const T *row = s.rows.row<T>(number);
    const u32 lane = team.lane, k = s.rank + 1;

    Key least = ~Key(0);
    visit_keys(team, s.rows.key_order, row, 0, s.rows.length,
               [&](Key key) { least = lesser(least, key); });
    keys[lane] = least;
    if (lane == 0) bound = 0, share_count = count = 0;
    team.sync();
    u32 lower = 0;
#pragma unroll 16
    for (int other = 0; other < THREADS; other++) lower += keys[other] < least;
    if (lower < k) shares[atomicAdd(&share_count, 1)] = lane, atomicMax(&bound, least);
    team.sync();

    const i64 start = Chunk<T>::start(row, 0);
    const u32 chunks = (s.rows.length - start + THREADS * SIZE - 1) / (THREADS * SIZE);
    for (u32 item = lane; item < chunks * share_count; item += THREADS) {
      i64 first = start + i64(item / share_count * THREADS + shares[item % share_count]) * SIZE;
      Chunk<T> chunk(row, first, 0, s.rows.length);
      RK_UNROLL
      for (int j = 0; j < SIZE; j++) {
        Key key = s.rows.key_order.key(chunk[j]);
        if (!(chunk.present >> j & 1) || key > bound) continue;
        if (u32 slot = atomicAdd(&count, 1); slot < CAPACITY)
          keys[slot] = key, positions[slot] = first + j;
      }
    }
    team.sync();
    if (count > CAPACITY) return select_in_row<T>(team, s, number);

    for (u32 mine = lane; mine < count; mine += THREADS) {
      u32 rank = 0;
      for (u32 other = 0; other < count; other++)
        rank += (keys[other] < keys[mine]) |
                (keys[other] == keys[mine] & positions[other] < positions[mine]);
      wanted[mine] = rank < k;
    }
    team.sync();
    for (u32 mine = lane; mine < count; mine += THREADS) {
      if (!wanted[mine]) continue;
      i64 to = number * k;
      for (u32 other = 0; other < count; other++)
        to += wanted[other] & (positions[other] < positions[mine]);
      ((T *)s.values)[to] = row[positions[mine]];
      s.indices[to] = positions[mine] + s.index_base;
    }
  }
};
