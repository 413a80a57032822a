#ifndef REKINDLE_THC_THCCACHINGALLOCATOR_H
#define REKINDLE_THC_THCCACHINGALLOCATOR_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

THCDeviceAllocator *THCCachingAllocator_get(void);
void *THCCachingAllocator_getBaseAllocation(void *ptr, size_t *size);
/**
 * Once freed, the memory is not reused before the work then on this stream has run.
 */
void THCCachingAllocator_recordStream(void *ptr, THCStream *stream);
uint64_t THCCachingAllocator_currentMemoryAllocated(int32_t device);
uint64_t THCCachingAllocator_maxMemoryAllocated(int32_t device);
uint64_t THCCachingAllocator_currentMemoryCached(int32_t device);
uint64_t THCCachingAllocator_maxMemoryCached(int32_t device);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCCACHINGALLOCATOR_H */
