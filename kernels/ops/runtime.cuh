// Kernels that touch no tensor.
#pragma once
#include "drivers/items.cuh"

// Busy-waits for a number of clock cycles.
RK_KERNEL(each, Spin, Int) {
  i64 cycles;
  static RK_FN i64 now() {
#if RK_GPU
    return clock64();
#else
    return __builtin_ia32_rdtsc();
#endif
  }
  RK_FN void operator()(i64) const {
    for (i64 began = now(); now() - began < cycles;) {
    }
  }
};

// Runs once in each replay of a graph that draws random numbers.
RK_KERNEL(each, CountReplay, Int) {
  u32 *count, *number;
  RK_FN void operator()(i64) const { *number = ++*count; }
};
