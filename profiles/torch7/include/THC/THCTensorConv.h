#ifndef REKINDLE_THC_THCTENSORCONV_H
#define REKINDLE_THC_THCTENSORCONV_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaTensor_conv2Dmv(THCState *state, THCudaTensor *output, float beta, THCudaTensor *input, THCudaTensor *kernel, int64_t srow, int64_t scol, const char *kind);
void THCudaTensor_conv2Dmm(THCState *state, THCudaTensor *output, float beta, THCudaTensor *input, THCudaTensor *kernel, int64_t srow, int64_t scol, const char *kind);
void THCudaTensor_conv2DRevger(THCState *state, THCudaTensor *output, float beta, float alpha, THCudaTensor *input, THCudaTensor *kernel, int64_t srow, int64_t scol);
void THCudaTensor_conv2DRevgerm(THCState *state, THCudaTensor *output, float beta, float alpha, THCudaTensor *input, THCudaTensor *kernel, int64_t srow, int64_t scol);
void THCudaTensor_conv2Dmap(THCState *state, THCudaTensor *output, THCudaTensor *input, THCudaTensor *kernel, int64_t stride_x, int64_t stride_y, THCudaTensor *table, int64_t fanin);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORCONV_H */
