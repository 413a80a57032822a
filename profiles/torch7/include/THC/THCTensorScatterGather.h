#ifndef REKINDLE_THC_THCTENSORSCATTERGATHER_H
#define REKINDLE_THC_THCTENSORSCATTERGATHER_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The result must have the size of the indices already.
 */
void THCudaByteTensor_gather(THCState *state, THCudaByteTensor *r, THCudaByteTensor *source, int32_t dim, THCudaLongTensor *index);
/**
 * The result must have the size of the indices already.
 */
void THCudaCharTensor_gather(THCState *state, THCudaCharTensor *r, THCudaCharTensor *source, int32_t dim, THCudaLongTensor *index);
/**
 * The result must have the size of the indices already.
 */
void THCudaShortTensor_gather(THCState *state, THCudaShortTensor *r, THCudaShortTensor *source, int32_t dim, THCudaLongTensor *index);
/**
 * The result must have the size of the indices already.
 */
void THCudaIntTensor_gather(THCState *state, THCudaIntTensor *r, THCudaIntTensor *source, int32_t dim, THCudaLongTensor *index);
/**
 * The result must have the size of the indices already.
 */
void THCudaLongTensor_gather(THCState *state, THCudaLongTensor *r, THCudaLongTensor *source, int32_t dim, THCudaLongTensor *index);
/**
 * The result must have the size of the indices already.
 */
void THCudaHalfTensor_gather(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *source, int32_t dim, THCudaLongTensor *index);
/**
 * The result must have the size of the indices already.
 */
void THCudaTensor_gather(THCState *state, THCudaTensor *r, THCudaTensor *source, int32_t dim, THCudaLongTensor *index);
/**
 * The result must have the size of the indices already.
 */
void THCudaDoubleTensor_gather(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaByteTensor_scatter(THCState *state, THCudaByteTensor *t, int32_t dim, THCudaLongTensor *index, THCudaByteTensor *source);
void THCudaCharTensor_scatter(THCState *state, THCudaCharTensor *t, int32_t dim, THCudaLongTensor *index, THCudaCharTensor *source);
void THCudaShortTensor_scatter(THCState *state, THCudaShortTensor *t, int32_t dim, THCudaLongTensor *index, THCudaShortTensor *source);
void THCudaIntTensor_scatter(THCState *state, THCudaIntTensor *t, int32_t dim, THCudaLongTensor *index, THCudaIntTensor *source);
void THCudaLongTensor_scatter(THCState *state, THCudaLongTensor *t, int32_t dim, THCudaLongTensor *index, THCudaLongTensor *source);
void THCudaHalfTensor_scatter(THCState *state, THCudaHalfTensor *t, int32_t dim, THCudaLongTensor *index, THCudaHalfTensor *source);
void THCudaTensor_scatter(THCState *state, THCudaTensor *t, int32_t dim, THCudaLongTensor *index, THCudaTensor *source);
void THCudaDoubleTensor_scatter(THCState *state, THCudaDoubleTensor *t, int32_t dim, THCudaLongTensor *index, THCudaDoubleTensor *source);
void THCudaByteTensor_scatterAdd(THCState *state, THCudaByteTensor *t, int32_t dim, THCudaLongTensor *index, THCudaByteTensor *source);
void THCudaCharTensor_scatterAdd(THCState *state, THCudaCharTensor *t, int32_t dim, THCudaLongTensor *index, THCudaCharTensor *source);
void THCudaShortTensor_scatterAdd(THCState *state, THCudaShortTensor *t, int32_t dim, THCudaLongTensor *index, THCudaShortTensor *source);
void THCudaIntTensor_scatterAdd(THCState *state, THCudaIntTensor *t, int32_t dim, THCudaLongTensor *index, THCudaIntTensor *source);
void THCudaLongTensor_scatterAdd(THCState *state, THCudaLongTensor *t, int32_t dim, THCudaLongTensor *index, THCudaLongTensor *source);
void THCudaHalfTensor_scatterAdd(THCState *state, THCudaHalfTensor *t, int32_t dim, THCudaLongTensor *index, THCudaHalfTensor *source);
void THCudaTensor_scatterAdd(THCState *state, THCudaTensor *t, int32_t dim, THCudaLongTensor *index, THCudaTensor *source);
void THCudaDoubleTensor_scatterAdd(THCState *state, THCudaDoubleTensor *t, int32_t dim, THCudaLongTensor *index, THCudaDoubleTensor *source);
void THCudaByteTensor_scatterFill(THCState *state, THCudaByteTensor *t, int32_t dim, THCudaLongTensor *index, uint8_t value);
void THCudaCharTensor_scatterFill(THCState *state, THCudaCharTensor *t, int32_t dim, THCudaLongTensor *index, char value);
void THCudaShortTensor_scatterFill(THCState *state, THCudaShortTensor *t, int32_t dim, THCudaLongTensor *index, int16_t value);
void THCudaIntTensor_scatterFill(THCState *state, THCudaIntTensor *t, int32_t dim, THCudaLongTensor *index, int32_t value);
void THCudaLongTensor_scatterFill(THCState *state, THCudaLongTensor *t, int32_t dim, THCudaLongTensor *index, int64_t value);
void THCudaHalfTensor_scatterFill(THCState *state, THCudaHalfTensor *t, int32_t dim, THCudaLongTensor *index, half value);
void THCudaTensor_scatterFill(THCState *state, THCudaTensor *t, int32_t dim, THCudaLongTensor *index, float value);
void THCudaDoubleTensor_scatterFill(THCState *state, THCudaDoubleTensor *t, int32_t dim, THCudaLongTensor *index, double value);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORSCATTERGATHER_H */
