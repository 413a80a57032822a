/* Makes a state's device hold only a few allocations, so that a test can fill it. */
#include <THC/THC.h>

enum { CAPACITY = 8 };

static _Atomic int live;

static cudaError_t take(void *context, void **data, size_t bytes, cudaStream_t stream) {
  if (live >= CAPACITY) return cudaErrorMemoryAllocation;
  cudaError_t error = THCCachingAllocator_get()->malloc(context, data, bytes, stream);
  live += error == cudaSuccess;
  return error;
}

static cudaError_t give_back(void *context, void *data) {
  live -= data != NULL;
  return THCCachingAllocator_get()->free(context, data);
}

void use_small_gpu(THCState *state) {
  static THCDeviceAllocator allocator = {.malloc = take, .free = give_back};
  THCState_setDeviceAllocator(state, &allocator);
}
