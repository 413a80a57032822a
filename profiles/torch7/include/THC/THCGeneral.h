#ifndef REKINDLE_THC_THCGENERAL_H
#define REKINDLE_THC_THCGENERAL_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

THCDeviceAllocator *THCState_getDeviceAllocator(THCState *state);
/**
 * For new storages and for temporaries. Null brings back the default, which is the caching
 * allocator.
 */
void THCState_setDeviceAllocator(THCState *state, THCDeviceAllocator *allocator);
int32_t THCState_isCachingAllocatorEnabled(THCState *state);
THAllocator *THCState_getCudaUVAAllocator(THCState *state);
/**
 * The handler runs when the device is out of memory even with the cache emptied.
 */
void THCSetGCHandler(THCState *state, THGCFunction handler, void *data);
cudaError_t THCudaMalloc(THCState *state, void **ptr, size_t size);
cudaError_t THCudaFree(THCState *state, void *ptr);
cudaError_t THCudaMemGetInfo(THCState *state, size_t *freeBytes, size_t *totalBytes);
cudaError_t THCudaMemGetInfoCached(THCState *state, size_t *freeBytes, size_t *totalBytes, size_t *largestBlock);
void *THCudaHostAlloc(THCState *state, size_t size);
void THCudaHostFree(THCState *state, void *ptr);
/**
 * The memory is not reused before the work now on the current stream has run.
 */
void THCudaHostRecord(THCState *state, void *ptr);
THCRNGState *THCState_getRngState(THCState *state);
THCState *THCState_alloc(void);
void THCState_free(THCState *state);
/**
 * The name of the current device, or of the host back end. It lasts as long as the process.
 */
const char *rekindle_device_name(void);
/**
 * Chooses the back end, and on a GPU makes sure that kernels can be compiled for it.
 */
void THCudaInit(THCState *state);
/**
 * Gives up the reserved streams and the caches' unused memory. Tensors may still be freed
 * afterwards.
 */
void THCudaShutdown(THCState *state);
/**
 * Factorisations need no MAGMA, so this only does what `THCudaInit` does.
 */
void THCMagma_init(THCState *state);
int32_t THCState_getNumDevices(THCState *state);
cudaDeviceProp *THCState_getDeviceProperties(THCState *state, int32_t device);
cudaDeviceProp *THCState_getCurrentDeviceProperties(THCState *state);
/**
 * With the layout of one version of CUDA. Where CUDA's headers are included, the plain names
 * stand for these.
 */
cudaDeviceProp *THCState_getDeviceProperties_cuda12(THCState *state, int32_t device);
cudaDeviceProp *THCState_getDeviceProperties_cuda13(THCState *state, int32_t device);
cudaDeviceProp *THCState_getCurrentDeviceProperties_cuda12(THCState *state);
cudaDeviceProp *THCState_getCurrentDeviceProperties_cuda13(THCState *state);
int32_t THCState_getPeerToPeerAccess(THCState *state, int32_t device, int32_t peer);
void THCState_setPeerToPeerAccess(THCState *state, int32_t device, int32_t peer, int32_t enable);
int32_t THCState_getKernelPeerToPeerAccessEnabled(THCState *state);
/**
 * Lets operations take operands on those other devices that the current one can reach.
 */
void THCState_setKernelPeerToPeerAccessEnabled(THCState *state, int32_t enable);
/**
 * Each thread has its own current stream on each device. The reference stays the state's.
 */
THCStream *THCState_getStream(THCState *state);
void THCState_setStream(THCState *state, THCStream *stream);
cudaStream_t THCState_getCurrentStream(THCState *state);
cudaStream_t THCState_getCurrentStreamOnDevice(THCState *state, int32_t device);
/**
 * Makes streams 1 to `count` on every device. Stream 0 is the default one.
 */
void THCState_reserveStreams(THCState *state, int32_t count, int32_t nonBlocking);
int32_t THCState_getNumStreams(THCState *state);
cudaStream_t THCState_getDeviceStream(THCState *state, int32_t device, int32_t stream);
/**
 * -1 if the current stream is not a reserved one.
 */
int32_t THCState_getCurrentStreamIndex(THCState *state);
void THCState_setCurrentStreamIndex(THCState *state, int32_t stream);
void *THCState_getDeviceScratchSpace(THCState *state, int32_t device, int32_t stream);
/**
 * Null if the current stream is not a reserved one.
 */
void *THCState_getCurrentDeviceScratchSpace(THCState *state);
size_t THCState_getDeviceScratchSpaceSize(THCState *state, int32_t device);
size_t THCState_getCurrentDeviceScratchSpaceSize(THCState *state);
void THCState_reserveBlasHandles(THCState *state, int32_t count);
int32_t THCState_getNumBlasHandles(THCState *state);
/**
 * Handles count from 1. Each thread gets its own, set to its current stream.
 */
cublasHandle_t THCState_getDeviceBlasHandle(THCState *state, int32_t device, int32_t handle);
cublasHandle_t THCState_getCurrentBlasHandle(THCState *state);
int32_t THCState_getCurrentBlasHandleIndex(THCState *state);
void THCState_setCurrentBlasHandleIndex(THCState *state, int32_t handle);
void THCState_reserveSparseHandles(THCState *state, int32_t count);
int32_t THCState_getNumSparseHandles(THCState *state);
/**
 * Handles count from 1. Each thread gets its own, set to its current stream.
 */
cusparseHandle_t THCState_getDeviceSparseHandle(THCState *state, int32_t device, int32_t handle);
cusparseHandle_t THCState_getCurrentSparseHandle(THCState *state);
int32_t THCState_getCurrentSparseHandleIndex(THCState *state);
void THCState_setCurrentSparseHandleIndex(THCState *state, int32_t handle);
void __THCudaCheck(cudaError_t error, const char *file, int32_t line);
void __THCudaCheckWarn(cudaError_t error, const char *file, int32_t line);
void __THCublasCheck(cublasStatus_t status, const char *file, int32_t line);
void __THCusparseCheck(cusparseStatus_t status, const char *file, int32_t line);
/**
 * Tells of device memory that the caller took itself, or with a negative size gave back. The GC
 * handler runs when this and the storages together pass a limit, which grows with what survives.
 */
void THCHeapUpdate(THCState *state, ptrdiff_t size);
/**
 * What the caller has stored in the state. Else `THCCachingHostAllocator` if it has set the
 * caching device allocator, and `THCudaHostAllocator` if not.
 */
THAllocator *THCState_getCudaHostAllocator(THCState *state);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCGENERAL_H */
