#ifndef REKINDLE_THC_THCTENSORMODE_H
#define REKINDLE_THC_THCTENSORMODE_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_mode(THCState *state, THCudaByteTensor *values, THCudaLongTensor *indices, THCudaByteTensor *x, int32_t dim, int32_t keepdim);
void THCudaCharTensor_mode(THCState *state, THCudaCharTensor *values, THCudaLongTensor *indices, THCudaCharTensor *x, int32_t dim, int32_t keepdim);
void THCudaShortTensor_mode(THCState *state, THCudaShortTensor *values, THCudaLongTensor *indices, THCudaShortTensor *x, int32_t dim, int32_t keepdim);
void THCudaIntTensor_mode(THCState *state, THCudaIntTensor *values, THCudaLongTensor *indices, THCudaIntTensor *x, int32_t dim, int32_t keepdim);
void THCudaLongTensor_mode(THCState *state, THCudaLongTensor *values, THCudaLongTensor *indices, THCudaLongTensor *x, int32_t dim, int32_t keepdim);
void THCudaHalfTensor_mode(THCState *state, THCudaHalfTensor *values, THCudaLongTensor *indices, THCudaHalfTensor *x, int32_t dim, int32_t keepdim);
void THCudaTensor_mode(THCState *state, THCudaTensor *values, THCudaLongTensor *indices, THCudaTensor *x, int32_t dim, int32_t keepdim);
void THCudaDoubleTensor_mode(THCState *state, THCudaDoubleTensor *values, THCudaLongTensor *indices, THCudaDoubleTensor *x, int32_t dim, int32_t keepdim);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMODE_H */
