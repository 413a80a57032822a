// One frame of the forward-backward algorithm over the denominator graph of a chain (LF-MMI) model.
// Alpha and beta have a row for each state, and `probs` and the derivative one for each pdf. All
// have a column for each sequence.
#pragma once
#include "core/atomic.cuh"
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

// What both passes read.
RK_SHARED(KaldiChainFrame) {
  const KaldiArcRange *ranges;
  const KaldiArc *arcs;
  const float *probs;
  const float *neighbours; // The previous frame's alpha, or the next frame's beta.
  const float *divisors;   // One for each sequence; they keep alpha and beta in range.
  i64 sequences, probs_stride;
  Divider threads_per_state;
  bool vectorized;

  // Sets a state's row of `result`, for N sequences, to the sum of its arcs' weights over the
  // divisor. `visit(pdf, n, weight)` sees each weight.
  template <int N, class Visit>
  RK_FN void sum_arcs(i64 state, i64 sequence, float *result, Visit visit) const {
    constexpr int ARCS_IN_FLIGHT = 4;
    KaldiArcRange range = ranges[state];
    double sum[N] = {};
    i64 arc = range.first;
    for (; arc + ARCS_IN_FLIGHT <= range.end; arc += ARCS_IN_FLIGHT)
      add_arcs<ARCS_IN_FLIGHT>(sum, arcs + arc, sequence, visit);
    for (; arc < range.end; arc++) add_arcs<1>(sum, arcs + arc, sequence, visit);

    Sequences<N> row = Sequences<N>::load(divisors + sequence);
    RK_UNROLL
    for (int n = 0; n < N; n++) row.of[n] = sum[n] / row.of[n];
    *(Sequences<N> *)(result + state * sequences + sequence) = row;
  }

  template <int COUNT, int N, class Visit>
  RK_FN void add_arcs(double (&sum)[N], const KaldiArc *first, i64 sequence, Visit visit) const {
    KaldiArc arc[COUNT];
    Sequences<N> neighbour[COUNT], prob[COUNT];
    RK_UNROLL
    for (int a = 0; a < COUNT; a++) {
      arc[a] = first[a];
      neighbour[a] = Sequences<N>::load(neighbours + arc[a].state * sequences + sequence);
      prob[a] = Sequences<N>::load(probs + arc[a].pdf * probs_stride + sequence);
    }
    RK_UNROLL
    for (int n = 0; n < N; n++) {
      float part = 0;
      RK_UNROLL
      for (int a = 0; a < COUNT; a++) {
        float weight = arc[a].probability * neighbour[a].of[n] * prob[a].of[n];
        visit(arc[a].pdf, n, weight);
        part += weight;
      }
      sum[n] += part;
    }
  }
};

RK_KERNEL(each, KaldiChainForward, Float) {
  KaldiChainFrame frame;
  float *alpha;

  template <int N> RK_FN void run(i64 state, i64 sequence) const {
    frame.sum_arcs<N>(state, sequence, alpha, [](i32, int, float) {});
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
RK_KERNEL(each, KaldiChainBackward, Float) {
  KaldiChainFrame frame;
  const float *alpha;
  float *beta, *derivative;
  i64 derivative_stride;
  // A multiple of 2^-23. A smaller occupancy becomes this or 0, with the right mean.
  float least_term;

  // A number that is as if drawn uniformly from [0, 1). It must differ between arcs and sequences
  // even where their values are equal, as all are in a new model, or their errors would add up.
  static RK_FN float coin(u32 state, u32 pdf, u32 sequence, float value) {
    u32 hash = state * 0x85ebca6b + pdf * 0xc2b2ae35 + sequence * 0x27d4eb2f + bit_cast<u32>(value);
    hash = (hash ^ hash >> 16) * 0x9e3779b9;
    return bit_cast<float>(bit_cast<u32>(1.f) | hash >> 9) - 1;
  }

  RK_FN void add_occupancy(i64 state, i32 pdf, i64 sequence, float occupancy) const {
    float *to = derivative + pdf * derivative_stride + sequence;
    float size = fabs(occupancy);
    if (size <= coin(state, pdf, sequence, occupancy) * least_term) return;
    // Floats from 1 to 2 are 2^-23 apart, so adding 1 does the rounding.
    atomic_add(to, copysign(size < least_term ? least_term : (size + 1) - 1, occupancy));
  }

  template <int N> RK_FN void run(i64 state, i64 sequence) const {
    Sequences<N> scale = Sequences<N>::load(alpha + state * frame.sequences + sequence);
    Sequences<N> divisor = Sequences<N>::load(frame.divisors + sequence);
    RK_UNROLL
    for (int n = 0; n < N; n++) scale.of[n] /= divisor.of[n];
    frame.sum_arcs<N>(state, sequence, beta, [&](i32 pdf, int n, float weight) {
      add_occupancy(state, pdf, sequence + n, weight * scale.of[n]);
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
