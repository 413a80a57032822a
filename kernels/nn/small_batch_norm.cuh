// Batch normalisation of contiguous tensors with small channels. A team reads its channel once for
// the sums, and again, from the cache, to apply the coefficients.
#pragma once
#include "core/long_sum.cuh"
#include "core/rolled.cuh"
#include "nn/batch_norm.cuh"

// Where planes and addresses allow, a thread moves this many neighbouring elements at once.
RK_CONSTANT(CHANNEL_VECTOR, 4);

template <class T, int N> struct alignas(N * sizeof(T)) Neighbours { T at[N]; };

RK_SHARED(SmallChannels) {
  i64 channels;
  i32 count, plane; // Elements in a channel, and in one sample of it.
  bool has_vectors;

  // Calls `visit` with the elements of `x` and `g` at each of this thread's positions. If there is
  // a `result`, it gets what `visit` returns. `g` may be `x`, and `result` either.
  template <class Team, class T, class Visit>
  RK_FN void for_each_element(Team team, i64 c, const T *x, const T *g, T *result,
                               Visit visit) const {
    if (RK_GPU && has_vectors) walk<CHANNEL_VECTOR>(team, c, x, g, result, visit);
    else walk<1>(team, c, x, g, result, visit);
  }

  // A batch of loads comes before any store, which could otherwise hold them up.
  template <int N, class Team, class T, class Visit>
  RK_FN void walk(Team team, i64 c, const T *x, const T *g, T *result, Visit visit) const {
    using Vector = Neighbours<T, N>;
    constexpr int BATCH = !RK_GPU ? 1 : sizeof(Vector) <= 8 ? 4 : sizeof(Vector) == 16 ? 2 : 1;
    int width = plane / N, total = count / N;
    int column = team.lane % width, column_step = Team::SIZE % width;
    i64 sample = channels * width, step = Team::SIZE / width * sample + column_step;
    i64 next = team.lane / width * sample + c * width + column;
    RK_ROLLED
    for (int first = team.lane; first < total; first += BATCH * Team::SIZE) {
      i64 at[BATCH];
      Vector xs[BATCH], gs[BATCH];
      RK_UNROLL
      for (int b = 0; b < BATCH; b++) {
        at[b] = next;
        if (first + b * Team::SIZE < total)
          xs[b] = ((const Vector *)x)[next], gs[b] = ((const Vector *)g)[next];
        next += step, column += column_step;
        if (column >= width) next += sample - width, column -= width;
      }
      RK_UNROLL
      for (int b = 0; b < BATCH; b++) {
        if (first + b * Team::SIZE >= total) break;
        Vector results;
        RK_UNROLL
        for (int n = 0; n < N; n++) results.at[n] = T(visit(xs[b].at[n], gs[b].at[n]));
        if (result) ((Vector *)result)[at[b]] = results;
      }
    }
  }

  template <class Team, class T, class Visit>
  RK_FN void read(Team team, i64 c, const T *x, const T *g, Visit visit) const {
    for_each_element(team, c, x, g, (T *)nullptr, [&](math_t<T> x, math_t<T> g) {
      visit(x, g);
      return x;
    });
  }
};

// A block takes this many neighbouring channels of short planes, so that its loads coalesce.
RK_CONSTANT(BLOCK_CHANNELS, 16);

#if RK_GPU
// The threads of such a block that take one channel. All its teams must call `sum` together.
struct ColumnTeam {
  static constexpr int SIZE = 32;
  int lane;

  template <class X> RK_FN X sum(X x) const {
    __shared__ X of_warp[SIZE / 2][BLOCK_CHANNELS];
    static_assert(2 * BLOCK_CHANNELS == 32, "a warp has two lanes of each team");
    x += __shfl_xor_sync(~0u, x, BLOCK_CHANNELS);
    __syncthreads();
    if (threadIdx.x % 32 < BLOCK_CHANNELS) of_warp[threadIdx.x / 32][threadIdx.x % 32] = x;
    __syncthreads();
    X total = 0;
    for (const X *row : of_warp) total += row[threadIdx.x % BLOCK_CHANNELS];
    return total;
  }

  // A team past the last channel has no elements, and only keeps the others company.
  template <class Functor> static RK_FN void run(const Functor &functor, i64 block) {
    i64 c = block * BLOCK_CHANNELS + threadIdx.x % BLOCK_CHANNELS,
        last = functor.shape.channels - 1;
    int lane = c <= last ? threadIdx.x / BLOCK_CHANNELS : functor.shape.count;
    functor(ColumnTeam{lane}, lesser(c, last));
  }
};
RK_FN bool is_true_for_all(ColumnTeam, bool x) { return __syncthreads_and(x); }
#endif
// For a condition that is the same throughout a team.
template <class Team> RK_FN bool is_true_for_all(Team, bool x) { return x; }

// On a GPU each thread has few terms, but the host's one thread has the whole channel.
template <class A> using ChannelSum = choose_t<RK_GPU, A, LongSum<A>>;

RK_KERNEL(team, SmallBatchNorm, floats) {
  BatchNormForward pass;
  SmallChannels shape;
  const T *x;
  T *y;

  struct Statistics { A mean, squares; };

  // The mean distance of the channel from a pivot, and the sum of the distances' squares.
  template <class Team> RK_FN Statistics around(Team team, i64 c, A pivot) const {
    ChannelSum<A> sum = {}, squares = {};
    shape.read(team, c, x, x, [&](A value, A) {
      sum += value - pivot;
      squares += (value - pivot) * (value - pivot);
    });
    return {team.sum(A(sum)) / shape.count, team.sum(A(squares))};
  }

  // One read is enough if the first element is near the mean, so that little cancels.
  template <class Team> RK_FN Statistics statistics(Team team, i64 c) const {
    constexpr A MOST_CANCELLED = sizeof(T) == 2 ? 0.99 : 0.8;
    A pivot = x[c * shape.plane];
    RK_ROLLED
    for (bool is_last = false;; is_last = true) {
      Statistics found = around(team, c, pivot);
      A excess = found.mean * found.mean * shape.count;
      pivot += found.mean;
      if (is_last || is_true_for_all(team, excess < MOST_CANCELLED * found.squares))
        return {pivot, found.squares < excess ? 0 : found.squares - excess};
    }
  }

  template <class Team> RK_FN void operator()(Team team, i64 c) const {
    Statistics found = pass.layer.train ? statistics(team, c) : Statistics{};
    Coefficients<A> own = pass.finalize<T>(c, found.mean, found.squares, team.lane == 0);
    shape.for_each_element(team, c, x, x, y, [&](A value, A) { return own.output(value); });
  }
};

RK_KERNEL(team, SmallBatchNormBackward, floats) {
  BatchNormBackward pass;
  SmallChannels shape;
  const T *x, *g;
  T *dx;
  template <class Team> RK_FN void operator()(Team team, i64 c) const {
    A mean = pass.mean<T>(c);
    ChannelSum<A> sum = {}, dot = {}, drift = {};
    shape.read(team, c, x, g, [&](A value, A gradient) {
      sum += gradient, dot += gradient * (value - mean), drift += value - mean;
    });
    Coefficients<A> own =
        pass.finalize<T>(c, team.sum(A(sum)), team.sum(A(dot)), team.sum(A(drift)), team.lane == 0);
    if (!dx) return;
    shape.for_each_element(team, c, x, g, dx, [&](A value, A gradient) {
      return own.gradient(value, gradient, pass.layer.train);
    });
  }
};

RK_KERNEL(gpu, ColumnBatchNorm, floats) {
  BatchNormForward pass;
  SmallChannels shape;
  const T *x;
  T *y;
  static constexpr int THREADS = 32 * BLOCK_CHANNELS;
#if RK_GPU
  RK_FN void operator()(i64 block) const {
    ColumnTeam::run(SmallBatchNorm<T, U>{pass, shape, x, y}, block);
  }
#endif
};

RK_KERNEL(gpu, ColumnBatchNormBackward, floats) {
  BatchNormBackward pass;
  SmallChannels shape;
  const T *x, *g;
  T *dx;
  static constexpr int THREADS = 32 * BLOCK_CHANNELS;
#if RK_GPU
  RK_FN void operator()(i64 block) const {
    ColumnTeam::run(SmallBatchNormBackward<T, U>{pass, shape, x, g, dx}, block);
  }
#endif
};
