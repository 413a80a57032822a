// Radix selection: the element of a given rank in each row, or all elements up to it, without
// sorting. Ranks are those of a stable sort. Each pass counts one digit of the keys that are still
// in question.
#pragma once
#include "core/atomic.cuh"
#include "ops/sort/keys.cuh"

RK_CONSTANT(SELECT_DIGIT_BITS, 11);

// The keys still in question: `count` of them, which differ from `low` in their last `open` bits
// only.
RK_SHARED(KeyBucket) {
  u64 low;
  i64 open, count;
  i64 rank; // Of the wanted element among them.
};

// How many keys of a stretch lie below the bucket, and how many in it.
RK_SHARED(BucketTally) {
  i64 below, inside;
};

RK_SHARED(Selection) {
  RankedRows rows;
  i64 rank;
  bool with_lower; // Whether the elements of lower rank are wanted too. They keep their order in
                   // the row.
  char *values;
  i64 *indices; // Null if only the one value is wanted.

  template <class T> RK_FN KeyBucket everything() const {
    return {0, 8 * sizeof(T), rows.length, rank};
  }
  RK_FN bool is_settled(const KeyBucket &b) const {
    return b.open == 0 || b.count == (with_lower ? b.rank + 1 : 1);
  }
};

template <int BITS, class Count> struct DigitCounts {
  static constexpr int BINS = 1 << BITS;
  Count of[BINS];

  static RK_FN int shift(const KeyBucket &bucket) { return greater(int(bucket.open) - BITS, 0); }

  template <class Team> RK_FN void clear(Team team) {
    for (int digit = team.lane; digit < BINS; digit += Team::SIZE) of[digit] = 0;
    team.sync();
  }

  template <class Team, class T>
  RK_FN void add(Team team, const Ranking &ranking, const T *row, i64 begin, i64 end,
                  const KeyBucket &bucket) {
    key_of<T> low = bucket.low, by = shift(bucket), digits = 1 << (bucket.open - by);
    visit_keys(team, ranking, row, begin, end, [&](key_of<T> key) {
      key_of<T> digit = (key - low) >> by;
      if (sizeof(T) > 1 && digit >= digits) return;
      if constexpr (Team::SIZE == 1) of[digit]++;
      else atomic_add(&of[digit], 1);
    });
    team.sync();
  }

  // The part of the bucket whose digit is the wanted element's.
  template <class Team> RK_FN KeyBucket narrowed(Team team, const KeyBucket &bucket) const {
    constexpr int SHARE = (BINS + Team::SIZE - 1) / Team::SIZE;
    KeyBucket &found = team.template shared<KeyBucket>();
    int digit = team.lane * SHARE;
    Count own = 0;
    if (digit < BINS)
      for (int j = 0; j < SHARE; j++) own += of[digit + j];
    Count rank = bucket.rank - (team.scan(own, [](Count p, Count q) { return p + q; }) - own);
    if (rank < own) {
      while (rank >= of[digit]) rank -= of[digit++];
      found = {bucket.low + (u64(digit) << shift(bucket)), shift(bucket), i64(of[digit]),
               i64(rank)};
    }
    team.sync();
    return found;
  }
};

template <class T> constexpr int WIDE_DIGIT = sizeof(T) == 1 ? 8 : SELECT_DIGIT_BITS;
template <class T> using RowCounts = DigitCounts<WIDE_DIGIT<T>, u64>;

// Which elements of a chunk lie below a bucket and which in it, as masks.
struct Sides {
  u32 below = 0, inside = 0;

  template <class T>
  RK_FN Sides(const Ranking &ranking, const Chunk<T> &chunk, const KeyBucket &bucket,
               bool with_lower) {
    key_of<T> low = bucket.low, span = sizeof(T) > 1 ? (key_of<T>(1) << bucket.open) - 1 : 0;
    RK_UNROLL
    for (int j = 0; j < Chunk<T>::SIZE; j++)
      if (ranking.key(chunk[j]) - low <= span) inside |= 1u << j;
    if (with_lower) {
      RK_UNROLL
      for (int j = 0; j < Chunk<T>::SIZE; j++)
        if (ranking.key(chunk[j]) < low) below |= 1u << j;
    }
    below &= chunk.present, inside &= chunk.present;
  }
};

RK_FN u32 count_ones(u32 mask) {
#if RK_GPU
  return __popc(mask);
#else
  return mask ? __builtin_popcount(mask) : 0;
#endif
}

// Writes the wanted elements of a stretch of a row, given a settled bucket and the tally of all
// before the stretch.
template <class T, class Team>
RK_FN void collect(Team team, const Selection &s, i64 number, i64 begin, i64 end,
                    const KeyBucket &bucket, BucketTally seen) {
  constexpr int SIZE = Chunk<T>::SIZE;
  const T *row = s.rows.row<T>(number);
  i64 wanted = s.with_lower ? s.rank + 1 : 1;
  auto taken = [&](BucketTally t) {
    return s.with_lower ? t.below + lesser(t.inside, bucket.rank + 1) : i64(t.inside > bucket.rank);
  };
  // A tile's two counts share a word.
  auto plus = [](BucketTally t, u32 both) {
    return BucketTally{t.below + (both >> 16), t.inside + (both & 0xffff)};
  };
  struct Totals { u32 of_tile[2]; } &totals = team.template shared<Totals>();
  int turn = 0;
  for (i64 tile = Chunk<T>::start(row, begin); tile < end && taken(seen) < wanted;
       tile += Team::SIZE * SIZE, turn ^= 1) {
    i64 first = tile + team.lane * SIZE;
    Sides sides(s.rows.ranking, Chunk<T>(row, first, begin, end), bucket, s.with_lower);
    u32 own = count_ones(sides.below) << 16 | count_ones(sides.inside);
    u32 through = team.scan(own, [](u32 p, u32 q) { return p + q; });
    if (team.lane == Team::SIZE - 1) totals.of_tile[turn] = through;
    if (own) {
      BucketTally here = plus(seen, through - own);
      for (i64 place = taken(here), last = taken(plus(seen, through)); place < last;) {
        u32 left = sides.below | sides.inside, bit = left & -left;
        (sides.below & bit ? here.below : here.inside)++;
        sides.below &= ~bit, sides.inside &= ~bit;
        if (taken(here) == place) continue;
        i64 index = first + count_ones(bit - 1), to = number * wanted + place++;
        ((T *)s.values)[to] = row[index];
        if (s.indices) s.indices[to] = index;
      }
    }
    team.sync();
    seen = plus(seen, totals.of_tile[turn]);
  }
}

// One team does all for a row of fewer than 2^31 elements.
template <class T, class Team> RK_FN void select_in_row(Team team, const Selection &s, i64 number) {
  auto &counts = team.template shared<DigitCounts<(Team::SIZE > 32 ? WIDE_DIGIT<T> : 8), u32>>();
  KeyBucket bucket = s.everything<T>();
  do {
    counts.clear(team);
    counts.add(team, s.rows.ranking, s.rows.row<T>(number), 0, s.rows.length, bucket);
    bucket = counts.narrowed(team, bucket);
  } while (!s.is_settled(bucket));
  collect<T>(team, s, number, 0, s.rows.length, bucket, {0, 0});
}

RK_KERNEL(team, SelectInRow, Byte | Short | Int | Long) {
  Selection s;
  template <class Team> RK_FN void operator()(Team team, i64 number) const {
    select_in_row<T>(team, s, number);
  }
};

// What the kernels below hand on to each other.
RK_SHARED(SharedSelection) {
  Selection s;
  RowParts parts;
  char *counts;         // Zeroed RowCounts for each row.
  KeyBucket *buckets;   // For each row.
  BucketTally *tallies; // For each part.

  // Without indices the value is read off its key, which takes every digit.
  RK_FN bool is_settled(const KeyBucket &bucket) const {
    return s.indices && s.is_settled(bucket);
  }
};

RK_KERNEL(team, CountPartDigits, Byte | Short | Int | Long) {
  SharedSelection job;
  bool first;

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    const RankedRows &rows = job.s.rows;
    auto part = job.parts(rows, item);
    KeyBucket bucket = first ? job.s.everything<T>() : job.buckets[part.row];
    if (!first && job.is_settled(bucket)) return;
    RowCounts<T> &total = ((RowCounts<T> *)job.counts)[part.row];
    if constexpr (Team::SIZE == 32) { // Shared memory has no room for a table for each warp.
      total.add(team, rows.ranking, rows.row<T>(part.row), part.begin, part.end, bucket);
    } else {
      auto &own = team.template shared<DigitCounts<WIDE_DIGIT<T>, u32>>();
      own.clear(team);
      own.add(team, rows.ranking, rows.row<T>(part.row), part.begin, part.end, bucket);
      for (int digit = team.lane; digit < own.BINS; digit += Team::SIZE)
        if (own.of[digit]) atomic_add(&total.of[digit], own.of[digit]);
    }
  }
};

RK_KERNEL(team, NarrowBuckets, Byte | Short | Int | Long) {
  SharedSelection job;
  bool first;

  template <class Team> RK_FN void operator()(Team team, i64 number) const {
    KeyBucket bucket = first ? job.s.everything<T>() : job.buckets[number];
    if (!first && job.is_settled(bucket)) return;
    RowCounts<T> &counts = ((RowCounts<T> *)job.counts)[number];
    bucket = counts.narrowed(team, bucket);
    counts.clear(team);
    if (team.lane) return;
    job.buckets[number] = bucket;
    if (!job.s.indices && !bucket.open)
      ((T *)job.s.values)[number] = job.s.rows.ranking.element<T>(bucket.low);
  }
};

template <class Team> RK_FN BucketTally total_tally(Team team, BucketTally own) {
  return team.reduce(own, [](BucketTally p, BucketTally q) {
    return BucketTally{p.below + q.below, p.inside + q.inside};
  });
}

RK_KERNEL(team, TallyParts, Byte | Short | Int | Long) {
  SharedSelection job;

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    const RankedRows &rows = job.s.rows;
    auto part = job.parts(rows, item);
    key_of<T> low = job.buckets[part.row].low,
              span = (key_of<T>(1) << job.buckets[part.row].open) - 1;
    u32 below = 0, inside = 0;
    visit_keys(team, rows.ranking, rows.row<T>(part.row), part.begin, part.end,
               [&](key_of<T> key) { below += key < low, inside += key - low <= span; });
    BucketTally tally = total_tally(team, {job.s.with_lower ? below : 0, inside});
    if (team.lane == 0) job.tallies[item] = tally;
  }
};

RK_KERNEL(team, CollectParts, Byte | Short | Int | Long) {
  SharedSelection job;

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    auto part = job.parts(job.s.rows, item);
    KeyBucket bucket = job.buckets[part.row];
    BucketTally seen = {0, 0}, own = job.tallies[item];
    for (i64 earlier = part.row * job.parts.per_row.divisor + team.lane; earlier < item;
         earlier += Team::SIZE)
      seen.below += job.tallies[earlier].below, seen.inside += job.tallies[earlier].inside;
    seen = total_tally(team, seen);
    bool has_wanted =
        job.s.with_lower ? own.below || own.inside : seen.inside + own.inside > bucket.rank;
    if (has_wanted) collect<T>(team, job.s, part.row, part.begin, part.end, bucket, seen);
  }
};
