// Images to columns and back. A sample's columns have a row for each tap of each channel, and a
// column for each window.
#pragma once
#include "nn/convolution/sliding.cuh"

// One window of one channel. There are columns for `width` windows, from `first_window` on.
RK_KERNEL(each, Unfold, floats) {
  T *columns;
  const T *image;
  Sliding sliding;
  Divider width, channels;
  i64 first_window, sample_stride, row_stride;

  RK_FN void operator()(i64 item) const {
    i64 column = width.peel(item);
    const T *plane = image + item * sliding.pixels.divisor;
    i64 first_row = channels.peel(item) * sliding.taps.divisor;
    T *to = columns + item * sample_stride + first_row * row_stride + column;
    sliding.under(first_window + column, [&](i64 tap, i64 pixel) {
      to[tap * row_stride] = pixel < 0 ? T(0) : plane[pixel];
    });
  }
};

// One pixel of one channel: the sum of its copies in the columns, and of its channel's bias if
// there is one.
RK_KERNEL(each, Fold, floats) {
  T *image;
  const T *columns, *bias;
  bool unrounded; // The columns hold A, not T.
  Sliding sliding;
  Divider channels;
  i64 image_stride, sample_stride, row_stride;

  RK_FN void operator()(i64 item) const {
    i64 pixel = sliding.pixels.peel(item), channel = channels.peel(item);
    i64 first = item * sample_stride + channel * sliding.taps.divisor * row_stride;
    A sum = bias ? A(bias[channel]) : 0;
    sliding.over(pixel, [&](i64 tap, i64 window) {
      i64 at = first + tap * row_stride + window;
      sum += unrounded ? ((const A *)columns)[at] : A(columns[at]);
    });
    image[item * image_stride + channel * sliding.pixels.divisor + pixel] = sum;
  }
};
