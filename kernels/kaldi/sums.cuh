// Sums down the columns and over all of a matrix whose rows are aligned to 16 bytes. Training makes
// hundreds of these in a minibatch, on matrices so small that latency counts. So, unlike the reduce
// driver, they take few steps, in each of which all of a thread's loads are in flight at once.
#pragma once
#include "drivers/gpu/pack.cuh"
#include "drivers/gpu/warp.cuh"
#include "kaldi/reduce.cuh"
#include "kaldi/rows.cuh"

RK_CONSTANT(SUM_THREADS, 512);
// The 16-byte packs that a thread loads in one step.
RK_CONSTANT(SUM_LOADS, 4);
// The packs side by side in a tile of columns.
RK_CONSTANT(SUM_TILE_PACKS, 8);

// The terms are x, x * x, or x * factor.
RK_SHARED(KaldiTerms) {
  KaldiRows x, factor;
  i64 rows, columns;
  bool squares;

  struct Place { i64 row, column; };

  // Adds the packs at `place(0)` and on, as far as they lie in the matrix. A row's last pack may
  // reach into its padding, which is read and ignored.
  template <class T, int V, class Locate> RK_FN void add(T (&sums)[V], Locate place) const {
    Pack<T, V> a[SUM_LOADS], b[SUM_LOADS];
    int live[SUM_LOADS];
    RK_UNROLL
    for (int n = 0; n < SUM_LOADS; n++) {
      Place at = place(n);
      live[n] = at.row < rows ? lesser<i64>(columns - at.column, V) : 0;
      if (live[n] <= 0) continue;
      a[n].load_aligned((const char *)(x.row<T>(at.row) + at.column));
      if (factor.first) b[n].load_aligned((const char *)(factor.row<T>(at.row) + at.column));
    }
    RK_UNROLL
    for (int n = 0; n < SUM_LOADS; n++) {
      RK_UNROLL
      for (int j = 0; j < V; j++) {
        T other = factor.first ? b[n].get(j) : squares ? a[n].get(j) : T(1);
        if (j < live[n]) sums[j] += a[n].get(j) * other;
      }
    }
  }
};

// `parts` blocks share each tile of columns. If there are several, the last to finish adds up their
// `partials`.
RK_KERNEL(gpu, KaldiColumnSums, reals) {
  KaldiTerms terms;
  KaldiUpdate update;
  T *output, *partials;
  u32 *tickets;
  Divider tiles;
  i64 parts;
  static constexpr int THREADS = SUM_THREADS, V = 16 / sizeof(T), WIDTH = SUM_TILE_PACKS * V;

  RK_FN void operator()(i64 part) const {
    constexpr int LINES = THREADS / SUM_TILE_PACKS;
    i64 tile = tiles.peel(part);
    i64 column = tile * WIDTH + threadIdx.x % SUM_TILE_PACKS * V;
    T sums[V] = {};
    i64 step = parts * LINES;
    for (i64 row = part * LINES + threadIdx.x / SUM_TILE_PACKS; row < terms.rows;
         row += SUM_LOADS * step)
      terms.add(sums, [&](int n) { return KaldiTerms::Place{row + n * step, column}; });

    // Each warp leaves one row of sums.
    __shared__ T shared[THREADS];
    RK_UNROLL
    for (int j = 0; j < V; j++) {
      for (int by = 16; by >= SUM_TILE_PACKS; by /= 2) sums[j] += from_higher_lane(sums[j], by);
      if (threadIdx.x % 32 < SUM_TILE_PACKS)
        shared[threadIdx.x / 32 * WIDTH + threadIdx.x % 32 * V + j] = sums[j];
    }
    T sum = sum_of_rows<THREADS / 32>(shared);

    if (parts > 1) {
      T *of_tile = partials + tile * parts * WIDTH;
      if (threadIdx.x < WIDTH) of_tile[part * WIDTH + threadIdx.x] = sum;
      if (!is_last_block(tickets + tile, parts)) return;
      sum = 0;
#pragma unroll 4
      for (int i = threadIdx.x; i < parts * WIDTH; i += THREADS) sum += __ldcg(of_tile + i);
      shared[threadIdx.x] = sum;
      sum = sum_of_rows<THREADS / WIDTH>(shared);
    }
    column = tile * WIDTH + threadIdx.x;
    if (threadIdx.x < WIDTH && column < terms.columns)
      output[column] = update.of(output[column], sum);
  }

  // Gives each of the first WIDTH threads the sum of its column.
  template <int ROWS> static RK_FN T sum_of_rows(const T *shared) {
    __syncthreads();
    T sum = 0;
    if (threadIdx.x < WIDTH) {
      RK_UNROLL
      for (int row = 0; row < ROWS; row++) sum += shared[row * WIDTH + threadIdx.x];
    }
    return sum;
  }
};

// `parts` blocks take turns at all packs, row after row.
RK_KERNEL(gpu, KaldiMatrixSum, reals) {
  KaldiTerms terms;
  KaldiUpdate update;
  T *output, *partials;
  u32 *tickets;
  Divider packs_per_row;
  i64 parts;
  static constexpr int THREADS = SUM_THREADS, V = 16 / sizeof(T);

  RK_FN void operator()(i64 part) const {
    T sums[V] = {};
    i64 packs = terms.rows * packs_per_row.divisor, step = parts * THREADS;
    for (i64 pack = part * THREADS + threadIdx.x; pack < packs; pack += SUM_LOADS * step) {
      terms.add(sums, [&](int n) {
        i64 row = pack + n * step, column = packs_per_row.peel(row) * V;
        return KaldiTerms::Place{row, column};
      });
    }
    T sum = 0;
    RK_UNROLL
    for (int j = 0; j < V; j++) sum += sums[j];
    auto add = [](T a, T b) { return a + b; };
    sum = group_reduce(sum, add, THREADS);

    if (parts > 1) {
      if (threadIdx.x == 0) partials[part] = sum;
      if (!is_last_block(tickets, parts)) return;
      sum = 0;
      for (int i = threadIdx.x; i < parts; i += THREADS) sum += __ldcg(partials + i);
      sum = group_reduce(sum, add, THREADS);
    }
    if (threadIdx.x == 0) *output = update.of(*output, sum);
  }
};
