#ifndef REKINDLE_THC_THCHALF_H
#define REKINDLE_THC_THCHALF_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCFloat2Half(THCState *state, half *out, float *values, ptrdiff_t count);
void THCHalf2Float(THCState *state, float *out, half *values, ptrdiff_t count);
int32_t THC_nativeHalfInstructions(THCState *state);
int32_t THC_fastHalfInstructions(THCState *state);
half THC_float2half(float value);
float THC_half2float(half value);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCHALF_H */
