#ifndef REKINDLE_THC_THCTENSORMASKED_H
#define REKINDLE_THC_THCTENSORMASKED_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_maskedFill(THCState *state, THCudaByteTensor *t, THCudaByteTensor *mask, uint8_t value);
void THCudaCharTensor_maskedFill(THCState *state, THCudaCharTensor *t, THCudaByteTensor *mask, char value);
void THCudaShortTensor_maskedFill(THCState *state, THCudaShortTensor *t, THCudaByteTensor *mask, int16_t value);
void THCudaIntTensor_maskedFill(THCState *state, THCudaIntTensor *t, THCudaByteTensor *mask, int32_t value);
void THCudaLongTensor_maskedFill(THCState *state, THCudaLongTensor *t, THCudaByteTensor *mask, int64_t value);
void THCudaHalfTensor_maskedFill(THCState *state, THCudaHalfTensor *t, THCudaByteTensor *mask, half value);
void THCudaTensor_maskedFill(THCState *state, THCudaTensor *t, THCudaByteTensor *mask, float value);
void THCudaDoubleTensor_maskedFill(THCState *state, THCudaDoubleTensor *t, THCudaByteTensor *mask, double value);
void THCudaByteTensor_maskedCopy(THCState *state, THCudaByteTensor *t, THCudaByteTensor *mask, THCudaByteTensor *source);
void THCudaCharTensor_maskedCopy(THCState *state, THCudaCharTensor *t, THCudaByteTensor *mask, THCudaCharTensor *source);
void THCudaShortTensor_maskedCopy(THCState *state, THCudaShortTensor *t, THCudaByteTensor *mask, THCudaShortTensor *source);
void THCudaIntTensor_maskedCopy(THCState *state, THCudaIntTensor *t, THCudaByteTensor *mask, THCudaIntTensor *source);
void THCudaLongTensor_maskedCopy(THCState *state, THCudaLongTensor *t, THCudaByteTensor *mask, THCudaLongTensor *source);
void THCudaHalfTensor_maskedCopy(THCState *state, THCudaHalfTensor *t, THCudaByteTensor *mask, THCudaHalfTensor *source);
void THCudaTensor_maskedCopy(THCState *state, THCudaTensor *t, THCudaByteTensor *mask, THCudaTensor *source);
void THCudaDoubleTensor_maskedCopy(THCState *state, THCudaDoubleTensor *t, THCudaByteTensor *mask, THCudaDoubleTensor *source);
void THCudaByteTensor_maskedSelect(THCState *state, THCudaByteTensor *r, THCudaByteTensor *source, THCudaByteTensor *mask);
void THCudaCharTensor_maskedSelect(THCState *state, THCudaCharTensor *r, THCudaCharTensor *source, THCudaByteTensor *mask);
void THCudaShortTensor_maskedSelect(THCState *state, THCudaShortTensor *r, THCudaShortTensor *source, THCudaByteTensor *mask);
void THCudaIntTensor_maskedSelect(THCState *state, THCudaIntTensor *r, THCudaIntTensor *source, THCudaByteTensor *mask);
void THCudaLongTensor_maskedSelect(THCState *state, THCudaLongTensor *r, THCudaLongTensor *source, THCudaByteTensor *mask);
void THCudaHalfTensor_maskedSelect(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *source, THCudaByteTensor *mask);
void THCudaTensor_maskedSelect(THCState *state, THCudaTensor *r, THCudaTensor *source, THCudaByteTensor *mask);
void THCudaDoubleTensor_maskedSelect(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *source, THCudaByteTensor *mask);
void THCudaByteTensor_maskedFillByte(THCState *state, THCudaByteTensor *t, THByteTensor *mask, uint8_t value);
void THCudaCharTensor_maskedFillByte(THCState *state, THCudaCharTensor *t, THByteTensor *mask, char value);
void THCudaShortTensor_maskedFillByte(THCState *state, THCudaShortTensor *t, THByteTensor *mask, int16_t value);
void THCudaIntTensor_maskedFillByte(THCState *state, THCudaIntTensor *t, THByteTensor *mask, int32_t value);
void THCudaLongTensor_maskedFillByte(THCState *state, THCudaLongTensor *t, THByteTensor *mask, int64_t value);
void THCudaHalfTensor_maskedFillByte(THCState *state, THCudaHalfTensor *t, THByteTensor *mask, half value);
void THCudaTensor_maskedFillByte(THCState *state, THCudaTensor *t, THByteTensor *mask, float value);
void THCudaDoubleTensor_maskedFillByte(THCState *state, THCudaDoubleTensor *t, THByteTensor *mask, double value);
void THCudaByteTensor_maskedCopyByte(THCState *state, THCudaByteTensor *t, THByteTensor *mask, THCudaByteTensor *source);
void THCudaCharTensor_maskedCopyByte(THCState *state, THCudaCharTensor *t, THByteTensor *mask, THCudaCharTensor *source);
void THCudaShortTensor_maskedCopyByte(THCState *state, THCudaShortTensor *t, THByteTensor *mask, THCudaShortTensor *source);
void THCudaIntTensor_maskedCopyByte(THCState *state, THCudaIntTensor *t, THByteTensor *mask, THCudaIntTensor *source);
void THCudaLongTensor_maskedCopyByte(THCState *state, THCudaLongTensor *t, THByteTensor *mask, THCudaLongTensor *source);
void THCudaHalfTensor_maskedCopyByte(THCState *state, THCudaHalfTensor *t, THByteTensor *mask, THCudaHalfTensor *source);
void THCudaTensor_maskedCopyByte(THCState *state, THCudaTensor *t, THByteTensor *mask, THCudaTensor *source);
void THCudaDoubleTensor_maskedCopyByte(THCState *state, THCudaDoubleTensor *t, THByteTensor *mask, THCudaDoubleTensor *source);
void THCudaByteTensor_maskedSelectByte(THCState *state, THCudaByteTensor *r, THCudaByteTensor *source, THByteTensor *mask);
void THCudaCharTensor_maskedSelectByte(THCState *state, THCudaCharTensor *r, THCudaCharTensor *source, THByteTensor *mask);
void THCudaShortTensor_maskedSelectByte(THCState *state, THCudaShortTensor *r, THCudaShortTensor *source, THByteTensor *mask);
void THCudaIntTensor_maskedSelectByte(THCState *state, THCudaIntTensor *r, THCudaIntTensor *source, THByteTensor *mask);
void THCudaLongTensor_maskedSelectByte(THCState *state, THCudaLongTensor *r, THCudaLongTensor *source, THByteTensor *mask);
void THCudaHalfTensor_maskedSelectByte(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *source, THByteTensor *mask);
void THCudaTensor_maskedSelectByte(THCState *state, THCudaTensor *r, THCudaTensor *source, THByteTensor *mask);
void THCudaDoubleTensor_maskedSelectByte(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *source, THByteTensor *mask);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMASKED_H */
