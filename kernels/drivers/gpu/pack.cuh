// V consecutive elements in registers, loaded and stored as one vector where the address allows.
#pragma once
#include "drivers/operands.cuh"

template <class S, int V> struct Pack {
  static constexpr int BYTES = V * sizeof(S);
  // Narrow elements stay in whole words until used, so that loads are not held up by unpacking.
  static constexpr bool IN_WORDS = sizeof(S) < 4 && BYTES >= 4;
  using Unit = choose_t<IN_WORDS, u32, S>;
  static constexpr int UNITS = BYTES / sizeof(Unit), PER_UNIT = V / UNITS;
  struct alignas(BYTES < 16 ? BYTES : 16) Units { Unit unit[UNITS]; } data = {};

  static RK_FN bool is_aligned(u64 address) { return address % alignof(Units) == 0; }

  RK_FN S get(int j) const {
    if constexpr (IN_WORDS && is_same<S, u8>) {
      // One instruction, where the compiler would shift and mask.
      u32 byte = __byte_perm(data.unit[j / 4], 0, 0x4440 + j % 4);
      __builtin_assume(byte < 256);
      return byte;
    } else if constexpr (IN_WORDS)
      return bit_cast<S>(bits_t<S>(data.unit[j / PER_UNIT] >> shift(j)));
    else return data.unit[j];
  }
  RK_FN void set(int j, S x) {
    if constexpr (IN_WORDS) {
      u32 &word = data.unit[j / PER_UNIT], bits = bit_cast<bits_t<S>>(x);
      constexpr u32 lanes = sizeof(S) == 1 ? 0xf : 0xff, from_second = sizeof(S) == 1 ? 0x4 : 0x54;
      word = __byte_perm(word, bits,
                         (0x3210 & ~(lanes << shift(j) / 2)) | from_second << shift(j) / 2);
    } else {
      data.unit[j] = x;
    }
  }

  RK_FN void load_aligned(const char *p) { data = *global<const Units>(p); }

  // Narrow elements are extracted from the aligned 4- or 8-byte grains that cover them. That may
  // read a few bytes outside the operand, but only in a grain that also holds one of its elements.
  RK_FN void load_unaligned(const char *p) {
    if constexpr (IN_WORDS) {
      constexpr int GRAIN = BYTES < 8 ? BYTES : 8, GRAINS = BYTES / GRAIN, WORDS = GRAIN / 4;
      struct alignas(GRAIN) Grain { u32 word[WORDS]; };
      u32 misalignment = u64(p) % GRAIN, word[UNITS + WORDS];
      RK_UNROLL
      for (int g = 0; g <= GRAINS; g++) {
        Grain grain =
            *global<const Grain>(p - misalignment + (g < GRAINS || misalignment ? g * GRAIN : 0));
        RK_UNROLL
        for (int i = 0; i < WORDS; i++) word[g * WORDS + i] = grain.word[i];
      }
      RK_UNROLL
      for (int by = WORDS / 2; by; by /= 2) {
        RK_UNROLL
        for (int i = 0; i < UNITS + by; i++)
          word[i] = misalignment & 4 * by ? word[i + by] : word[i];
      }
      RK_UNROLL
      for (int i = 0; i < UNITS; i++)
        data.unit[i] = __funnelshift_r(word[i], word[i + 1], 8 * misalignment);
    } else {
      load_some(p, sizeof(S), 0, V);
    }
  }

  // Loads only the elements from `from` up to `to`, one by one.
  RK_FN void load_some(const char *p, i64 stride, int from, int to) {
    S x[V] = {};
    RK_UNROLL
    for (int j = 0; j < V; j++)
      if (from <= j && j < to) x[j] = *global<const S>(p + j * stride);
    RK_UNROLL
    for (int j = 0; j < V; j++) set(j, x[j]);
  }

  RK_FN void load(const char *p, i64 stride = sizeof(S)) {
    if (stride != sizeof(S)) load_some(p, stride, 0, V);
    else if (is_aligned(u64(p))) load_aligned(p);
    else load_unaligned(p);
  }

  RK_FN void store_some(char *p, i64 stride, int from, int to) const {
    RK_UNROLL
    for (int j = 0; j < V; j++)
      if (from <= j && j < to) *global<S>(p + j * stride) = get(j);
  }

  RK_FN void store(char *p, i64 stride = sizeof(S)) const {
    if (stride == sizeof(S) && is_aligned(u64(p))) store_whole(p);
    else store_some(p, stride, 0, V);
  }

private:
  static RK_FN constexpr int shift(int j) { return j % PER_UNIT * 8 * sizeof(S); }

  // The intrinsic keeps the compiler from merging this store with the narrow ones in the other
  // branch.
  RK_FN void store_whole(char *p) const {
    if constexpr (BYTES == 16) __stwb((uint4 *)p, bit_cast<uint4>(data));
    else if constexpr (BYTES == 8) __stwb((uint2 *)p, bit_cast<uint2>(data));
    else if constexpr (BYTES == 4) __stwb((u32 *)p, bit_cast<u32>(data));
    else *(Units *)p = data;
  }
};

template <int V> struct Pack<Position, V> {
  i64 first, step;
  RK_FN Position get(int j) const { return {first + j * step}; }
  RK_FN void load(const char *p, i64 stride) { first = i64(p), step = stride; }
  RK_FN void load_some(const char *p, i64 stride, int, int) { load(p, stride); }
};

// N packs, `stride` bytes apart, with all their loads in flight at once.
template <class S, int V, int N> struct Packs {
  Pack<S, V> pack[N];

  RK_FN void load(const char *p, i64 stride) {
    if (Pack<S, V>::is_aligned(u64(p) | stride)) {
      RK_UNROLL
      for (int n = 0; n < N; n++) pack[n].load_aligned(p + n * stride);
    } else {
      RK_UNROLL
      for (int n = 0; n < N; n++) pack[n].load_unaligned(p + n * stride);
    }
  }
};

// An accessor for element j of a pack, for an `Argument`.
template <class P> struct Lane {
  P &pack;
  int j;
  RK_FN auto get() const { return pack.get(j); }
  template <class S> RK_FN void set(S x) const { pack.set(j, x); }
};

// An address's offset from the previous aligned pack of V, in elements of `bytes` bytes.
template <int V> RK_FN int phase_of(const char *p, int bytes) { return u32(u64(p)) / bytes % V; }
