// Kaldi's extremes, which pass over a NaN, and its sums of products.
#pragma once
#include "drivers/items.cuh"
#include "drivers/reduce.cuh"

RK_KERNEL(reduce, KaldiExtreme, reals) {
  bool least;
  using State = A;
  RK_FN A identity() const { return least ? highest<A>() : lowest<A>(); }
  RK_FN A merge(A a, A b) const { return least ? fmin(a, b) : fmax(a, b); }
  RK_FN A step(A s, i64, A x) const { return merge(s, x); }
  RK_FN void finish(A s, i64, A &value) const { value = s; }
};

// The greatest value above -1e20 and its first position, or else those bounds: -1e20 and -1.
RK_KERNEL(reduce, KaldiLocateGreatest, reals) {
  struct State {
    A value;
    i32 at;
  };
  RK_FN State identity() const { return {A(-1e20), -1}; }
  RK_FN State merge(State a, State b) const {
    return (b.value > a.value) | ((b.value == a.value) & (b.at < a.at)) ? b : a;
  }
  RK_FN State step(State s, i64 at, A x) const { return merge(s, {x, i32(at)}); }
  RK_FN void finish(State s, i64, A &value, i32 &at) const { value = s.value, at = s.at; }
};

RK_CONSTANT(CROSSED_SIDE, 64);

// The sums of a[i][j] * b[j][i] down each column j of one square tile. Both are read along their
// own rows, and b turns in shared memory. Each band of rows has its own row of `sums`.
RK_KERNEL(gpu, KaldiCrossedDots, reals) {
  const T *a, *b;
  T *sums;
  i64 rows, columns, a_stride, b_stride;
  Divider tiles_across;
  static constexpr int THREADS = 256, SIDE = CROSSED_SIDE, LINES = THREADS / SIDE,
                       EACH = SIDE / LINES;

#if RK_GPU
  RK_FN void operator()(i64 band) const {
    __shared__ A turned[SIDE][SIDE + 1], of_line[LINES][SIDE];
    i64 left = tiles_across.peel(band) * SIDE, top = band * SIDE;
    int x = threadIdx.x % SIDE, y = threadIdx.x / SIDE;
    int width = lesser<i64>(SIDE, columns - left), height = lesser<i64>(SIDE, rows - top);
    A own[EACH], other[EACH], sum = 0;
    load(other, b + (left + y) * b_stride + top + x, b_stride, x < height ? width - y : 0);
    load(own, a + (top + y) * a_stride + left + x, a_stride, x < width ? height - y : 0);
    RK_UNROLL
    for (int e = 0; e < EACH; e++) turned[y + e * LINES][x] = other[e];
    __syncthreads();
    RK_UNROLL
    for (int e = 0; e < EACH; e++) sum += own[e] * turned[x][y + e * LINES];
    of_line[y][x] = sum;
    __syncthreads();
    if (y != 0 || x >= width) return;
    RK_UNROLL
    for (int line = 1; line < LINES; line++) sum += of_line[line][x];
    sums[band * columns + left + x] = sum;
  }

  // Every LINES-th of the next `lines` elements of a column, and zeros after them.
  static RK_FN void load(A (&held)[EACH], const T *p, i64 stride, int lines) {
    RK_UNROLL
    for (int e = 0; e < EACH; e++, p += LINES * stride) held[e] = e * LINES < lines ? *p : 0;
  }
#endif
};
