// The GPU's sort for long rows: Adinets and Merrill's Onesweep. After one count of all digits, each
// byte of the keys takes one stable pass, in which a tile learns where its keys go by looking back
// at the tiles before it. U holds a position in a row, with two bits to spare.
#pragma once
#include "core/atomic.cuh"
#include "drivers/gpu/items.cuh"
#include "ops/sort/sorting.cuh"

RK_CONSTANT(RADIX, 256);
RK_CONSTANT(RADIX_THREAD_BYTES, 144); // Of keys and positions, with a key counted as at least 4.

RK_KERNEL(gpu, CountKeyBytes, Byte | Short | Int | Long, Int | Long) {
  RankedRows rows;
  RowParts parts;
  U *counts; // Zeroed: for each row, byte of the key and digit.

  static constexpr int THREADS = 1024, BINS = sizeof(T) * RADIX;

  RK_FN void operator()(i64 block) const {
    __shared__ u32 own[BINS];
    GpuTeam<THREADS> team{int(threadIdx.x)};
    auto part = parts(rows, block);
    for (int bin = team.lane; bin < BINS; bin += THREADS) own[bin] = 0;
    team.sync();
    visit_keys(team, rows.ranking, rows.row<T>(part.row), part.begin, part.end, [&](key_of<T> key) {
      RK_UNROLL
      for (int byte = 0; byte < sizeof(T); byte++)
        atomicAdd(&own[byte * RADIX + u8(key >> 8 * byte)], 1);
    });
    team.sync();
    for (int bin = team.lane; bin < BINS; bin += THREADS)
      if (own[bin]) atomic_add(&counts[part.row * BINS + bin], own[bin]);
  }
};

// One digit's links through the tiles of a row. Like `Chain`, it counts on blocks starting in
// order, but one thread follows it, and a link is a single number with its status in the top bits.
template <class Link> struct DigitChain {
  static constexpr Link OWN_TOTAL = Link(1) << (8 * sizeof(Link) - 2),
                        RUNNING_TOTAL = 2 * OWN_TOTAL;
  static constexpr int AT_ONCE = 4;
  volatile Link *own;

  RK_FN void publish(Link total, Link status) const { *own = total | status; }

  // The total of the earlier tiles, of which there is at least one.
  RK_FN Link earlier(int tiles) const {
    Link total = 0;
    for (int back = 1;;) {
      Link link[AT_ONCE];
      RK_UNROLL
      for (int i = 0; i < AT_ONCE; i++) link[i] = *(own - i64(lesser(back + i, tiles)) * RADIX);
      RK_UNROLL
      for (int i = 0; i < AT_ONCE; i++) {
        if (link[i] < OWN_TOTAL) break;
        total += link[i] % OWN_TOTAL, back++;
        if (link[i] >= RUNNING_TOTAL) return total;
      }
    }
  }
};

// The lanes of the warp that have this lane's digit.
RK_FN u32 lanes_with(u32 digit) {
  u32 same = WHOLE_WARP;
  RK_UNROLL
  for (u32 bit = 1; bit < RADIX; bit *= 2) {
    u32 agree;
    // Written out, since the compiler makes twice as many instructions of it.
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, 0xffffffff; "
                 "@!p not.b32 %0, %0; }"
                 : "=r"(agree)
                 : "r"(digit & bit));
    same &= agree;
  }
  return same;
}

// The first pass reads the rows and the last writes the results. Between them lie contiguous keys
// and positions.
RK_KERNEL(gpu, SortByByte, Byte | Short | Int | Long, Int | Long) {
  Sorting s;
  u32 byte;
  Divider tiles; // Of a row.
  const U *counts;
  U *links; // Zeroed: for each block and digit.
  const T *keys_in;
  const U *positions_in;
  T *keys_out;
  U *positions_out;

  using Key = key_of<T>;
  using Position = bits_t<U>;
  static constexpr int THREADS = RADIX, WARPS = THREADS / 32;
  static constexpr int HELD = RADIX_THREAD_BYTES / (sizeof(Key) + sizeof(U)), TILE = THREADS * HELD;

  RK_FN u32 digit_of(Key key) const {
    return sizeof(T) == 8 ? u8(key >> 8 * byte) : __byte_perm(key, 0, 0x4440 | byte);
  }

  RK_FN void operator()(i64 block) const {
    __shared__ Key staged_keys[TILE];
    __shared__ Position staged_positions[TILE], shift_of[RADIX];
    __shared__ u32 of_warp[WARPS][RADIX];
    GpuTeam<THREADS> team{int(threadIdx.x)};
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32, digit = threadIdx.x;
    i64 number = block;
    const i64 tile = tiles.peel(number), row_start = number * s.rows.length;
    const int present = lesser<i64>(s.rows.length - tile * TILE, TILE);
    // A warp takes a stretch of the tile, 32 keys at a time. Missing keys rank last.
    const int own_first = warp * 32 * HELD + lane, own_left = present - own_first;
    const i64 first = tile * TILE + own_first;

    Key keys[HELD];
    const T *source = (byte ? keys_in + row_start : s.rows.row<T>(number)) + first;
    RK_UNROLL
    for (int i = 0; i < HELD; i++) keys[i] = bits_t<T>(32 * i < own_left ? source[32 * i] : T(-1));
    if (byte == 0) {
      RK_UNROLL
      for (int i = 0; i < HELD; i++)
        if (32 * i < own_left) keys[i] = s.rows.ranking.key(T(keys[i]));
    }
    RK_UNROLL
    for (int bin = 0; bin < RADIX; bin += 32) of_warp[warp][bin + lane] = 0;
    __syncwarp();
    RK_UNROLL
    for (Key key : keys) atomicAdd(&of_warp[warp][digit_of(key)], 1);
    team.sync();

    // Each thread speaks for one digit. A row's first tile starts the chain at the number of lower
    // digits in the row.
    auto sum_before = [&](auto own) {
      return team.scan(own, [](auto p, auto q) { return p + q; }) - own;
    };
    DigitChain<Position> chain{(Position *)links + block * RADIX + digit};
    u32 total = 0;
    RK_UNROLL
    for (int w = 0; w < WARPS; w++) total += of_warp[w][digit];
    Position before =
        tile ? 0 : sum_before(Position(counts[(number * sizeof(T) + byte) * RADIX + digit]));
    chain.publish(before + total, tile ? chain.OWN_TOTAL : chain.RUNNING_TOTAL);

    Position positions[HELD];
    RK_UNROLL
    for (int i = 0; i < HELD; i++)
      positions[i] =
          byte && 32 * i < own_left ? positions_in[row_start + first + 32 * i] : U(first) + 32 * i;
    const u32 start = sum_before(total);
    u32 next = start;
    RK_UNROLL
    for (int w = 0; w < WARPS; w++) {
      u32 count = of_warp[w][digit];
      of_warp[w][digit] = next, next += count;
    }
    team.sync();

    RK_UNROLL
    for (int i = 0; i < HELD; i++) {
      u32 same = lanes_with(digit_of(keys[i])), ahead = __popc(same & ((1u << lane) - 1)), place;
      int last = 31 - __clz(same);
      if (lane == last) place = atomicAdd(&of_warp[warp][digit_of(keys[i])], ahead + 1);
      place = __shfl_sync(WHOLE_WARP, place, last) + ahead;
      staged_keys[place] = keys[i], staged_positions[place] = positions[i];
    }

    if (tile) before = chain.earlier(tile), chain.publish(before + total, chain.RUNNING_TOTAL);
    shift_of[digit] = before - start;
    team.sync();

    auto each_staged = [&](auto write) {
      RK_UNROLL
      for (int i = 0; i < HELD; i++) {
        int place = i * THREADS + threadIdx.x;
        Key key = staged_keys[place];
        if (place < present)
          write(Position(shift_of[digit_of(key)] + place), key, staged_positions[place]);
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
