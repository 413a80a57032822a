// Filling and compacting under a mask. A result cannot be written before it has its size, so
// compaction first counts each tile of the mask and scans the counts. The elements then move in one
// pass, in which no tile waits for another.
#pragma once
#include "drivers/items.cuh"
#include "drivers/map.cuh"
#include "drivers/scan.cuh"

RK_KERNEL(map, FillMasked, Byte | Short | Int | Long) {
  i64 bits;
  RK_FN void operator()(A &x, u8 mask) const { x = mask ? A(bits) : x; }
};

RK_CONSTANT(MASK_TILE, 4096);
RK_CONSTANT(MASK_PACK, 16);
RK_CONSTANT(MOST_COORDINATES, 64);

// A packed mask: the bytes from `begin` to `end` after an aligned address.
RK_SHARED(TiledMask) {
  const u8 *aligned;
  i64 begin, end;
  i64 *totals; // For each tile, how many of its bytes are set; later, how many are up to its end.

  // One bit for each byte of a pack.
  RK_FN u32 bits(i64 first) const {
    u32 set = 0;
    if (first >= begin && first + MASK_PACK <= end) {
      struct alignas(MASK_PACK) Words {
        u32 word[MASK_PACK / 4];
      } words = *(const Words *)(aligned + first);
      RK_UNROLL
      for (int i = 0; i < MASK_PACK / 4; i++) {
        u32 word = words.word[i],
            top_bits = (((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) & 0x80808080;
        set |= top_bits * 0x00204081 >> 28 << 4 * i;
      }
    } else {
      for (i64 i = greater(first, begin); i < lesser(first + MASK_PACK, end); i++)
        set |= u32(aligned[i] != 0) << (i - first);
    }
    return set;
  }

  static RK_FN int ones(u32 bits) {
#if RK_GPU
    return __popc(bits);
#else
    return __builtin_popcount(bits);
#endif
  }

  // For each set byte of a tile, calls `write(at, rank, read(at, rank))` with its position and the
  // number of set bytes before it. Neighbouring threads get neighbouring ranks, and each has
  // several reads in flight.
  template <class Team, class Read, class Write>
  RK_FN void visit(Team team, i64 tile, Read read, Write write) const {
    constexpr int ROUND = lesser(Team::SIZE * MASK_PACK, MASK_TILE), BATCH = RK_GPU ? 8 : 1;
    struct Found {
      u16 at[ROUND];
      int count;
    } &found = team.template shared<Found>();
    i64 rank = tile ? totals[tile - 1] : 0;
    for (i64 first = tile * MASK_TILE; first < lesser((tile + 1) * MASK_TILE, end);
         first += ROUND) {
      int own = team.lane * MASK_PACK;
      u32 set = own < ROUND ? bits(first + own) : 0;
      int through = team.scan(ones(set), [](int a, int b) { return a + b; }),
          slot = through - ones(set);
      RK_UNROLL
      for (int j = 0; j < MASK_PACK; j++) {
        // The host writes regardless, since it would mispredict the branch; a later write mends the
        // slot.
        if (!RK_GPU || set >> j & 1) found.at[slot] = own + j;
        slot += set >> j & 1;
      }
      if (team.lane == Team::SIZE - 1) found.count = through;
      team.sync();
      int count = found.count;
      for (int k = team.lane; k < count; k += BATCH * Team::SIZE) {
        auto in_batch = [&](auto work) {
          RK_UNROLL
          for (int n = 0; n < BATCH; n++)
            if (int i = k + n * Team::SIZE; i < count)
              work(n, first - begin + found.at[i], rank + i);
        };
        decltype(read(0, 0)) held[BATCH];
        in_batch([&](int n, i64 at, i64 rank) { held[n] = read(at, rank); });
        in_batch([&](int n, i64 at, i64 rank) { write(at, rank, held[n]); });
      }
      rank += count;
      if constexpr (ROUND < MASK_TILE) team.sync();
    }
  }
};

RK_KERNEL(team, CountMasked, Byte) {
  TiledMask mask;
  template <class Team> RK_FN void operator()(Team team, i64 tile) const {
    int count = 0;
    for (int i = team.lane * MASK_PACK; i < MASK_TILE; i += Team::SIZE * MASK_PACK)
      count += mask.ones(mask.bits(tile * MASK_TILE + i));
    count = team.sum(count);
    if (team.lane == 0) mask.totals[tile] = count;
  }
};

// Turns the tiles' counts into running totals, and hands over the last.
RK_KERNEL(scan, RankTiles, Long) {
  i64 last;
  i64 *total;
  using State = i64;
  RK_FN State identity() const { return 0; }
  RK_FN State lift(i64 count, Position) const { return count; }
  RK_FN State merge(State a, State b) const { return a + b; }
  RK_FN i64 operator()(State through, i64, Position tile) const {
    if (tile.value == last) *total = through;
    return through;
  }
};

// Between the elements under the mask and consecutive ones.
RK_KERNEL(team, MoveMasked, Byte | Short | Int | Long) {
  TiledMask mask;
  T *to;
  const T *from;
  bool spreads;
  template <class Team> RK_FN void operator()(Team team, i64 tile) const {
    mask.visit(
        team, tile, [&](i64 at, i64 rank) { return from[spreads ? rank : at]; },
        [&](i64 at, i64 rank, T x) { to[spreads ? at : rank] = x; });
  }
};

RK_KERNEL(team, LocateMasked, Long) {
  TiledMask mask;
  i64 *coordinates;
  i64 dims;
  Divider size[MOST_COORDINATES];
  template <class Team> RK_FN void operator()(Team team, i64 tile) const {
    mask.visit(
        team, tile, [](i64 at, i64) { return at; },
        [&](i64, i64 rank, i64 at) {
          for (i64 d = dims - 1; d > 0; d--) coordinates[rank * dims + d] = size[d].peel(at);
          coordinates[rank * dims] = at;
        });
  }
};
