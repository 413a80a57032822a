// A program with kernels, streams, captures and memory of its own.
#include "check.h"
#include <initializer_list>
#include <sys/wait.h>
#include <unistd.h>

constexpr int COUNT = 1 << 20;
static THCState *state;

// Slow to start, so that work on any other stream would overtake it.
__global__ void add_late(float *x, float amount) {
  for (long long began = clock64(); clock64() - began < 20000000;) {
  }
  for (int i = threadIdx.x; i < COUNT; i += blockDim.x) x[i] += amount;
}

__global__ void fetch(cudaTextureObject_t floats, cudaTextureObject_t bytes, cudaTextureObject_t doubles, float *out) {
  int2 parts = tex1Dfetch<int2>(doubles, 99);
  *out = tex1Dfetch<float>(floats, COUNT - 1) + tex1Dfetch<unsigned char>(bytes, 99) + __hiloint2double(parts.y, parts.x);
}

static void one_order(THCudaTensor *x) {
  cudaStream_t stream = THCState_getCurrentStream(state);
  THCudaTensor_fill(state, x, 1);
  for (int turn = 0; turn < 3; turn++) {
    add_late<<<1, 1024, 0, stream>>>(THCudaTensor_data(state, x), 1);
    THCudaTensor_mul(state, x, x, 2);
  }
  CHECK(is_all(state, x, 22));
  add_late<<<1, 1024, 0, stream>>>(THCudaTensor_data(state, x), 1);
  CHECK(THCudaTensor_get1d(state, x, COUNT - 1) == 23);
}

// In the strictest mode, with kernels that have not been loaded and memory that has not been allocated.
static void own_capture(THCudaTensor *x) {
  cudaStream_t stream = THCState_getCurrentStream(state);
  THCudaTensor *noise = THCudaTensor_new(state), *mean = THCudaTensor_new(state), *copy = THCudaTensor_new(state);
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  THCudaTensor_zero(state, x);
  THCudaCheck(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  add_late<<<1, 1024, 0, stream>>>(THCudaTensor_data(state, x), 1);
  THCudaTensor_abs(state, copy, x);
  THCudaTensor_mean(state, mean, copy, 0, 1);
  THCudaTensor_free(state, copy);
  THCudaTensor_resize1d(state, noise, 100), THCudaTensor_normal(state, noise, 0, 1);
  CHECK_REFUSED(THCudaTensor_sumall(state, x), "cannot be recorded");
  THCudaCheck(cudaStreamEndCapture(stream, &graph));
  THCudaCheck(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  THCudaCheck(cudaGraphDestroy(graph));

  THCudaTensor *usurper = filled(state, COUNT, -1);
  float before = 0;
  for (int replay = 1; replay <= 3; replay++) {
    THCudaCheck(cudaGraphLaunch(executable, stream));
    float drawn = THCudaTensor_get1d(state, noise, 0);
    CHECK(is_all(state, mean, replay) && is_all(state, usurper, -1) && drawn != before);
    before = drawn;
  }
  THCudaCheck(cudaGraphExecDestroy(executable));
  for (THCudaTensor *t : {noise, mean, usurper}) THCudaTensor_free(state, t);
}

static void textures(THCudaTensor *x) {
  THCudaByteTensor *bytes = THCudaByteTensor_newWithSize1d(state, 100);
  THCudaDoubleTensor *doubles = THCudaDoubleTensor_newWithSize1d(state, 100);
  THCudaTensor_fill(state, x, 0.5), THCudaByteTensor_fill(state, bytes, 200), THCudaDoubleTensor_fill(state, doubles, 0.25);
  fetch<<<1, 1, 0, THCState_getCurrentStream(state)>>>(
      THCudaTensor_getTextureObject(state, x), THCudaByteTensor_getTextureObject(state, bytes),
      THCudaDoubleTensor_getTextureObject(state, doubles), THCudaTensor_data(state, x));
  CHECK(THCudaTensor_get1d(state, x, 0) == 200.75);
}

static void own_memory() {
  float *data;
  THCudaCheck(cudaMalloc(&data, 400));
  THCudaStorage *storage = THCudaStorage_newWithData(state, data, 100);
  THCudaStorage_fill(state, storage, 4);
  CHECK(THCudaStorage_get(state, storage, 99) == 4);
  THCudaStorage_free(state, storage);
  cudaPointerAttributes about;
  CHECK(cudaPointerGetAttributes(&about, data) == cudaSuccess && about.type == cudaMemoryTypeUnregistered);
  CHECK(cudaPointerGetAttributes(&about, THCudaHostAlloc(state, 8)) == cudaSuccess && about.type == cudaMemoryTypeHost);
  CHECK(cudaPointerGetAttributes(&about, THCUVAAllocator.malloc(NULL, 8)) == cudaSuccess && about.type == cudaMemoryTypeManaged);
}

// Another process opens our memory, writes it, and closes it through THCIpcAllocator.
static int borrow(const char *file) {
  cudaIpcMemHandle_t handle;
  void *data;
  CHECK(fread(&handle, sizeof handle, 1, fopen(file, "rb")) == 1);
  THCudaCheck(cudaIpcOpenMemHandle(&data, handle, cudaIpcMemLazyEnablePeerAccess));
  THCudaStorage *storage = THCudaStorage_newWithDataAndAllocator(state, (float *)data, COUNT, &THCIpcAllocator, NULL);
  THCudaStorage_fill(state, storage, 8);
  CHECK(THCudaStorage_get(state, storage, 0) == 8);
  THCudaStorage_free(state, storage);
  return cudaIpcCloseMemHandle(data) == cudaSuccess;
}

static void lend(const char *program, THCudaTensor *x) {
  cudaIpcMemHandle_t handle;
  CHECK(THCCachingAllocator_getBaseAllocation(x->storage->data, NULL) == x->storage->data);
  THCudaCheck(cudaIpcGetMemHandle(&handle, x->storage->data));
  FILE *file = fopen("handle", "wb");
  CHECK(fwrite(&handle, sizeof handle, 1, file) == 1 && fclose(file) == 0);
  int status;
  if (fork() == 0) _exit(execl(program, program, "handle", NULL));
  CHECK(wait(&status) > 0 && status == 0 && is_all(state, x, 8));
}

int main(int argc, char **argv) {
  state = start();
  if (argc > 1) return borrow(argv[1]);
  cudaDeviceProp own, *given = THCState_getCurrentDeviceProperties(state);
  THCudaCheck(cudaGetDeviceProperties(&own, 0));
  CHECK(given->multiProcessorCount == own.multiProcessorCount && given->sharedMemPerBlockOptin == own.sharedMemPerBlockOptin);
  CHECK(THC_half2float(__float2half(1.5f)) == 1.5f && __half2float(THC_float2half(-2)) == -2);

  THCudaTensor *x = THCudaTensor_newWithSize1d(state, COUNT);
  THCStream *ours = THCStream_new(cudaStreamNonBlocking), theirs = {NULL, 0, 1};
  THCudaCheck(cudaStreamCreateWithFlags(&theirs.stream, cudaStreamNonBlocking));
  for (THCStream *stream : {ours, &theirs}) {
    THCState_setStream(state, stream);
    one_order(x), own_capture(x);
  }
  textures(x), own_memory();
  THCState_setStream(state, THCStream_defaultStream(0));
  THCudaCheck(cudaStreamDestroy(theirs.stream));
  lend(argv[0], x);

  // All that was on the device is lost, and may still be freed.
  THCudaCheck(cudaDeviceReset());
  THCudaTensor *fresh = filled(state, COUNT, 3);
  THCStream_free(ours), THCudaTensor_free(state, x);
  THCudaTensor_free(state, filled(state, COUNT, 4));
  CHECK(is_all(state, fresh, 3));
  stop(state);
  return 0;
}
