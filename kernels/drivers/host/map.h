// The host's map. An item is an element.
#pragma once
#include "drivers/map.cuh"

template <class F> struct HostMap {
  using Args = MapArgs;
  using M = Mapping<F>;
  static constexpr Signature SIGNATURE = M::signature(sizeof(F), 0, M::VECTOR);

  static void run(const Args &a, const F f, i64 begin, i64 end) {
    const Axis inner = a.inner;
    while (begin < end) {
      i64 row = begin, column = inner.size.peel(row),
          count = lesser(inner.length() - column, end - begin);
      const Cursor c =
          a.outer.locate<M::COUNT>(a.start, row).template moved<M::COUNT>(inner, column);
      if (M::is_packed(inner)) {
        packed_row(f, c, count);
      } else {
        for (i64 i = 0; i < count; i++) M::one(f, c.moved<M::COUNT>(inner, i));
      }
      begin += count;
    }
  }

private:
  static RK_FN void packed_loop(const F f, const Cursor c, i64 count) {
    // The planner has removed all overlap, except that an element may be its own input.
#pragma GCC ivdep
    for (i64 i = 0; i < count; i++) M::one(f, M::packed(c, i));
  }

  __attribute__((target("avx2"))) static void wide_loop(const F &f, const Cursor &c, i64 count) {
    packed_loop(f, c, count);
  }

  // Floating arithmetic is worth a second copy of the loop, for processors with AVX2.
  static RK_FN void packed_row(const F &f, const Cursor &c, i64 count) {
    if constexpr (is_same<element_t<F>, float> || is_same<element_t<F>, double>)
      if (__builtin_cpu_supports("avx2")) return wide_loop(f, c, count);
    packed_loop(f, c, count);
  }
};
