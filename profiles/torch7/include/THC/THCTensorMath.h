#ifndef REKINDLE_THC_THCTENSORMATH_H
#define REKINDLE_THC_THCTENSORMATH_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_fill(THCState *state, THCudaByteTensor *t, uint8_t value);
void THCudaCharTensor_fill(THCState *state, THCudaCharTensor *t, char value);
void THCudaShortTensor_fill(THCState *state, THCudaShortTensor *t, int16_t value);
void THCudaIntTensor_fill(THCState *state, THCudaIntTensor *t, int32_t value);
void THCudaLongTensor_fill(THCState *state, THCudaLongTensor *t, int64_t value);
void THCudaHalfTensor_fill(THCState *state, THCudaHalfTensor *t, half value);
void THCudaTensor_fill(THCState *state, THCudaTensor *t, float value);
void THCudaDoubleTensor_fill(THCState *state, THCudaDoubleTensor *t, double value);
void THCudaByteTensor_zero(THCState *state, THCudaByteTensor *t);
void THCudaCharTensor_zero(THCState *state, THCudaCharTensor *t);
void THCudaShortTensor_zero(THCState *state, THCudaShortTensor *t);
void THCudaIntTensor_zero(THCState *state, THCudaIntTensor *t);
void THCudaLongTensor_zero(THCState *state, THCudaLongTensor *t);
void THCudaHalfTensor_zero(THCState *state, THCudaHalfTensor *t);
void THCudaTensor_zero(THCState *state, THCudaTensor *t);
void THCudaDoubleTensor_zero(THCState *state, THCudaDoubleTensor *t);
int32_t THCudaByteTensor_logicalall(THCState *state, THCudaByteTensor *x);
int32_t THCudaByteTensor_logicalany(THCState *state, THCudaByteTensor *x);
void THCudaByteTensor_zeros(THCState *state, THCudaByteTensor *r, THLongStorage *size);
void THCudaCharTensor_zeros(THCState *state, THCudaCharTensor *r, THLongStorage *size);
void THCudaShortTensor_zeros(THCState *state, THCudaShortTensor *r, THLongStorage *size);
void THCudaIntTensor_zeros(THCState *state, THCudaIntTensor *r, THLongStorage *size);
void THCudaLongTensor_zeros(THCState *state, THCudaLongTensor *r, THLongStorage *size);
void THCudaHalfTensor_zeros(THCState *state, THCudaHalfTensor *r, THLongStorage *size);
void THCudaTensor_zeros(THCState *state, THCudaTensor *r, THLongStorage *size);
void THCudaDoubleTensor_zeros(THCState *state, THCudaDoubleTensor *r, THLongStorage *size);
void THCudaByteTensor_ones(THCState *state, THCudaByteTensor *r, THLongStorage *size);
void THCudaCharTensor_ones(THCState *state, THCudaCharTensor *r, THLongStorage *size);
void THCudaShortTensor_ones(THCState *state, THCudaShortTensor *r, THLongStorage *size);
void THCudaIntTensor_ones(THCState *state, THCudaIntTensor *r, THLongStorage *size);
void THCudaLongTensor_ones(THCState *state, THCudaLongTensor *r, THLongStorage *size);
void THCudaHalfTensor_ones(THCState *state, THCudaHalfTensor *r, THLongStorage *size);
void THCudaTensor_ones(THCState *state, THCudaTensor *r, THLongStorage *size);
void THCudaDoubleTensor_ones(THCState *state, THCudaDoubleTensor *r, THLongStorage *size);
void THCudaByteTensor_zerosLike(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x);
void THCudaCharTensor_zerosLike(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x);
void THCudaShortTensor_zerosLike(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x);
void THCudaIntTensor_zerosLike(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x);
void THCudaLongTensor_zerosLike(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x);
void THCudaHalfTensor_zerosLike(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x);
void THCudaTensor_zerosLike(THCState *state, THCudaTensor *r, THCudaTensor *x);
void THCudaDoubleTensor_zerosLike(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x);
void THCudaByteTensor_onesLike(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x);
void THCudaCharTensor_onesLike(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x);
void THCudaShortTensor_onesLike(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x);
void THCudaIntTensor_onesLike(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x);
void THCudaLongTensor_onesLike(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x);
void THCudaHalfTensor_onesLike(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x);
void THCudaTensor_onesLike(THCState *state, THCudaTensor *r, THCudaTensor *x);
void THCudaDoubleTensor_onesLike(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x);
void THCudaByteTensor_reshape(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, THLongStorage *size);
void THCudaCharTensor_reshape(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, THLongStorage *size);
void THCudaShortTensor_reshape(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, THLongStorage *size);
void THCudaIntTensor_reshape(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, THLongStorage *size);
void THCudaLongTensor_reshape(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, THLongStorage *size);
void THCudaHalfTensor_reshape(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, THLongStorage *size);
void THCudaTensor_reshape(THCState *state, THCudaTensor *r, THCudaTensor *x, THLongStorage *size);
void THCudaDoubleTensor_reshape(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, THLongStorage *size);
ptrdiff_t THCudaByteTensor_numel(THCState *state, THCudaByteTensor *t);
ptrdiff_t THCudaCharTensor_numel(THCState *state, THCudaCharTensor *t);
ptrdiff_t THCudaShortTensor_numel(THCState *state, THCudaShortTensor *t);
ptrdiff_t THCudaIntTensor_numel(THCState *state, THCudaIntTensor *t);
ptrdiff_t THCudaLongTensor_numel(THCState *state, THCudaLongTensor *t);
ptrdiff_t THCudaHalfTensor_numel(THCState *state, THCudaHalfTensor *t);
ptrdiff_t THCudaTensor_numel(THCState *state, THCudaTensor *t);
ptrdiff_t THCudaDoubleTensor_numel(THCState *state, THCudaDoubleTensor *t);
void THCudaByteTensor_nonzero(THCState *state, THCudaLongTensor *r, THCudaByteTensor *x);
void THCudaCharTensor_nonzero(THCState *state, THCudaLongTensor *r, THCudaCharTensor *x);
void THCudaShortTensor_nonzero(THCState *state, THCudaLongTensor *r, THCudaShortTensor *x);
void THCudaIntTensor_nonzero(THCState *state, THCudaLongTensor *r, THCudaIntTensor *x);
void THCudaLongTensor_nonzero(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x);
void THCudaHalfTensor_nonzero(THCState *state, THCudaLongTensor *r, THCudaHalfTensor *x);
void THCudaTensor_nonzero(THCState *state, THCudaLongTensor *r, THCudaTensor *x);
void THCudaDoubleTensor_nonzero(THCState *state, THCudaLongTensor *r, THCudaDoubleTensor *x);
void THCudaByteTensor_tril(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, int64_t diagonal);
void THCudaCharTensor_tril(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int64_t diagonal);
void THCudaShortTensor_tril(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int64_t diagonal);
void THCudaIntTensor_tril(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int64_t diagonal);
void THCudaLongTensor_tril(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t diagonal);
void THCudaHalfTensor_tril(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t diagonal);
void THCudaTensor_tril(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t diagonal);
void THCudaDoubleTensor_tril(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t diagonal);
void THCudaByteTensor_triu(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, int64_t diagonal);
void THCudaCharTensor_triu(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int64_t diagonal);
void THCudaShortTensor_triu(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int64_t diagonal);
void THCudaIntTensor_triu(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int64_t diagonal);
void THCudaLongTensor_triu(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t diagonal);
void THCudaHalfTensor_triu(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t diagonal);
void THCudaTensor_triu(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t diagonal);
void THCudaDoubleTensor_triu(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t diagonal);
void THCudaByteTensor_eye(THCState *state, THCudaByteTensor *r, int64_t rows, int64_t columns);
void THCudaCharTensor_eye(THCState *state, THCudaCharTensor *r, int64_t rows, int64_t columns);
void THCudaShortTensor_eye(THCState *state, THCudaShortTensor *r, int64_t rows, int64_t columns);
void THCudaIntTensor_eye(THCState *state, THCudaIntTensor *r, int64_t rows, int64_t columns);
void THCudaLongTensor_eye(THCState *state, THCudaLongTensor *r, int64_t rows, int64_t columns);
void THCudaHalfTensor_eye(THCState *state, THCudaHalfTensor *r, int64_t rows, int64_t columns);
void THCudaTensor_eye(THCState *state, THCudaTensor *r, int64_t rows, int64_t columns);
void THCudaDoubleTensor_eye(THCState *state, THCudaDoubleTensor *r, int64_t rows, int64_t columns);
void THCudaByteTensor_range(THCState *state, THCudaByteTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaCharTensor_range(THCState *state, THCudaCharTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaShortTensor_range(THCState *state, THCudaShortTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaIntTensor_range(THCState *state, THCudaIntTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaLongTensor_range(THCState *state, THCudaLongTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaHalfTensor_range(THCState *state, THCudaHalfTensor *r, float start, float stop, float step);
void THCudaTensor_range(THCState *state, THCudaTensor *r, float start, float stop, float step);
void THCudaDoubleTensor_range(THCState *state, THCudaDoubleTensor *r, double start, double stop, double step);
void THCudaByteTensor_arange(THCState *state, THCudaByteTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaCharTensor_arange(THCState *state, THCudaCharTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaShortTensor_arange(THCState *state, THCudaShortTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaIntTensor_arange(THCState *state, THCudaIntTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaLongTensor_arange(THCState *state, THCudaLongTensor *r, int64_t start, int64_t stop, int64_t step);
void THCudaHalfTensor_arange(THCState *state, THCudaHalfTensor *r, float start, float stop, float step);
void THCudaTensor_arange(THCState *state, THCudaTensor *r, float start, float stop, float step);
void THCudaDoubleTensor_arange(THCState *state, THCudaDoubleTensor *r, double start, double stop, double step);
void THCudaHalfTensor_linspace(THCState *state, THCudaHalfTensor *r, half first, half last, int64_t count);
void THCudaTensor_linspace(THCState *state, THCudaTensor *r, float first, float last, int64_t count);
void THCudaDoubleTensor_linspace(THCState *state, THCudaDoubleTensor *r, double first, double last, int64_t count);
void THCudaHalfTensor_logspace(THCState *state, THCudaHalfTensor *r, half first, half last, int64_t count);
void THCudaTensor_logspace(THCState *state, THCudaTensor *r, float first, float last, int64_t count);
void THCudaDoubleTensor_logspace(THCState *state, THCudaDoubleTensor *r, double first, double last, int64_t count);
void THCudaByteTensor_diag(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, int64_t diagonal);
void THCudaCharTensor_diag(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int64_t diagonal);
void THCudaShortTensor_diag(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int64_t diagonal);
void THCudaIntTensor_diag(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int64_t diagonal);
void THCudaLongTensor_diag(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t diagonal);
void THCudaHalfTensor_diag(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t diagonal);
void THCudaTensor_diag(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t diagonal);
void THCudaDoubleTensor_diag(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t diagonal);
int64_t THCudaByteTensor_trace(THCState *state, THCudaByteTensor *x);
int64_t THCudaCharTensor_trace(THCState *state, THCudaCharTensor *x);
int64_t THCudaShortTensor_trace(THCState *state, THCudaShortTensor *x);
int64_t THCudaIntTensor_trace(THCState *state, THCudaIntTensor *x);
int64_t THCudaLongTensor_trace(THCState *state, THCudaLongTensor *x);
float THCudaHalfTensor_trace(THCState *state, THCudaHalfTensor *x);
float THCudaTensor_trace(THCState *state, THCudaTensor *x);
double THCudaDoubleTensor_trace(THCState *state, THCudaDoubleTensor *x);
/**
 * Empty inputs are skipped, missing trailing dimensions count as 1, and dimension -2 is the last.
 */
void THCudaByteTensor_cat(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b, int32_t dim);
/**
 * Empty inputs are skipped, missing trailing dimensions count as 1, and dimension -2 is the last.
 */
void THCudaCharTensor_cat(THCState *state, THCudaCharTensor *r, THCudaCharTensor *a, THCudaCharTensor *b, int32_t dim);
/**
 * Empty inputs are skipped, missing trailing dimensions count as 1, and dimension -2 is the last.
 */
void THCudaShortTensor_cat(THCState *state, THCudaShortTensor *r, THCudaShortTensor *a, THCudaShortTensor *b, int32_t dim);
/**
 * Empty inputs are skipped, missing trailing dimensions count as 1, and dimension -2 is the last.
 */
void THCudaIntTensor_cat(THCState *state, THCudaIntTensor *r, THCudaIntTensor *a, THCudaIntTensor *b, int32_t dim);
/**
 * Empty inputs are skipped, missing trailing dimensions count as 1, and dimension -2 is the last.
 */
void THCudaLongTensor_cat(THCState *state, THCudaLongTensor *r, THCudaLongTensor *a, THCudaLongTensor *b, int32_t dim);
/**
 * Empty inputs are skipped, missing trailing dimensions count as 1, and dimension -2 is the last.
 */
void THCudaHalfTensor_cat(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b, int32_t dim);
/**
 * Empty inputs are skipped, missing trailing dimensions count as 1, and dimension -2 is the last.
 */
void THCudaTensor_cat(THCState *state, THCudaTensor *r, THCudaTensor *a, THCudaTensor *b, int32_t dim);
/**
 * Empty inputs are skipped, missing trailing dimensions count as 1, and dimension -2 is the last.
 */
void THCudaDoubleTensor_cat(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b, int32_t dim);
void THCudaByteTensor_catArray(THCState *state, THCudaByteTensor *r, THCudaByteTensor **inputs, int32_t count, int32_t dim);
void THCudaCharTensor_catArray(THCState *state, THCudaCharTensor *r, THCudaCharTensor **inputs, int32_t count, int32_t dim);
void THCudaShortTensor_catArray(THCState *state, THCudaShortTensor *r, THCudaShortTensor **inputs, int32_t count, int32_t dim);
void THCudaIntTensor_catArray(THCState *state, THCudaIntTensor *r, THCudaIntTensor **inputs, int32_t count, int32_t dim);
void THCudaLongTensor_catArray(THCState *state, THCudaLongTensor *r, THCudaLongTensor **inputs, int32_t count, int32_t dim);
void THCudaHalfTensor_catArray(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor **inputs, int32_t count, int32_t dim);
void THCudaTensor_catArray(THCState *state, THCudaTensor *r, THCudaTensor **inputs, int32_t count, int32_t dim);
void THCudaDoubleTensor_catArray(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor **inputs, int32_t count, int32_t dim);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMATH_H */
