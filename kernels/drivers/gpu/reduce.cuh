// The GPU's two reduction kernels. Each takes one launch, and merges in a fixed order.
#pragma once
#include "drivers/gpu/pack.cuh"
#include "drivers/gpu/warp.cuh"
#include "drivers/reduce.cuh"

constexpr int LOADS_IN_FLIGHT = 4;
// The same, where each load brings one element.
constexpr int STRIDED_LOADS = 8;

// A row reduction: each output gets from one thread to many blocks, spread along its slice.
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
    bool valid = output < a.kept_count;
    Cursor slice = a.kept.locate<R::COUNT>(a.start, valid ? output : 0);
    i64 run = part * lanes + lane;
    u32 x = a.width.peel(run);

    State s = f.identity();
    if (valid && run < a.height)
      for (; run < a.run_count; run += a.height)
        s = accumulate_run(a, f, s, a.runs.locate<N>(slice, run), run * a.run.length(), x);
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
    if (valid && lane == 0) R::finish(f, a, s, slice);
  }

private:
  // Thread x's share of one run: aligned packs in the middle, single elements at the ends.
  static RK_FN State accumulate_run(const Args &a, const F &f, State s, const Cursor &c, i64 at,
                                    u32 x) {
    u32 width = a.width.divisor;
    i64 length = a.run.length(), head = 0, body = 0;
    if (R::is_packed(a.run)) {
      head = lesser<i64>(length, (V - phase_of<V>(c.at[0], FIRST_BYTES)) % V);
      body = (length - head) & -V;
      i64 i = head + i64(x) * V, end = head + body, stride = i64(width) * V;
#pragma unroll 1
      for (; i + (LOADS_IN_FLIGHT - 1) * stride < end; i += LOADS_IN_FLIGHT * stride)
        s = accumulate<LOADS_IN_FLIGHT>(f, s, c, at, i, stride,
                                        Packs<typename Op<P>::Stored, V, LOADS_IN_FLIGHT>()...);
#pragma unroll 1
      for (; i < end; i += stride)
        s = accumulate<1>(f, s, c, at, i, stride, Packs<typename Op<P>::Stored, V, 1>()...);
    } else {
#pragma unroll 1
      for (i64 batch = STRIDED_LOADS * i64(width); body + batch <= length; body += batch)
        s = accumulate_strided(f, s, c.moved<N>(a.run, body + x), a.run, at + body + x, width,
                               Packs<typename Op<P>::Stored, 1, STRIDED_LOADS>()...);
    }
#pragma unroll 2
    for (i64 rest = x; rest < length - body; rest += width) {
      i64 i = rest < head ? rest : rest + body;
      s = R::step(f, s, at + i, c.moved<N>(a.run, i));
    }
    return s;
  }

  template <int COUNT, class... Loaded>
  static RK_FN State accumulate(const F &f, State s, const Cursor &c, i64 at, i64 i, i64 stride,
                                Loaded... loaded) {
    (loaded.load(c.at[I] + i * Op<P>::BYTES, stride * Op<P>::BYTES), ...);
    RK_UNROLL
    for (int n = 0; n < COUNT; n++)
      s = R::template fold<V>(f, s, at + i + n * stride, 1,
                              Reader<decltype(loaded.pack[0])>{loaded.pack[n]}...);
    return s;
  }
  template <class PackRef> struct Reader {
    PackRef pack;
    RK_FN auto operator()(int j) const { return pack.get(j); }
  };

  // Takes in single elements that are `apart` positions from each other.
  template <class... Loaded>
  static RK_FN State accumulate_strided(const F &f, State s, const Cursor &c, const Axis &run,
                                        i64 at, i64 apart, Loaded... loaded) {
    (loaded.load(c.at[I], apart * run.stride[I]), ...);
    return R::template fold<STRIDED_LOADS>(f, s, at, apart, StridedReader<Loaded>{loaded}...);
  }
  template <class Loaded> struct StridedReader {
    const Loaded &loaded;
    RK_FN auto operator()(int n) const { return loaded.pack[n].get(0); }
  };
};

// A column reduction: each thread takes V neighbouring slices, and the block's rows of threads
// stride down them together.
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
    // A last pack that would overhang is moved back, and its overlap with the previous one is not
    // stored.
    i64 first_column = (tile * lanes + x) * V,
        column = lesser(first_column, a.columns.length() - V);
    bool valid = first_column < a.columns.length();
    Cursor c = a.kept.locate<R::COUNT>(a.start, plane).template moved<R::COUNT>(a.columns, column);

    State s[V];
    RK_UNROLL
    for (State &one : s) one = f.identity();
    if (valid) {
      i64 row = part * rows + y, stride = i64(parts) * rows;
#pragma unroll 1
      for (; row + (LOADS_IN_FLIGHT - 1) * stride < a.run.length(); row += LOADS_IN_FLIGHT * stride)
        accumulate<LOADS_IN_FLIGHT>(a, f, s, c, row, stride,
                                    Packs<typename Op<P>::Stored, V, LOADS_IN_FLIGHT>()...);
#pragma unroll 1
      for (; row < a.run.length(); row += stride)
        accumulate<1>(a, f, s, c, row, stride, Packs<typename Op<P>::Stored, V, 1>()...);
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
    if (!valid || y != 0) return;
    RK_UNROLL
    for (int j = 0; j < V; j++)
      if (column + j >= first_column) R::finish(f, a, s[j], c.moved<R::COUNT>(a.columns, j));
  }

private:
  template <int COUNT, class... Loaded>
  static RK_FN void accumulate(const Args &a, const F &f, State (&s)[V], const Cursor &c, i64 row,
                               i64 stride, Loaded... loaded) {
    (loaded.load(c.at[I] + row * a.run.stride[I], stride * a.run.stride[I]), ...);
    RK_UNROLL
    for (int j = 0; j < V; j++)
      s[j] = R::template fold<COUNT>(f, s[j], row, stride, Reader<Loaded>{loaded, j}...);
  }
  template <class Loaded> struct Reader {
    const Loaded &loaded;
    int j;
    RK_FN auto operator()(int n) const { return loaded.pack[n].get(j); }
  };

  // Merges the states of all the block's rows of threads into the first row.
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
