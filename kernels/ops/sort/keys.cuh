// Elements as unsigned keys that rank as they do, so that types of one width share their kernels.
#pragma once
#include "core/geometry.cuh"

// The key of a T, in a whole register.
template <class T> using key_of = choose_t<sizeof(T) == 8, u64, u32>;

// NaN ranks highest, and -0 equals 0.
RK_SHARED(Ranking) {
  u64 flip;     // The bits that are inverted last: a signed integer's sign, and all of them for a
                // descending order.
  u64 infinite; // The bits of infinity, or 0 for an integer type.

  template <class T> RK_FN key_of<T> key(T element) const {
    using Key = key_of<T>;
    Key bits = bits_t<T>(element), size = bits & (SIGN<T> - 1);
    if (is_floating<T>())
      bits = size > Key(infinite) ? NAN_KEY<T> : bits == size ? SIGN<T> + size : SIGN<T> - size;
    return bits ^ Key(flip);
  }

  // An element that has this key.
  template <class T> RK_FN T element(key_of<T> key) const {
    key ^= key_of<T>(flip);
    return !is_floating<T>() ? key : key >= SIGN<T> ? key - SIGN<T> : 2 * SIGN<T> - key;
  }

  // The element at `origin`, which has this key. Only zeros and NaNs have to be read again.
  template <class T> RK_FN T restored(key_of<T> key, const T *origin) const {
    key_of<T> plain = key ^ key_of<T>(flip);
    return is_floating<T>() && (plain == SIGN<T> || plain == NAN_KEY<T>) ? *origin
                                                                         : element<T>(key);
  }

  template <class T> static constexpr key_of<T> SIGN = key_of<T>(1) << (8 * sizeof(T) - 1);
  template <class T> static constexpr key_of<T> NAN_KEY = bits_t<T>(-1);
  template <class T> RK_FN bool is_floating() const { return sizeof(T) > 1 && key_of<T>(infinite); }
};

// Slices whose own elements are consecutive.
RK_SHARED(RankedRows) {
  const char *data;
  i64 count, length, pitch;
  Ranking ranking;

  template <class T> RK_FN const T *row(i64 number) const {
    return (const T *)data + number * pitch;
  }
};

// Rows cut into parts, so that many teams can share one.
RK_SHARED(RowParts) {
  Divider per_row;
  i64 length;

  struct Part { i64 row, begin, end; };
  RK_FN Part operator()(const RankedRows &rows, i64 item) const {
    i64 begin = per_row.peel(item) * length;
    return {item, begin, lesser(begin + length, rows.length)};
  }
};

// The elements in 32 aligned bytes: what a thread takes of a row at once.
template <class T> struct Chunk {
  static constexpr int SIZE = 32 / sizeof(T), HALF = SIZE / 2,
                       PER_WORD = sizeof(key_of<T>) / sizeof(T);
  struct alignas(16) Half { key_of<T> word[HALF / PER_WORD]; } halves[2] = {};
  u32 present; // Bit j says that element j lies in the range.

  // Where the chunk that holds an element starts.
  static RK_FN i64 start(const T *row, i64 index) {
    return index - i64(u64(row + index) % 32 / sizeof(T));
  }

  // The GPU may read other bytes too, but none outside an aligned 16 that hold an element of the
  // range.
  RK_FN Chunk(const T *row, i64 first, i64 begin, i64 end) {
    present = u32((1ull << SIZE) - 1);
    if (first < begin || first + SIZE > end) {
      auto before = [&](i64 index) {
        return u32((1ull << lesser<i64>(greater<i64>(index - first, 0), SIZE)) - 1);
      };
      present = before(end) & ~before(begin);
    }
#if RK_GPU
    if (present % (1u << HALF)) halves[0] = *(const Half *)(row + first);
    if (present >> HALF) halves[1] = *(const Half *)(row + first + HALF);
#else
    for (int j = 0; j < SIZE; j++)
      if (present >> j & 1) ((T *)halves)[j] = row[first + j];
#endif
  }

  RK_FN T operator[](int j) const {
    return halves[j / HALF].word[j % HALF / PER_WORD] >> j % PER_WORD * 8 * sizeof(T);
  }
};

// Shows the key of each element from `begin` up to `end` to one thread of the team.
template <class Team, class T, class Visit>
RK_FN void visit_keys(Team team, const Ranking &ranking, const T *row, i64 begin, i64 end,
                       Visit visit) {
  constexpr int SIZE = Chunk<T>::SIZE;
  i64 first = Chunk<T>::start(row, begin) + team.lane * SIZE;
  for (Chunk<T> next(row, first, begin, end); next.present;) {
    Chunk<T> chunk = next;
    next = Chunk<T>(row, first += Team::SIZE * SIZE, begin, end);
    RK_UNROLL
    for (int j = 0; j < SIZE; j++)
      if (chunk.present >> j & 1) visit(ranking.key(chunk[j]));
  }
}
