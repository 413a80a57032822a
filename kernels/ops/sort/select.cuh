// Radix selection: finds the element of a given rank in each row, or all elements up to that rank,
// without sorting. Ranks are those of a stable sort. Each pass makes a histogram of one more digit
// of the candidate keys, and keeps the bucket that holds the wanted rank.
#pragma once
#include "core/atomic.cuh"
#include "ops/sort/keys.cuh"

RK_CONSTANT(SELECT_DIGIT_BITS, 11);

// The candidate keys: `count` of them, which differ from `low` only in their lowest `open_bits`
// bits.
RK_SHARED(KeyBucket) {
  u64 low;
  i64 open_bits, count;
  i64 rank; // The wanted element's rank among them.
};

// How many keys in a part of a row lie below the bucket, and how many in it.
RK_SHARED(BucketTally) {
  i64 below, inside;
};

RK_SHARED(Selection) {
  SortRows rows;
  i64 rank;
  // Whether the elements of lower rank are wanted too (top-k). They keep their order in the row.
  bool with_lower;
  char *values;
  i64 *indices; // Null if only the one value is wanted.
  i64 index_base;

  template <class T> RK_FN KeyBucket all_keys() const {
    return {0, 8 * sizeof(T), rows.length, rank};
  }
  // Whether another pass would tell nothing more: all candidates are equal, or all are wanted.
  RK_FN bool is_final(const KeyBucket &b) const {
    return b.open_bits == 0 || b.count == (with_lower ? b.rank + 1 : 1);
  }
};

template <int BITS, class Count> struct Histogram {
  static constexpr int BINS = 1 << BITS;
  Count bins[BINS];

  static RK_FN int shift(const KeyBucket &bucket) {
    return greater(int(bucket.open_bits) - BITS, 0);
  }

  template <class Team> RK_FN void clear(Team team) {
    for (int digit = team.lane; digit < BINS; digit += Team::SIZE) bins[digit] = 0;
    team.sync();
  }

  template <class Team, class T>
  RK_FN void add(Team team, const KeyOrder &key_order, const T *row, i64 begin, i64 end,
                  const KeyBucket &bucket) {
    key_of<T> low = bucket.low, by = shift(bucket), digits = 1 << (bucket.open_bits - by);
    visit_keys(team, key_order, row, begin, end, [&](key_of<T> key) {
      key_of<T> digit = (key - low) >> by;
      if (sizeof(T) > 1 && digit >= digits) return;
      if constexpr (Team::SIZE == 1) bins[digit]++;
      else atomic_add(&bins[digit], 1);
    });
    team.sync();
  }

  // The sub-bucket that holds the wanted rank.
  template <class Team> RK_FN KeyBucket narrowed(Team team, const KeyBucket &bucket) const {
    constexpr int SHARE = (BINS + Team::SIZE - 1) / Team::SIZE;
    KeyBucket &found = team.template shared<KeyBucket>();
    int digit = team.lane * SHARE;
    Count own = 0;
    if (digit < BINS)
      for (int j = 0; j < SHARE; j++) own += bins[digit + j];
    Count rank = bucket.rank - (team.scan(own, [](Count p, Count q) { return p + q; }) - own);
    if (rank < own) {
      while (rank >= bins[digit]) rank -= bins[digit++];
      found = {bucket.low + (u64(digit) << shift(bucket)), shift(bucket), i64(bins[digit]),
               i64(rank)};
    }
    team.sync();
    return found;
  }
};

template <class T> constexpr int WIDE_DIGIT = sizeof(T) == 1 ? 8 : SELECT_DIGIT_BITS;
template <class T> using RowHistogram = Histogram<WIDE_DIGIT<T>, u64>;

// Which elements of a chunk lie below a bucket and which in it, as masks.
struct BucketMasks {
  u32 below = 0, inside = 0;

  template <class T>
  RK_FN BucketMasks(const KeyOrder &key_order, const Chunk<T> &chunk, const KeyBucket &bucket,
                     bool with_lower) {
    key_of<T> low = bucket.low, span = sizeof(T) > 1 ? (key_of<T>(1) << bucket.open_bits) - 1 : 0;
    RK_UNROLL
    for (int j = 0; j < Chunk<T>::SIZE; j++)
      if (key_order.key(chunk[j]) - low <= span) inside |= 1u << j;
    if (with_lower) {
      RK_UNROLL
      for (int j = 0; j < Chunk<T>::SIZE; j++)
        if (key_order.key(chunk[j]) < low) below |= 1u << j;
    }
    below &= chunk.present, inside &= chunk.present;
  }
};

RK_FN u32 popcount(u32 mask) {
#if RK_GPU
  return __popc(mask);
#else
  return mask ? __builtin_popcount(mask) : 0;
#endif
}

// Writes the wanted elements in a part of a row, given the final bucket and the tally of the parts
// before.
template <class T, class Team>
RK_FN void collect(Team team, const Selection &s, i64 number, i64 begin, i64 end,
                    const KeyBucket &bucket, BucketTally seen) {
  constexpr int SIZE = Chunk<T>::SIZE;
  const T *row = s.rows.row<T>(number);
  i64 wanted = s.with_lower ? s.rank + 1 : 1;
  auto taken = [&](BucketTally t) {
    return s.with_lower ? t.below + lesser(t.inside, bucket.rank + 1) : i64(t.inside > bucket.rank);
  };
  // A tile's two counts are packed into one word, so that one scan serves both.
  auto plus = [](BucketTally t, u32 both) {
    return BucketTally{t.below + (both >> 16), t.inside + (both & 0xffff)};
  };
  struct Totals { u32 of_tile[2]; } &totals = team.template shared<Totals>();
  int turn = 0;
  for (i64 tile = Chunk<T>::start(row, begin); tile < end && taken(seen) < wanted;
       tile += Team::SIZE * SIZE, turn ^= 1) {
    i64 first = tile + team.lane * SIZE;
    BucketMasks masks(s.rows.key_order, Chunk<T>(row, first, begin, end), bucket, s.with_lower);
    u32 own = popcount(masks.below) << 16 | popcount(masks.inside);
    u32 inclusive = team.scan(own, [](u32 p, u32 q) { return p + q; });
    if (team.lane == Team::SIZE - 1) totals.of_tile[turn] = inclusive;
    if (own) {
      BucketTally here = plus(seen, inclusive - own);
      for (i64 slot = taken(here), last = taken(plus(seen, inclusive)); slot < last;) {
        u32 left = masks.below | masks.inside, bit = left & -left;
        (masks.below & bit ? here.below : here.inside)++;
        masks.below &= ~bit, masks.inside &= ~bit;
        if (taken(here) == slot) continue;
        i64 index = first + popcount(bit - 1), to = number * wanted + slot++;
        ((T *)s.values)[to] = row[index];
        if (s.indices) s.indices[to] = index + s.index_base;
      }
    }
    team.sync();
    seen = plus(seen, totals.of_tile[turn]);
  }
}

// The whole selection by one team, for a row of fewer than 2^31 elements.
template <class T, class Team> RK_FN void select_in_row(Team team, const Selection &s, i64 number) {
  auto &counts = team.template shared<Histogram<(Team::SIZE > 32 ? WIDE_DIGIT<T> : 8), u32>>();
  KeyBucket bucket = s.all_keys<T>();
  do {
    counts.clear(team);
    counts.add(team, s.rows.key_order, s.rows.row<T>(number), 0, s.rows.length, bucket);
    bucket = counts.narrowed(team, bucket);
  } while (!s.is_final(bucket));
  collect<T>(team, s, number, 0, s.rows.length, bucket, {0, 0});
}

RK_KERNEL(team, SelectInRow, Byte | Short | Int | Long) {
  Selection s;
  template <class Team> RK_FN void operator()(Team team, i64 number) const {
    select_in_row<T>(team, s, number);
  }
};

// The state of a selection whose rows are split among several teams, and so over several launches.
RK_SHARED(SplitSelection) {
  Selection s;
  RowParts parts;
  char *counts;         // Zeroed RowHistogram for each row.
  KeyBucket *buckets;   // For each row.
  BucketTally *tallies; // For each part.

  // Without indices the value is decoded from its key, so every digit must be resolved.
  RK_FN bool is_final(const KeyBucket &bucket) const {
    return s.indices && s.is_final(bucket);
  }
};

RK_KERNEL(team, CountPartDigits, Byte | Short | Int | Long) {
  SplitSelection split;
  bool first;

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    const SortRows &rows = split.s.rows;
    auto part = split.parts(rows, item);
    KeyBucket bucket = first ? split.s.all_keys<T>() : split.buckets[part.row];
    if (!first && split.is_final(bucket)) return;
    RowHistogram<T> &total = ((RowHistogram<T> *)split.counts)[part.row];
    if constexpr (Team::SIZE == 32) { // Shared memory has no room for a histogram for each warp.
      total.add(team, rows.key_order, rows.row<T>(part.row), part.begin, part.end, bucket);
    } else {
      auto &own = team.template shared<Histogram<WIDE_DIGIT<T>, u32>>();
      own.clear(team);
      own.add(team, rows.key_order, rows.row<T>(part.row), part.begin, part.end, bucket);
      for (int digit = team.lane; digit < own.BINS; digit += Team::SIZE)
        if (own.bins[digit]) atomic_add(&total.bins[digit], own.bins[digit]);
    }
  }
};

RK_KERNEL(team, NarrowBuckets, Byte | Short | Int | Long) {
  SplitSelection split;
  bool first;

  template <class Team> RK_FN void operator()(Team team, i64 number) const {
    KeyBucket bucket = first ? split.s.all_keys<T>() : split.buckets[number];
    if (!first && split.is_final(bucket)) return;
    RowHistogram<T> &counts = ((RowHistogram<T> *)split.counts)[number];
    bucket = counts.narrowed(team, bucket);
    counts.clear(team);
    if (team.lane) return;
    split.buckets[number] = bucket;
    if (!split.s.indices && !bucket.open_bits)
      ((T *)split.s.values)[number] = split.s.rows.key_order.element<T>(bucket.low);
  }
};

template <class Team> RK_FN BucketTally total_tally(Team team, BucketTally own) {
  return team.reduce(own, [](BucketTally p, BucketTally q) {
    return BucketTally{p.below + q.below, p.inside + q.inside};
  });
}

RK_KERNEL(team, TallyParts, Byte | Short | Int | Long) {
  SplitSelection split;

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    const SortRows &rows = split.s.rows;
    auto part = split.parts(rows, item);
    key_of<T> low = split.buckets[part.row].low,
              span = (key_of<T>(1) << split.buckets[part.row].open_bits) - 1;
    u32 below = 0, inside = 0;
    visit_keys(team, rows.key_order, rows.row<T>(part.row), part.begin, part.end,
               [&](key_of<T> key) { below += key < low, inside += key - low <= span; });
    BucketTally tally = total_tally(team, {split.s.with_lower ? below : 0, inside});
    if (team.lane == 0) split.tallies[item] = tally;
  }
};

RK_KERNEL(team, CollectParts, Byte | Short | Int | Long) {
  SplitSelection split;

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    auto part = split.parts(split.s.rows, item);
    KeyBucket bucket = split.buckets[part.row];
    BucketTally seen = {0, 0}, own = split.tallies[item];
    for (i64 earlier = part.row * split.parts.per_row.divisor + team.lane; earlier < item;
         earlier += Team::SIZE)
      seen.below += split.tallies[earlier].below, seen.inside += split.tallies[earlier].inside;
    seen = total_tally(team, seen);
    bool has_wanted =
        split.s.with_lower ? own.below || own.inside : seen.inside + own.inside > bucket.rank;
    if (has_wanted) collect<T>(team, split.s, part.row, part.begin, part.end, bucket, seen);
  }
};
