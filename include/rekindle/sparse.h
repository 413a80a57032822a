#ifndef REKINDLE_REKINDLE_SPARSE_H
#define REKINDLE_REKINDLE_SPARSE_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "../THC/THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The sum of x[k] * y[indx[k]]. Here and below, a negative `y_length` means that it is not known.
 */
double rekindle_hdoti(THCState *state, int64_t n, const half *x, const int32_t *indx, const half *y, int64_t y_length);
/**
 * The sum of x[k] * y[indx[k]]. Here and below, a negative `y_length` means that it is not known.
 */
double rekindle_sdoti(THCState *state, int64_t n, const float *x, const int32_t *indx, const float *y, int64_t y_length);
/**
 * The sum of x[k] * y[indx[k]]. Here and below, a negative `y_length` means that it is not known.
 */
double rekindle_ddoti(THCState *state, int64_t n, const double *x, const int32_t *indx, const double *y, int64_t y_length);
/**
 * y[indx[k]] += alpha * x[k]. Repeated indices add up.
 */
void rekindle_haxpyi(THCState *state, int64_t n, double alpha, const half *x, const int32_t *indx, half *y, int64_t y_length);
/**
 * y[indx[k]] += alpha * x[k]. Repeated indices add up.
 */
void rekindle_saxpyi(THCState *state, int64_t n, double alpha, const float *x, const int32_t *indx, float *y, int64_t y_length);
/**
 * y[indx[k]] += alpha * x[k]. Repeated indices add up.
 */
void rekindle_daxpyi(THCState *state, int64_t n, double alpha, const double *x, const int32_t *indx, double *y, int64_t y_length);
/**
 * With a = x[k] and b = y[indx[k]], x[k] = c * a + s * b and y[indx[k]] = c * b - s * a. No index
 * may repeat.
 */
void rekindle_hroti(THCState *state, int64_t n, half *x, const int32_t *indx, half *y, int64_t y_length, double c, double s);
/**
 * With a = x[k] and b = y[indx[k]], x[k] = c * a + s * b and y[indx[k]] = c * b - s * a. No index
 * may repeat.
 */
void rekindle_sroti(THCState *state, int64_t n, float *x, const int32_t *indx, float *y, int64_t y_length, double c, double s);
/**
 * With a = x[k] and b = y[indx[k]], x[k] = c * a + s * b and y[indx[k]] = c * b - s * a. No index
 * may repeat.
 */
void rekindle_droti(THCState *state, int64_t n, double *x, const int32_t *indx, double *y, int64_t y_length, double c, double s);
double rekindle_hnrm2(THCState *state, int64_t n, const half *x, int64_t incx);
double rekindle_snrm2(THCState *state, int64_t n, const float *x, int64_t incx);
double rekindle_dnrm2(THCState *state, int64_t n, const double *x, int64_t incx);
double rekindle_hasum(THCState *state, int64_t n, const half *x, int64_t incx);
double rekindle_sasum(THCState *state, int64_t n, const float *x, int64_t incx);
double rekindle_dasum(THCState *state, int64_t n, const double *x, int64_t incx);
/**
 * The first k, from 0, with the greatest |x[k * incx]|, or the first NaN.
 */
int64_t rekindle_ihamax(THCState *state, int64_t n, const half *x, int64_t incx);
/**
 * The first k, from 0, with the greatest |x[k * incx]|, or the first NaN.
 */
int64_t rekindle_isamax(THCState *state, int64_t n, const float *x, int64_t incx);
/**
 * The first k, from 0, with the greatest |x[k * incx]|, or the first NaN.
 */
int64_t rekindle_idamax(THCState *state, int64_t n, const double *x, int64_t incx);
/**
 * The first k, from 0, with the least |x[k * incx]|, or the first NaN.
 */
int64_t rekindle_ihamin(THCState *state, int64_t n, const half *x, int64_t incx);
/**
 * The first k, from 0, with the least |x[k * incx]|, or the first NaN.
 */
int64_t rekindle_isamin(THCState *state, int64_t n, const float *x, int64_t incx);
/**
 * The first k, from 0, with the least |x[k * incx]|, or the first NaN.
 */
int64_t rekindle_idamin(THCState *state, int64_t n, const double *x, int64_t incx);
void rekindle_hscal(THCState *state, int64_t n, double a, half *x, int64_t incx);
void rekindle_sscal(THCState *state, int64_t n, double a, float *x, int64_t incx);
void rekindle_dscal(THCState *state, int64_t n, double a, double *x, int64_t incx);
/**
 * Waits for the current stream, and reports an index that was out of range.
 */
void rekindle_sparse_synchronize(THCState *state);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_REKINDLE_SPARSE_H */
