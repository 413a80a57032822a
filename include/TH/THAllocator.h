#ifndef REKINDLE_TH_THALLOCATOR_H
#define REKINDLE_TH_THALLOCATOR_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A context serves one mapping, and is freed with it.
 */
THMapAllocatorContext *THMapAllocatorContext_new(const char *filename, int32_t flags);
/**
 * With TH_ALLOCATOR_MAPPED_FROMFD, the mapping takes over the descriptor.
 */
THMapAllocatorContext *THMapAllocatorContext_newWithFd(const char *filename, int32_t fd, int32_t flags);
char *THMapAllocatorContext_filename(THMapAllocatorContext *context);
/**
 * Once mapped, this is -1 without TH_ALLOCATOR_MAPPED_KEEPFD.
 */
int32_t THMapAllocatorContext_fd(THMapAllocatorContext *context);
/**
 * The bytes that are mapped.
 */
ptrdiff_t THMapAllocatorContext_size(THMapAllocatorContext *context);
/**
 * Only for a context that has mapped nothing.
 */
void THMapAllocatorContext_free(THMapAllocatorContext *context);
void THRefcountedMapAllocator_incref(THMapAllocatorContext *context, void *data);
/**
 * Returns whether no user is left. It unmaps and removes nothing.
 */
int32_t THRefcountedMapAllocator_decref(THMapAllocatorContext *context, void *data);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THALLOCATOR_H */
