// Elementary functions without branches, calls or tables, so that loops over them vectorise. Each
// file of host functors starts with these, which hide the C library's; `::exp` is still that one.
// Random draws use it, so that a seed keeps its values, and `::pow` is faster outside a vector
// loop.
//
// They are within 4 units in the last place, and give the same bits on every processor, in a vector
// or alone. The polynomials are Taylor's, with enough terms for the type.
#pragma once
#include "drivers/host/elementary/circular.h"
#include "drivers/host/elementary/exponential.h"

#define RK_ELEMENTARY(name)                                                                        \
  RK_FN float name(float x) { return elementary::name(x); }                                        \
  RK_FN double name(double x) { return elementary::name(x); }
RK_ELEMENTARY(exp)
RK_ELEMENTARY(expm1)
RK_ELEMENTARY(log)
RK_ELEMENTARY(log1p)
RK_ELEMENTARY(sinh)
RK_ELEMENTARY(cosh)
RK_ELEMENTARY(tanh)
RK_ELEMENTARY(tan)
RK_ELEMENTARY(asin)
RK_ELEMENTARY(acos)
RK_ELEMENTARY(atan)

RK_FN float atan2(float y, float x) { return elementary::atan2(y, x); }
RK_FN double atan2(double y, double x) { return elementary::atan2(y, x); }
RK_FN float sin(float x) { return elementary::sin(x); }
RK_FN float cos(float x) { return elementary::cos(x); }
RK_FN float pow(float base, float exponent) { return elementary::pow(base, exponent); }

// These would need tables.
RK_FN double pow(double base, double exponent) {
  return ::pow(base, exponent);
}
RK_FN double sin(double x) { return ::sin(x); }
RK_FN double cos(double x) { return ::cos(x); }
