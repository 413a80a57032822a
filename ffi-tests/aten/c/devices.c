/* What a state tells of devices, and THC's small helpers. */
#include "check.h"

static THCState *state;

static void peers(void) {
  int count = THCState_getNumDevices(state);
  CHECK(count >= 1 && THCState_getPeerToPeerAccess(state, 0, 0));
  THCState_setPeerToPeerAccess(state, 0, 0, 1);
  CHECK_REFUSED(THCState_setPeerToPeerAccess(state, 0, 0, 0), "its own memory");
  CHECK_REFUSED(THCState_getPeerToPeerAccess(state, 0, count), "no device");
  CHECK(!THCState_getKernelPeerToPeerAccessEnabled(state));
  THCState_setKernelPeerToPeerAccessEnabled(state, 1);
  CHECK(THCState_getKernelPeerToPeerAccessEnabled(state));
  THCState_setKernelPeerToPeerAccessEnabled(state, 0);

  THCudaTensor *x = filled(state, 8, 1), *y = filled(state, 8, 2);
  if (on_gpu()) {
    /* The struct starts with the name. */
    CHECK(strcmp((char *)THCState_getCurrentDeviceProperties(state), rekindle_device_name()) == 0);
    CHECK(THCState_getDeviceProperties(state, 0) == THCState_getCurrentDeviceProperties(state));
    CHECK_REFUSED(THCState_getDeviceProperties(state, count), "no device");
    y->storage->device = 1;
    CHECK(!THCudaTensor_checkGPU(state, 2, x, y));
    CHECK_REFUSED(THCudaTensor_cadd(state, x, x, 1, y), "an operand is on device 1");
    CHECK(is_all(state, x, 1));
  } else {
    CHECK_REFUSED(THCState_getCurrentDeviceProperties(state), "only CUDA");
    CHECK_REFUSED(THCState_getDeviceProperties(state, 0), "only CUDA");
  }
  THCudaTensor_free(state, x), THCudaTensor_free(state, y);
}

static void halves(void) {
  CHECK(THC_float2half(1).x == 0x3c00 && THC_float2half(65520).x == 0x7c00 && THC_float2half(2049).x == 0x6800);
  CHECK(THC_half2float(THC_float2half(-0x1p-24f)) == -0x1p-24f);
  CHECK(THC_nativeHalfInstructions(state) >= THC_fastHalfInstructions(state));
  CHECK(on_gpu() || !THC_nativeHalfInstructions(state));
  THCudaTensor *x = filled(state, 1001, 0.1f);
  THCudaHalfTensor *h = THCudaHalfTensor_newWithSize1d(state, 1001);
  THCFloat2Half(state, h->storage->data, x->storage->data, 1001);
  THCHalf2Float(state, x->storage->data, h->storage->data, 1000);
  CHECK(THCudaTensor_get1d(state, x, 999) == THC_half2float(THC_float2half(0.1f)));
  CHECK(THCudaTensor_get1d(state, x, 1000) == 0.1f);
  THCFloat2Half(state, NULL, NULL, 0);
  CHECK_REFUSED(THCHalf2Float(state, x->storage->data, h->storage->data, -1), "negative");
  CHECK_REFUSED(THCHalf2Float(state, NULL, h->storage->data, 5), "null");
  THCudaTensor_free(state, x), THCudaHalfTensor_free(state, h);
}

static void statuses(void) {
  THCudaCheck(cudaSuccess), THCudaCheckWarn(cudaSuccess);
  THCublasCheck(CUBLAS_STATUS_SUCCESS), THCusparseCheck(CUSPARSE_STATUS_SUCCESS);
  THCudaCheckWarn(cudaErrorUnknown);
  CHECK_REFUSED(__THCudaCheck(cudaErrorMemoryAllocation, "mine.cu", 12), "(2): out of memory at mine.cu:12");
  CHECK_REFUSED(__THCudaCheck((cudaError_t)12345, NULL, 0), "(12345)");
  CHECK_REFUSED(THCublasCheck((cublasStatus_t)7), "cublas runtime error (7): invalid value");
  CHECK_REFUSED(THCusparseCheck((cusparseStatus_t)2), "cusparse runtime error (2): allocation failed");
  CHECK_REFUSED(THCAssertSameGPU(0), "different GPUs");
}

static void sleeping(void) {
  THCudaTensor *x = filled(state, 1, 0);
  struct timespec began, ended;
  THC_sleep(state, -1);
  clock_gettime(CLOCK_MONOTONIC, &began);
  THC_sleep(state, 100000000);
  THCudaTensor_get1d(state, x, 0);
  clock_gettime(CLOCK_MONOTONIC, &ended);
  CHECK(ended.tv_sec - began.tv_sec + (ended.tv_nsec - began.tv_nsec) * 1e-9 > 0.01); /* No clock runs at 10 GHz. */
  THCudaTensor_free(state, x);
}

static void *value_of(void *local) { return THCThreadLocal_get(*(THCThreadLocal *)local); }

static void thread_locals(void) {
  THCThreadLocal local = THCThreadLocal_alloc();
  THCThreadLocal_set(local, state);
  pthread_t thread;
  void *seen = state;
  CHECK(pthread_create(&thread, NULL, value_of, &local) == 0 && pthread_join(thread, &seen) == 0);
  CHECK(seen == NULL && value_of(&local) == state);
  THCThreadLocal_free(local);
}

static void generators(void) {
  THCRandom_init(state, THCState_getNumDevices(state), 0);
  THCRandom_manualSeedAll(state, 42);
  THCudaTensor *x = filled(state, 10, 0);
  THCudaTensor_uniform(state, x, 0, 1);
  THCRNGState *all = THCState_getRngState(state);
  CHECK(all->num_devices == THCState_getNumDevices(state) && all->gen->initial_seed == 42 && all->gen->philox_seed_offset == 12);
  THCRandom_shutdown(state);
  CHECK(THCRandom_initialSeed(state) != 42);
  THCudaTensor_free(state, x);
}

int main(void) {
  state = start();
  THCMagma_init(state);
  peers(), halves(), statuses(), sleeping(), thread_locals(), generators();
  CHECK_REFUSED(THCState_getNumDevices(NULL), "THCState is null");
  stop(state);
  return 0;
}
