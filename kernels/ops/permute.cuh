// Packing and unpacking a view that has more dimensions than the map driver takes in one launch.
#pragma once
#include "drivers/items.cuh"

RK_CONSTANT(PERMUTED_AXES, 32);

RK_KERNEL(each, CopyPermuted, Byte | Short | Int | Long) {
  T *packed, *strided;
  Divider size[PERMUTED_AXES]; // Innermost first.
  i64 stride[PERMUTED_AXES];
  i32 axes;
  bool packs;

  RK_FN void operator()(i64 item) const {
    i64 rest = item, offset = 0;
    for (int d = 0; d < axes; d++) offset += size[d].peel(rest) * stride[d];
    if (packs) packed[item] = strided[offset];
    else strided[offset] = packed[item];
  }
};
