/* THCStream, each thread's current stream, and a state's reserved streams, scratch spaces and handles. */
#include "check.h"

static THCState *state;

static void counted_streams(void) {
  THCStream *standard = THCStream_defaultStream(0), *own = THCStream_new(1), *urgent = THCStream_newWithPriority(0, -1);
  CHECK(standard->stream == NULL && standard->device == 0 && THCState_getStream(state) == standard);
  CHECK(own->stream && own->stream != urgent->stream && own->device == 0 && own->refcount == 1);
  THCStream_retain(standard), THCStream_free(standard), THCStream_free(standard), THCStream_free(NULL);
  THCStream_retain(own);
  CHECK(own->refcount == 2);
  THCStream_free(own);

  THCState_setStream(state, own);
  THCStream_free(own);
  CHECK(own->refcount == 1 && THCState_getStream(state) == own && THCState_getCurrentStream(state) == own->stream);
  CHECK(THCState_getCurrentStreamOnDevice(state, 0) == own->stream && THCState_getCurrentStream(NULL) == NULL);
  CHECK(THCState_getCurrentStreamIndex(state) == -1 && THCState_getCurrentDeviceScratchSpace(state) == NULL);
  THCState_setStream(state, own);
  THCudaTensor *x = filled(state, 1000, 2);
  hold_up(state);
  THCudaTensor_mul(state, x, x, 3);
  CHECK(is_all(state, x, 6));

  THCState *other = start();
  CHECK(THCState_getStream(other) == standard);
  stop(other);

  THCState_setStream(state, standard);
  CHECK(is_all(state, x, 6)); /* It outlives its stream. */
  THCudaTensor_free(state, x);
  THCStream_free(urgent);
  CHECK_REFUSED(THCState_setStream(state, NULL), "null");
  CHECK_REFUSED(THCStream_new(6), "cudaStreamNonBlocking");
  CHECK_REFUSED(THCStream_defaultStream(-1), "no device -1");
  CHECK_REFUSED(THCState_getCurrentStreamOnDevice(state, 999), "no device 999");
  THCStream elsewhere = {NULL, 77, 1};
  CHECK_REFUSED(THCState_setStream(state, &elsewhere), "device 77");
}

static void *starts_afresh(void *handle) {
  CHECK(THCState_getCurrentStreamIndex(state) == 0 && THCState_getCurrentBlasHandleIndex(state) == 1);
  THCState_setCurrentStreamIndex(state, 1);
  if (on_gpu()) CHECK(THCState_getDeviceBlasHandle(state, 0, 3) != handle);
  return NULL;
}

static void reserved(void) {
  CHECK(THCState_getNumStreams(state) == 0 && THCState_getCurrentStreamIndex(state) == 0);
  THCState_reserveStreams(state, 2, 1);
  cudaStream_t second = THCState_getDeviceStream(state, 0, 2);
  THCState_reserveStreams(state, 3, 0), THCState_reserveStreams(state, 1, 0);
  CHECK(THCState_getNumStreams(state) == 3 && THCState_getDeviceStream(state, 0, 2) == second);
  CHECK(second && second != THCState_getDeviceStream(state, 0, 3) && !THCState_getDeviceStream(state, 0, 0));
  THCState_setCurrentStreamIndex(state, 2);
  CHECK_REFUSED(THCState_setCurrentStreamIndex(state, 4), "stream 4 is not among 0 to 3");
  CHECK_REFUSED(THCState_getDeviceScratchSpace(state, 0, -1), "stream -1");
  CHECK_REFUSED(THCState_reserveStreams(state, INT_MAX, 0), "limit");
  CHECK(THCState_getCurrentStreamIndex(state) == 2 && THCState_getCurrentStream(state) == second);

  size_t bytes = THCState_getCurrentDeviceScratchSpaceSize(state);
  float *space = THCState_getCurrentDeviceScratchSpace(state);
  CHECK(bytes >= 128 << 10 && bytes == THCState_getDeviceScratchSpaceSize(state, 0));
  CHECK(space == THCState_getDeviceScratchSpace(state, 0, 2) && space != THCState_getDeviceScratchSpace(state, 0, 0));
  THCudaStorage *over = THCudaStorage_newWithData(state, space, bytes / 4);
  THCudaStorage_clearFlag(state, over, TH_STORAGE_FREEMEM);
  THCudaStorage_fill(state, over, 5);
  CHECK(THCudaStorage_get(state, over, bytes / 4 - 1) == 5);
  THCudaStorage_free(state, over);

  CHECK(THCState_getNumBlasHandles(state) == 1 && THCState_getNumSparseHandles(state) == 1);
  THCState_reserveBlasHandles(state, 3), THCState_reserveBlasHandles(state, 2), THCState_reserveSparseHandles(state, 2);
  CHECK(THCState_getNumBlasHandles(state) == 3 && THCState_getNumSparseHandles(state) == 2);
  THCState_setCurrentBlasHandleIndex(state, 3), THCState_setCurrentSparseHandleIndex(state, 2);
  CHECK_REFUSED(THCState_setCurrentBlasHandleIndex(state, 0), "handle 0 is not among 1 to 3");
  CHECK_REFUSED(THCState_getDeviceSparseHandle(state, 0, 3), "handle 3 is not among 1 to 2");
  CHECK(THCState_getCurrentBlasHandleIndex(state) == 3 && THCState_getCurrentSparseHandleIndex(state) == 2);
  cublasHandle_t blas = NULL;
  if (on_gpu()) {
    blas = THCState_getCurrentBlasHandle(state);
    CHECK(blas && blas == THCState_getDeviceBlasHandle(state, 0, 3) && blas != THCState_getDeviceBlasHandle(state, 0, 1));
    cusparseHandle_t sparse = THCState_getCurrentSparseHandle(state);
    CHECK(sparse && sparse == THCState_getDeviceSparseHandle(state, 0, 2));
  } else {
    CHECK_REFUSED(THCState_getCurrentBlasHandle(state), "only CUDA");
    CHECK_REFUSED(THCState_getCurrentSparseHandle(state), "only CUDA");
  }

  for (int turn = 0; turn < 2; turn++) {
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, starts_afresh, blas) == 0 && pthread_join(thread, NULL) == 0);
  }
  CHECK(THCState_getCurrentStreamIndex(state) == 2);
}

int main(void) {
  state = start();
  counted_streams();
  reserved();
  THCudaShutdown(state);
  CHECK(device_bytes() == 0 && THCCachingAllocator_currentMemoryCached(0) == 0);
  THCudaInit(state);
  CHECK(THCState_getNumStreams(state) == 0 && THCState_getCurrentStream(state) == NULL);
  stop(state);
  return 0;
}
