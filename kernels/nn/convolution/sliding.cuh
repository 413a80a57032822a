// A window that slides over an image. The image has pixels, the window has taps, and both are
// numbered row by row.
#pragma once
#include "drivers/items.cuh"
#include "core/rolled.cuh"

// Tap t of window w lies on pixel w * stride - pad + t * dilation.
RK_SHARED(TapAxis) {
  Divider pixels, windows, taps, stride;
  i64 pad, dilation;

  RK_FN i64 start(i64 window) const { return window * stride.divisor - pad; }
  RK_FN bool holds(i64 pixel) const { return u64(pixel) < u64(pixels.divisor); }

  // The window whose given tap lies on a pixel, or -1.
  RK_FN i64 window_at(i64 pixel, i64 tap) const {
    i64 window = pixel + pad - tap * dilation;
    if (window < 0 || (stride.divisor > 1 && stride.peel(window) != 0)) return -1;
    return window < windows.divisor ? window : -1;
  }
};

// Images of fewer than three dimensions have leading axes of size 1. The dividers are the axes'
// products.
RK_SHARED(Sliding) {
  TapAxis z, y, x;
  Divider pixels, windows, taps;

  // The pixel under one tap of a window, or -1 in the padding.
  RK_FN i64 pixel_at(i64 window, i64 tap) const {
    i64 k = x.start(x.windows.peel(window)) + x.taps.peel(tap) * x.dilation;
    i64 j = y.start(y.windows.peel(window)) + y.taps.peel(tap) * y.dilation;
    i64 i = z.start(window) + tap * z.dilation;
    return z.holds(i) && y.holds(j) && x.holds(k)
               ? (i * y.pixels.divisor + j) * x.pixels.divisor + k
               : -1;
  }

  // Calls visit(tap, pixel) for every tap of a window. The pixel is -1 in the padding.
  template <class Visit> RK_FN void under(i64 window, Visit visit) const {
    i64 left = x.start(x.windows.peel(window)), top = y.start(y.windows.peel(window)), tap = 0;
    RK_ROLLED for (i64 a = 0, i = z.start(window); a < z.taps.divisor; a++, i += z.dilation)
        RK_ROLLED for (i64 b = 0, j = top; b < y.taps.divisor; b++, j += y.dilation) {
      bool inside = z.holds(i) && y.holds(j);
      i64 row = inside ? (i * y.pixels.divisor + j) * x.pixels.divisor : 0;
      RK_ROLLED for (i64 c = 0, k = left; c < x.taps.divisor; c++, k += x.dilation)
          visit(tap++, inside && x.holds(k) ? row + k : -1);
    }
  }

  // Calls visit(tap, window) for every window that covers a pixel.
  template <class Visit> RK_FN void over(i64 pixel, Visit visit) const {
    i64 column = x.pixels.peel(pixel), row = y.pixels.peel(pixel);
    RK_ROLLED for (i64 a = 0; a < z.taps.divisor; a++) {
      i64 i = z.window_at(pixel, a);
      RK_ROLLED for (i64 b = 0; i >= 0 && b < y.taps.divisor; b++) {
        i64 j = y.window_at(row, b);
        i64 first_tap = (a * y.taps.divisor + b) * x.taps.divisor,
            first = (i * y.windows.divisor + j) * x.windows.divisor;
        RK_ROLLED for (i64 c = 0; j >= 0 && c < x.taps.divisor;
                       c++) if (i64 k = x.window_at(column, c); k >= 0)
            visit(first_tap + c, first + k);
      }
    }
  }
};
