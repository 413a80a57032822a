// The GPU's side of the `each`, `team` and `gpu` drivers.
#pragma once
#include "drivers/gpu/entry.cuh"
#include "drivers/gpu/warp.cuh"
#include "drivers/items.cuh"

template <class F> struct Each {
  using Args = ItemArgs;
  static constexpr int THREADS = ITEM_THREADS, LEAST_BLOCKS = least_blocks<F>;
  static RK_FN void run(const Args &a, const F &f) {
    i64 item = i64(blockIdx.x) * THREADS + threadIdx.x;
    if (item < a.count) f(item);
  }
};

template <class F> struct Whole {
  using Args = ItemArgs;
  static constexpr int THREADS = F::THREADS, LEAST_BLOCKS = least_blocks<F>;
  static RK_FN void run(const Args &, const F &f) { f(i64(blockIdx.x)); }
};

// A warp, several of which share a block, or a whole block.
template <int Size> struct GpuTeam {
  static constexpr int SIZE = Size, PER_BLOCK = Size == 32 ? ITEM_THREADS / 32 : 1;
  int lane;

  RK_FN void sync() const {
    if constexpr (SIZE == 32) __syncwarp();
    else __syncthreads();
  }

  template <class S> RK_FN S &shared() const {
    __shared__ S of_team[PER_BLOCK];
    return of_team[PER_BLOCK == 1 ? 0 : threadIdx.x / SIZE];
  }

  template <class X, class Merge> RK_FN X reduce(X x, Merge merge) const {
    return from_lane(group_reduce(x, merge, SIZE), 0);
  }
  template <class X> RK_FN X sum(X x) const {
    return reduce(x, [](X p, X q) { return X(p + q); });
  }

  template <class X, class Merge> RK_FN X scan(X x, Merge merge) const {
    x = warp_scan(x, merge);
    if constexpr (SIZE > 32) {
      __shared__ X of_warp[SIZE / 32];
      __syncthreads();
      if (lane % 32 == 31) of_warp[lane / 32] = x;
      __syncthreads();
      X through = warp_scan(of_warp[lane % (SIZE / 32)], merge, SIZE / 32);
      if (lane >= 32) x = merge(from_lane(through, lane / 32 - 1), x);
    }
    return x;
  }
};

template <class F, int SIZE> struct Teams {
  using Args = ItemArgs;
  static constexpr int THREADS = SIZE * GpuTeam<SIZE>::PER_BLOCK;
  static RK_FN void run(const Args &a, const F &f) {
    i64 item = i64(blockIdx.x) * GpuTeam<SIZE>::PER_BLOCK + threadIdx.x / SIZE;
    if (item < a.count) f(GpuTeam<SIZE>{int(threadIdx.x % SIZE)}, item);
  }
};
template <class F> using TeamOf32 = Teams<F, 32>;
template <class F> using TeamOf256 = Teams<F, 256>;
template <class F> using TeamOf1024 = Teams<F, 1024>;
