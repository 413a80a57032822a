// Sums down the columns and over all of a matrix whose rows are aligned to 16 bytes. Training makes
// hundreds of these in a minibatch, many on matrices so small that latency counts. So, unlike the
// reduce driver, they index in 32 bits and take few steps, in each of which all of a thread's loads
// are in flight at once.
#pragma once
#include "core/peel.cuh"
#include "drivers/gpu/pack.cuh"
#include "drivers/gpu/warp.cuh"
#include "kaldi/handoff.cuh"
#include "kaldi/reduce.cuh"
#include "kaldi/rows.cuh"

RK_CONSTANT(COLUMN_SUM_THREADS, 512);
RK_CONSTANT(MATRIX_SUM_THREADS, 256);
// The threads of either kernel that a multiprocessor holds at once.
RK_CONSTANT(SUM_RESIDENT_THREADS, 1024);
// The 16-byte packs that a thread loads in one step.
RK_CONSTANT(SUM_LOADS, 4);
// The packs side by side in a tile of columns.
RK_CONSTANT(SUM_TILE_PACKS, 8);

enum class KaldiTerm { Element, Square, Product };

// The terms are x, x * x, or x * factor. `parts` blocks take turns at `steps` steps.
RK_SHARED(KaldiTerms) {
  KaldiRows x, factor;
  i32 rows, columns, steps, parts;
  bool squares;

  struct Place { i32 row, column; };

  // Adds one block's terms to `sums`. A thread's pack number n of all is at `place(n)`, which may
  // lie outside the matrix.
  template <class T, int V, class Locate>
  RK_FN void add(T (&sums)[V], i32 part, Locate place) const {
    if (factor.first) add_steps<KaldiTerm::Product>(sums, part, place);
    else if (squares) add_steps<KaldiTerm::Square>(sums, part, place);
    else add_steps<KaldiTerm::Element>(sums, part, place);
  }

  // The last rows come first, since they are the ones that the previous kernel has left in L2.
  template <KaldiTerm TERM, class T, int V, class Locate>
  RK_FN void add_steps(T (&sums)[V], i32 part, Locate place) const {
#pragma unroll 1
    for (i32 step = steps - 1 - part; step >= 0; step -= parts) {
      Pack<T, V> a[SUM_LOADS], b[SUM_LOADS];
      int live[SUM_LOADS];
      RK_UNROLL
      for (int n = 0; n < SUM_LOADS; n++) {
        // A row's last pack may reach into its padding, which is read and ignored.
        Place at = place(step * SUM_LOADS + n);
        live[n] = at.row < rows ? columns - at.column : 0;
        if (live[n] <= 0) continue;
        a[n].load_aligned((const char *)(x.row<T>(at.row) + at.column));
        if (TERM == KaldiTerm::Product)
          b[n].load_aligned((const char *)(factor.row<T>(at.row) + at.column));
      }
      RK_UNROLL
      for (int n = 0; n < SUM_LOADS; n++) {
        RK_UNROLL
        for (int j = 0; j < V; j++) {
          T other = TERM == KaldiTerm::Element ? 1 : (TERM == KaldiTerm::Square ? a : b)[n].get(j);
          if (j < live[n]) sums[j] += a[n].get(j) * other;
        }
      }
    }
  }
};

// The blocks that share a tile of columns hand their sums to the last of them.
RK_KERNEL(gpu, KaldiColumnSums, reals) {
  KaldiTerms terms;
  KaldiUpdate update;
  T *output, *slots;
  Divider tiles;
  static constexpr int THREADS = COLUMN_SUM_THREADS, LEAST_BLOCKS = SUM_RESIDENT_THREADS / THREADS;
  static constexpr int V = 16 / sizeof(T), WIDTH = SUM_TILE_PACKS * V;

  RK_FN void operator()(i32 part) const {
    constexpr int LINES = THREADS / SUM_TILE_PACKS;
    i32 left = peel32(tiles, part) * WIDTH;
    i32 thread = threadIdx.x, line = thread / SUM_TILE_PACKS, offset = thread % SUM_TILE_PACKS * V;
    bool is_last = part == terms.parts - 1;
    bool writes = is_last && thread < lesser(WIDTH, terms.columns - left);
    T old = writes && !update.overwrites ? output[left + thread] : 0;

    T sums[V] = {};
    terms.add(sums, part,
              [=](i32 n) { return KaldiTerms::Place{n * LINES + line, left + offset}; });
    T *of_tile = slots + left * terms.parts;
    if (is_last) {
      for (i32 sender = line; sender < part; sender += LINES)
        Handoff<T>::receive(sums, of_tile + sender * WIDTH + offset, V);
    }
    T sum = sum_of_lines(sums);

    if (writes) output[left + thread] = update.of(old, sum);
    else if (!is_last && thread < WIDTH) Handoff<T>::send(of_tile + part * WIDTH + thread, sum);
  }

  // Gives each of the first WIDTH threads the sum of its column.
  static RK_FN T sum_of_lines(T (&sums)[V]) {
    __shared__ T of_warp[THREADS / 32][WIDTH];
    RK_UNROLL
    for (int j = 0; j < V; j++) {
      for (int by = 16; by >= SUM_TILE_PACKS; by /= 2) sums[j] += from_higher_lane(sums[j], by);
      if (threadIdx.x % 32 < SUM_TILE_PACKS)
        of_warp[threadIdx.x / 32][threadIdx.x % 32 * V + j] = sums[j];
    }
    __syncthreads();
    T sum = 0;
    if (threadIdx.x < WIDTH) {
      RK_UNROLL
      for (int warp = 0; warp < THREADS / 32; warp++) sum += of_warp[warp][threadIdx.x];
    }
    return sum;
  }
};

// Packs are numbered row after row. All blocks hand their sums to the last.
RK_KERNEL(gpu, KaldiMatrixSum, reals) {
  KaldiTerms terms;
  KaldiUpdate update;
  T *output, *slots;
  Divider packs_per_row;
  static constexpr int THREADS = MATRIX_SUM_THREADS, LEAST_BLOCKS = SUM_RESIDENT_THREADS / THREADS;
  static constexpr int V = 16 / sizeof(T);

  RK_FN void operator()(i32 part) const {
    i32 thread = threadIdx.x;
    bool is_last = part == terms.parts - 1, writes = is_last && thread == 0;
    T old = writes && !update.overwrites ? *output : 0;

    T sums[V] = {};
    terms.add(sums, part, [&](i32 n) {
      i32 row = n * THREADS + thread, column = peel32(packs_per_row, row) * V;
      return KaldiTerms::Place{row, column};
    });
    if (is_last) {
      for (i32 sender = thread * V; sender < part; sender += THREADS * V)
        Handoff<T>::receive(sums, slots + sender, part - sender);
    }
    T sum = 0;
    RK_UNROLL
    for (int j = 0; j < V; j++) sum += sums[j];
    sum = group_reduce(sum, [](T a, T b) { return a + b; }, THREADS);

    if (writes) *output = update.of(old, sum);
    else if (thread == 0) Handoff<T>::send(slots + part, sum);
  }
};
