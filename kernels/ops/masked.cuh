// Masked fill, and stream compaction. The result must be sized before it is written, so compaction
// first counts each tile of the mask and scans the counts. The elements then move in one pass, in
// which the tiles are independent.
#pragma once
#include "drivers/items.cuh"
#include "drivers/map.cuh"
#include "drivers/scan.cuh"

RK_KERNEL(map, FillMasked, Byte | Short | Int | Long) {
  i64 bits;
  RK_FN void operator()(A &x, u8 mask) const { x = mask ? A(bits) : x; }
};

RK_CONSTANT(MASK_TILE, 4096); // Mask bytes for each team.
RK_CONSTANT(MASK_PACK, 16);   // Mask bytes that a thread loads at once.
RK_CONSTANT(MAX_COORDINATES, 64);

// A contiguous mask: the bytes from `begin` up to `end`, counted from an aligned address.
RK_SHARED(TiledMask) {
  const u8 *aligned;
  i64 begin, end;
  i64 *totals; // Each tile's count of set bytes, and later the inclusive scan of those.

  // The pack that starts at `first`, as a bit mask.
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
        // The multiplication gathers the four bytes' top bits into the top four bits.
        set |= top_bits * 0x00204081 >> 28 << 4 * i;
      }
    } else {
      for (i64 i = greater(first, begin); i < lesser(first + MASK_PACK, end); i++)
        set |= u32(aligned[i] != 0) << (i - first);
    }
    return set;
  }

  static RK_FN int popcount(u32 bits) {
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
      int lane_offset = team.lane * MASK_PACK;
      u32 set = lane_offset < ROUND ? bits(first + lane_offset) : 0;
      int inclusive = team.scan(popcount(set), [](int a, int b) { return a + b; }),
          slot = inclusive - popcount(set);
      RK_UNROLL
      for (int j = 0; j < MASK_PACK; j++) {
        // The host writes unconditionally, to avoid a mispredicted branch. A later write replaces a
        // wrong entry.
        if (!RK_GPU || set >> j & 1) found.at[slot] = lane_offset + j;
        slot += set >> j & 1;
      }
      if (team.lane == Team::SIZE - 1) found.count = inclusive;
      team.sync();
      int count = found.count;
      for (int k = team.lane; k < count; k += BATCH * Team::SIZE) {
        auto in_batch = [&](auto work) {
          RK_UNROLL
          for (int n = 0; n < BATCH; n++)
            if (int i = k + n * Team::SIZE; i < count)
              work(n, first - begin + found.at[i], rank + i);
        };
        decltype(read(0, 0)) loaded[BATCH];
        in_batch([&](int n, i64 at, i64 rank) { loaded[n] = read(at, rank); });
        in_batch([&](int n, i64 at, i64 rank) { write(at, rank, loaded[n]); });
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
      count += mask.popcount(mask.bits(tile * MASK_TILE + i));
    count = team.sum(count);
    if (team.lane == 0) mask.totals[tile] = count;
  }
};

// The inclusive scan of the tiles' counts. The grand total also goes to `total`.
RK_KERNEL(scan, ScanTileCounts, Long) {
  i64 last;
  i64 *total;
  using State = i64;
  RK_FN State identity() const { return 0; }
  RK_FN State lift(i64 count, Position) const { return count; }
  RK_FN State merge(State a, State b) const { return a + b; }
  RK_FN i64 operator()(State inclusive, i64, Position tile) const {
    if (tile.value == last) *total = inclusive;
    return inclusive;
  }
};

// Compacts the elements under the mask (maskedSelect) or, if `expands`, does the reverse
// (maskedCopy).
RK_KERNEL(team, MoveMasked, Byte | Short | Int | Long) {
  TiledMask mask;
  T *to;
  const T *from;
  bool expands;
  template <class Team> RK_FN void operator()(Team team, i64 tile) const {
    mask.visit(
        team, tile, [&](i64 at, i64 rank) { return from[expands ? rank : at]; },
        [&](i64 at, i64 rank, T x) { to[expands ? at : rank] = x; });
  }
};

// Writes a row of coordinates for each set byte (nonzero).
RK_KERNEL(team, MaskCoordinates, Long) {
  TiledMask mask;
  i64 *coordinates;
  i64 dims, index_base;
  Divider size[MAX_COORDINATES];
  template <class Team> RK_FN void operator()(Team team, i64 tile) const {
    mask.visit(
        team, tile, [](i64 at, i64) { return at; },
        [&](i64, i64 rank, i64 at) {
          for (i64 d = dims - 1; d > 0; d--)
            coordinates[rank * dims + d] = size[d].peel(at) + index_base;
          coordinates[rank * dims] = at + index_base;
        });
  }
};
