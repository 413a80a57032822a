// The reduce driver. A functor has a `State` and these methods:
//
//   State identity()
//   State step(State, i64 at, inputs...)    accumulates the element at position `at` of its slice
//   State merge(State, State)               must be commutative
//   void finish(State, i64 count, X &...)   each output is stored as X, or as T if its view is
//
// With `static constexpr bool READS_OUTPUTS`, `finish` gets the outputs' old values. They must then
// be stored as X.
//
// A functor with one input may add either of these, for speed:
//
//   template <int N> State fold(State, const A (&x)[N], i64 at, i64 stride)
//     Accumulates N elements, `stride` positions apart. All come after those accumulated so far.
//   template <class T> State blocks(const T *x, i64 count, i64 at)
//     For the host: the state of `count` contiguous elements, a multiple of HOST_BLOCK.
#pragma once
#include "drivers/operands.cuh"

RK_CONSTANT(REDUCE_THREADS, 256);
RK_CONSTANT(HOST_COLUMNS, 512);
constexpr int HOST_BLOCK = 256;

// The cursor has the inputs and then the outputs. Each output reduces a slice, made of `run_count`
// runs along the axis `run`. The "along" variant spreads threads over a run (a row reduction). The
// "across" variant, for slices of one run, spreads them over the contiguous kept axis `columns` (a
// column reduction).
RK_SHARED(ReduceArgs) {
  Cursor start;
  Axis run, columns;
  Axes runs, kept;
  i64 run_count, kept_count;
  Divider split;  // Blocks that share a slice. The last one to finish merges their `partials`.
  Divider width;  // Along: threads side by side in a run. Across: tiles of columns.
  i64 height;     // Along: runs taken side by side.
  u32 lanes_log2; // Along: threads of a block that share a slice. Across: those that share a row.
  u32 narrowed;   // The outputs that are stored as T.
  bool across;
  char *partials;
  u32 *tickets;
};

template <class Method> struct AfterStateAndCount;
template <class F, class R, class S, class... P>
struct AfterStateAndCount<R (F::*)(S, i64, P...) const> {
  using Params = List<P...>;
};
template <class F> using reduce_inputs_t = typename AfterStateAndCount<decltype(&F::step)>::Params;
template <class F>
using reduce_outputs_t = typename AfterStateAndCount<decltype(&F::finish)>::Params;

template <class F, class = void> constexpr bool has_fold = false;
template <class F> constexpr bool has_fold<F, decltype(void(&F::template fold<4>))> = true;

template <class F, class = void> constexpr bool reads_outputs = false;
template <class F> constexpr bool reads_outputs<F, decltype(void(F::READS_OUTPUTS))> = true;

template <class F, class In = reduce_inputs_t<F>, class I = indices_t<In>,
          class Outputs = reduce_outputs_t<F>, class O = indices_t<Outputs>>
struct Reduction;
template <class F, class... P, int... I, class... X, int... O>
struct Reduction<F, List<P...>, Indices<I...>, List<X &...>, Indices<O...>> {
  using T = element_t<F>;
  using State = typename F::State;
  static constexpr int INPUTS = sizeof...(P), COUNT = INPUTS + sizeof...(X);
  static constexpr int VECTOR = Operands<T, List<P...>>::VECTOR;
  // In the "across" variant a thread keeps a state for each of its columns, in at most 128 bytes.
  static constexpr int COLUMNS = sizeof(State) * VECTOR <= 128   ? VECTOR
                                 : sizeof(State) * VECTOR <= 256 ? VECTOR / 2
                                                                 : 2;
  static constexpr Signature SIGNATURE =
      Operands<T, List<P..., Out<Raw<X>>...>>::signature(sizeof(F), sizeof(State), COLUMNS);

  static RK_FN bool is_packed(const Axis &axis) {
    return (... && (axis.stride[I] == Operand<T, P>::BYTES));
  }

  static RK_FN State step(const F &f, State s, i64 at, const Cursor &c) {
    return f.step(s, at, P(At<typename Operand<T, P>::Stored>{c.at[I]}.get())...);
  }

  // Takes in N elements. Each `read` gives element n of one input.
  template <int N, class... Read>
  static RK_FN State fold(const F &f, State s, i64 at, i64 apart, Read... read) {
    if constexpr (has_fold<F>) {
      math_t<T> x[N];
      RK_UNROLL
      for (int n = 0; n < N; n++) x[n] = (read(n), ...);
      return f.fold(s, x, at, apart);
    } else {
      RK_UNROLL
      for (int n = 0; n < N; n++) s = f.step(s, at + n * apart, P(read(n))...);
      return s;
    }
  }

  static RK_FN void finish(const F &f, const ReduceArgs &a, State s, const Cursor &c) {
    finish(f, a, s, c, (reads_outputs<F> ? *(X *)c.at[INPUTS + O] : X())...);
  }

private:
  static RK_FN void finish(const F &f, const ReduceArgs &a, State s, const Cursor &c, X... result) {
    f.finish(s, a.run_count * a.run.length(), result...);
    (store(c.at[INPUTS + O], a.narrowed >> O & 1, result), ...);
  }
  template <class R> static RK_FN void store(char *place, bool narrowed, R value) {
    if (narrowed) *(T *)place = T(math_t<T>(value));
    else *(R *)place = value;
  }
};
