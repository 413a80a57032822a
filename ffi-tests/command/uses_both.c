/* A program that uses Rekindle and the CPU library together, whichever comes first in the link order. */
#define _GNU_SOURCE
#include "../aten/c/check.h"
#include "../support/mocks/cpu_th.h"
#include <dlfcn.h>
#include <setjmp.h>

#define OURS(name) ((__typeof__(name) *)dlsym(dlopen("librekindle.so.0", RTLD_LAZY | RTLD_NOLOAD), #name))

static jmp_buf escape;

static void hear_and_leave(const char *message, void *data) {
  hear(message, data);
  longjmp(escape, 1);
}

#define CHECK_HEARD(call, text)    \
  heard[0] = 0;                    \
  if (!setjmp(escape)) (void)call; \
  CHECK(strstr(heard, text))

static void share_tensors(THCState *state) {
  THFloatTensor *theirs = own_THFloatTensor_new(), *ours = OURS(THFloatTensor_new)();
  OURS(THFloatTensor_resize1d)(theirs, 3);
  own_THFloatTensor_resize1d(ours, 3);
  THCudaTensor *on_device = THCudaTensor_newWithSize1d(state, 3);
  THCudaTensor_fill(state, on_device, 2);
  THFloatTensor_copyCuda(state, theirs, on_device);
  THSFloatTensor_add(ours, theirs, 2);
  THFloatTensor_add(ours, ours, 3);
  own_THFloatTensor_resize1d(ours, 100000);
  OURS(THFloatTensor_resize1d)(ours, 200000);
  own_THFloatTensor_resize1d(ours, 3);
  THCudaTensor_copyFloat(state, on_device, ours);
  CHECK(THCudaTensor_sumall(state, on_device) == 21);
  THCudaTensor_free(state, on_device);
  OURS(THFloatTensor_free)(theirs);
  own_THFloatTensor_free(ours);
}

static void share_generators(void) {
  THGenerator *generators[] = {own_generator(5489), THGenerator_new()};
  THRandom_manualSeed(generators[1], 5489);
  THFloatTensor *draws = THFloatTensor_newWithSize1d(10000);
  for (int i = 0; i < 2; i++) {
    THSFloatTensor_random(draws, generators[i]);
    /* The C++ standard gives MT19937's 10,000th word. */
    CHECK(THFloatTensor_get1d(draws, 9999) == 4123659995u % 1000);
    THGenerator_free(generators[i]);
  }
  THFloatTensor_free(draws);
}

static void share_the_handler(THCState *state) {
  static THFloatTensor *empty;
  empty = THFloatTensor_new();
  THSetDefaultErrorHandler(hear_and_leave, NULL);
  CHECK_HEARD(THSFloatTensor_add(empty, empty, 1), "the CPU library wants a vector");
  CHECK_HEARD(THCudaTensor_sumall(state, NULL), "is null");
  CHECK_HEARD(THCudaStorage_newWithMapping(state, "file", 1, 0), "cannot be mapped");
  THFloatTensor_free(empty);
}

int main(void) {
  THCState *state = start();
  share_tensors(state);
  share_generators();
  share_the_handler(state);
  THSetNumThreads(3);
  CHECK(own_threads() == 3);
  stop(state);
  return 0;
}
