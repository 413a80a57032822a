/* The caching allocator, a caller's own, and pinned memory. */
#include "counting.h"

enum { MEBI = 1 << 20 };
static THCState *state;

static void *take(size_t bytes) {
  void *data = NULL;
  THCudaCheck(THCudaMalloc(state, &data, bytes));
  return data;
}

static void caching(void) {
  THCDeviceAllocator *cache = THCCachingAllocator_get();
  CHECK(THCState_getDeviceAllocator(state) == cache && THCState_isCachingAllocatorEnabled(state));
  char *small = take(100), *next = take(600), *large = take(5 * MEBI);
  size_t bytes, free_bytes, total, largest, cached_free = 0, cached_largest = 0;
  CHECK(take(0) == NULL && (size_t)small % 512 == 0 && next == small + 512);
  CHECK(THCCachingAllocator_getBaseAllocation(next + 7, &bytes) == small && bytes == 2 * MEBI);
  CHECK(THCCachingAllocator_getBaseAllocation(large, NULL) == large);
  uint64_t allocated = device_bytes(), cached = THCCachingAllocator_currentMemoryCached(0);
  CHECK(allocated >= 5 * MEBI + 1536 && allocated <= cached && cached == 8 * MEBI);

  THCudaCheck(THCudaFree(state, large));
  CHECK(device_bytes() == 1536 && THCCachingAllocator_maxMemoryAllocated(0) == allocated);
  THCudaCheck(cache->cacheInfo(cache->state, 0, &cached_free, &cached_largest));
  CHECK(cached_free == cached - 1536 && cached_largest == 6 * MEBI);
  THCudaCheck(THCudaMemGetInfoCached(state, &free_bytes, &total, &largest));
  CHECK(cached_free < free_bytes && free_bytes <= total && largest <= free_bytes);
  CHECK(THCudaMemGetInfo(state, &free_bytes, &bytes) == cudaSuccess && bytes == total);
  CHECK(take(4 * MEBI) == large && THCudaFree(state, large) == cudaSuccess);

  CHECK(THCudaFree(state, large) == cudaErrorInvalidValue && THCudaFree(state, small + 8) == cudaErrorInvalidValue);
  CHECK(THCudaMalloc(state, NULL, 1) == cudaErrorInvalidValue && THCudaMemGetInfo(state, NULL, NULL) == cudaErrorInvalidValue);
  CHECK(THCudaMalloc(state, (void **)&large, SIZE_MAX) == cudaErrorMemoryAllocation);
  CHECK_REFUSED(THCCachingAllocator_getBaseAllocation(&bytes, NULL), "not from the caching allocator");
  CHECK_REFUSED(THCCachingAllocator_recordStream(&bytes, THCState_getStream(state)), "not from the caching allocator");
  CHECK_REFUSED(THCCachingAllocator_maxMemoryCached(999), "no device 999");

  THCudaCheck(THCudaFree(state, small)), THCudaCheck(cache->emptyCache(cache->state));
  CHECK(THCCachingAllocator_currentMemoryCached(0) == 2 * MEBI);
  THCudaCheck(THCudaFree(state, next)), THCudaCheck(THCudaFree(state, NULL)), THCudaCheck(cache->emptyCache(cache->state));
  CHECK(THCCachingAllocator_currentMemoryCached(0) == 0 && THCCachingAllocator_maxMemoryCached(0) == cached);
}

/* A tensor is freed, and its memory asked for again, while another stream has yet to read it. */
static void across_streams(void) {
  THCStream *first = THCStream_new(1), *second = THCStream_new(1);
  THCState_setStream(state, first);
  THCudaTensor *source = filled(state, MEBI, 1), *result = filled(state, MEBI, 0);
  float *address = source->storage->data;
  THCudaTensor_copy(state, result, source), THC_sleep(state, 0), THCudaTensor_zero(state, result);
  CHECK(is_all(state, source, 1));
  THCState_setStream(state, second);
  THCCachingAllocator_recordStream(address + 5, second);
  hold_up(state);
  THCudaTensor_copy(state, result, source);
  THCudaTensor_free(state, source);
  void *of_second = take(4 * MEBI);
  THCState_setStream(state, first);
  THCudaTensor *usurper = filled(state, MEBI, 9);
  CHECK(of_second != address);
  THCState_setStream(state, second);
  CHECK(is_all(state, result, 1));
  THCState_setStream(state, first);
  void *again = take(4 * MEBI);
  CHECK(again == address || usurper->storage->data == address);

  THCudaTensor_free(state, usurper), THCudaTensor_free(state, result), THCudaFree(state, again), THCudaFree(state, of_second);
  THCState_setStream(state, THCStream_defaultStream(0));
  THCStream_free(first), THCStream_free(second);
}

static void host_cache_is_bounded(void) {
  for (int size = 50; size < 100; size += 2) THCudaFree(state, take(size * MEBI));
  CHECK(THCCachingAllocator_maxMemoryCached(0) < 400 * MEBI);
}

static void callers_own(void) {
  Counting counting;
  THCState *own = THCState_alloc();
  THCState_setDeviceAllocator(own, start_counting(&counting));
  THCudaInit(own);
  CHECK(THCState_getDeviceAllocator(own) == &counting.allocator && !THCState_isCachingAllocatorEnabled(own));
  THCudaTensor *x = filled(own, 16, 3);
  THCudaTensor_resize2d(own, x, 100, 100);
  CHECK(counting.requests == 2 && counting.live == 1 && THCudaTensor_get2d(own, x, 0, 15) == 3);
  THCudaTensor *transposed = THCudaTensor_newTranspose(own, x, 0, 1);
  THCudaTensor_copy(own, x, transposed); /* Needs a temporary. */
  CHECK(counting.requests == 3 && counting.live == 1 && THCudaTensor_get2d(own, x, 15, 0) == 3);
  THCudaTensor_free(own, transposed);
  stop(own);
  THCudaTensor_free(state, x);
  CHECK(counting.live == 0 && counting.emptied == 1);
  void *data;
  CHECK(THCIpcAllocator.malloc(NULL, &data, 8, NULL) != cudaSuccess && THCIpcAllocator.free(NULL, &data) != cudaSuccess);
}

static THFloatTensor *on_host(THAllocator *allocator, float value) {
  THFloatStorage *storage = THFloatStorage_newWithAllocator(1000, allocator, NULL);
  THFloatStorage_fill(storage, value);
  THFloatTensor *tensor = THFloatTensor_newWithStorage1d(storage, 0, 1000, 1);
  THFloatStorage_free(storage);
  return tensor;
}

static void pinned(void) {
  CHECK(THCState_getCudaHostAllocator(state) == &THCudaHostAllocator && THCState_getCudaUVAAllocator(state) == &THCUVAAllocator);
  THCudaTensor *x = filled(state, 1000, 0);
  THAllocator *const all[] = {&THCudaHostAllocator, &THCUVAAllocator, &THCCachingHostAllocator};
  for (int i = 0; i < 3; i++) {
    THFloatTensor *source = on_host(all[i], 1 + i);
    hold_up(state);
    THCudaTensor_copyAsyncCPU(state, x, source);
    THFloatTensor_free(source);
    THFloatTensor *usurper = on_host(all[i], -1);
    CHECK(is_all(state, x, 1 + i));
    THFloatTensor_resize1d(usurper, 5000);
    CHECK(THFloatTensor_get1d(usurper, 999) == -1 && all[i]->malloc(NULL, 0) == NULL);
    THFloatTensor_free(usurper);
    CHECK_REFUSED(all[i]->malloc(NULL, -1), "-1 bytes");
    CHECK_REFUSED(all[i]->malloc(NULL, PTRDIFF_MAX / 2), "THC");
  }

  void *early = THCudaHostAlloc(state, 70000);
  THCState_setDeviceAllocator(state, THCCachingAllocator_get());
  CHECK(THCState_getCudaHostAllocator(state) == &THCCachingHostAllocator);
  THCudaHostFree(state, early);
  char *block = THCudaHostAlloc(state, 70000);
  hold_up(state);
  THCudaHostRecord(state, block);
  THCudaCheck(THCCachingHostAllocator_recordEvent(block + 69999, THCState_getStream(state)));
  THCudaCheck(THCCachingHostAllocator_recordEvent(&block, THCState_getStream(state)));
  CHECK(THCCachingHostAllocator_recordEvent(block, NULL) == cudaErrorInvalidValue);
  THCudaHostFree(state, block);
  CHECK_REFUSED(THCudaHostFree(state, block), "already free");
  CHECK(is_all(state, x, 3) && THCudaHostAlloc(state, 69000) == block);
  THCudaHostFree(state, block), THCudaHostFree(state, NULL);
  THCCachingHostAllocator_emptyCache();
  THCudaTensor_free(state, x);
}

int main(void) {
  state = start();
  if (!getenv("REKINDLE_CACHING")) caching(), across_streams();
  if (!on_gpu()) host_cache_is_bounded();
  callers_own(), pinned();
  stop(state);
  CHECK(device_bytes() == 0 && THCCachingAllocator_currentMemoryCached(0) == 0);
  return 0;
}
