// Maps elements to unsigned radix keys that sort in the same order, so that all types of one width
// share their kernels.
#pragma once
#include "core/geometry.cuh"

// The key type of T, widened to a whole register.
template <class T> using key_of = choose_t<sizeof(T) == 8, u64, u32>;

// The mapping for one type and direction. NaN sorts highest, and -0 equals 0.
RK_SHARED(KeyOrder) {
  // XORed into every key: a signed integer's sign bit, and then all bits for a descending order.
  u64 flip;
  u64 infinite; // The bits of infinity, or 0 for an integer type.

  template <class T> RK_FN key_of<T> key(T element) const {
    using Key = key_of<T>;
    Key bits = bits_t<T>(element), magnitude = bits & (SIGN<T> - 1);
    if (is_floating<T>())
      bits = magnitude > Key(infinite) ? NAN_KEY<T>
             : bits == magnitude       ? SIGN<T> + magnitude
                                       : SIGN<T> - magnitude;
    return bits ^ Key(flip);
  }

  // An element that has this key.
  template <class T> RK_FN T element(key_of<T> key) const {
    key ^= key_of<T>(flip);
    return !is_floating<T>() ? key : key >= SIGN<T> ? key - SIGN<T> : 2 * SIGN<T> - key;
  }

  // The element at `origin`, given its key. Only zeros and NaNs, whose keys lose bits, are read
  // again.
  template <class T> RK_FN T restored(key_of<T> key, const T *origin) const {
    key_of<T> plain = key ^ key_of<T>(flip);
    return is_floating<T>() && (plain == SIGN<T> || plain == NAN_KEY<T>) ? *origin
                                                                         : element<T>(key);
  }

  template <class T> static constexpr key_of<T> SIGN = key_of<T>(1) << (8 * sizeof(T) - 1);
  template <class T> static constexpr key_of<T> NAN_KEY = bits_t<T>(-1);
  template <class T> RK_FN bool is_floating() const { return sizeof(T) > 1 && key_of<T>(infinite); }
};

// The slices to be sorted, as contiguous rows `pitch` elements apart.
RK_SHARED(SortRows) {
  const char *data;
  i64 count, length, pitch;
  KeyOrder key_order;

  template <class T> RK_FN const T *row(i64 number) const {
    return (const T *)data + number * pitch;
  }
};

// Rows cut into parts, so that many teams can share one.
RK_SHARED(RowParts) {
  Divider per_row;
  i64 length;

  struct Part { i64 row, begin, end; };
  RK_FN Part operator()(const SortRows &rows, i64 item) const {
    i64 begin = per_row.peel(item) * length;
    return {item, begin, lesser(begin + length, rows.length)};
  }
};

// The elements in 32 aligned bytes of a row, which a thread loads at once.
template <class T> struct Chunk {
  static constexpr int SIZE = 32 / sizeof(T), HALF = SIZE / 2,
                       PER_WORD = sizeof(key_of<T>) / sizeof(T);
  struct alignas(16) Half { key_of<T> word[HALF / PER_WORD]; } halves[2] = {};
  u32 present; // Bit j says that element j lies in the range.

  // Where the chunk that holds an element starts.
  static RK_FN i64 start(const T *row, i64 index) {
    return index - i64(u64(row + index) % 32 / sizeof(T));
  }

  // Loads the chunk at `first`, clipped to `begin` up to `end`. The GPU loads whole aligned 16-byte
  // halves, but only those that hold an element of the range.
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

// Calls `visit` once, on some thread of the team, with the key of each element from `begin` up to
// `end`.
template <class Team, class T, class Visit>
RK_FN void visit_keys(Team team, const KeyOrder &key_order, const T *row, i64 begin, i64 end,
                       Visit visit) {
  constexpr int SIZE = Chunk<T>::SIZE;
  i64 first = Chunk<T>::start(row, begin) + team.lane * SIZE;
  for (Chunk<T> next(row, first, begin, end); next.present;) {
    Chunk<T> chunk = next;
    next = Chunk<T>(row, first += Team::SIZE * SIZE, begin, end);
    RK_UNROLL
    for (int j = 0; j < SIZE; j++)
      if (chunk.present >> j & 1) visit(key_order.key(chunk[j]));
  }
}
