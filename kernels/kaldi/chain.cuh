// One frame of the forward-backward algorithm over the denominator graph of a chain (LF-MMI) model.
// Alpha and beta have a row for each state, and `probs` and the derivative one for each pdf. All
// have a column for each sequence.
#pragma once
#include "core/atomic.cuh"
#include "core/rolled.cuh"
#include "drivers/items.cuh"
#include "drivers/map.cuh"

// A thread takes this many neighbouring sequences, in one load, when all rows are aligned for it.
RK_CONSTANT(CHAIN_VECTOR, 4);

// Kaldi's Int32Pair and DenominatorGraphTransition.
struct KaldiArcRange { i32 first, end; };
struct KaldiArc {
  float probability;
  i32 pdf, state;
};

template <int N> struct alignas(N * sizeof(float)) Sequences {
  float of[N];
  static RK_FN Sequences load(const float *first) { return *global<Sequences>((char *)first); }
};

// This takes one instruction, given that a stride is less than 2^32 bytes.
template <class F> RK_FN F *row_of(F *first, u32 row, u32 stride) {
  return (F *)((const char *)first + u64(row) * u32(stride * sizeof(float)));
}

// What both passes read.
RK_SHARED(KaldiChainFrame) {
  const KaldiArcRange *ranges;
  const KaldiArc *arcs;
  const float *probs;
  const float *neighbours; // The previous frame's alpha, or the next frame's beta.
  const float *divisors;   // One for each sequence; they keep alpha and beta in range.
  u32 sequences, probs_stride;
  Divider threads_per_state;
  bool vectorized;

  // Sets a state's row of `result`, for N sequences, to the sum of its arcs' weights over the
  // divisor. It loads for GROUP arcs at once. `visit(pdf, n, weight)` sees each weight, and zeros
  // that fill up the last group.
  template <int N, int GROUP, class Visit>
  RK_FN void sum_arcs(u32 state, u32 sequence, float *result, Visit visit) const {
    KaldiArcRange range = *global<KaldiArcRange>((const char *)(ranges + state));
    double sum[N] = {};
    RK_ROLLED
    for (i32 first = range.first; first < range.end; first += GROUP) {
      KaldiArc arc[GROUP];
      Sequences<N> neighbour[GROUP] = {}, prob[GROUP] = {};
      RK_UNROLL
      for (int a = 0; a < GROUP; a++) {
        arc[a] = *global<KaldiArc>((const char *)(arcs + lesser(first + a, range.end - 1)));
      }
      RK_UNROLL
      for (int a = 0; a < GROUP; a++) {
        if (first + a >= range.end) continue;
        neighbour[a] = Sequences<N>::load(row_of(neighbours + sequence, arc[a].state, sequences));
        prob[a] = Sequences<N>::load(row_of(probs + sequence, arc[a].pdf, probs_stride));
      }
      float part[N] = {};
      RK_UNROLL
      for (int a = 0; a < GROUP; a++) {
        RK_UNROLL
        for (int n = 0; n < N; n++) {
          float weight = arc[a].probability * neighbour[a].of[n] * prob[a].of[n];
          visit(arc[a].pdf, n, weight);
          part[n] += weight;
        }
      }
      RK_UNROLL
      for (int n = 0; n < N; n++) sum[n] += part[n];
    }

    Sequences<N> row = Sequences<N>::load(divisors + sequence);
    RK_UNROLL
    for (int n = 0; n < N; n++) row.of[n] = float(sum[n]) / row.of[n];
    *(Sequences<N> *)row_of(result + sequence, state, sequences) = row;
  }
};

// The rate at which L2 is read bounds this kernel, which reaches it with many light threads.
RK_KERNEL(each, KaldiChainForward, Float) {
  KaldiChainFrame frame;
  float *alpha;
  static constexpr int ARCS_IN_FLIGHT = 2, LEAST_BLOCKS = 6;

  template <int N> RK_FN void run(u32 state, u32 sequence) const {
    frame.sum_arcs<N, ARCS_IN_FLIGHT>(state, sequence, alpha, [](i32, int, float) {});
  }
  RK_FN void operator()(i64 state) const {
    i64 thread = frame.threads_per_state.peel(state);
    if (frame.vectorized) run<CHAIN_VECTOR>(state, thread * CHAIN_VECTOR);
    else run<1>(state, thread);
  }
};

// Many arcs add their occupancies to one element of the derivative, atomically and so in any order.
// The sum is still the same in every run: each term is first rounded to a multiple of 2^-23, and a
// float adds those exactly up to 2. A frame's occupancies add up to 1.
//
// Small occupancies are pruned by systematic sampling. A state's are added to a carry that starts
// at random below `least_term`, and the arc at which the carry reaches that gets `least_term`. So
// each arc has the right mean, and the state's total is off by less than `least_term`.
RK_KERNEL(each, KaldiChainBackward, Float) {
  KaldiChainFrame frame;
  const float *alpha;
  float *beta, *derivative;
  u32 derivative_stride;
  float least_term; // A multiple of 2^-23.
  static constexpr int ARCS_IN_FLIGHT = 4, LEAST_BLOCKS = 3;

  // A number that is as if drawn uniformly from [0, 1). It must differ between states and sequences
  // even where their values are equal, as all are in a new model, or their errors would add up.
  static RK_FN float uniform(u32 state, u32 sequence, float value) {
    u32 hash = state * 0x85ebca6b + sequence * 0x27d4eb2f + bit_cast<u32>(value);
    hash = (hash ^ hash >> 16) * 0x9e3779b9;
    return bit_cast<float>(bit_cast<u32>(1.f) | hash >> 9) - 1;
  }

  RK_FN void add_occupancy(float *to, float occupancy, float &carry) const {
    carry += fmin(occupancy, least_term);
    bool is_sampled = carry >= least_term;
    if (is_sampled) carry -= least_term;
    // Floats from 1 to 2 are 2^-23 apart, so adding 1 does the rounding.
    float term = (fmax(occupancy, least_term) + 1) - 1;
#if RK_GPU
    // Instructions bound this kernel. From `atomicAdd`, the compiler would work out the address
    // anew for each term.
    asm volatile("{ .reg .pred p; setp.ne.s32 p, %2, 0; @p red.global.add.f32 [%0], %1; }"
                 :
                 : "l"(to), "f"(term), "r"(i32(is_sampled)));
#else
    if (is_sampled) atomic_add(to, term);
#endif
  }

  template <int N> RK_FN void run(u32 state, u32 sequence) const {
    Sequences<N> scale = Sequences<N>::load(row_of(alpha + sequence, state, frame.sequences));
    Sequences<N> divisor = Sequences<N>::load(frame.divisors + sequence);
    float carry[N];
    RK_UNROLL
    for (int n = 0; n < N; n++) {
      scale.of[n] /= divisor.of[n];
      carry[n] = uniform(state, sequence + n, scale.of[n]) * least_term;
    }
    frame.sum_arcs<N, ARCS_IN_FLIGHT>(state, sequence, beta, [&](i32 pdf, int n, float weight) {
      float *row = row_of(derivative + sequence, pdf, derivative_stride);
      add_occupancy(row + n, weight * scale.of[n], carry[n]);
    });
  }
  RK_FN void operator()(i64 state) const {
    i64 thread = frame.threads_per_state.peel(state);
    if (frame.vectorized) run<CHAIN_VECTOR>(state, thread * CHAIN_VECTOR);
    else run<1>(state, thread);
  }
};

// Subtracts `scale` times the amount by which x lies outside [-limit, limit].
RK_KERNEL(map, KaldiPenalizeOutOfRange, Float) {
  Value<A> limit, scale;
  RK_FN A operator()(A derivative, A x) const {
    if (x < -limit()) return derivative - scale() * (x + limit());
    return x > limit() ? derivative - scale() * (x - limit()) : derivative;
  }
};
