#ifndef REKINDLE_TH_THHALF_H
#define REKINDLE_TH_THHALF_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

THHalf TH_float2half(float value);
float TH_half2float(THHalf value);
void TH_float2halfbits(float *src, uint16_t *dst);
void TH_halfbits2float(uint16_t *src, float *dst);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THHALF_H */
