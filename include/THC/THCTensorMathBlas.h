#ifndef REKINDLE_THC_THCTENSORMATHBLAS_H
#define REKINDLE_THC_THCTENSORMATHBLAS_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_addmv(THCState *state, THCudaByteTensor *r, uint8_t beta, THCudaByteTensor *t, uint8_t alpha, THCudaByteTensor *mat, THCudaByteTensor *vec);
void THCudaCharTensor_addmv(THCState *state, THCudaCharTensor *r, int8_t beta, THCudaCharTensor *t, int8_t alpha, THCudaCharTensor *mat, THCudaCharTensor *vec);
void THCudaShortTensor_addmv(THCState *state, THCudaShortTensor *r, int16_t beta, THCudaShortTensor *t, int16_t alpha, THCudaShortTensor *mat, THCudaShortTensor *vec);
void THCudaIntTensor_addmv(THCState *state, THCudaIntTensor *r, int32_t beta, THCudaIntTensor *t, int32_t alpha, THCudaIntTensor *mat, THCudaIntTensor *vec);
void THCudaLongTensor_addmv(THCState *state, THCudaLongTensor *r, int64_t beta, THCudaLongTensor *t, int64_t alpha, THCudaLongTensor *mat, THCudaLongTensor *vec);
void THCudaHalfTensor_addmv(THCState *state, THCudaHalfTensor *r, half beta, THCudaHalfTensor *t, half alpha, THCudaHalfTensor *mat, THCudaHalfTensor *vec);
void THCudaTensor_addmv(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *mat, THCudaTensor *vec);
void THCudaFloatTensor_addmv(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *mat, THCudaTensor *vec);
void THCudaDoubleTensor_addmv(THCState *state, THCudaDoubleTensor *r, double beta, THCudaDoubleTensor *t, double alpha, THCudaDoubleTensor *mat, THCudaDoubleTensor *vec);
void THCudaByteTensor_addr(THCState *state, THCudaByteTensor *r, uint8_t beta, THCudaByteTensor *t, uint8_t alpha, THCudaByteTensor *vec1, THCudaByteTensor *vec2);
void THCudaCharTensor_addr(THCState *state, THCudaCharTensor *r, int8_t beta, THCudaCharTensor *t, int8_t alpha, THCudaCharTensor *vec1, THCudaCharTensor *vec2);
void THCudaShortTensor_addr(THCState *state, THCudaShortTensor *r, int16_t beta, THCudaShortTensor *t, int16_t alpha, THCudaShortTensor *vec1, THCudaShortTensor *vec2);
void THCudaIntTensor_addr(THCState *state, THCudaIntTensor *r, int32_t beta, THCudaIntTensor *t, int32_t alpha, THCudaIntTensor *vec1, THCudaIntTensor *vec2);
void THCudaLongTensor_addr(THCState *state, THCudaLongTensor *r, int64_t beta, THCudaLongTensor *t, int64_t alpha, THCudaLongTensor *vec1, THCudaLongTensor *vec2);
void THCudaHalfTensor_addr(THCState *state, THCudaHalfTensor *r, half beta, THCudaHalfTensor *t, half alpha, THCudaHalfTensor *vec1, THCudaHalfTensor *vec2);
void THCudaTensor_addr(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *vec1, THCudaTensor *vec2);
void THCudaFloatTensor_addr(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *vec1, THCudaTensor *vec2);
void THCudaDoubleTensor_addr(THCState *state, THCudaDoubleTensor *r, double beta, THCudaDoubleTensor *t, double alpha, THCudaDoubleTensor *vec1, THCudaDoubleTensor *vec2);
void THCudaByteTensor_addmm(THCState *state, THCudaByteTensor *r, uint8_t beta, THCudaByteTensor *t, uint8_t alpha, THCudaByteTensor *mat1, THCudaByteTensor *mat2);
void THCudaCharTensor_addmm(THCState *state, THCudaCharTensor *r, int8_t beta, THCudaCharTensor *t, int8_t alpha, THCudaCharTensor *mat1, THCudaCharTensor *mat2);
void THCudaShortTensor_addmm(THCState *state, THCudaShortTensor *r, int16_t beta, THCudaShortTensor *t, int16_t alpha, THCudaShortTensor *mat1, THCudaShortTensor *mat2);
void THCudaIntTensor_addmm(THCState *state, THCudaIntTensor *r, int32_t beta, THCudaIntTensor *t, int32_t alpha, THCudaIntTensor *mat1, THCudaIntTensor *mat2);
void THCudaLongTensor_addmm(THCState *state, THCudaLongTensor *r, int64_t beta, THCudaLongTensor *t, int64_t alpha, THCudaLongTensor *mat1, THCudaLongTensor *mat2);
void THCudaHalfTensor_addmm(THCState *state, THCudaHalfTensor *r, half beta, THCudaHalfTensor *t, half alpha, THCudaHalfTensor *mat1, THCudaHalfTensor *mat2);
void THCudaTensor_addmm(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *mat1, THCudaTensor *mat2);
void THCudaFloatTensor_addmm(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *mat1, THCudaTensor *mat2);
void THCudaDoubleTensor_addmm(THCState *state, THCudaDoubleTensor *r, double beta, THCudaDoubleTensor *t, double alpha, THCudaDoubleTensor *mat1, THCudaDoubleTensor *mat2);
void THCudaByteTensor_addbmm(THCState *state, THCudaByteTensor *r, uint8_t beta, THCudaByteTensor *t, uint8_t alpha, THCudaByteTensor *batch1, THCudaByteTensor *batch2);
void THCudaCharTensor_addbmm(THCState *state, THCudaCharTensor *r, int8_t beta, THCudaCharTensor *t, int8_t alpha, THCudaCharTensor *batch1, THCudaCharTensor *batch2);
void THCudaShortTensor_addbmm(THCState *state, THCudaShortTensor *r, int16_t beta, THCudaShortTensor *t, int16_t alpha, THCudaShortTensor *batch1, THCudaShortTensor *batch2);
void THCudaIntTensor_addbmm(THCState *state, THCudaIntTensor *r, int32_t beta, THCudaIntTensor *t, int32_t alpha, THCudaIntTensor *batch1, THCudaIntTensor *batch2);
void THCudaLongTensor_addbmm(THCState *state, THCudaLongTensor *r, int64_t beta, THCudaLongTensor *t, int64_t alpha, THCudaLongTensor *batch1, THCudaLongTensor *batch2);
void THCudaHalfTensor_addbmm(THCState *state, THCudaHalfTensor *r, half beta, THCudaHalfTensor *t, half alpha, THCudaHalfTensor *batch1, THCudaHalfTensor *batch2);
void THCudaTensor_addbmm(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *batch1, THCudaTensor *batch2);
void THCudaFloatTensor_addbmm(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *batch1, THCudaTensor *batch2);
void THCudaDoubleTensor_addbmm(THCState *state, THCudaDoubleTensor *r, double beta, THCudaDoubleTensor *t, double alpha, THCudaDoubleTensor *batch1, THCudaDoubleTensor *batch2);
void THCudaByteTensor_baddbmm(THCState *state, THCudaByteTensor *r, uint8_t beta, THCudaByteTensor *t, uint8_t alpha, THCudaByteTensor *batch1, THCudaByteTensor *batch2);
void THCudaCharTensor_baddbmm(THCState *state, THCudaCharTensor *r, int8_t beta, THCudaCharTensor *t, int8_t alpha, THCudaCharTensor *batch1, THCudaCharTensor *batch2);
void THCudaShortTensor_baddbmm(THCState *state, THCudaShortTensor *r, int16_t beta, THCudaShortTensor *t, int16_t alpha, THCudaShortTensor *batch1, THCudaShortTensor *batch2);
void THCudaIntTensor_baddbmm(THCState *state, THCudaIntTensor *r, int32_t beta, THCudaIntTensor *t, int32_t alpha, THCudaIntTensor *batch1, THCudaIntTensor *batch2);
void THCudaLongTensor_baddbmm(THCState *state, THCudaLongTensor *r, int64_t beta, THCudaLongTensor *t, int64_t alpha, THCudaLongTensor *batch1, THCudaLongTensor *batch2);
void THCudaHalfTensor_baddbmm(THCState *state, THCudaHalfTensor *r, half beta, THCudaHalfTensor *t, half alpha, THCudaHalfTensor *batch1, THCudaHalfTensor *batch2);
void THCudaTensor_baddbmm(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *batch1, THCudaTensor *batch2);
void THCudaFloatTensor_baddbmm(THCState *state, THCudaTensor *r, float beta, THCudaTensor *t, float alpha, THCudaTensor *batch1, THCudaTensor *batch2);
void THCudaDoubleTensor_baddbmm(THCState *state, THCudaDoubleTensor *r, double beta, THCudaDoubleTensor *t, double alpha, THCudaDoubleTensor *batch1, THCudaDoubleTensor *batch2);
int64_t THCudaByteTensor_dot(THCState *state, THCudaByteTensor *a, THCudaByteTensor *b);
int64_t THCudaCharTensor_dot(THCState *state, THCudaCharTensor *a, THCudaCharTensor *b);
int64_t THCudaShortTensor_dot(THCState *state, THCudaShortTensor *a, THCudaShortTensor *b);
int64_t THCudaIntTensor_dot(THCState *state, THCudaIntTensor *a, THCudaIntTensor *b);
int64_t THCudaLongTensor_dot(THCState *state, THCudaLongTensor *a, THCudaLongTensor *b);
float THCudaHalfTensor_dot(THCState *state, THCudaHalfTensor *a, THCudaHalfTensor *b);
float THCudaTensor_dot(THCState *state, THCudaTensor *a, THCudaTensor *b);
double THCudaFloatTensor_dot(THCState *state, THCudaTensor *a, THCudaTensor *b);
double THCudaDoubleTensor_dot(THCState *state, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_btrifact(THCState *state, THCudaByteTensor *ra, THCudaIntTensor *rpivots, THCudaIntTensor *rinfo, int32_t pivot, THCudaByteTensor *a);
void THCudaCharTensor_btrifact(THCState *state, THCudaCharTensor *ra, THCudaIntTensor *rpivots, THCudaIntTensor *rinfo, int32_t pivot, THCudaCharTensor *a);
void THCudaShortTensor_btrifact(THCState *state, THCudaShortTensor *ra, THCudaIntTensor *rpivots, THCudaIntTensor *rinfo, int32_t pivot, THCudaShortTensor *a);
void THCudaIntTensor_btrifact(THCState *state, THCudaIntTensor *ra, THCudaIntTensor *rpivots, THCudaIntTensor *rinfo, int32_t pivot, THCudaIntTensor *a);
void THCudaLongTensor_btrifact(THCState *state, THCudaLongTensor *ra, THCudaIntTensor *rpivots, THCudaIntTensor *rinfo, int32_t pivot, THCudaLongTensor *a);
void THCudaHalfTensor_btrifact(THCState *state, THCudaHalfTensor *ra, THCudaIntTensor *rpivots, THCudaIntTensor *rinfo, int32_t pivot, THCudaHalfTensor *a);
void THCudaTensor_btrifact(THCState *state, THCudaTensor *ra, THCudaIntTensor *rpivots, THCudaIntTensor *rinfo, int32_t pivot, THCudaTensor *a);
void THCudaFloatTensor_btrifact(THCState *state, THCudaTensor *ra, THCudaIntTensor *rpivots, THCudaIntTensor *rinfo, int32_t pivot, THCudaTensor *a);
void THCudaDoubleTensor_btrifact(THCState *state, THCudaDoubleTensor *ra, THCudaIntTensor *rpivots, THCudaIntTensor *rinfo, int32_t pivot, THCudaDoubleTensor *a);
void THCudaByteTensor_btrisolve(THCState *state, THCudaByteTensor *rb, THCudaByteTensor *b, THCudaByteTensor *factors, THCudaIntTensor *pivots);
void THCudaCharTensor_btrisolve(THCState *state, THCudaCharTensor *rb, THCudaCharTensor *b, THCudaCharTensor *factors, THCudaIntTensor *pivots);
void THCudaShortTensor_btrisolve(THCState *state, THCudaShortTensor *rb, THCudaShortTensor *b, THCudaShortTensor *factors, THCudaIntTensor *pivots);
void THCudaIntTensor_btrisolve(THCState *state, THCudaIntTensor *rb, THCudaIntTensor *b, THCudaIntTensor *factors, THCudaIntTensor *pivots);
void THCudaLongTensor_btrisolve(THCState *state, THCudaLongTensor *rb, THCudaLongTensor *b, THCudaLongTensor *factors, THCudaIntTensor *pivots);
void THCudaHalfTensor_btrisolve(THCState *state, THCudaHalfTensor *rb, THCudaHalfTensor *b, THCudaHalfTensor *factors, THCudaIntTensor *pivots);
void THCudaTensor_btrisolve(THCState *state, THCudaTensor *rb, THCudaTensor *b, THCudaTensor *factors, THCudaIntTensor *pivots);
void THCudaFloatTensor_btrisolve(THCState *state, THCudaTensor *rb, THCudaTensor *b, THCudaTensor *factors, THCudaIntTensor *pivots);
void THCudaDoubleTensor_btrisolve(THCState *state, THCudaDoubleTensor *rb, THCudaDoubleTensor *b, THCudaDoubleTensor *factors, THCudaIntTensor *pivots);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMATHBLAS_H */
