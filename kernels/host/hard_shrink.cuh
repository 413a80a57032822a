// The activation that THCUNN lacks.
#pragma once
#include "drivers/map.cuh"

// Passes on its second operand where the first is beyond lambda. That serves both passes.
RK_KERNEL(map, HardShrink, reals) {
  Value<A> lambda;
  RK_FN A operator()(A x, A passed) const { return fabs(x) > lambda() ? passed : 0; }
};
