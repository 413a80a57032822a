// The GPU's two ways through a scan. Both read and write each element once.
#pragma once
#include "drivers/gpu/chain.cuh"
#include "drivers/gpu/pack.cuh"
#include "drivers/scan.cuh"

// A stretch of a line that up to a warp of lanes hold in registers, PACKS packs each.
template <class F, int PACKS, class L = scan_inputs_t<F>, class I = indices_t<L>> struct Stretch;
template <class F, int PACKS, class... P, int... I>
struct Stretch<F, PACKS, List<P...>, Indices<I...>> {
  using S = Scanning<F>;
  using State = typename F::State;
  template <class Param> using Op = Operand<element_t<F>, Param>;
  static constexpr int V = S::VECTOR, FIRST_BYTES = S::SIGNATURE.bytes[0];

  // Where the line's first pack starts, so that the first operand is written in whole sectors: at
  // or before 0.
  static RK_FN i64 origin(const Cursor &line) { return -phase_of<2 * V>(line.at[0], FIRST_BYTES); }

  // Scans from element `first` on. `earlier` is given the stretch's total and returns what came
  // before it.
  template <class Earlier>
  static RK_FN void scan(const ScanArgs &a, const F &f, const Cursor &line, i64 first, i64 length,
                         int lanes, Earlier earlier) {
    scan(a, f, line, first, length, lanes, earlier, Packs<typename Op<P>::Stored, V, PACKS>()...);
  }

private:
  template <class Earlier, class... Held>
  static RK_FN void scan(const ScanArgs &a, const F &f, const Cursor &line, i64 first, i64 length,
                         int lanes, Earlier earlier, Held... held) {
    int lane = threadIdx.x & (lanes - 1), apart = lanes * V;
    // Elements of the stretch count from this lane's first one; those from `from` up to `to` exist.
    int from = greater(-first, 0ll) - lane * V,
        to = lesser(greater(length - first, 0ll), i64(PACKS) * apart) - lane * V;
    Cursor c = line.moved<S::COUNT>(a.run, first + lane * V);
    auto each_pack = [&](auto work) {
      RK_UNROLL
      for (int n = 0; n < PACKS; n++)
        work(n, c.moved<S::COUNT>(a.run, n * apart), from - n * apart, to - n * apart);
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
      State own = f.identity();
      RK_UNROLL
      for (int j = 0; j < V; j++)
        if (from <= j && j < to) own = f.merge(own, f.lift(P(held.pack[n].get(j))...));
      own = warp_scan(own, [&](State p, State q) { return f.merge(p, q); }, lanes);
      State lower = from_lower_lane(own, 1, lanes);
      before[n] = lane ? f.merge(total, lower) : total;
      total = f.merge(total, from_lane(own, lanes - 1, lanes));
    });

    State carry = earlier(total);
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

// Up to a warp walks down each line.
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
    i64 first =
        a.run.stride[0] == Stretch<F, PACKS>::FIRST_BYTES ? Stretch<F, PACKS>::origin(line) : 0;
    for (; __any_sync(WHOLE_WARP, first < length); first += lanes * PACKS * V) {
      Stretch<F, PACKS>::scan(a, f, line, first, length, lanes, [&](State total) {
        State before = carry;
        carry = f.merge(carry, total);
        return before;
      });
    }
  }
};

// Many blocks share each line.
template <class F> struct ScanChained {
  using Args = ScanArgs;
  using State = typename F::State;
  static constexpr int THREADS = SCAN_THREADS, WARPS = THREADS / 32, PACKS = SCAN_TILE_PACKS;

  static RK_FN void run(const Args &a, const F &f) {
    i64 index = blockIdx.x, tile = a.tiles.peel(index);
    int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    Cursor line = a.lines.locate<Scanning<F>::COUNT>(a.start, index);
    i64 first = Stretch<F, PACKS>::origin(line) +
                (tile * WARPS + warp) * (32 * PACKS * Scanning<F>::VECTOR);
    Stretch<F, PACKS>::scan(a, f, line, first, a.run.length(), 32, [&](State total) {
      __shared__ State of_warp[WARPS];
      if (lane == 0) of_warp[warp] = total;
      __syncthreads();
      if (warp == 0) {
        auto merge = [&](State p, State q) { return f.merge(p, q); };
        State through = warp_scan(lane < WARPS ? of_warp[lane] : f.identity(), merge, WARPS);
        State lower = from_lower_lane(through, 1);
        Chain<State> chain{a.chain + index * a.tiles.divisor * Chain<State>::WORDS};
        State before = chain.earlier(tile, from_lane(through, WARPS - 1), f.identity(), merge);
        if (lane < WARPS) of_warp[lane] = lane ? f.merge(before, lower) : before;
      }
      __syncthreads();
      return of_warp[warp];
    });
  }
};
