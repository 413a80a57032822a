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
        // The planner has removed all overlap, except that an element may be its own input.
#pragma GCC ivdep
        for (i64 i = 0; i < count; i++) M::one(f, M::packed(c, i));
      } else {
        for (i64 i = 0; i < count; i++) M::one(f, c.moved<M::COUNT>(inner, i));
      }
      begin += count;
    }
  }
};
