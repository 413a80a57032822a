// The host's scan. An item is a line. Each block is scanned by itself and then merged with the
// carry, so that small terms are not lost beside a large total.
#pragma once
#include "drivers/scan.cuh"

template <class F, class L = scan_inputs_t<F>, class I = indices_t<L>> struct HostScanning;
template <class F, class... P, int... I> struct HostScanning<F, List<P...>, Indices<I...>> {
  using Args = ScanArgs;
  using S = Scanning<F>;
  using State = typename F::State;
  static constexpr Signature SIGNATURE = S::SIGNATURE;
  static constexpr i64 BLOCK = 1024;

  static void run(const Args &a, const F f, i64 begin, i64 end) {
    const Axis run = a.run;
    for (i64 line = begin; line < end; line++) {
      Cursor c = a.lines.locate<S::COUNT>(a.start, line);
      State carry = f.identity();
      for (i64 left = run.length(); left > 0; left -= BLOCK) {
        State running = f.identity();
        for (i64 i = lesser(left, BLOCK); i; i--, c = c.moved<S::COUNT>(run, 1))
          element(f, carry, running, c,
                  P(At<typename Operand<element_t<F>, P>::Stored>{c.at[S::OUTPUTS + I]}.get())...);
        carry = f.merge(carry, running);
      }
    }
  }

private:
  static RK_FN void element(const F &f, State carry, State &running, const Cursor &c, P... x) {
    running = f.merge(running, f.lift(x...));
    if constexpr (S::OUTPUTS) *(typename S::Output *)c.at[0] = f(f.merge(carry, running), x...);
    else f(f.merge(carry, running), x...);
  }
};

template <class F> using HostScan = HostScanning<F>;
