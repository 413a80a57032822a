// The scan driver. A functor has a `State` and these methods:
//
//   State identity()
//   State lift(inputs...)
//   State merge(State earlier, State later)
//   R operator()(State inclusive, inputs...)   the output; void if it writes through its fields
#pragma once
#include "drivers/operands.cuh"

RK_CONSTANT(SCAN_THREADS, 256);
RK_CONSTANT(SCAN_TILE_PACKS, 8); // Packs that a thread holds when blocks share a line.

// The output, if any, comes first in the cursor.
RK_SHARED(ScanArgs) {
  Cursor start;
  Axis run;
  Axes lines;
  i64 line_count;
  u32 lanes_log2; // Threads of a warp that share a line.
  Divider tiles;  // Blocks that share a line,
  u64 *chain;     // and the zeroed words through which they pass their totals on.
};

template <class Method> struct ScanMethod;
template <class F, class R, class S, class... P> struct ScanMethod<R (F::*)(S, P...) const> {
  using Result = R;
  using Params = List<P...>;
};
template <class F> using scan_inputs_t = typename ScanMethod<decltype(&F::operator())>::Params;

template <class F, class In = scan_inputs_t<F>> struct Scanning;
template <class F, class... P> struct Scanning<F, List<P...>> {
  using T = element_t<F>;
  using Result = typename ScanMethod<decltype(&F::operator())>::Result;
  static constexpr int OUTPUTS = !is_same<Result, void>, COUNT = OUTPUTS + sizeof...(P);
  using Output = typename Operand<T, choose_t<OUTPUTS, Result, u8>>::Stored;
  using All = Operands<T, choose_t<OUTPUTS, List<Out<Result>, P...>, List<P...>>>;
  static constexpr int VECTOR = All::VECTOR < 8 ? All::VECTOR : 8;
  static constexpr Signature SIGNATURE =
      All::signature(sizeof(F), sizeof(typename F::State), VECTOR);
};
