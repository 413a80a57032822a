// Kaldi's extremes, which skip NaNs, and its sums.
#pragma once
#include "drivers/items.cuh"
#include "ops/reduce.cuh"

RK_KERNEL(reduce, KaldiExtreme, reals) {
  bool is_min;
  using State = A;
  RK_FN A identity() const { return is_min ? highest<A>() : lowest<A>(); }
  RK_FN A merge(A a, A b) const { return is_min ? fmin(a, b) : fmax(a, b); }
  RK_FN A step(A s, i64, A x) const { return merge(s, x); }
  RK_FN void finish(A s, i64, A &value) const { value = s; }
};

// The maximum above -1e20 and its first position, or else -1e20 and -1.
template <class A> struct FlooredArgmax {
  struct State {
    A value;
    i32 at;
  };
  RK_FN State identity() const { return {A(-1e20), -1}; }
  RK_FN State merge(State a, State b) const {
    return (b.value > a.value) | ((b.value == a.value) & (b.at < a.at)) ? b : a;
  }
  RK_FN State step(State s, i64 at, A x) const { return merge(s, {x, i32(at)}); }
};
RK_KERNEL(reduce, KaldiArgmax, reals) : FlooredArgmax<A> {
  using State = typename FlooredArgmax<A>::State;
  RK_FN void finish(State s, i64, i32 &at) const { at = s.at; }
};
RK_KERNEL(reduce, KaldiMaxAndArgmax, reals) : FlooredArgmax<A> {
  using State = typename FlooredArgmax<A>::State;
  RK_FN void finish(State s, i64, A &value, i32 &at) const { value = s.value, at = s.at; }
};

// alpha * sum + beta * old
RK_SHARED(KaldiUpdate) {
  Scalar alpha, beta;
  bool overwrites;
  template <class A> RK_FN A of(A old, A sum) const {
    return alpha.as<A>() * sum + (overwrites ? 0 : beta.as<A>() * old);
  }
};

RK_KERNEL(reduce, KaldiUpdateBySum, reals) : SumBase<A> {
  KaldiUpdate update;
  static constexpr bool READS_OUTPUTS = true;
  RK_FN A step(A s, i64, A x) const { return s + x; }
  RK_FN void finish(A s, i64, A &value) const { value = update.of(value, s); }
};

RK_KERNEL(reduce, KaldiUpdateByDot, reals) : SumBase<A> {
  KaldiUpdate update;
  static constexpr bool READS_OUTPUTS = true;
  RK_FN A step(A s, i64, A a, A b) const { return s + a * b; }
  RK_FN void finish(A s, i64, A &value) const { value = update.of(value, s); }
};

RK_CONSTANT(DOT_TILE_SIDE, 64);

// The sums of a[i][j] * b[j][i] down each column j of one square tile. Both are read along their
// own rows, and b is transposed in shared memory. Each band of rows has its own row of `sums`.
RK_KERNEL(gpu, KaldiTransposedDots, reals) {
  const T *a, *b;
  T *sums;
  i64 rows, columns, a_stride, b_stride;
  Divider tiles_across;
  static constexpr int THREADS = 256, SIDE = DOT_TILE_SIDE, LINES = THREADS / SIDE,
                       EACH = SIDE / LINES;

#if RK_GPU
  RK_FN void operator()(i64 band) const {
    __shared__ A b_tile[SIDE][SIDE + 1], line_sums[LINES][SIDE];
    i64 left = tiles_across.peel(band) * SIDE, top = band * SIDE;
    int x = threadIdx.x % SIDE, y = threadIdx.x / SIDE;
    int width = lesser<i64>(SIDE, columns - left), height = lesser<i64>(SIDE, rows - top);
    A a_values[EACH], b_values[EACH], sum = 0;
    load(b_values, b + (left + y) * b_stride + top + x, b_stride, x < height ? width - y : 0);
    load(a_values, a + (top + y) * a_stride + left + x, a_stride, x < width ? height - y : 0);
    RK_UNROLL
    for (int e = 0; e < EACH; e++) b_tile[y + e * LINES][x] = b_values[e];
    __syncthreads();
    RK_UNROLL
    for (int e = 0; e < EACH; e++) sum += a_values[e] * b_tile[x][y + e * LINES];
    line_sums[y][x] = sum;
    __syncthreads();
    if (y != 0 || x >= width) return;
    RK_UNROLL
    for (int line = 1; line < LINES; line++) sum += line_sums[line][x];
    sums[band * columns + left + x] = sum;
  }

  // Every LINES-th of the next `lines` elements of a column, and zeros after them.
  static RK_FN void load(A (&values)[EACH], const T *p, i64 stride, int lines) {
    RK_UNROLL
    for (int e = 0; e < EACH; e++, p += LINES * stride) values[e] = e * LINES < lines ? *p : 0;
  }
#endif
};
