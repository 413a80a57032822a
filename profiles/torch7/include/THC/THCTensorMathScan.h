#ifndef REKINDLE_THC_THCTENSORMATHSCAN_H
#define REKINDLE_THC_THCTENSORMATHSCAN_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_cumsum(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, int64_t dim);
void THCudaCharTensor_cumsum(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int64_t dim);
void THCudaShortTensor_cumsum(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int64_t dim);
void THCudaIntTensor_cumsum(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int64_t dim);
void THCudaLongTensor_cumsum(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t dim);
void THCudaHalfTensor_cumsum(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t dim);
void THCudaTensor_cumsum(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t dim);
void THCudaDoubleTensor_cumsum(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t dim);
void THCudaByteTensor_cumprod(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, int64_t dim);
void THCudaCharTensor_cumprod(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int64_t dim);
void THCudaShortTensor_cumprod(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int64_t dim);
void THCudaIntTensor_cumprod(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int64_t dim);
void THCudaLongTensor_cumprod(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t dim);
void THCudaHalfTensor_cumprod(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t dim);
void THCudaTensor_cumprod(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t dim);
void THCudaDoubleTensor_cumprod(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t dim);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMATHSCAN_H */
