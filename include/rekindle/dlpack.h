#ifndef REKINDLE_REKINDLE_DLPACK_H
#define REKINDLE_REKINDLE_DLPACK_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "dlpack_types.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

DLManagedTensor *THCudaByteTensor_toDLPack(THCState *state, THCudaByteTensor *t);
DLManagedTensor *THCudaCharTensor_toDLPack(THCState *state, THCudaCharTensor *t);
DLManagedTensor *THCudaShortTensor_toDLPack(THCState *state, THCudaShortTensor *t);
DLManagedTensor *THCudaIntTensor_toDLPack(THCState *state, THCudaIntTensor *t);
DLManagedTensor *THCudaLongTensor_toDLPack(THCState *state, THCudaLongTensor *t);
DLManagedTensor *THCudaHalfTensor_toDLPack(THCState *state, THCudaHalfTensor *t);
DLManagedTensor *THCudaTensor_toDLPack(THCState *state, THCudaTensor *t);
DLManagedTensor *THCudaFloatTensor_toDLPack(THCState *state, THCudaTensor *t);
DLManagedTensor *THCudaDoubleTensor_toDLPack(THCState *state, THCudaDoubleTensor *t);
DLManagedTensor *THByteTensor_toDLPack(THByteTensor *t);
DLManagedTensor *THCharTensor_toDLPack(THCharTensor *t);
DLManagedTensor *THShortTensor_toDLPack(THShortTensor *t);
DLManagedTensor *THIntTensor_toDLPack(THIntTensor *t);
DLManagedTensor *THLongTensor_toDLPack(THLongTensor *t);
DLManagedTensor *THHalfTensor_toDLPack(THHalfTensor *t);
DLManagedTensor *THFloatTensor_toDLPack(THFloatTensor *t);
DLManagedTensor *THDoubleTensor_toDLPack(THDoubleTensor *t);
DLManagedTensorVersioned *THCudaByteTensor_toDLPackVersioned(THCState *state, THCudaByteTensor *t);
DLManagedTensorVersioned *THCudaCharTensor_toDLPackVersioned(THCState *state, THCudaCharTensor *t);
DLManagedTensorVersioned *THCudaShortTensor_toDLPackVersioned(THCState *state, THCudaShortTensor *t);
DLManagedTensorVersioned *THCudaIntTensor_toDLPackVersioned(THCState *state, THCudaIntTensor *t);
DLManagedTensorVersioned *THCudaLongTensor_toDLPackVersioned(THCState *state, THCudaLongTensor *t);
DLManagedTensorVersioned *THCudaHalfTensor_toDLPackVersioned(THCState *state, THCudaHalfTensor *t);
DLManagedTensorVersioned *THCudaTensor_toDLPackVersioned(THCState *state, THCudaTensor *t);
DLManagedTensorVersioned *THCudaFloatTensor_toDLPackVersioned(THCState *state, THCudaTensor *t);
DLManagedTensorVersioned *THCudaDoubleTensor_toDLPackVersioned(THCState *state, THCudaDoubleTensor *t);
DLManagedTensorVersioned *THByteTensor_toDLPackVersioned(THByteTensor *t);
DLManagedTensorVersioned *THCharTensor_toDLPackVersioned(THCharTensor *t);
DLManagedTensorVersioned *THShortTensor_toDLPackVersioned(THShortTensor *t);
DLManagedTensorVersioned *THIntTensor_toDLPackVersioned(THIntTensor *t);
DLManagedTensorVersioned *THLongTensor_toDLPackVersioned(THLongTensor *t);
DLManagedTensorVersioned *THHalfTensor_toDLPackVersioned(THHalfTensor *t);
DLManagedTensorVersioned *THFloatTensor_toDLPackVersioned(THFloatTensor *t);
DLManagedTensorVersioned *THDoubleTensor_toDLPackVersioned(THDoubleTensor *t);
THCudaByteTensor *THCudaByteTensor_fromDLPack(THCState *state, DLManagedTensor *managed);
THCudaCharTensor *THCudaCharTensor_fromDLPack(THCState *state, DLManagedTensor *managed);
THCudaShortTensor *THCudaShortTensor_fromDLPack(THCState *state, DLManagedTensor *managed);
THCudaIntTensor *THCudaIntTensor_fromDLPack(THCState *state, DLManagedTensor *managed);
THCudaLongTensor *THCudaLongTensor_fromDLPack(THCState *state, DLManagedTensor *managed);
THCudaHalfTensor *THCudaHalfTensor_fromDLPack(THCState *state, DLManagedTensor *managed);
THCudaTensor *THCudaTensor_fromDLPack(THCState *state, DLManagedTensor *managed);
THCudaTensor *THCudaFloatTensor_fromDLPack(THCState *state, DLManagedTensor *managed);
THCudaDoubleTensor *THCudaDoubleTensor_fromDLPack(THCState *state, DLManagedTensor *managed);
THByteTensor *THByteTensor_fromDLPack(DLManagedTensor *managed);
THCharTensor *THCharTensor_fromDLPack(DLManagedTensor *managed);
THShortTensor *THShortTensor_fromDLPack(DLManagedTensor *managed);
THIntTensor *THIntTensor_fromDLPack(DLManagedTensor *managed);
THLongTensor *THLongTensor_fromDLPack(DLManagedTensor *managed);
THHalfTensor *THHalfTensor_fromDLPack(DLManagedTensor *managed);
THFloatTensor *THFloatTensor_fromDLPack(DLManagedTensor *managed);
THDoubleTensor *THDoubleTensor_fromDLPack(DLManagedTensor *managed);
THCudaByteTensor *THCudaByteTensor_fromDLPackVersioned(THCState *state, DLManagedTensorVersioned *managed);
THCudaCharTensor *THCudaCharTensor_fromDLPackVersioned(THCState *state, DLManagedTensorVersioned *managed);
THCudaShortTensor *THCudaShortTensor_fromDLPackVersioned(THCState *state, DLManagedTensorVersioned *managed);
THCudaIntTensor *THCudaIntTensor_fromDLPackVersioned(THCState *state, DLManagedTensorVersioned *managed);
THCudaLongTensor *THCudaLongTensor_fromDLPackVersioned(THCState *state, DLManagedTensorVersioned *managed);
THCudaHalfTensor *THCudaHalfTensor_fromDLPackVersioned(THCState *state, DLManagedTensorVersioned *managed);
THCudaTensor *THCudaTensor_fromDLPackVersioned(THCState *state, DLManagedTensorVersioned *managed);
THCudaTensor *THCudaFloatTensor_fromDLPackVersioned(THCState *state, DLManagedTensorVersioned *managed);
THCudaDoubleTensor *THCudaDoubleTensor_fromDLPackVersioned(THCState *state, DLManagedTensorVersioned *managed);
THByteTensor *THByteTensor_fromDLPackVersioned(DLManagedTensorVersioned *managed);
THCharTensor *THCharTensor_fromDLPackVersioned(DLManagedTensorVersioned *managed);
THShortTensor *THShortTensor_fromDLPackVersioned(DLManagedTensorVersioned *managed);
THIntTensor *THIntTensor_fromDLPackVersioned(DLManagedTensorVersioned *managed);
THLongTensor *THLongTensor_fromDLPackVersioned(DLManagedTensorVersioned *managed);
THHalfTensor *THHalfTensor_fromDLPackVersioned(DLManagedTensorVersioned *managed);
THFloatTensor *THFloatTensor_fromDLPackVersioned(DLManagedTensorVersioned *managed);
THDoubleTensor *THDoubleTensor_fromDLPackVersioned(DLManagedTensorVersioned *managed);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_REKINDLE_DLPACK_H */
