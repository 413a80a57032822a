/* Callers that treat a GPU's storage as host memory, as hasktorch does. This needs no kernel, so it
 * also runs on the mock driver. With an argument, REKINDLE_DATA_ON_HOST is expected to be on. */
#include <rekindle/settings.h>

#include "counting.h"

enum { COUNT = 1 << 20, BYTES = COUNT * sizeof(double) };

static THCState *state;

static double *counting_up(void) {
  double *block = malloc(BYTES);
  for (int i = 0; i < COUNT; i++) block[i] = i;
  return block;
}

/* How many blocks of `BYTES` this call gives back to the heap. */
static long blocks_freed_with(THCudaDoubleStorage *storage) {
  long before = heap_bytes();
  THCudaDoubleStorage_free(state, storage);
  return lround((double)(before - heap_bytes()) / BYTES);
}

static void a_block_is_copied_and_freed_with_its_storage(void) {
  double *block = counting_up();
  THCudaDoubleStorage *storage = THCudaDoubleStorage_newWithData(state, block, COUNT);
  CHECK(storage->size == COUNT && THCudaDoubleStorage_get(state, storage, COUNT - 1) == COUNT - 1);
  CHECK((storage->data != block) == on_gpu() && (device_bytes() >= BYTES) == on_gpu());
  long freed = blocks_freed_with(storage);
  CHECK(device_bytes() == 0 && (freed == 1 || !on_gpu()));

  /* An empty list still comes with a block. */
  freed = blocks_freed_with(THCudaDoubleStorage_newWithData(state, counting_up(), 0));
  CHECK(device_bytes() == 0 && (freed == 1 || !on_gpu()));
}

static void a_lent_block_is_not_freed(void) {
  for (int grows = 0; grows < 2; grows++) {
    int64_t on_stack[] = {4, 5, 6};
    THCudaLongStorage *storage = THCudaLongStorage_newWithData(state, on_stack, 3);
    THCudaLongStorage_clearFlag(state, storage, TH_STORAGE_FREEMEM);
    if (grows) THCudaLongStorage_resize(state, storage, 1000);
    CHECK(THCudaLongStorage_get(state, storage, 2) == 6);
    THCudaLongStorage_free(state, storage);
    CHECK(device_bytes() == 0);
  }
}

static void a_resize_keeps_the_values_and_frees_the_block(void) {
  THCudaDoubleStorage *storage = THCudaDoubleStorage_newWithData(state, counting_up(), COUNT);
  THCudaDoubleStorage_set(state, storage, 1, -1);
  long before = heap_bytes();
  THCudaDoubleStorage_resize(state, storage, 3);
  CHECK(before - heap_bytes() > BYTES / 2 || !on_gpu());
  CHECK(THCudaDoubleStorage_get(state, storage, 1) == -1);
  CHECK(THCudaDoubleStorage_get(state, storage, 2) == 2);
  THCudaDoubleStorage_free(state, storage);
  CHECK(device_bytes() == 0);
}

static cudaError_t note_freed(void *context, void *data) {
  *(void **)context = data;
  return cudaSuccess;
}

static void a_block_goes_back_to_the_allocator_that_came_with_it(void) {
  THCDeviceAllocator allocator = {NULL, NULL, note_freed, NULL, NULL, NULL};
  float block[] = {1, 2};
  void *freed = NULL;
  THCudaStorage *storage =
      THCudaStorage_newWithDataAndAllocator(state, block, 2, &allocator, &freed);
  CHECK(THCudaStorage_get(state, storage, 1) == 2 && !freed);
  THCudaStorage_free(state, storage);
  CHECK(freed == block && device_bytes() == 0);
}

static int always(Counting *counting) { return counting != NULL; }

static void the_states_allocator_serves_the_copy_and_never_gets_the_block(void) {
  Counting counting;
  THCState_setDeviceAllocator(state, start_counting(&counting));
  double *block = counting_up();
  counting.refuses = always;
  CHECK_REFUSED(THCudaDoubleStorage_newWithData(state, block, COUNT), "out of memory");
  counting.refuses = NULL;
  THCudaDoubleStorage *storage = THCudaDoubleStorage_newWithData(state, block, COUNT);
  CHECK(counting.live == 1 && THCudaDoubleStorage_get(state, storage, 9) == 9);
  CHECK(blocks_freed_with(storage) == 1 && counting.live == 0);
  THCState_setDeviceAllocator(state, NULL);
}

static void data_is_a_copy_that_lasts_as_long_as_the_storage(void) {
  THCudaDoubleStorage *storage = THCudaDoubleStorage_newWithData(state, counting_up(), COUNT);
  THCudaDoubleTensor *gapped = THCudaDoubleTensor_newWithStorage1d(state, storage, 10, 3, 5);
  rekindle_set_data_on_host(state, 0);
  CHECK(THCudaDoubleTensor_data(state, gapped) == storage->data + 10);

  rekindle_set_data_on_host(state, 1);
  CHECK(THCudaDoubleTensor_data(NULL, gapped) == storage->data + 10);
  double *part = THCudaDoubleTensor_data(state, gapped);
  CHECK(part[0] == 10 && part[5] == 15 && part[10] == 20);
  double *whole = THCudaDoubleStorage_data(state, storage);
  CHECK(whole + 10 == part && whole[COUNT - 1] == COUNT - 1);
  CHECK((whole != storage->data) == on_gpu());

  THCudaDoubleStorage_set(state, storage, 20, -1);
  CHECK(THCudaDoubleTensor_data(state, gapped) == part && part[10] == -1);
  THCudaDoubleTensor_free(state, gapped);
  CHECK(part[10] == -1);
  /* The block that it was given, and the copy. */
  CHECK(blocks_freed_with(storage) == 2 || !on_gpu());
}

static void data_follows_a_resize(void) {
  THCudaIntTensor *t = THCudaIntTensor_new(state);
  CHECK(THCudaIntTensor_data(state, t) == NULL);
  for (int count = 1; count < COUNT; count *= 100) {
    THCudaIntTensor_resize1d(state, t, count);
    THCudaIntTensor_set1d(state, t, count - 1, count);
    int *data = THCudaIntTensor_data(state, t);
    CHECK(data[0] == 1 && data[count - 1] == count);
  }
  THCudaIntTensor_free(state, t);
}

int main(int argc, char **argv) {
  (void)argv;
  state = start();
  CHECK(rekindle_get_data_on_host(state) == (argc > 1));
  a_block_is_copied_and_freed_with_its_storage();
  a_lent_block_is_not_freed();
  a_resize_keeps_the_values_and_frees_the_block();
  a_block_goes_back_to_the_allocator_that_came_with_it();
  if (on_gpu()) the_states_allocator_serves_the_copy_and_never_gets_the_block();
  data_is_a_copy_that_lasts_as_long_as_the_storage();
  data_follows_a_resize();
  stop(state);
  return 0;
}
