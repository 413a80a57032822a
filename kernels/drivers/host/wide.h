// Floating arithmetic is worth a second copy of a loop, for processors with AVX2. It gives the same
// bits, since nothing is contracted or reordered.
#pragma once
#include "drivers/operands.cuh"

template <class F>
constexpr bool has_wide_loop = is_same<element_t<F>, float> || is_same<element_t<F>, double>;
