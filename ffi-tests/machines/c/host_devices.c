/* Two devices behave alike on the host back end and on GPUs. */
#include <rekindle/tools.h>

#include "../../aten/c/check.h"

static THCState *state;

static void *current_device(void *device) { return *(int *)device = rekindle_get_device(), NULL; }

static void each_thread_has_its_own(void) {
  pthread_t thread;
  int other = -1;
  rekindle_set_device(1);
  CHECK(!pthread_create(&thread, NULL, current_device, &other) && !pthread_join(thread, NULL));
  CHECK(rekindle_get_device() == 1 && other == 0);
  CHECK_REFUSED(rekindle_set_device(2), "no device 2");
}

static void operands_stay_apart(void) {
  THCudaTensor *second = (rekindle_set_device(1), filled(state, 100, 2));
  CHECK(THCCachingAllocator_currentMemoryAllocated(1) == 512 && device_bytes() == 0);
  THCudaTensor *first = (rekindle_set_device(0), filled(state, 100, 1));
  CHECK(THCudaTensor_getDevice(state, second) == 1 && !THCudaTensor_checkGPU(state, 1, second));
  CHECK(!THCudaFloatTensor_checkGPU(state, 1, second));
  CHECK_REFUSED(THCudaTensor_cadd(state, first, first, 1, second), "an operand is on device 1");
  THCState_setKernelPeerToPeerAccessEnabled(state, 1);
  THCudaTensor_cadd(state, first, first, 1, second);
  CHECK(is_all(state, first, 3));
  THCState_setPeerToPeerAccess(state, 0, 1, 0);
  CHECK_REFUSED(THCudaTensor_cadd(state, first, first, 1, second), "an operand is on device 1");
  THCState_setKernelPeerToPeerAccessEnabled(state, 0);

  THCudaStorage_rawCopy(state, first->storage, second->storage->data);
  CHECK(is_all(state, first, 2));
}

static void copies_convert_and_transpose(void) {
  THCudaTensor *from = (rekindle_set_device(0), THCudaTensor_new(state));
  THCudaTensor_range(state, from, 0, 5, 1), THCudaTensor_resize2d(state, from, 2, 3);
  THCudaTensor_transpose(state, from, from, 0, 1);
  THCudaIntTensor *to = (rekindle_set_device(1), THCudaIntTensor_newWithSize2d(state, 2, 3));
  THCudaIntTensor_transpose(state, to, to, 0, 1);
  THCudaIntTensor_copyCudaFloat(state, to, from);
  for (int i = 0; i < 6; i++) CHECK(THCudaIntStorage_get(state, to->storage, i) == i);
  CHECK(rekindle_get_device() == 1);
}

static void generators_are_per_device(void) {
  THCRandom_manualSeedAll(state, 1);
  rekindle_set_device(1), THCRandom_manualSeed(state, 2);
  CHECK(THCRandom_initialSeed(state) == 2);
  CHECK((rekindle_set_device(0), THCRandom_initialSeed(state)) == 1);
}

int main(void) {
  state = start();
  CHECK(THCState_getNumDevices(state) == 2);
  each_thread_has_its_own(), operands_stay_apart();
  copies_convert_and_transpose(), generators_are_per_device();
  return 0;
}
