// The host's map. An item is an element.
#pragma once
#include "drivers/host/wide.h"
#include "drivers/map.cuh"

// Lets the loop for contiguous rows serve rows along which some inputs repeat one element, such as
// a bias. Those are read from short arrays of copies.
struct RepeatedInputs {
  static constexpr int COPIES = 128, LEAST_ROW = 16;
  using Row = void (*)(const void *functor, const Cursor &, i64 count);

  template <class S> static RK_FN void spread(char *copies, const char *element, i64 count) {
    std::fill_n((S *)copies, count, *(const S *)element);
  }

  // This is no template, so that it is compiled once for all functors.
  __attribute__((noinline)) static void run(const Signature &signature, Row packed_row,
                                            const void *functor, Cursor c, const Axis &inner,
                                            i64 count) {
    alignas(32) char copies[MAX_OPERANDS][COPIES * sizeof(u64)];
    for (u32 i = 0; i < signature.operands; i++) {
      if (inner.stride[i] != 0) continue;
      i64 needed = lesser<i64>(count, COPIES);
      switch (signature.bytes[i]) {
      case 1: spread<u8>(copies[i], c.at[i], needed); break;
      case 2: spread<u16>(copies[i], c.at[i], needed); break;
      case 4: spread<u32>(copies[i], c.at[i], needed); break;
      default: spread<u64>(copies[i], c.at[i], needed);
      }
      c.at[i] = copies[i];
    }
    for (i64 done = 0; done < count; done += COPIES)
      packed_row(functor, c.moved<MAX_OPERANDS>(inner, done), lesser<i64>(count - done, COPIES));
  }
};

template <class F, class L = map_params_t<F>, class I = indices_t<L>> struct HostMapping;
template <class F, class... P, int... I> struct HostMapping<F, List<P...>, Indices<I...>> {
  using Args = MapArgs;
  using M = Mapping<F>;
  template <class Param> using Op = Operand<element_t<F>, Param>;
  static constexpr Signature SIGNATURE = M::signature(sizeof(F), 0, M::VECTOR);

  static void run(const Args &a, const F &shared, i64 begin, i64 end) {
    const F f = shared; // No store can change this copy, so it stays in registers.
    const Axis inner = a.inner;
    const bool is_packed = M::is_packed(inner), has_repeats = !is_packed && can_repeat(inner);
    while (begin < end) {
      i64 row = begin, column = inner.size.peel(row),
          count = lesser(inner.length() - column, end - begin);
      Cursor c = a.outer.locate<M::COUNT>(a.start, row).template moved<M::COUNT>(inner, column);
      if (is_packed) packed_row(&shared, c, count);
      else if (has_repeats) RepeatedInputs::run(SIGNATURE, packed_row, &shared, c, inner, count);
      else
        for (i64 i = 0; i < count; i++) M::one(f, c.moved<M::COUNT>(inner, i));
      begin += count;
    }
  }

private:
  static RK_FN bool can_repeat(const Axis &inner) {
    return inner.length() >= RepeatedInputs::LEAST_ROW &&
           (... && (inner.stride[I] == Op<P>::BYTES || (inner.stride[I] == 0 && Op<P>::IN_MEMORY &&
                                                        Op<P>::BYTES <= 8 && !Op<P>::WRITES)));
  }

  static RK_FN void packed_loop(const F f, const Cursor c, i64 count) {
    // The planner has removed all overlap, except that an element may be its own input.
#pragma GCC ivdep
    for (i64 i = 0; i < count; i++) M::one(f, M::packed(c, i));
  }

  __attribute__((target("avx2"))) static void wide_loop(const F &f, const Cursor &c, i64 count) {
    packed_loop(f, c, count);
  }

  __attribute__((noinline)) static void packed_row(const void *functor, const Cursor &c,
                                                   i64 count) {
    const F &f = *(const F *)functor;
    if constexpr (has_wide_loop<F>)
      if (__builtin_cpu_supports("avx2")) return wide_loop(f, c, count);
    packed_loop(f, c, count);
  }
};

template <class F> using HostMap = HostMapping<F>;
