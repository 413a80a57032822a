// The GPU's radix sort for long rows: Adinets and Merrill's Onesweep. After one histogram of all
// digits, each byte of the keys takes one stable pass, in which a tile finds its output offsets by
// decoupled look-back. U holds a position in a row, with two bits to spare for a status.
#pragma once
#include "core/atomic.cuh"
#include "drivers/gpu/items.cuh"
#include "ops/sort/sorting.cuh"

RK_CONSTANT(RADIX, 256);
// The bytes of keys and positions that a thread holds in registers. A key takes at least 4.
RK_CONSTANT(RADIX_THREAD_BYTES, 144);

RK_KERNEL(gpu, RadixHistogram, Byte | Short | Int | Long, Int | Long) {
  SortRows rows;
  RowParts parts;
  U *counts; // Zeroed: for each row, byte of the key and digit.

  static constexpr int THREADS = 1024, BINS = sizeof(T) * RADIX;

  RK_FN void operator()(i64 block) const {
    __shared__ u32 own[BINS];
    GpuTeam<THREADS> team{int(threadIdx.x)};
    auto part = parts(rows, block);
    for (int bin = team.lane; bin < BINS; bin += THREADS) own[bin] = 0;
    team.sync();
    visit_keys(team, rows.key_order, rows.row<T>(part.row), part.begin, part.end,
               [&](key_of<T> key) {
                 RK_UNROLL
                 for (int byte = 0; byte < sizeof(T); byte++)
                   atomicAdd(&own[byte * RADIX + u8(key >> 8 * byte)], 1);
               });
    team.sync();
    for (int bin = team.lane; bin < BINS; bin += THREADS)
      if (own[bin]) atomic_add(&counts[part.row * BINS + bin], own[bin]);
  }
};

// Decoupled look-back for one digit, through the tiles of a row. Like `Chain`, it relies on blocks
// starting in order. Here one thread does the looking back, and a link is one word with its status
// in the top two bits.
template <class Link> struct DigitLookBack {
  static constexpr Link AGGREGATE = Link(1) << (8 * sizeof(Link) - 2),
                        INCLUSIVE_PREFIX = 2 * AGGREGATE;
  static constexpr int WINDOW = 4;
  volatile Link *own;

  RK_FN void publish(Link total, Link status) const { *own = total | status; }

  // The total of the earlier tiles, of which there is at least one.
  RK_FN Link exclusive_prefix(int tiles) const {
    Link total = 0;
    for (int back = 1;;) {
      Link link[WINDOW];
      RK_UNROLL
      for (int i = 0; i < WINDOW; i++) link[i] = *(own - i64(lesser(back + i, tiles)) * RADIX);
      RK_UNROLL
      for (int i = 0; i < WINDOW; i++) {
        if (link[i] < AGGREGATE) break;
        total += link[i] % AGGREGATE, back++;
        if (link[i] >= INCLUSIVE_PREFIX) return total;
      }
    }
  }
};

// The lanes of the warp that have this lane's digit: `__match_any_sync`, made of ballots.
RK_FN u32 match_digit(u32 digit) {
  u32 same = WHOLE_WARP;
  RK_UNROLL
  for (u32 bit = 1; bit < RADIX; bit *= 2) {
    u32 agree;
    // In PTX, because the compiler makes twice as many instructions of the same in C++.
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, 0xffffffff; "
                 "@!p not.b32 %0, %0; }"
                 : "=r"(agree)
                 : "r"(digit & bit));
    same &= agree;
  }
  return same;
}

// One pass of the sort. The first reads the rows and the last writes the results; the others go
// between contiguous buffers of keys and positions.
RK_KERNEL(gpu, RadixPass, Byte | Short | Int | Long, Int | Long) {
  SortOperands s;
  u32 byte;
  Divider tiles; // Tiles in each row.
  const U *counts;
  U *links; // Zeroed: for each block and digit.
  const T *keys_in;
  const U *positions_in;
  T *keys_out;
  U *positions_out;

  using Key = key_of<T>;
  using Position = bits_t<U>;
  static constexpr int THREADS = RADIX, WARPS = THREADS / 32;
  static constexpr int ITEMS = RADIX_THREAD_BYTES / (sizeof(Key) + sizeof(U)),
                       TILE = THREADS * ITEMS;

  RK_FN u32 digit_of(Key key) const {
    return sizeof(T) == 8 ? u8(key >> 8 * byte) : __byte_perm(key, 0, 0x4440 | byte);
  }

  RK_FN void operator()(i64 block) const {
    __shared__ Key staged_keys[TILE];
    __shared__ Position staged_positions[TILE], digit_offsets[RADIX];
    __shared__ u32 warp_counts[WARPS][RADIX];
    GpuTeam<THREADS> team{int(threadIdx.x)};
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32, digit = threadIdx.x;
    i64 number = block;
    const i64 tile = tiles.peel(number), row_start = number * s.rows.length;
    const int present = lesser<i64>(s.rows.length - tile * TILE, TILE);
    // A warp takes a contiguous part of the tile, 32 keys at a time. Keys past the end of the row
    // sort last.
    const int lane_first = warp * 32 * ITEMS + lane, lane_left = present - lane_first;
    const i64 first = tile * TILE + lane_first;

    Key keys[ITEMS];
    const T *source = (byte ? keys_in + row_start : s.rows.row<T>(number)) + first;
    RK_UNROLL
    for (int i = 0; i < ITEMS; i++)
      keys[i] = bits_t<T>(32 * i < lane_left ? source[32 * i] : T(-1));
    if (byte == 0) {
      RK_UNROLL
      for (int i = 0; i < ITEMS; i++)
        if (32 * i < lane_left) keys[i] = s.rows.key_order.key(T(keys[i]));
    }
    RK_UNROLL
    for (int bin = 0; bin < RADIX; bin += 32) warp_counts[warp][bin + lane] = 0;
    __syncwarp();
    RK_UNROLL
    for (Key key : keys) atomicAdd(&warp_counts[warp][digit_of(key)], 1);
    team.sync();

    // From here each thread handles one digit. A row's first tile starts the look-back from the
    // number of the row's keys that have a lower digit.
    auto exclusive_sum = [&](auto own) {
      return team.scan(own, [](auto p, auto q) { return p + q; }) - own;
    };
    DigitLookBack<Position> look_back{(Position *)links + block * RADIX + digit};
    u32 total = 0;
    RK_UNROLL
    for (int w = 0; w < WARPS; w++) total += warp_counts[w][digit];
    Position before =
        tile ? 0 : exclusive_sum(Position(counts[(number * sizeof(T) + byte) * RADIX + digit]));
    look_back.publish(before + total, tile ? look_back.AGGREGATE : look_back.INCLUSIVE_PREFIX);

    Position positions[ITEMS];
    RK_UNROLL
    for (int i = 0; i < ITEMS; i++)
      positions[i] =
          byte && 32 * i < lane_left ? positions_in[row_start + first + 32 * i] : U(first) + 32 * i;
    const u32 start = exclusive_sum(total);
    u32 next = start;
    RK_UNROLL
    for (int w = 0; w < WARPS; w++) {
      u32 count = warp_counts[w][digit];
      warp_counts[w][digit] = next, next += count;
    }
    team.sync();

    RK_UNROLL
    for (int i = 0; i < ITEMS; i++) {
      u32 same = match_digit(digit_of(keys[i])), ahead = __popc(same & ((1u << lane) - 1)), slot;
      int last = 31 - __clz(same);
      if (lane == last) slot = atomicAdd(&warp_counts[warp][digit_of(keys[i])], ahead + 1);
      slot = __shfl_sync(WHOLE_WARP, slot, last) + ahead;
      staged_keys[slot] = keys[i], staged_positions[slot] = positions[i];
    }

    if (tile) {
      before = look_back.exclusive_prefix(tile);
      look_back.publish(before + total, look_back.INCLUSIVE_PREFIX);
    }
    digit_offsets[digit] = before - start;
    team.sync();

    auto each_staged = [&](auto write) {
      RK_UNROLL
      for (int i = 0; i < ITEMS; i++) {
        int slot = i * THREADS + threadIdx.x;
        Key key = staged_keys[slot];
        if (slot < present)
          write(Position(digit_offsets[digit_of(key)] + slot), key, staged_positions[slot]);
      }
    };
    if (byte == sizeof(T) - 1) {
      each_staged([&](Position to, Key key, Position from) {
        s.write<T>(row_start + to, number, from, key);
      });
    } else {
      T *row_keys = keys_out + row_start;
      U *row_positions = positions_out + row_start;
      each_staged([&](Position to, Key key, Position from) {
        row_keys[to] = key, row_positions[to] = from;
      });
    }
  }
};
