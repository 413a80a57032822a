#ifndef REKINDLE_THC_THCTENSORMATHCOMPARET_H
#define REKINDLE_THC_THCTENSORMATHCOMPARET_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_ltTensor(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_ltTensor(THCState *state, THCudaByteTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_ltTensor(THCState *state, THCudaByteTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_ltTensor(THCState *state, THCudaByteTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_ltTensor(THCState *state, THCudaByteTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_ltTensor(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_ltTensor(THCState *state, THCudaByteTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_ltTensor(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_gtTensor(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_gtTensor(THCState *state, THCudaByteTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_gtTensor(THCState *state, THCudaByteTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_gtTensor(THCState *state, THCudaByteTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_gtTensor(THCState *state, THCudaByteTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_gtTensor(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_gtTensor(THCState *state, THCudaByteTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_gtTensor(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_leTensor(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_leTensor(THCState *state, THCudaByteTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_leTensor(THCState *state, THCudaByteTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_leTensor(THCState *state, THCudaByteTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_leTensor(THCState *state, THCudaByteTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_leTensor(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_leTensor(THCState *state, THCudaByteTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_leTensor(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_geTensor(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_geTensor(THCState *state, THCudaByteTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_geTensor(THCState *state, THCudaByteTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_geTensor(THCState *state, THCudaByteTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_geTensor(THCState *state, THCudaByteTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_geTensor(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_geTensor(THCState *state, THCudaByteTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_geTensor(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_eqTensor(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_eqTensor(THCState *state, THCudaByteTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_eqTensor(THCState *state, THCudaByteTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_eqTensor(THCState *state, THCudaByteTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_eqTensor(THCState *state, THCudaByteTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_eqTensor(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_eqTensor(THCState *state, THCudaByteTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_eqTensor(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_neTensor(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_neTensor(THCState *state, THCudaByteTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_neTensor(THCState *state, THCudaByteTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_neTensor(THCState *state, THCudaByteTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_neTensor(THCState *state, THCudaByteTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_neTensor(THCState *state, THCudaByteTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_neTensor(THCState *state, THCudaByteTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_neTensor(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_ltTensorT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_ltTensorT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_ltTensorT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_ltTensorT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_ltTensorT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_ltTensorT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_ltTensorT(THCState *state, THCudaTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_ltTensorT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_gtTensorT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_gtTensorT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_gtTensorT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_gtTensorT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_gtTensorT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_gtTensorT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_gtTensorT(THCState *state, THCudaTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_gtTensorT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_leTensorT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_leTensorT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_leTensorT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_leTensorT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_leTensorT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_leTensorT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_leTensorT(THCState *state, THCudaTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_leTensorT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_geTensorT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_geTensorT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_geTensorT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_geTensorT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_geTensorT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_geTensorT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_geTensorT(THCState *state, THCudaTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_geTensorT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_eqTensorT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_eqTensorT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_eqTensorT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_eqTensorT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_eqTensorT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_eqTensorT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_eqTensorT(THCState *state, THCudaTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_eqTensorT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
void THCudaByteTensor_neTensorT(THCState *state, THCudaByteTensor *r, THCudaByteTensor *a, THCudaByteTensor *b);
void THCudaCharTensor_neTensorT(THCState *state, THCudaCharTensor *r, THCudaCharTensor *a, THCudaCharTensor *b);
void THCudaShortTensor_neTensorT(THCState *state, THCudaShortTensor *r, THCudaShortTensor *a, THCudaShortTensor *b);
void THCudaIntTensor_neTensorT(THCState *state, THCudaIntTensor *r, THCudaIntTensor *a, THCudaIntTensor *b);
void THCudaLongTensor_neTensorT(THCState *state, THCudaLongTensor *r, THCudaLongTensor *a, THCudaLongTensor *b);
void THCudaHalfTensor_neTensorT(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *a, THCudaHalfTensor *b);
void THCudaTensor_neTensorT(THCState *state, THCudaTensor *r, THCudaTensor *a, THCudaTensor *b);
void THCudaDoubleTensor_neTensorT(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *a, THCudaDoubleTensor *b);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMATHCOMPARET_H */
