// RK_ROLLED marks a loop that is too short to gain from the unrolling that the GPU's compiler would
// do.
#pragma once
#include "core/types.cuh"

#if RK_GPU
#define RK_ROLLED _Pragma("unroll 1")
#else
#define RK_ROLLED
#endif
