// Histograms, which only the host has.
#pragma once
#include "drivers/items.cuh"

// Counts one row's elements into its own bins. The last bin includes its upper edge.
RK_KERNEL(host, CountIntoBins, reals) {
  i64 *counts;
  const T *values;
  i64 length, bins;
  Value<A> low, high;

  RK_FN void operator()(i64 row) const {
    const A from = low(), to = high(), scale = bins;
    for (i64 i = 0; i < length; i++) {
      A x = values[row * length + i];
      if (!(x >= from && x <= to)) continue;
      A place = (x - from) / (to - from) * scale;
      counts[row * bins + (place < scale ? lesser(i64(place), bins - 1) : bins - 1)]++;
    }
  }
};
