/* Runs one scenario, named by the argument, on the mock driver. The test reads what is printed. */
#include <dlfcn.h>
#include <rekindle/fusion.h>
#include <rekindle/settings.h>
#include <rekindle/tools.h>
#include <THCUNN/THCUNN.h>

#include "../../aten/c/check.h"
#include "scenario.h"

static THCState *state;

static void *of_mock(const char *name) {
  return dlsym(dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD), name);
}

#define TRACED(call)                                                                               \
  (*(int *)of_mock("mock_tracing") = 1, call, *(int *)of_mock("mock_tracing") = 0)

static THCudaTensor *matrix_on(int device, int side) {
  rekindle_set_device(device);
  return THCudaTensor_newWithSize2d(state, side, side);
}

static void product(void) {
  THCudaDoubleTensor *x = THCudaDoubleTensor_newWithSize2d(state, 100, 100);
  THCudaDoubleTensor_addmm(state, THCudaDoubleTensor_new(state), 0, x, 1, x, x);
}

static void large_float_product(void) {
  THCudaTensor *x = matrix_on(0, 2048);
  THCudaTensor_addmm(state, THCudaTensor_new(state), 0, x, 1, x, x);
}

static void solve(void) {
  THCudaTensor *x = matrix_on(0, 300);
  THCudaTensor_gesv(state, THCudaTensor_new(state), THCudaTensor_new(state), x, x);
}

static void convolve(void) {
  THCudaHalfTensor *x = THCudaHalfTensor_newWithSize4d(state, 32, 64, 32, 32);
  THCudaHalfTensor *weight = THCudaHalfTensor_newWithSize2d(state, 64, 576);
  THCudaHalfTensor *y = THCudaHalfTensor_new(state), *scratch = THCudaHalfTensor_new(state);
  THNN_CudaHalfSpatialConvolutionMM_updateOutput(state, x, y, weight, NULL, scratch, scratch, 3, 3,
                                                 1, 1, 0, 0);
}

static void use_each_library(void) { product(), solve(), convolve(); }

/* Leaves room for operands in the cache, and next to nothing outside it. */
static void fill_cache(void) {
  size_t free_bytes, total;
  void *all;
  THCudaFree(state, (THCudaMalloc(state, &all, 1), all));
  THCudaMemGetInfo(state, &free_bytes, &total);
  THCudaCheck(THCudaMalloc(state, &all, free_bytes - (8 << 20)));
  THCudaFree(state, all);
}

static void with_a_full_cache(void) { fill_cache(), product(), fill_cache(), solve(); }

static void with_a_full_gpu(void) {
  void *all;
  THCudaCheck(THCudaMalloc(state, &all, (1 << 30) - (16 << 20)));
  CHECK_REFUSED(product(), "out of memory on device 0");
  THCudaFree(state, all);
  product();
}

static void pick_the_second_gpu(void) {
  int *contexts = of_mock("mock_contexts");
  THCRandom_manualSeedAll(state, 1);
  CHECK(THCState_getNumDevices(state) == 2 && rekindle_get_device() == 0 && *contexts == 0);
  THCudaTensor_fill(state, matrix_on(1, 4), 1);
  CHECK(rekindle_get_device() == 1 && *contexts == 1 << 1);
}

static void copy(void) {
  THCudaTensor *to = matrix_on(1, 4), *from = matrix_on(0, 4);
  THCudaTensor_set2d(state, from, 3, 3, 7);
  TRACED(THCudaTensor_copy(state, to, from));
  CHECK(THCudaTensor_get2d(state, to, 3, 3) == 7 && rekindle_get_device() == 0);
}

static void copy_strided_on_own_streams(void) {
  THCudaTensor *to = matrix_on(0, 4), *from = matrix_on(1, 4);
  THCudaTensor_transpose(state, to, to, 0, 1), THCudaTensor_transpose(state, from, from, 0, 1);
  THCState_reserveStreams(state, 1, 1), THCState_setCurrentStreamIndex(state, 1);
  TRACED(THCudaTensor_copy(state, to, from));
}

static void raw_copy(void) {
  THCudaTensor *from = matrix_on(1, 4), *to = matrix_on(0, 4);
  THCudaTensor_set2d(state, from, 3, 3, 7);
  TRACED(THCudaStorage_rawCopy(state, to->storage, from->storage->data));
  CHECK(THCudaTensor_get2d(state, to, 3, 3) == 7);
}

static void read_data_after_a_held_call(void) {
  THCudaTensor *x = matrix_on(1, 4);
  THCudaTensor_set2d(state, x, 3, 3, 7);
  rekindle_fusion_enable(state, 1), rekindle_set_data_on_host(state, 1);
  THCudaTensor_mul(state, x, x, 1);
  float *data;
  TRACED(data = THCudaTensor_data(state, x));
  CHECK(data != x->storage->data && data[15] == 7);

  rekindle_set_device(0);
  TRACED(THCudaStorage_data(state, x->storage));
  CHECK(rekindle_get_device() == 0);
}

static void meet_bad_index(long index) {
  THCudaLongTensor *indices = THCudaLongTensor_newWithSize1d(state, 1);
  *(long *)of_mock("mock_bad_index") = index;
  THCudaTensor_indexSelect(state, THCudaTensor_new(state), matrix_on(0, 3), 0, indices);
}

static void wait_on(THCStream *stream) {
  THCState_setStream(state, stream);
  THCudaTensor_get2d(state, matrix_on(0, 1), 0, 0);
}

static void *meet_on_own_stream(void *unused) {
  THCStream per_thread = {(cudaStream_t)2, 0, 1};
  wait_on(&per_thread);
  meet_bad_index(6);
  THCState_setStream(state, THCStream_defaultStream(0));
  return unused;
}

static void bad_indices(void) {
  THCStream *legacy = THCStream_defaultStream(0), *guilty = THCStream_new(1);
  THCStream *innocent = THCStream_new(1);
  wait_on(guilty), meet_bad_index(4);
  wait_on(innocent), wait_on(legacy);
  CHECK_REFUSED(wait_on(guilty), "index 4 is out of range for size 3, in THCudaTensor_indexSelect");
  wait_on(guilty);

  /* What a stream leaves unread is the legacy stream's to report, and not its successor's. */
  meet_bad_index(5), wait_on(innocent), THCStream_free(guilty);
  wait_on(THCStream_new(1));
  CHECK_REFUSED(wait_on(legacy), "index 5");
  for (int turn = 0; turn < 2; turn++) {
    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, meet_on_own_stream, NULL) && !pthread_join(thread, NULL));
  }
  for (int turn = 0; turn < 2; turn++) CHECK_REFUSED(wait_on(legacy), "index 6");
  wait_on(legacy);
}

/* The struct starts with the name, which is where the mock puts its version. */
static void properties(void) { puts((char *)THCState_getCurrentDeviceProperties(state)); }

int main(int argc, char **argv) {
  const Scenario scenarios[] = {
      SCENARIO(use_each_library),
      SCENARIO(large_float_product),
      SCENARIO(with_a_full_cache),
      SCENARIO(with_a_full_gpu),
      SCENARIO(pick_the_second_gpu),
      SCENARIO(copy),
      SCENARIO(copy_strided_on_own_streams),
      SCENARIO(raw_copy),
      SCENARIO(read_data_after_a_held_call),
      SCENARIO(bad_indices),
      SCENARIO(properties),
  };
  /* Further arguments are libraries that the program has loaded for itself. */
  for (int i = 2; i < argc; i++) CHECK(dlopen(argv[i], RTLD_LAZY));
  state = start();
  for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++)
    if (!strcmp(argv[1], scenarios[i].name)) return scenarios[i].run(), 0;
  return 2;
}
