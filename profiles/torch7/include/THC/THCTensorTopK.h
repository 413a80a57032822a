#ifndef REKINDLE_THC_THCTENSORTOPK_H
#define REKINDLE_THC_THCTENSORTOPK_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_topk(THCState *state, THCudaByteTensor *values, THCudaLongTensor *indices, THCudaByteTensor *x, int64_t k, int32_t dim, int32_t largest, int32_t sorted);
void THCudaCharTensor_topk(THCState *state, THCudaCharTensor *values, THCudaLongTensor *indices, THCudaCharTensor *x, int64_t k, int32_t dim, int32_t largest, int32_t sorted);
void THCudaShortTensor_topk(THCState *state, THCudaShortTensor *values, THCudaLongTensor *indices, THCudaShortTensor *x, int64_t k, int32_t dim, int32_t largest, int32_t sorted);
void THCudaIntTensor_topk(THCState *state, THCudaIntTensor *values, THCudaLongTensor *indices, THCudaIntTensor *x, int64_t k, int32_t dim, int32_t largest, int32_t sorted);
void THCudaLongTensor_topk(THCState *state, THCudaLongTensor *values, THCudaLongTensor *indices, THCudaLongTensor *x, int64_t k, int32_t dim, int32_t largest, int32_t sorted);
void THCudaHalfTensor_topk(THCState *state, THCudaHalfTensor *values, THCudaLongTensor *indices, THCudaHalfTensor *x, int64_t k, int32_t dim, int32_t largest, int32_t sorted);
void THCudaTensor_topk(THCState *state, THCudaTensor *values, THCudaLongTensor *indices, THCudaTensor *x, int64_t k, int32_t dim, int32_t largest, int32_t sorted);
void THCudaDoubleTensor_topk(THCState *state, THCudaDoubleTensor *values, THCudaLongTensor *indices, THCudaDoubleTensor *x, int64_t k, int32_t dim, int32_t largest, int32_t sorted);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORTOPK_H */
