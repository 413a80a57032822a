// Many small matrices copied in one launch.
#pragma once
#include "drivers/items.cuh"

// The copies travel in the kernel's parameters, which are limited to 4 KiB.
RK_CONSTANT(COPIES_PER_LAUNCH, 64);

RK_SHARED(KaldiCopy) {
  char *to;
  const char *from;
  i32 rows, columns, to_stride, from_stride;
};

// `height` by `width` items share each copy.
RK_KERNEL(each, KaldiBatchedCopy, reals) {
  KaldiCopy copies[COPIES_PER_LAUNCH];
  Divider height, width;

  RK_FN void operator()(i64 item) const {
    i64 x = width.peel(item), y = height.peel(item);
    const KaldiCopy copy = copies[item];
    for (i64 i = y; i < copy.rows; i += height.divisor)
      for (i64 j = x; j < copy.columns; j += width.divisor)
        ((T *)copy.to)[i * copy.to_stride + j] = ((const T *)copy.from)[i * copy.from_stride + j];
  }
};
