// The map driver: one call of `operator()` for each position that the operands share.
#pragma once
#include "drivers/operands.cuh"

RK_CONSTANT(MAP_THREADS, 256);
RK_CONSTANT(SECTOR_BYTES, 32);

// For operands that are all contiguous.
RK_SHARED(FlatArgs) {
  Cursor start;
  i64 count;
};

RK_SHARED(MapArgs) {
  Cursor start;
  Axis inner;
  Axes outer;
  Divider pieces; // Threads for each row.
  i64 threads;
};

// Operands whose bit is set in `transposed` are contiguous along y, and the others along x.
RK_SHARED(TileArgs) {
  Cursor start;
  Axis x, y;
  Axes outer;
  Divider tiles_x, tiles_y;
  u32 transposed;
  // Columns by which neighbouring tiles overlap, so that each row of the first operand can be
  // written from the start of a 32-byte sector. Writing partial sectors is much slower.
  i32 margin;
};

template <class Method> struct MapMethod;
template <class F, class R, class... P> struct MapMethod<R (F::*)(P...) const> {
  static constexpr bool RETURNS = !is_same<R, void>;
  using Params = choose_t<RETURNS, List<Out<R>, P...>, List<P...>>;
};

template <class F> using map_params_t = typename MapMethod<decltype(&F::operator())>::Params;

template <class F, class L = map_params_t<F>, class I = indices_t<L>> struct Mapping;
template <class F, class... P, int... I>
struct Mapping<F, List<P...>, Indices<I...>> : Operands<element_t<F>, List<P...>> {
  using T = element_t<F>;

  template <class... Place> static RK_FN void call(const F &f, Place... place) {
    if constexpr (MapMethod<decltype(&F::operator())>::RETURNS)
      assign_result([&](auto &&...x) { return f(x...); },
                    Argument<Operand<T, P>, Place>(place).pass()...);
    else f(Argument<Operand<T, P>, Place>(place).pass()...);
  }

  static RK_FN void one(const F &f, const Cursor &c) {
    call(f, At<typename Operand<T, P>::Stored>{c.at[I]}...);
  }

  // The cursor advanced by `steps` elements, if every operand is contiguous.
  static RK_FN Cursor packed(const Cursor &c, i64 steps) {
    return {{c.at[I] + steps * Operand<T, P>::BYTES...}};
  }
  static RK_FN bool is_packed(const Axis &axis) {
    return (... && (axis.stride[I] == Operand<T, P>::BYTES));
  }
};
