#ifndef REKINDLE_TH_THATOMIC_H
#define REKINDLE_TH_THATOMIC_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THAtomicSet(int32_t *a, int32_t value);
int32_t THAtomicGet(int32_t *a);
int32_t THAtomicAdd(int32_t *a, int32_t value);
int32_t THAtomicCompareAndSwap(int32_t *a, int32_t old, int32_t value);
void THAtomicIncrementRef(int32_t *a);
int32_t THAtomicDecrementRef(int32_t *a);
void THAtomicSetLong(int64_t *a, int64_t value);
int64_t THAtomicGetLong(int64_t *a);
int64_t THAtomicAddLong(int64_t *a, int64_t value);
int64_t THAtomicCompareAndSwapLong(int64_t *a, int64_t old, int64_t value);
void THAtomicSetPtrdiff(ptrdiff_t *a, ptrdiff_t value);
ptrdiff_t THAtomicGetPtrdiff(ptrdiff_t *a);
ptrdiff_t THAtomicAddPtrdiff(ptrdiff_t *a, ptrdiff_t value);
ptrdiff_t THAtomicCompareAndSwapPtrdiff(ptrdiff_t *a, ptrdiff_t old, ptrdiff_t value);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THATOMIC_H */
