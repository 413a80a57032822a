// Index arithmetic for kernels whose counts fit in 32 bits.
#pragma once
#include "core/geometry.cuh"

// As `Divider::peel`, for numbers that are known to be below 2^31.
RK_FN i32 peel32(const Divider &by, i32 &n) {
  i32 whole = n;
  n = (u32(u64(u32(n)) * by.magic >> 32) + u32(n)) >> by.shift;
  return whole - n * i32(by.divisor);
}
