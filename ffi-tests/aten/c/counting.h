/* A caller's own device allocator, which counts, draws on the caching one, and runs a hook that may refuse. */
#ifndef COUNTING_H
#define COUNTING_H

#include "check.h"

typedef struct Counting {
  THCDeviceAllocator allocator;
  int requests, live, emptied;
  int (*refuses)(struct Counting *);
} Counting;

static cudaError_t counting_malloc(void *context, void **data, size_t bytes, cudaStream_t stream) {
  Counting *self = (Counting *)context;
  self->requests++;
  if (self->refuses && self->refuses(self)) return cudaErrorMemoryAllocation;
  cudaError_t error = THCCachingAllocator_get()->malloc(NULL, data, bytes, stream);
  self->live += error == cudaSuccess;
  return error;
}

static cudaError_t counting_free(void *context, void *data) {
  ((Counting *)context)->live -= data != NULL;
  return THCCachingAllocator_get()->free(NULL, data);
}

static cudaError_t counting_empty(void *context) {
  ((Counting *)context)->emptied++;
  return cudaSuccess;
}

static inline THCDeviceAllocator *start_counting(Counting *self) {
  Counting fresh = {{counting_malloc, NULL, counting_free, counting_empty, NULL, self}, 0, 0, 0, NULL};
  *self = fresh;
  return &self->allocator;
}

#endif
