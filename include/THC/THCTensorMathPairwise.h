#ifndef REKINDLE_THC_THCTENSORMATHPAIRWISE_H
#define REKINDLE_THC_THCTENSORMATHPAIRWISE_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_add(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_add(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_add(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_add(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_add(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_add(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_add(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_add(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_add(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_sub(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_sub(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_sub(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_sub(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_sub(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_sub(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_sub(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_sub(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_sub(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_add_scaled(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v, uint8_t alpha);
void THCudaCharTensor_add_scaled(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v, int8_t alpha);
void THCudaShortTensor_add_scaled(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v, int16_t alpha);
void THCudaIntTensor_add_scaled(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v, int32_t alpha);
void THCudaLongTensor_add_scaled(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v, int64_t alpha);
void THCudaHalfTensor_add_scaled(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v, half alpha);
void THCudaTensor_add_scaled(THCState *state, THCudaTensor *r, THCudaTensor *x, float v, float alpha);
void THCudaFloatTensor_add_scaled(THCState *state, THCudaTensor *r, THCudaTensor *x, float v, float alpha);
void THCudaDoubleTensor_add_scaled(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v, double alpha);
void THCudaByteTensor_sub_scaled(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v, uint8_t alpha);
void THCudaCharTensor_sub_scaled(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v, int8_t alpha);
void THCudaShortTensor_sub_scaled(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v, int16_t alpha);
void THCudaIntTensor_sub_scaled(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v, int32_t alpha);
void THCudaLongTensor_sub_scaled(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v, int64_t alpha);
void THCudaHalfTensor_sub_scaled(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v, half alpha);
void THCudaTensor_sub_scaled(THCState *state, THCudaTensor *r, THCudaTensor *x, float v, float alpha);
void THCudaFloatTensor_sub_scaled(THCState *state, THCudaTensor *r, THCudaTensor *x, float v, float alpha);
void THCudaDoubleTensor_sub_scaled(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v, double alpha);
void THCudaByteTensor_mul(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_mul(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_mul(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_mul(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_mul(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_mul(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_mul(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_mul(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_mul(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_fmod(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_fmod(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_fmod(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_fmod(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_fmod(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_fmod(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_fmod(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_fmod(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_fmod(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_remainder(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_remainder(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_remainder(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_remainder(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_remainder(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_remainder(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_remainder(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_remainder(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_remainder(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_lshift(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_lshift(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_lshift(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_lshift(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_lshift(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_lshift(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_lshift(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_lshift(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_lshift(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_bitand(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_bitand(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_bitand(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_bitand(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_bitand(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_bitand(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_bitand(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_bitand(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_bitand(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_bitor(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_bitor(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_bitor(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_bitor(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_bitor(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_bitor(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_bitor(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_bitor(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_bitor(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_bitxor(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_bitxor(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_bitxor(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_bitxor(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_bitxor(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_bitxor(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_bitxor(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_bitxor(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_bitxor(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
int32_t THCudaByteTensor_equal(THCState *state, THCudaByteTensor *a, THCudaByteTensor *b);
int32_t THCudaCharTensor_equal(THCState *state, THCudaCharTensor *a, THCudaCharTensor *b);
int32_t THCudaShortTensor_equal(THCState *state, THCudaShortTensor *a, THCudaShortTensor *b);
int32_t THCudaIntTensor_equal(THCState *state, THCudaIntTensor *a, THCudaIntTensor *b);
int32_t THCudaLongTensor_equal(THCState *state, THCudaLongTensor *a, THCudaLongTensor *b);
int32_t THCudaHalfTensor_equal(THCState *state, THCudaHalfTensor *a, THCudaHalfTensor *b);
int32_t THCudaTensor_equal(THCState *state, THCudaTensor *a, THCudaTensor *b);
int32_t THCudaFloatTensor_equal(THCState *state, THCudaTensor *a, THCudaTensor *b);
int32_t THCudaDoubleTensor_equal(THCState *state, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_div(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_div(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_div(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_div(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_div(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_div(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_div(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_div(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_div(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_rshift(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_rshift(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int8_t v);
void THCudaShortTensor_rshift(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_rshift(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_rshift(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_rshift(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_rshift(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaFloatTensor_rshift(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_rshift(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMATHPAIRWISE_H */
