#ifndef REKINDLE_TH_THSIZE_H
#define REKINDLE_TH_THSIZE_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

int32_t THSize_isSameSizeAs(const int64_t *sizeA, int64_t dimsA, const int64_t *sizeB, int64_t dimsB);
ptrdiff_t THSize_nElement(int64_t dims, int64_t *size);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THSIZE_H */
