/* The functions of one number that C's library lacks. Those that end in `f` take floats. */
#ifndef REKINDLE_TH_MATH_H
#define REKINDLE_TH_MATH_H

#include <math.h>

#ifndef M_PI
#define M_PI 3.14159265358979323846
#endif
#ifndef M_PIf
#define M_PIf 3.14159265358979323846f
#endif

static inline double TH_sigmoid(double x) { return 1 / (1 + exp(-x)); }
static inline double TH_frac(double x) { return x - trunc(x); }
static inline double TH_rsqrt(double x) { return 1 / sqrt(x); }
static inline double TH_lerp(double from, double to, double weight) { return from + weight * (to - from); }

static inline float TH_sigmoidf(float x) { return 1 / (1 + expf(-x)); }
static inline float TH_fracf(float x) { return x - truncf(x); }
static inline float TH_rsqrtf(float x) { return 1 / sqrtf(x); }
static inline float TH_lerpf(float from, float to, float weight) { return from + weight * (to - from); }

/* Winitzki's approximation, refined by Halley's method. */
static inline double TH_erfinv(double y) {
  const double a = 0.147, size = fabs(y);
  if (!(size < 1)) return size == 1 ? y * INFINITY : NAN;
  const double logarithm = log1p(-size) + log1p(size), middle = 2 / (M_PI * a) + logarithm / 2;
  double x = size < 0.01 ? size * sqrt(M_PI) / 2 : sqrt(sqrt(middle * middle - logarithm / a) - middle);
  for (int i = 0; i < 4; i++) {
    /* Near 1, the complement keeps the digits. */
    const double excess = size < 0.5 ? erf(x) - size : (1 - size) - erfc(x);
    const double newton = excess * exp(x * x) * sqrt(M_PI) / 2;
    x -= newton / (1 + x * newton);
  }
  return copysign(x, y);
}

/* This and the next reflect a negative argument, and then step up to where their asymptotic series are accurate. */
static inline double TH_digamma(double x) {
  double sum = 0;
  if (x < 0) {
    if (x == floor(x)) return NAN;
    sum = -M_PI / tan(M_PI * (x - round(x)));
    x = 1 - x;
  }
  for (; x < 16; x++) sum -= 1 / x;
  const double z = 1 / (x * x);
  return sum + log(x) - 0.5 / x - z * (1. / 12 - z * (1. / 120 - z * (1. / 252 - z * (1. / 240 - z / 132))));
}

static inline double TH_trigamma(double x) {
  double reflection = 0, sign = 1, sum = 0;
  if (x < 0) {
    reflection = pow(M_PI / sin(M_PI * (x - round(x))), 2);
    sign = -1;
    x = 1 - x;
  }
  for (; x < 16; x++) sum += 1 / (x * x);
  const double z = 1 / (x * x);
  sum += (1 + 0.5 / x + z * (1. / 6 - z * (1. / 30 - z * (1. / 42 - z * (1. / 30 - z * 5 / 66))))) / x;
  return reflection + sign * sum;
}

static inline float TH_digammaf(float x) { return (float)TH_digamma(x); }
static inline float TH_trigammaf(float x) { return (float)TH_trigamma(x); }

#endif
