#ifndef REKINDLE_THC_THCTENSORMATHCOMPARE_H
#define REKINDLE_THC_THCTENSORMATHCOMPARE_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_ltValue(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_ltValue(THCState *state, THCudaByteTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_ltValue(THCState *state, THCudaByteTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_ltValue(THCState *state, THCudaByteTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_ltValue(THCState *state, THCudaByteTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_ltValue(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_ltValue(THCState *state, THCudaByteTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_ltValue(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_gtValue(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_gtValue(THCState *state, THCudaByteTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_gtValue(THCState *state, THCudaByteTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_gtValue(THCState *state, THCudaByteTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_gtValue(THCState *state, THCudaByteTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_gtValue(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_gtValue(THCState *state, THCudaByteTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_gtValue(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_leValue(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_leValue(THCState *state, THCudaByteTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_leValue(THCState *state, THCudaByteTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_leValue(THCState *state, THCudaByteTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_leValue(THCState *state, THCudaByteTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_leValue(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_leValue(THCState *state, THCudaByteTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_leValue(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_geValue(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_geValue(THCState *state, THCudaByteTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_geValue(THCState *state, THCudaByteTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_geValue(THCState *state, THCudaByteTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_geValue(THCState *state, THCudaByteTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_geValue(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_geValue(THCState *state, THCudaByteTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_geValue(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_eqValue(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_eqValue(THCState *state, THCudaByteTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_eqValue(THCState *state, THCudaByteTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_eqValue(THCState *state, THCudaByteTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_eqValue(THCState *state, THCudaByteTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_eqValue(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_eqValue(THCState *state, THCudaByteTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_eqValue(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_neValue(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_neValue(THCState *state, THCudaByteTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_neValue(THCState *state, THCudaByteTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_neValue(THCState *state, THCudaByteTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_neValue(THCState *state, THCudaByteTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_neValue(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_neValue(THCState *state, THCudaByteTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_neValue(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_ltValueT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_ltValueT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_ltValueT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_ltValueT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_ltValueT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_ltValueT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_ltValueT(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_ltValueT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_gtValueT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_gtValueT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_gtValueT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_gtValueT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_gtValueT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_gtValueT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_gtValueT(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_gtValueT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_leValueT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_leValueT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_leValueT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_leValueT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_leValueT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_leValueT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_leValueT(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_leValueT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_geValueT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_geValueT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_geValueT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_geValueT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_geValueT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_geValueT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_geValueT(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_geValueT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_eqValueT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_eqValueT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_eqValueT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_eqValueT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_eqValueT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_eqValueT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_eqValueT(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_eqValueT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
void THCudaByteTensor_neValueT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, uint8_t v);
void THCudaCharTensor_neValueT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, char v);
void THCudaShortTensor_neValueT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int16_t v);
void THCudaIntTensor_neValueT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int32_t v);
void THCudaLongTensor_neValueT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t v);
void THCudaHalfTensor_neValueT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half v);
void THCudaTensor_neValueT(THCState *state, THCudaTensor *r, THCudaTensor *x, float v);
void THCudaDoubleTensor_neValueT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double v);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMATHCOMPARE_H */
