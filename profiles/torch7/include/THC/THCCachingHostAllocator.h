#ifndef REKINDLE_THC_THCCACHINGHOSTALLOCATOR_H
#define REKINDLE_THC_THCCACHINGHOSTALLOCATOR_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The memory is not reused before the work now on this stream has run.
 */
cudaError_t THCCachingHostAllocator_recordEvent(void *ptr, THCStream *stream);
void THCCachingHostAllocator_emptyCache(void);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCCACHINGHOSTALLOCATOR_H */
