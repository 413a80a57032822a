// The GPU's two scan kernels. Each reads and writes an element only once.
#pragma once
#include "drivers/gpu/chain.cuh"
#include "drivers/gpu/pack.cuh"
#include "drivers/scan.cuh"

// A segment of a line, held in the registers of up to a warp: PACKS packs for each lane.
template <class F, int PACKS, class L = scan_inputs_t<F>, class I = indices_t<L>>
struct WarpSegment;
template <class F, int PACKS, class... P, int... I>
struct WarpSegment<F, PACKS, List<P...>, Indices<I...>> {
  using S = Scanning<F>;
  using State = typename F::State;
  template <class Param> using Op = Operand<element_t<F>, Param>;
  static constexpr int V = S::VECTOR, FIRST_BYTES = S::SIGNATURE.bytes[0];

  // The position, at or before 0, at which the line's first pack starts, so that the first operand
  // is written in whole sectors.
  static RK_FN i64 origin(const Cursor &line) { return -phase_of<2 * V>(line.at[0], FIRST_BYTES); }

  // Scans from element `first` on. `carry_in` is given the segment's total, and returns the merge
  // of all before the segment.
  template <class CarryIn>
  static RK_FN void scan(const ScanArgs &a, const F &f, const Cursor &line, i64 first, i64 length,
                         int lanes, CarryIn carry_in) {
    scan(a, f, line, first, length, lanes, carry_in, Packs<typename Op<P>::Stored, V, PACKS>()...);
  }

private:
  template <class CarryIn, class... Held>
  static RK_FN void scan(const ScanArgs &a, const F &f, const Cursor &line, i64 first, i64 length,
                         int lanes, CarryIn carry_in, Held... held) {
    int lane = threadIdx.x & (lanes - 1), stride = lanes * V;
    // Counted from this lane's first element, only those from `from` up to `to` exist.
    int from = greater(-first, 0ll) - lane * V,
        to = lesser(greater(length - first, 0ll), i64(PACKS) * stride) - lane * V;
    Cursor c = line.moved<S::COUNT>(a.run, first + lane * V);
    auto each_pack = [&](auto work) {
      RK_UNROLL
      for (int n = 0; n < PACKS; n++)
        work(n, c.moved<S::COUNT>(a.run, n * stride), from - n * stride, to - n * stride);
    };

    each_pack([&](int n, const Cursor &at, int from, int to) {
      if (from <= 0 && to >= V)
        (held.pack[n].load(at.at[S::OUTPUTS + I], a.run.stride[S::OUTPUTS + I]), ...);
      else
        (held.pack[n].load_some(at.at[S::OUTPUTS + I], a.run.stride[S::OUTPUTS + I], from, to),
         ...);
    });

    State before[PACKS], total = f.identity();
    each_pack([&](int n, const Cursor &, int from, int to) {
      State partial = f.identity();
      RK_UNROLL
      for (int j = 0; j < V; j++)
        if (from <= j && j < to) partial = f.merge(partial, f.lift(P(held.pack[n].get(j))...));
      partial = warp_scan(partial, [&](State p, State q) { return f.merge(p, q); }, lanes);
      State lower = from_lower_lane(partial, 1, lanes);
      before[n] = lane ? f.merge(total, lower) : total;
      total = f.merge(total, from_lane(partial, lanes - 1, lanes));
    });

    State carry = carry_in(total);
    each_pack([&](int n, const Cursor &at, int from, int to) {
      State running = before[n];
      Pack<typename S::Output, V> result;
      RK_UNROLL
      for (int j = 0; j < V; j++) {
        if (j < from || j >= to) continue;
        running = f.merge(running, f.lift(P(held.pack[n].get(j))...));
        if constexpr (S::OUTPUTS)
          result.set(j, f(f.merge(carry, running), P(held.pack[n].get(j))...));
        else f(f.merge(carry, running), P(held.pack[n].get(j))...);
      }
      if constexpr (S::OUTPUTS) {
        if (from <= 0 && to >= V) result.store(at.at[0], a.run.stride[0]);
        else result.store_some(at.at[0], a.run.stride[0], from, to);
      }
    });
  }
};

// Each line is scanned by up to one warp, a segment at a time.
template <class F> struct ScanLines {
  using Args = ScanArgs;
  using State = typename F::State;
  static constexpr int THREADS = SCAN_THREADS, PACKS = 4, V = Scanning<F>::VECTOR;

  static RK_FN void run(const Args &a, const F &f) {
    i64 index = (i64(blockIdx.x) * THREADS + threadIdx.x) >> a.lanes_log2;
    int lanes = 1 << a.lanes_log2;
    i64 length = index < a.line_count ? a.run.length() : 0;
    Cursor line = a.lines.locate<Scanning<F>::COUNT>(a.start, length ? index : 0);
    State carry = f.identity();
    i64 first = a.run.stride[0] == WarpSegment<F, PACKS>::FIRST_BYTES
                    ? WarpSegment<F, PACKS>::origin(line)
                    : 0;
    for (; __any_sync(WHOLE_WARP, first < length); first += lanes * PACKS * V) {
      WarpSegment<F, PACKS>::scan(a, f, line, first, length, lanes, [&](State total) {
        State before = carry;
        carry = f.merge(carry, total);
        return before;
      });
    }
  }
};

// Each line is scanned by many blocks, with decoupled look-back.
template <class F> struct ScanChained {
  using Args = ScanArgs;
  using State = typename F::State;
  static constexpr int THREADS = SCAN_THREADS, WARPS = THREADS / 32, PACKS = SCAN_TILE_PACKS;

  static RK_FN void run(const Args &a, const F &f) {
    i64 index = blockIdx.x, tile = a.tiles.peel(index);
    int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    Cursor line = a.lines.locate<Scanning<F>::COUNT>(a.start, index);
    i64 first = WarpSegment<F, PACKS>::origin(line) +
                (tile * WARPS + warp) * (32 * PACKS * Scanning<F>::VECTOR);
    WarpSegment<F, PACKS>::scan(a, f, line, first, a.run.length(), 32, [&](State total) {
      __shared__ State of_warp[WARPS];
      if (lane == 0) of_warp[warp] = total;
      __syncthreads();
      if (warp == 0) {
        auto merge = [&](State p, State q) { return f.merge(p, q); };
        State inclusive = warp_scan(lane < WARPS ? of_warp[lane] : f.identity(), merge, WARPS);
        State lower = from_lower_lane(inclusive, 1);
        Chain<State> chain{a.chain + index * a.tiles.divisor * Chain<State>::WORDS};
        State before =
            chain.exclusive_prefix(tile, from_lane(inclusive, WARPS - 1), f.identity(), merge);
        if (lane < WARPS) of_warp[lane] = lane ? f.merge(before, lower) : before;
      }
      __syncthreads();
      return of_warp[warp];
    });
  }
};
