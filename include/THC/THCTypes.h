/* THC's types and macros. Callers read these structs directly, so their layouts are part of the ABI. */
#ifndef REKINDLE_THC_TYPES_H
#define REKINDLE_THC_TYPES_H

#include <pthread.h>

#include "../TH/TH.h"
#include "../rekindle/cuda_types.h"
#include "../rekindle/common.h"
#include "THCMacros.h"

#if REKINDLE_HAS_CUDA_HEADERS && REKINDLE_HAS_HEADER(<cublas_v2.h>)
#include <cublas_v2.h>
#else
typedef struct cublasContext *cublasHandle_t;
typedef enum { CUBLAS_STATUS_SUCCESS = 0, CUBLAS_STATUS_LICENSE_ERROR = 16 } cublasStatus_t;
#endif

#if REKINDLE_HAS_CUDA_HEADERS && REKINDLE_HAS_HEADER(<cusparse.h>)
#include <cusparse.h>
#else
typedef struct cusparseContext *cusparseHandle_t;
typedef enum { CUSPARSE_STATUS_SUCCESS = 0, CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11 } cusparseStatus_t;
#endif

#if REKINDLE_HAS_CUDA_HEADERS && defined(__cplusplus)
#include <cuda_fp16.h>
#else
typedef struct {
  unsigned short x;
} half;
#endif

#define CUDA_HALF_TENSOR 1
#define THC_EXTERNC TH_EXTERNC
#define THC_API TH_API

#define THCudaCheck(error) __THCudaCheck(error, __FILE__, __LINE__)
#define THCudaCheckWarn(error) __THCudaCheckWarn(error, __FILE__, __LINE__)
#define THCublasCheck(status) __THCublasCheck(status, __FILE__, __LINE__)
#define THCusparseCheck(status) __THCusparseCheck(status, __FILE__, __LINE__)
#define THCAssertSameGPU(same) ((same) ? (void)0 : THError("arguments are located on different GPUs"))

typedef struct THCState THCState;
typedef struct cudaDeviceProp cudaDeviceProp;
typedef pthread_key_t THCThreadLocal;

typedef struct THCStream {
  cudaStream_t stream;
  int device;
  int refcount;
} THCStream;

#define THC_DESC_BUFF_LEN 64
typedef struct {
  char str[THC_DESC_BUFF_LEN];
} THCDescBuff;

typedef struct _THCDeviceAllocator {
  cudaError_t (*malloc)(void *context, void **data, size_t bytes, cudaStream_t stream);
  cudaError_t (*realloc)(void *context, void **data, size_t old_bytes, size_t bytes, cudaStream_t stream);
  cudaError_t (*free)(void *context, void *data);
  cudaError_t (*emptyCache)(void *context);
  cudaError_t (*cacheInfo)(void *context, int device, size_t *cached_and_free, size_t *largest_block);
  void *state;
} THCDeviceAllocator;

TH_API THAllocator THCudaHostAllocator;     /* Pinned memory. */
TH_API THAllocator THCCachingHostAllocator; /* Pinned memory that is kept for reuse. */
TH_API THAllocator THCUVAAllocator;         /* Managed memory. */
/* Frees what cudaIpcOpenMemHandle gave. Its context is the device's number. */
TH_API THCDeviceAllocator THCIpcAllocator;

typedef struct curandStateMtgp32 curandStateMtgp32;

/* The first two fields are always null. See docs/random.md. */
typedef struct _Generator {
  struct curandStateMtgp32 *gen_states;
  struct mtgp32_kernel_params *kernel_params;
  int initf;
  uint64_t initial_seed;
  int64_t philox_seed_offset;
} THCGenerator;

typedef struct THCRNGState {
  THCGenerator *gen; /* One for each device. */
  int num_devices;
} THCRNGState;

/* The element of a Char tensor. Torch7 has plain `char`. */
#ifndef REKINDLE_CHAR
#define REKINDLE_CHAR int8_t
#endif

REKINDLE_TENSOR_STRUCTS(THCudaByte, uint8_t, THCDeviceAllocator, int device;);
REKINDLE_TENSOR_STRUCTS(THCudaChar, REKINDLE_CHAR, THCDeviceAllocator, int device;);
REKINDLE_TENSOR_STRUCTS(THCudaShort, int16_t, THCDeviceAllocator, int device;);
REKINDLE_TENSOR_STRUCTS(THCudaInt, int32_t, THCDeviceAllocator, int device;);
REKINDLE_TENSOR_STRUCTS(THCudaLong, int64_t, THCDeviceAllocator, int device;);
REKINDLE_TENSOR_STRUCTS(THCudaHalf, half, THCDeviceAllocator, int device;);
REKINDLE_TENSOR_STRUCTS(THCuda, float, THCDeviceAllocator, int device;);
REKINDLE_TENSOR_STRUCTS(THCudaDouble, double, THCDeviceAllocator, int device;);

/* The Haskell bindings' names for the Float types. */
typedef THCudaStorage THCudaFloatStorage;
typedef THCudaTensor THCudaFloatTensor;

#endif
