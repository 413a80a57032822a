/* Tensors outlive their states, and long runs keep memory flat. */
#include "check.h"
#include <unistd.h>

static long heap_outside_cache(void) { return heap_bytes() - (on_gpu() ? 0 : (long)THCCachingAllocator_currentMemoryCached(0)); }

static void check_flat(void (*turn)(int), int turns) {
  int i = 0;
  while (i < turns / 5) turn(i++);
  long heap = heap_outside_cache();
  uint64_t cached = THCCachingAllocator_currentMemoryCached(0);
  while (i < turns) turn(i++);
  if (getenv("FEW_REPEATS")) return;
  CHECK(heap_outside_cache() - heap < (on_gpu() ? 1 << 20 : 16 << 10));
  CHECK(THCCachingAllocator_currentMemoryCached(0) <= 2 * cached && device_bytes() == 0);
}

static void whole_life(int i) {
  THCState *state = start();
  THCState_reserveStreams(state, 2, 1), THCState_setCurrentStreamIndex(state, i % 3);
  THCudaTensor *x = filled(state, 100, 0);
  THCudaTensor_uniform(state, x, 1, 2);
  CHECK(THCState_getCurrentDeviceScratchSpace(state) && THCudaTensor_sumall(state, x) >= 100);
  THCudaTensor_free(state, x);
  stop(state);
}

static THCState *state;

static void ten_calls(int i) {
  THCudaTensor *x = THCudaTensor_newWithSize2d(state, 1 + i % 7, 1 + i % 61), *y = THCudaTensor_new(state);
  THCudaTensor_fill(state, x, 1);
  THCudaTensor *turned = THCudaTensor_newTranspose(state, x, 0, 1);
  THCudaTensor_sum(state, y, turned, 0, 0);
  THCudaTensor_cmul(state, x, x, turned);
  /* Each wait on a GPU that other processes share costs a time slice. */
  if (i % 1000 == 0) CHECK(THCudaTensor_get1d(state, y, 0) == 1 + i % 61);
  else THCudaTensor_neg(state, y, y);
  THCudaTensor_free(state, x), THCudaTensor_free(state, y), THCudaTensor_free(state, turned);
}

static THCudaTensor *orphans[4];

static void *free_first(void *unused) {
  THCudaTensor_free(state, orphans[0]);
  return unused;
}

/* Registered before CUDA starts, so it runs after CUDA has shut down. */
static void after_cuda(void) {
  THCudaTensor_free(state, orphans[3]);
  stop(state);
  if (device_bytes() != 0) _exit(1);
}

static cudaStream_t last_stream;
static void before_cuda(void) {
  if (THCState_getCurrentStream(state) != last_stream || !is_all(state, orphans[3], 3)) _exit(1);
}

int main(void) {
  atexit(after_cuda);
  check_flat(whole_life, repeats(1000));
  state = start();
  check_flat(ten_calls, repeats(100000));

  THCState *maker = start();
  for (int i = 0; i < 4; i++) orphans[i] = filled(maker, 1000, i);
  pthread_t thread;
  CHECK(pthread_create(&thread, NULL, free_first, NULL) == 0 && pthread_join(thread, NULL) == 0);
  THCudaShutdown(maker);
  CHECK(is_all(state, orphans[1], 1));
  THCudaTensor_free(maker, orphans[1]);
  THCState_free(maker);
  CHECK_REFUSED(THCState_free(maker), "was freed");
  THCudaTensor_free(maker, orphans[2]);

  THCState_reserveStreams(state, 1, 0), THCState_setCurrentStreamIndex(state, 1);
  last_stream = THCState_getCurrentStream(state);
  atexit(before_cuda);
  return 0;
}
