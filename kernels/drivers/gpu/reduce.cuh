// The GPU's two ways through a reduction. Both finish in one launch, in a fixed order.
#pragma once
#include "drivers/gpu/pack.cuh"
#include "drivers/gpu/warp.cuh"
#include "drivers/reduce.cuh"

constexpr int LOADS_IN_FLIGHT = 4;

// Threads lie along the slice: from one to many blocks of them for each output.
template <class F, class L = reduce_inputs_t<F>, class I = indices_t<L>> struct ReduceAlong;
template <class F, class... P, int... I> struct ReduceAlong<F, List<P...>, Indices<I...>> {
  using Args = ReduceArgs;
  using R = Reduction<F>;
  using State = typename F::State;
  template <class Param> using Op = Operand<element_t<F>, Param>;
  static constexpr int THREADS = REDUCE_THREADS, V = R::VECTOR, N = R::INPUTS;
  static constexpr int FIRST_BYTES = (0 + ... + (I == 0 ? Op<P>::BYTES : 0));

  static RK_FN void run(const Args &a, const F &f) {
    int lanes = 1 << a.lanes_log2, lane = threadIdx.x & (lanes - 1);
    i64 group = blockIdx.x, part = a.split.peel(group),
        output = (group * THREADS + threadIdx.x) >> a.lanes_log2;
    bool live = output < a.kept_count;
    Cursor slice = a.kept.locate<R::COUNT>(a.start, live ? output : 0);
    i64 run = part * lanes + lane;
    u32 x = a.width.peel(run);

    State s = f.identity();
    if (live && run < a.height)
      for (; run < a.run_count; run += a.height)
        s = take_run(a, f, s, a.runs.locate<N>(slice, run), run * a.run.length(), x);
    auto merge = [&](State p, State q) { return f.merge(p, q); };
    s = group_reduce(s, merge, lanes);

    if (int parts = a.split.divisor; parts > 1) {
      Words<State> *partials = (Words<State> *)a.partials + output * parts;
      if (lane == 0) partials[part] = Words<State>(s);
      if (!is_last_block(a.tickets + output, parts)) return;
      s = f.identity();
      for (int i = lane; i < parts; i += THREADS) s = f.merge(s, load_fresh(partials + i));
      s = group_reduce(s, merge, THREADS);
    }
    if (live && lane == 0) R::finish(f, a, s, slice);
  }

private:
  // Thread x's share of one run: aligned packs in the middle, single elements at the ends.
  static RK_FN State take_run(const Args &a, const F &f, State s, const Cursor &c, i64 at, u32 x) {
    u32 width = a.width.divisor;
    i64 length = a.run.length(), head = 0, body = 0;
    if (R::is_packed(a.run)) {
      head = lesser<i64>(length, (V - phase_of<V>(c.at[0], FIRST_BYTES)) % V);
      body = (length - head) & -V;
      i64 i = head + i64(x) * V, end = head + body, apart = i64(width) * V;
#pragma unroll 1
      for (; i + (LOADS_IN_FLIGHT - 1) * apart < end; i += LOADS_IN_FLIGHT * apart)
        s = take<LOADS_IN_FLIGHT>(f, s, c, at, i, apart,
                                  Packs<typename Op<P>::Stored, V, LOADS_IN_FLIGHT>()...);
#pragma unroll 1
      for (; i < end; i += apart)
        s = take<1>(f, s, c, at, i, apart, Packs<typename Op<P>::Stored, V, 1>()...);
    }
#pragma unroll 4
    for (i64 rest = x; rest < length - body; rest += width) {
      i64 i = rest < head ? rest : rest + body;
      s = R::step(f, s, at + i, c.moved<N>(a.run, i));
    }
    return s;
  }

  template <int COUNT, class... Loaded>
  static RK_FN State take(const F &f, State s, const Cursor &c, i64 at, i64 i, i64 apart,
                          Loaded... loaded) {
    (loaded.load(c.at[I] + i * Op<P>::BYTES, apart * Op<P>::BYTES), ...);
    RK_UNROLL
    for (int n = 0; n < COUNT; n++)
      s = R::template fold<V>(f, s, at + i + n * apart, 1,
                              Reader<decltype(loaded.pack[0])>{loaded.pack[n]}...);
    return s;
  }
  template <class PackRef> struct Reader {
    PackRef pack;
    RK_FN auto operator()(int j) const { return pack.get(j); }
  };
};

// Threads lie across neighbouring slices, V of them each; a block's rows of threads take turns down
// them.
template <class F, class L = reduce_inputs_t<F>, class I = indices_t<L>> struct ReduceAcross;
template <class F, class... P, int... I> struct ReduceAcross<F, List<P...>, Indices<I...>> {
  using Args = ReduceArgs;
  using R = Reduction<F>;
  using State = typename F::State;
  template <class Param> using Op = Operand<element_t<F>, Param>;
  static constexpr int THREADS = REDUCE_THREADS, V = R::COLUMNS, N = R::INPUTS,
                       LEAST_BLOCKS = N == 1 && V <= 4 ? 4 : 2;

  static RK_FN void run(const Args &a, const F &f) {
    int lanes = 1 << a.lanes_log2, x = threadIdx.x & (lanes - 1), y = threadIdx.x >> a.lanes_log2;
    int rows = THREADS >> a.lanes_log2, parts = a.split.divisor;
    i64 plane = blockIdx.x, tile = a.width.peel(plane), part = a.split.peel(plane);
    // A last pack that would overhang is moved back, and what it shares with its neighbour is not
    // stored.
    i64 own = (tile * lanes + x) * V, column = lesser(own, a.columns.length() - V);
    bool live = own < a.columns.length();
    Cursor c = a.kept.locate<R::COUNT>(a.start, plane).template moved<R::COUNT>(a.columns, column);

    State s[V];
    RK_UNROLL
    for (State &one : s) one = f.identity();
    if (live) {
      i64 row = part * rows + y, apart = i64(parts) * rows;
#pragma unroll 1
      for (; row + (LOADS_IN_FLIGHT - 1) * apart < a.run.length(); row += LOADS_IN_FLIGHT * apart)
        take<LOADS_IN_FLIGHT>(a, f, s, c, row, apart,
                              Packs<typename Op<P>::Stored, V, LOADS_IN_FLIGHT>()...);
#pragma unroll 1
      for (; row < a.run.length(); row += apart)
        take<1>(a, f, s, c, row, apart, Packs<typename Op<P>::Stored, V, 1>()...);
    }
    merge_rows(f, s, lanes);

    if (parts > 1) {
      i64 slot = plane * a.width.divisor + tile;
      Words<State> *partials = (Words<State> *)a.partials + slot * parts * V * lanes + x;
      if (y == 0) {
        RK_UNROLL
        for (int j = 0; j < V; j++) partials[(part * V + j) * lanes] = Words<State>(s[j]);
      }
      if (!is_last_block(a.tickets + slot, parts)) return;
      RK_UNROLL
      for (State &one : s) one = f.identity();
#pragma unroll 2
      for (int i = y; i < parts; i += rows) {
        RK_UNROLL
        for (int j = 0; j < V; j++)
          s[j] = f.merge(s[j], load_fresh(partials + (i * V + j) * lanes));
      }
      merge_rows(f, s, lanes);
    }
    if (!live || y != 0) return;
    RK_UNROLL
    for (int j = 0; j < V; j++)
      if (column + j >= own) R::finish(f, a, s[j], c.moved<R::COUNT>(a.columns, j));
  }

private:
  template <int COUNT, class... Loaded>
  static RK_FN void take(const Args &a, const F &f, State (&s)[V], const Cursor &c, i64 row,
                         i64 apart, Loaded... loaded) {
    (loaded.load(c.at[I] + row * a.run.stride[I], apart * a.run.stride[I]), ...);
    RK_UNROLL
    for (int j = 0; j < V; j++)
      s[j] = R::template fold<COUNT>(f, s[j], row, apart, Reader<Loaded>{loaded, j}...);
  }
  template <class Loaded> struct Reader {
    const Loaded &loaded;
    int j;
    RK_FN auto operator()(int n) const { return loaded.pack[n].get(j); }
  };

  // Leaves the merge of all the block's rows of threads in the first.
  static RK_FN void merge_rows(const F &f, State (&s)[V], int lanes) {
    __shared__ State upper[V][THREADS / 2];
#pragma unroll 1
    for (int kept = THREADS / 2; kept >= lanes; kept /= 2) {
      __syncthreads();
      if (threadIdx.x >= kept && threadIdx.x < 2 * kept) {
        RK_UNROLL
        for (int j = 0; j < V; j++) upper[j][threadIdx.x - kept] = s[j];
      }
      __syncthreads();
      if (threadIdx.x < kept) {
        RK_UNROLL
        for (int j = 0; j < V; j++) s[j] = f.merge(s[j], upper[j][threadIdx.x]);
      }
    }
  }
};
