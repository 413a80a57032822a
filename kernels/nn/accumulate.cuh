// Accumulating the gradients of parameters.
#pragma once
#include "drivers/map.cuh"

// total += scale * sum, where the sum is in the arithmetic type (float for Half).
RK_KERNEL(map, Accumulate, floats) {
  Value<A> scale;
  RK_FN void operator()(A &total, Raw<A> sum) const { total += scale() * sum.value; }
};
