#ifndef REKINDLE_THC_THCTENSORSORT_H
#define REKINDLE_THC_THCTENSORSORT_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_sort(THCState *state, THCudaByteTensor *values, THCudaLongTensor *indices, THCudaByteTensor *x, int32_t dim, int32_t descending);
void THCudaCharTensor_sort(THCState *state, THCudaCharTensor *values, THCudaLongTensor *indices, THCudaCharTensor *x, int32_t dim, int32_t descending);
void THCudaShortTensor_sort(THCState *state, THCudaShortTensor *values, THCudaLongTensor *indices, THCudaShortTensor *x, int32_t dim, int32_t descending);
void THCudaIntTensor_sort(THCState *state, THCudaIntTensor *values, THCudaLongTensor *indices, THCudaIntTensor *x, int32_t dim, int32_t descending);
void THCudaLongTensor_sort(THCState *state, THCudaLongTensor *values, THCudaLongTensor *indices, THCudaLongTensor *x, int32_t dim, int32_t descending);
void THCudaHalfTensor_sort(THCState *state, THCudaHalfTensor *values, THCudaLongTensor *indices, THCudaHalfTensor *x, int32_t dim, int32_t descending);
void THCudaTensor_sort(THCState *state, THCudaTensor *values, THCudaLongTensor *indices, THCudaTensor *x, int32_t dim, int32_t descending);
void THCudaDoubleTensor_sort(THCState *state, THCudaDoubleTensor *values, THCudaLongTensor *indices, THCudaDoubleTensor *x, int32_t dim, int32_t descending);
void THCudaByteTensor_sortKeyValueInplace(THCState *state, THCudaByteTensor *keys, THCudaLongTensor *values, int32_t dim, int32_t descending);
void THCudaCharTensor_sortKeyValueInplace(THCState *state, THCudaCharTensor *keys, THCudaLongTensor *values, int32_t dim, int32_t descending);
void THCudaShortTensor_sortKeyValueInplace(THCState *state, THCudaShortTensor *keys, THCudaLongTensor *values, int32_t dim, int32_t descending);
void THCudaIntTensor_sortKeyValueInplace(THCState *state, THCudaIntTensor *keys, THCudaLongTensor *values, int32_t dim, int32_t descending);
void THCudaLongTensor_sortKeyValueInplace(THCState *state, THCudaLongTensor *keys, THCudaLongTensor *values, int32_t dim, int32_t descending);
void THCudaHalfTensor_sortKeyValueInplace(THCState *state, THCudaHalfTensor *keys, THCudaLongTensor *values, int32_t dim, int32_t descending);
void THCudaTensor_sortKeyValueInplace(THCState *state, THCudaTensor *keys, THCudaLongTensor *values, int32_t dim, int32_t descending);
void THCudaDoubleTensor_sortKeyValueInplace(THCState *state, THCudaDoubleTensor *keys, THCudaLongTensor *values, int32_t dim, int32_t descending);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORSORT_H */
