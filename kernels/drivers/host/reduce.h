// The host's reduction. An item is one part of one slice, or of HOST_COLUMNS neighbouring slices.
// Long slices are reduced pairwise, so rounding errors grow only with the logarithm of their
// length.
#pragma once
#include "drivers/host/wide.h"
#include "drivers/reduce.cuh"

template <class F, class = void> constexpr bool has_blocks = false;
template <class F>
constexpr bool has_blocks<F, decltype(void(&F::template blocks<element_t<F>>))> = true;

template <class F, class L = reduce_inputs_t<F>, class I = indices_t<L>> struct HostReduction;
template <class F, class... P, int... I> struct HostReduction<F, List<P...>, Indices<I...>> {
  using Args = ReduceArgs;
  using R = Reduction<F>;
  using State = typename F::State;
  template <class Param> using Op = Operand<element_t<F>, Param>;
  static constexpr Signature SIGNATURE = R::SIGNATURE;
  static constexpr int N = R::INPUTS, LANES = 32, ROWS_AT_ONCE = 4, MAX_SEQUENTIAL_STEPS = 256;

  static void run(const Args &a, const F &f, i64 begin, i64 end) {
    i64 count = a.run_count * a.run.length(), parts = a.split.divisor,
        share = (count + parts - 1) / parts;
    int max_columns = a.across ? HOST_COLUMNS : 1;
    for (i64 item = begin; item < end; item++) {
      i64 plane = item, part = a.split.peel(plane), slot = plane,
          column = a.width.peel(plane) * max_columns;
      int n = a.across ? lesser<i64>(max_columns, a.columns.length() - column) : 1;
      Cursor c =
          a.kept.locate<R::COUNT>(a.start, plane).template moved<R::COUNT>(a.columns, column);
      State s[HOST_COLUMNS];
      i64 from = lesser(count, part * share), to = lesser(count, from + share);
      if (a.across) across(a, f, c, from, to, s, n);
      else s[0] = along(a, f, c, from, to);

      if (parts > 1) {
        State *partials = (State *)a.partials + slot * parts * max_columns;
        memcpy(partials + part * max_columns, s, n * sizeof(State));
        if (__atomic_add_fetch(a.tickets + slot, 1, __ATOMIC_ACQ_REL) != parts) continue;
        memcpy(s, partials, n * sizeof(State));
        for (i64 i = 1; i < parts; i++) merge(f, s, partials + i * max_columns, n);
      }
      for (int j = 0; j < n; j++) R::finish(f, a, s[j], c.moved<R::COUNT>(a.columns, j));
    }
  }

private:
  static void merge(const F &f, State *s, const State *other, int n) {
    for (int j = 0; j < n; j++) s[j] = f.merge(s[j], other[j]);
  }

  template <class S> struct Reader {
    const char *first;
    i64 stride;
    RK_FN S operator()(int row) const { return *(const S *)(first + row * stride); }
  };

  // Lanes read a contiguous run out of order, which the processor's own prefetcher follows badly.
  static RK_FN void prefetch(const char *at, int bytes) {
    constexpr int AHEAD = 4096, LINE = 64;
    for (int i = 0; i < bytes; i += LINE) __builtin_prefetch(at + AHEAD + i);
  }

  // Accumulates `rows` rows of n contiguous elements into n states. Element j of row r is at
  // position at + r * row_step + j * lane_step of its slice.
  static RK_FN void accumulate_rows(const F f, State *__restrict s, int n, Cursor c,
                                    const Axis row_axis, i64 rows, i64 at, i64 row_step,
                                    i64 lane_step) {
    for (int j = 0; j < n; j++) s[j] = f.identity();
    for (; rows >= ROWS_AT_ONCE; rows -= ROWS_AT_ONCE, at += ROWS_AT_ONCE * row_step,
                                 c = c.moved<N>(row_axis, ROWS_AT_ONCE)) {
      if (lane_step) (prefetch(c.at[I], ROWS_AT_ONCE * LANES * Op<P>::BYTES), ...);
      for (i64 j = 0; j < n; j++)
        s[j] = R::template fold<ROWS_AT_ONCE>(
            f, s[j], at + j * lane_step, row_step,
            Reader<typename Op<P>::Stored>{c.at[I] + j * Op<P>::BYTES, row_axis.stride[I]}...);
    }
    for (; rows; rows--, at += row_step, c = c.moved<N>(row_axis, 1))
      for (i64 j = 0; j < n; j++)
        s[j] = R::step(f, s[j], at + j * lane_step, Cursor{{c.at[I] + j * Op<P>::BYTES...}});
  }

  template <class... X> __attribute__((target("avx2"))) static void accumulate_wide(X... x) {
    accumulate_rows(x...);
  }
  __attribute__((noinline)) static void accumulate(const F &f, State *s, int n, const Cursor &c,
                                                   const Axis &row_axis, i64 rows, i64 at,
                                                   i64 row_step, i64 lane_step) {
    if constexpr (has_wide_loop<F>)
      if (__builtin_cpu_supports("avx2"))
        return accumulate_wide(f, s, n, c, row_axis, rows, at, row_step, lane_step);
    accumulate_rows(f, s, n, c, row_axis, rows, at, row_step, lane_step);
  }

  __attribute__((noinline)) static void across(const Args &a, const F &f, const Cursor &c, i64 from,
                                               i64 to, State *s, int n) {
    if (to - from <= MAX_SEQUENTIAL_STEPS)
      return accumulate(f, s, n, c.moved<N>(a.run, from), a.run, to - from, from, 1, 0);
    State second_half[HOST_COLUMNS];
    across(a, f, c, from, (from + to) / 2, s, n);
    across(a, f, c, (from + to) / 2, to, second_half, n);
    merge(f, s, second_half, n);
  }

  __attribute__((noinline)) static State along(const Args &a, const F &f, const Cursor &slice,
                                               i64 from, i64 to) {
    bool in_lanes = R::is_packed(a.run) && a.run.length() >= LANES * ROWS_AT_ONCE;
    // Functors with `blocks` are exact, so they gain nothing from pairwise reduction.
    if (!has_blocks<F> && to - from > MAX_SEQUENTIAL_STEPS * (in_lanes ? LANES : 1))
      return f.merge(along(a, f, slice, from, (from + to) / 2),
                     along(a, f, slice, (from + to) / 2, to));
    State s = f.identity();
    while (from < to) {
      i64 run = from, first = a.run.size.peel(run),
          count = lesser(a.run.length() - first, to - from), i = 0;
      Cursor c = a.runs.locate<N>(slice, run).template moved<N>(a.run, first);
      if constexpr (has_blocks<F>) {
        i = in_lanes ? count / HOST_BLOCK * HOST_BLOCK : 0;
        if (i) s = f.merge(s, f.blocks((const element_t<F> *)c.at[0], i, from));
      } else if (in_lanes) {
        State lanes[LANES];
        accumulate(f, lanes, LANES, c, Axis{{}, {LANES * Op<P>::BYTES...}}, count / LANES, from,
                   LANES, 1);
        for (int j = 0; j < LANES; j++) s = f.merge(s, lanes[j]);
        i = count / LANES * LANES;
      }
      for (; i < count; i++) s = R::step(f, s, from + i, c.moved<N>(a.run, i));
      from += count;
    }
    return s;
  }
};

template <class F> using HostReduce = HostReduction<F>;
