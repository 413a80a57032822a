// The GPU's selection of the first few in rank of a long row, in little more than one pass. Each
// thread finds the least key of its share. The k-th least of those is a bound on all that is
// wanted, so only about k shares are read again, and only about k of their keys pass. A row with
// too many ties at the bound goes to radix selection.
#pragma once
#include "drivers/gpu/items.cuh"
#include "ops/sort/select.cuh"

RK_CONSTANT(FEW_THREADS, 256);

RK_KERNEL(gpu, SelectFew, Short | Int | Long) {
  Selection s;

  using Key = key_of<T>;
  static constexpr int THREADS = FEW_THREADS, ROOM = 2 * THREADS, SIZE = Chunk<T>::SIZE;

  RK_FN void operator()(i64 number) const {
    __shared__ Key keys[ROOM], bound;
    __shared__ u32 places[ROOM], shares[THREADS], share_count, count;
    __shared__ bool wanted[ROOM];
    GpuTeam<THREADS> team{int(threadIdx.x)};
    const T *row = s.rows.row<T>(number);
    const u32 lane = team.lane, k = s.rank + 1;

    Key least = ~Key(0);
    visit_keys(team, s.rows.ranking, row, 0, s.rows.length,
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
        Key key = s.rows.ranking.key(chunk[j]);
        if (!(chunk.present >> j & 1) || key > bound) continue;
        if (u32 slot = atomicAdd(&count, 1); slot < ROOM)
          keys[slot] = key, places[slot] = first + j;
      }
    }
    team.sync();
    if (count > ROOM) return select_in_row<T>(team, s, number);

    for (u32 own = lane; own < count; own += THREADS) {
      u32 rank = 0;
      for (u32 other = 0; other < count; other++)
        rank +=
            (keys[other] < keys[own]) | (keys[other] == keys[own] & places[other] < places[own]);
      wanted[own] = rank < k;
    }
    team.sync();
    for (u32 own = lane; own < count; own += THREADS) {
      if (!wanted[own]) continue;
      i64 to = number * k;
      for (u32 other = 0; other < count; other++)
        to += wanted[other] & (places[other] < places[own]);
      ((T *)s.values)[to] = row[places[own]];
      s.indices[to] = places[own];
    }
  }
};
