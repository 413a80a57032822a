/* When memory runs out: the cache goes, then the caller's garbage, and then there is one error that costs nothing. */
#include "counting.h"

static THCState *state;
static Counting counting;
static int errors, collections, first_refused;
static THCudaTensor *garbage;

static void count_error(const char *message, void *data) { errors++, hear(message, data); }

static void collect(void *data) {
  CHECK(data == &collections);
  collections++;
  THCudaTensor_free(state, garbage);
  garbage = NULL;
}

static void really(void) {
  THCudaTensor *x = filled(state, 100, 3);
  THCudaTensor_free(state, filled(state, 1 << 21, 0));
  uint64_t cached = THCCachingAllocator_currentMemoryCached(0);
  THCudaTensor_resize2d(state, x, 1 << 25, 1 << 25);
  CHECK(errors == 1 && collections == 1 && strstr(heard, "THCudaTensor_resize2d: out of memory"));
  CHECK(strstr(heard, "4503599627370496 bytes were asked for") && strstr(heard, "are free") && strstr(heard, "cache"));
  CHECK(getenv("REKINDLE_CACHING") || THCCachingAllocator_currentMemoryCached(0) < cached);
  CHECK(x->nDimension == 1 && x->size[0] == 100 && x->storage->size == 100 && is_all(state, x, 3));
  THCudaTensor_free(state, x);
}

/* Two tensors of most of the GPU fit only one after the other. */
static void on_a_full_card(void) {
  size_t free_bytes, total;
  THCudaCheck(THCudaMemGetInfo(state, &free_bytes, &total));
  int64_t count = free_bytes * 0.55 / sizeof(float);
  garbage = THCudaTensor_newWithSize1d(state, count);
  THCudaTensor_free(state, THCudaTensor_newWithSize1d(state, count));
  CHECK(garbage == NULL);
  THCudaTensor_free(state, THCudaTensor_newWithSize1d(state, count + (1 << 24)));
  CHECK(errors == 1 && collections == 2);
  THCCachingAllocator_get()->emptyCache(NULL);
}

static int while_there_is_garbage(Counting *self) { return self->live > 0; }

static void after_collecting(void) {
  counting.refuses = while_there_is_garbage;
  garbage = filled(state, 10, 0);
  THCudaTensor *x = filled(state, 10, 1);
  CHECK(garbage == NULL && errors == 1 && counting.emptied > 0 && is_all(state, x, 1));
  THCudaTensor_free(state, x);
  counting.refuses = NULL;
}

static int from_some_request_on(Counting *self) { return self->requests >= first_refused; }

static THCudaTensor *x, *turned, *out;
static THCudaLongTensor *indices;

/* Returns 0 when there is no such operation. */
static int operate(int which) {
  THCRandom_manualSeed(state, 1);
  switch (which) {
  case 0: return THCudaTensor_cadd(state, out, x, 2, turned), 1;
  case 1: return THCudaTensor_max(state, out, indices, x, 0, 0), 1;
  case 2: return THCudaTensor_cumsum(state, out, x, 1), 1;
  case 3: return THCudaTensor_sort(state, out, indices, turned, 0, 1), 1;
  case 4: return THCudaTensor_topk(state, out, indices, turned, 50, 0, 1, 1), 1;
  case 5: return THCudaTensor_mode(state, out, indices, x, 0, 0), 1;
  case 6: return THCudaTensor_median(state, out, indices, x, 1, 0), 1;
  case 7: return THCudaTensor_renorm(state, out, x, 2, 0, 1), 1;
  case 8: return THCudaTensor_multinomial(state, indices, turned, 2, 0), THCudaTensor_resize1d(state, out, 0), 1;
  case 9: return THCudaTensor_multinomialAliasSetup(state, turned, indices, out), 1;
  default: return 0;
  }
}

static void renew_results(void) {
  THCudaTensor_free(state, out), THCudaLongTensor_free(state, indices);
  out = THCudaTensor_new(state), indices = THCudaLongTensor_new(state);
}

static void at_every_allocation(void) {
  x = THCudaTensor_newWithSize2d(state, 3, 5000), turned = THCudaTensor_newTranspose(state, x, 0, 1);
  THCudaTensor_uniform(state, x, 1, 2);
  float sum = THCudaTensor_sumall(state, x);
  for (int which = 0; renew_results(), counting.requests = 0, operate(which); which++) {
    int requests = counting.requests;
    THCudaTensor *expected = THCudaTensor_newClone(state, out);
    THCudaLongTensor *expected_indices = THCudaLongTensor_newClone(state, indices);
    CHECK(requests > 0);
    for (first_refused = 1; first_refused <= requests; first_refused++) {
      renew_results();
      errors = counting.requests = 0, counting.refuses = from_some_request_on;
      operate(which);
      counting.refuses = NULL;
      CHECK(errors == 1 && strstr(heard, "out of memory") && THCudaTensor_sumall(state, x) == sum);
      operate(which);
      CHECK(THCudaTensor_equal(state, out, expected) && THCudaLongTensor_equal(state, indices, expected_indices));
      CHECK(errors == 1);
    }
    THCudaTensor_free(state, expected), THCudaLongTensor_free(state, expected_indices);
    renew_results();
    CHECK(counting.live == 1);
  }
  THCudaTensor_free(state, x), THCudaTensor_free(state, turned);
  THCudaTensor_free(state, out), THCudaLongTensor_free(state, indices);
}

int main(void) {
  state = start();
  THSetErrorHandler(count_error, NULL);
  THCSetGCHandler(state, collect, &collections);
  really();
  if (on_gpu() && getenv("REKINDLE_TEST_WHOLE_CARD")) on_a_full_card();
  THCState_setDeviceAllocator(state, start_counting(&counting));
  after_collecting(), at_every_allocation();
  stop(state);
  CHECK(counting.live == 0 && device_bytes() == 0);
  return 0;
}
