#ifndef REKINDLE_TH_THVECTOR_H
#define REKINDLE_TH_THVECTOR_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * `size` is at least 16.
 */
void THByteVector_normal_fill(uint8_t *data, int64_t size, THGenerator *g, uint8_t mean, uint8_t stdv);
/**
 * `size` is at least 16.
 */
void THCharVector_normal_fill(int8_t *data, int64_t size, THGenerator *g, int8_t mean, int8_t stdv);
/**
 * `size` is at least 16.
 */
void THShortVector_normal_fill(int16_t *data, int64_t size, THGenerator *g, int16_t mean, int16_t stdv);
/**
 * `size` is at least 16.
 */
void THIntVector_normal_fill(int32_t *data, int64_t size, THGenerator *g, int32_t mean, int32_t stdv);
/**
 * `size` is at least 16.
 */
void THLongVector_normal_fill(int64_t *data, int64_t size, THGenerator *g, int64_t mean, int64_t stdv);
/**
 * `size` is at least 16.
 */
void THFloatVector_normal_fill(float *data, int64_t size, THGenerator *g, float mean, float stdv);
/**
 * `size` is at least 16.
 */
void THDoubleVector_normal_fill(double *data, int64_t size, THGenerator *g, double mean, double stdv);
void THByteVector_fill(uint8_t *x, uint8_t c, ptrdiff_t n);
void THCharVector_fill(int8_t *x, int8_t c, ptrdiff_t n);
void THShortVector_fill(int16_t *x, int16_t c, ptrdiff_t n);
void THIntVector_fill(int32_t *x, int32_t c, ptrdiff_t n);
void THLongVector_fill(int64_t *x, int64_t c, ptrdiff_t n);
void THFloatVector_fill(float *x, float c, ptrdiff_t n);
void THDoubleVector_fill(double *x, double c, ptrdiff_t n);
void THByteVector_copy(uint8_t *y, const uint8_t *x, ptrdiff_t n);
void THCharVector_copy(int8_t *y, const int8_t *x, ptrdiff_t n);
void THShortVector_copy(int16_t *y, const int16_t *x, ptrdiff_t n);
void THIntVector_copy(int32_t *y, const int32_t *x, ptrdiff_t n);
void THLongVector_copy(int64_t *y, const int64_t *x, ptrdiff_t n);
void THFloatVector_copy(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_copy(double *y, const double *x, ptrdiff_t n);
void THByteVector_neg(uint8_t *y, const uint8_t *x, ptrdiff_t n);
void THCharVector_neg(int8_t *y, const int8_t *x, ptrdiff_t n);
void THShortVector_neg(int16_t *y, const int16_t *x, ptrdiff_t n);
void THIntVector_neg(int32_t *y, const int32_t *x, ptrdiff_t n);
void THLongVector_neg(int64_t *y, const int64_t *x, ptrdiff_t n);
void THFloatVector_neg(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_neg(double *y, const double *x, ptrdiff_t n);
void THByteVector_adds(uint8_t *y, const uint8_t *x, uint8_t c, ptrdiff_t n);
void THCharVector_adds(int8_t *y, const int8_t *x, int8_t c, ptrdiff_t n);
void THShortVector_adds(int16_t *y, const int16_t *x, int16_t c, ptrdiff_t n);
void THIntVector_adds(int32_t *y, const int32_t *x, int32_t c, ptrdiff_t n);
void THLongVector_adds(int64_t *y, const int64_t *x, int64_t c, ptrdiff_t n);
void THFloatVector_adds(float *y, const float *x, float c, ptrdiff_t n);
void THDoubleVector_adds(double *y, const double *x, double c, ptrdiff_t n);
void THByteVector_muls(uint8_t *y, const uint8_t *x, uint8_t c, ptrdiff_t n);
void THCharVector_muls(int8_t *y, const int8_t *x, int8_t c, ptrdiff_t n);
void THShortVector_muls(int16_t *y, const int16_t *x, int16_t c, ptrdiff_t n);
void THIntVector_muls(int32_t *y, const int32_t *x, int32_t c, ptrdiff_t n);
void THLongVector_muls(int64_t *y, const int64_t *x, int64_t c, ptrdiff_t n);
void THFloatVector_muls(float *y, const float *x, float c, ptrdiff_t n);
void THDoubleVector_muls(double *y, const double *x, double c, ptrdiff_t n);
void THByteVector_divs(uint8_t *y, const uint8_t *x, uint8_t c, ptrdiff_t n);
void THCharVector_divs(int8_t *y, const int8_t *x, int8_t c, ptrdiff_t n);
void THShortVector_divs(int16_t *y, const int16_t *x, int16_t c, ptrdiff_t n);
void THIntVector_divs(int32_t *y, const int32_t *x, int32_t c, ptrdiff_t n);
void THLongVector_divs(int64_t *y, const int64_t *x, int64_t c, ptrdiff_t n);
void THFloatVector_divs(float *y, const float *x, float c, ptrdiff_t n);
void THDoubleVector_divs(double *y, const double *x, double c, ptrdiff_t n);
void THByteVector_cadd(uint8_t *z, const uint8_t *x, const uint8_t *y, uint8_t c, ptrdiff_t n);
void THCharVector_cadd(int8_t *z, const int8_t *x, const int8_t *y, int8_t c, ptrdiff_t n);
void THShortVector_cadd(int16_t *z, const int16_t *x, const int16_t *y, int16_t c, ptrdiff_t n);
void THIntVector_cadd(int32_t *z, const int32_t *x, const int32_t *y, int32_t c, ptrdiff_t n);
void THLongVector_cadd(int64_t *z, const int64_t *x, const int64_t *y, int64_t c, ptrdiff_t n);
void THFloatVector_cadd(float *z, const float *x, const float *y, float c, ptrdiff_t n);
void THDoubleVector_cadd(double *z, const double *x, const double *y, double c, ptrdiff_t n);
void THByteVector_cmul(uint8_t *z, const uint8_t *x, const uint8_t *y, ptrdiff_t n);
void THCharVector_cmul(int8_t *z, const int8_t *x, const int8_t *y, ptrdiff_t n);
void THShortVector_cmul(int16_t *z, const int16_t *x, const int16_t *y, ptrdiff_t n);
void THIntVector_cmul(int32_t *z, const int32_t *x, const int32_t *y, ptrdiff_t n);
void THLongVector_cmul(int64_t *z, const int64_t *x, const int64_t *y, ptrdiff_t n);
void THFloatVector_cmul(float *z, const float *x, const float *y, ptrdiff_t n);
void THDoubleVector_cmul(double *z, const double *x, const double *y, ptrdiff_t n);
void THByteVector_cdiv(uint8_t *z, const uint8_t *x, const uint8_t *y, ptrdiff_t n);
void THCharVector_cdiv(int8_t *z, const int8_t *x, const int8_t *y, ptrdiff_t n);
void THShortVector_cdiv(int16_t *z, const int16_t *x, const int16_t *y, ptrdiff_t n);
void THIntVector_cdiv(int32_t *z, const int32_t *x, const int32_t *y, ptrdiff_t n);
void THLongVector_cdiv(int64_t *z, const int64_t *x, const int64_t *y, ptrdiff_t n);
void THFloatVector_cdiv(float *z, const float *x, const float *y, ptrdiff_t n);
void THDoubleVector_cdiv(double *z, const double *x, const double *y, ptrdiff_t n);
void THShortVector_abs(int16_t *y, const int16_t *x, ptrdiff_t n);
void THIntVector_abs(int32_t *y, const int32_t *x, ptrdiff_t n);
void THLongVector_abs(int64_t *y, const int64_t *x, ptrdiff_t n);
void THFloatVector_abs(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_abs(double *y, const double *x, ptrdiff_t n);
void THFloatVector_pow(float *y, const float *x, float c, ptrdiff_t n);
void THDoubleVector_pow(double *y, const double *x, double c, ptrdiff_t n);
void THFloatVector_log(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_log(double *y, const double *x, ptrdiff_t n);
void THFloatVector_lgamma(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_lgamma(double *y, const double *x, ptrdiff_t n);
void THFloatVector_digamma(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_digamma(double *y, const double *x, ptrdiff_t n);
void THFloatVector_trigamma(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_trigamma(double *y, const double *x, ptrdiff_t n);
void THFloatVector_log1p(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_log1p(double *y, const double *x, ptrdiff_t n);
void THFloatVector_sigmoid(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_sigmoid(double *y, const double *x, ptrdiff_t n);
void THFloatVector_exp(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_exp(double *y, const double *x, ptrdiff_t n);
void THFloatVector_expm1(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_expm1(double *y, const double *x, ptrdiff_t n);
void THFloatVector_erf(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_erf(double *y, const double *x, ptrdiff_t n);
void THFloatVector_erfinv(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_erfinv(double *y, const double *x, ptrdiff_t n);
void THFloatVector_cos(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_cos(double *y, const double *x, ptrdiff_t n);
void THFloatVector_acos(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_acos(double *y, const double *x, ptrdiff_t n);
void THFloatVector_cosh(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_cosh(double *y, const double *x, ptrdiff_t n);
void THFloatVector_sin(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_sin(double *y, const double *x, ptrdiff_t n);
void THFloatVector_asin(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_asin(double *y, const double *x, ptrdiff_t n);
void THFloatVector_sinh(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_sinh(double *y, const double *x, ptrdiff_t n);
void THFloatVector_tan(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_tan(double *y, const double *x, ptrdiff_t n);
void THFloatVector_atan(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_atan(double *y, const double *x, ptrdiff_t n);
void THFloatVector_tanh(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_tanh(double *y, const double *x, ptrdiff_t n);
void THFloatVector_sqrt(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_sqrt(double *y, const double *x, ptrdiff_t n);
void THFloatVector_rsqrt(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_rsqrt(double *y, const double *x, ptrdiff_t n);
void THFloatVector_ceil(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_ceil(double *y, const double *x, ptrdiff_t n);
void THFloatVector_floor(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_floor(double *y, const double *x, ptrdiff_t n);
void THFloatVector_round(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_round(double *y, const double *x, ptrdiff_t n);
void THFloatVector_trunc(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_trunc(double *y, const double *x, ptrdiff_t n);
void THFloatVector_frac(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_frac(double *y, const double *x, ptrdiff_t n);
void THFloatVector_cinv(float *y, const float *x, ptrdiff_t n);
void THDoubleVector_cinv(double *y, const double *x, ptrdiff_t n);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THVECTOR_H */
