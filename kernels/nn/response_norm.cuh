// Local response normalisation: y = x scale^-beta, where scale = k + alpha * (the mean of x^2 over
// nearby channels). Each window is summed afresh, since a running sum keeps the rounding error of a
// large value that has left it.
#pragma once
#include "core/long_sum.cuh"
#include "drivers/items.cuh"

// A thread takes this many consecutive channels at one position, so that their overlapping windows
// hit the cache.
RK_CONSTANT(RESPONSE_CHANNELS, 8);

RK_SHARED(ChannelWindows) {
  Divider plane, groups;
  i64 channels, before, after;

  // Calls `visit(offset, sum)` for each of an item's elements, with the sum of `term(offset)` over
  // its window.
  template <class Term, class Visit> RK_FN void for_each(i64 item, Term term, Visit visit) const {
    i64 position = plane.peel(item), first = groups.peel(item) * RESPONSE_CHANNELS,
        stride = plane.divisor;
    i64 origin = item * channels * stride + position;
    using A = decltype(term(first));
    with_sum_of<A>(before + 1 + after, [&](auto zero) {
      for (i64 c = first; c < lesser(first + RESPONSE_CHANNELS, channels); c++) {
        auto sum = zero;
        i64 low = greater(c - before, 0ll), at = origin + low * stride;
        for (int left = lesser(c + after, channels - 1) - low; left >= 0; left--, at += stride)
          sum += term(at);
        visit(origin + c * stride, A(sum));
      }
    });
  }
};

// In both passes, `mean_alpha` is alpha divided by the window's size.
RK_KERNEL(each, ResponseNorm, floats) {
  ChannelWindows windows;
  Value<A> mean_alpha, beta, k;
  const T *x;
  T *y, *scales;
  RK_FN void operator()(i64 item) const {
    windows.for_each(
        item, [&](i64 at) { return A(x[at]) * x[at]; },
        [&](i64 at, A squares) {
          A scale = k() + mean_alpha() * squares;
          y[at] = T(x[at] * ::pow(scale, -beta()));
          scales[at] = T(scale);
        });
  }
};

RK_KERNEL(each, ResponseNormBackward, floats) {
  ChannelWindows windows;
  Value<A> mean_alpha, beta;
  const T *x, *y, *scales, *g;
  T *dx;
  RK_FN void operator()(i64 item) const {
    windows.for_each(
        item, [&](i64 at) { return A(g[at]) * y[at] / scales[at]; },
        [&](i64 at, A ratios) {
          dx[at] =
              T(g[at] * ::pow(A(scales[at]), -beta()) - 2 * mean_alpha() * beta() * x[at] * ratios);
        });
  }
};
