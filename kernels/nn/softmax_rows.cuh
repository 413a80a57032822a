// Both steps of softmax in one GPU kernel, for slices that are contiguous rows. A row stays in
// registers between the steps. What does not fit there is read again, from the cache.
#pragma once
#include "drivers/gpu/pack.cuh"
#include "drivers/gpu/warp.cuh"
#include "nn/softmax.cuh"

// How many 16-byte packs a thread keeps in registers, over all inputs.
RK_CONSTANT(SOFTMAX_PACKS, 8);
RK_CONSTANT(SOFTMAX_THREADS, 256);

// The result comes first, then the inputs. Pitches are in elements.
RK_SHARED(SoftmaxRows) {
  void *first[3];
  i64 pitch[3];
  i64 count;
  i32 length;
  bool logarithm;
};

// A pass has `accumulate`, which folds N elements of each input into the state, and
// `output_function`, which turns the final state into a function from elements to results.
template <class T, class A = math_t<T>> struct ForwardPass : SoftmaxStatistics<T, T> {
  using State = typename SoftmaxStatistics<T, T>::State;
  static constexpr int INPUTS = 1;

  template <int N> RK_FN State accumulate(State s, const A (&x)[INPUTS][N]) const {
    return this->fold(s, x[0], 0, 0);
  }
  RK_FN auto output_function(State s) const {
    Raw<A> max, norm;
    this->finish(s, 0, max.value, norm.value);
    return [=, apply = SoftmaxApply<T, T>{this->logarithm}](auto &x, int n) {
      return apply(x[0][n], max, norm);
    };
  }
};

template <class T, class A = math_t<T>> struct BackwardPass : SoftmaxBackwardSum<T, T> {
  static constexpr int INPUTS = 2;

  template <int N> RK_FN A accumulate(A s, const A (&x)[INPUTS][N]) const {
    RK_UNROLL
    for (int n = 0; n < N; n++) s = this->step(s, 0, x[0][n], x[1][n]);
    return s;
  }
  RK_FN auto output_function(A s) const {
    return [=, apply = SoftmaxBackwardApply<T, T>{this->logarithm}](auto &x, int n) {
      return apply(x[0][n], x[1][n], {s});
    };
  }
};

// One thread's share of a row: packs of V elements, the first aligned to a 32-byte sector of the
// result, and the single elements left over at both ends.
template <class T, class Pass, int LANES, int V> struct RowShare {
  using A = math_t<T>;
  static constexpr int INPUTS = Pass::INPUTS, HELD = SOFTMAX_PACKS / INPUTS, CHUNK = LANES * HELD;
  T *out;
  const T *in[INPUTS];
  int lane, head, packs, leftovers;
  Pack<T, V> held[INPUTS][HELD];

  RK_FN RowShare(const SoftmaxRows &rows, i64 row) : lane(threadIdx.x % LANES) {
    int length = row < rows.count ? rows.length : 0;
    out = (T *)rows.first[0] + row * rows.pitch[0];
    head = V == 1 ? 0 : lesser<int>(length, -u64(out) % 32 / sizeof(T));
    packs = (length - head) / V, leftovers = length - packs * V;
    out += head;
    RK_UNROLL
    for (int i = 0; i < INPUTS; i++)
      in[i] = (const T *)rows.first[1 + i] + row * rows.pitch[1 + i] + head;
  }

  RK_FN void run(bool logarithm) {
    Pass pass;
    pass.logarithm = logarithm;
    auto s = pass.identity();
    // A chunk is what the row's threads hold at once. Going backwards ends on the first chunk,
    // which is full, so the second step has the least to reload.
#pragma unroll 1
    for (int first = (packs - 1) & -CHUNK; first >= 0; first -= CHUNK) {
      load(first + lane);
      for_packs(first + lane, [&](auto &x, int) { s = pass.accumulate(s, x); });
    }
    for_leftovers([&](auto &x, int) { s = pass.accumulate(s, x); });

    s = group_reduce(s, [&](auto a, auto b) { return pass.merge(a, b); }, LANES);
    auto result = pass.output_function(from_lane(s, 0, lesser(LANES, 32)));

#pragma unroll 1
    for (int first = 0; first < packs; first += CHUNK) {
      if (first > 0) load(first + lane);
      for_packs(first + lane, [&](auto &x, int at) {
        Pack<T, V> pack;
        RK_UNROLL
        for (int j = 0; j < V; j++) pack.set(j, T(result(x, j)));
        if constexpr (V == 1) out[at] = pack.get(0);
        else __stwb((uint4 *)(out + at), bit_cast<uint4>(pack.data));
      });
    }
    for_leftovers([&](auto &x, int at) { out[at] = T(result(x, 0)); });
  }

private:
  RK_FN void load(int first) {
    RK_UNROLL
    for (int i = 0; i < INPUTS; i++) {
      auto address = [&](int n) { return (const char *)(in[i] + first * V + n * LANES * V); };
      if (Pack<T, V>::is_aligned(u64(in[i]))) {
        RK_UNROLL
        for (int n = 0; n < HELD; n++)
          if (first + n * LANES < packs) held[i][n].load_aligned(address(n));
      } else {
        RK_UNROLL
        for (int n = 0; n < HELD; n++)
          if (first + n * LANES < packs) held[i][n].load_unaligned(address(n));
      }
    }
  }

  template <class Visit> RK_FN void for_packs(int first, Visit visit) const {
    RK_UNROLL
    for (int n = 0; n < HELD; n++) {
      if (first + n * LANES >= packs) return;
      A x[INPUTS][V];
      RK_UNROLL
      for (int e = 0; e < INPUTS * V; e++) x[e / V][e % V] = held[e / V][n].get(e % V);
      visit(x, (first + n * LANES) * V);
    }
  }

  template <class Visit> RK_FN void for_leftovers(Visit visit) const {
#pragma unroll 1
    for (int end = lane; end < leftovers; end += LANES) {
      int at = end - head + (end < head ? 0 : packs * V);
      A x[INPUTS][1];
      RK_UNROLL
      for (int i = 0; i < INPUTS; i++) x[i][0] = in[i][at];
      visit(x, at);
    }
  }
};

// LANES threads share a row. As a compile-time constant it turns a thread's addresses into
// immediate offsets, which take no registers.
template <class T, class Pass, int LANES, int V = 16 / sizeof(T)> struct RowKernel {
  static constexpr int THREADS = greater(LANES, SOFTMAX_THREADS);
  static RK_FN void run(const SoftmaxRows &rows, i64 block) {
    RowShare<T, Pass, LANES, V>(rows, block * (THREADS / LANES) + threadIdx.x / LANES)
        .run(rows.logarithm);
  }
};

// The first two kernels of each pass load single elements, for rows too short to be worth
// vectorising.
RK_KERNEL(gpu, SoftmaxByOneThread, floats) : RowKernel<T, ForwardPass<T>, 1, 1> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxByElements, floats) : RowKernel<T, ForwardPass<T>, 4, 1> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxBy4, floats) : RowKernel<T, ForwardPass<T>, 4> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxBy32, floats) : RowKernel<T, ForwardPass<T>, 32> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxBy256, floats) : RowKernel<T, ForwardPass<T>, 256> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxBy1024, floats) : RowKernel<T, ForwardPass<T>, 1024> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};

RK_KERNEL(gpu, SoftmaxBackwardByOneThread, floats) : RowKernel<T, BackwardPass<T>, 1, 1> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxBackwardByElements, floats) : RowKernel<T, BackwardPass<T>, 4, 1> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxBackwardBy4, floats) : RowKernel<T, BackwardPass<T>, 4> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxBackwardBy32, floats) : RowKernel<T, BackwardPass<T>, 32> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxBackwardBy256, floats) : RowKernel<T, BackwardPass<T>, 256> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
RK_KERNEL(gpu, SoftmaxBackwardBy1024, floats) : RowKernel<T, BackwardPass<T>, 1024> {
  SoftmaxRows rows;
  RK_FN void operator()(i64 block) const { this->run(rows, block); }
};
