/* CUDA's own headers where they are on the include path, and else just the types that our prototypes name. */
#ifndef REKINDLE_CUDA_TYPES_H
#define REKINDLE_CUDA_TYPES_H

#ifdef __has_include
#define REKINDLE_HAS_HEADER(name) __has_include(name)
#else
#define REKINDLE_HAS_HEADER(name) 0
#endif

#if REKINDLE_HAS_HEADER(<cuda_runtime.h>)
#define REKINDLE_HAS_CUDA_HEADERS 1
#include <cuda.h>
#include <cuda_runtime.h>
/* The layout of cudaDeviceProp changes with CUDA's major version. */
#if CUDART_VERSION / 1000 == 12
#define THCState_getDeviceProperties THCState_getDeviceProperties_cuda12
#define THCState_getCurrentDeviceProperties THCState_getCurrentDeviceProperties_cuda12
#elif CUDART_VERSION / 1000 == 13
#define THCState_getDeviceProperties THCState_getDeviceProperties_cuda13
#define THCState_getCurrentDeviceProperties THCState_getCurrentDeviceProperties_cuda13
#endif
#else
#define REKINDLE_HAS_CUDA_HEADERS 0
typedef enum cudaError { cudaSuccess = 0, cudaErrorInvalidValue = 1, cudaErrorMemoryAllocation = 2, cudaErrorUnknown = 999 } cudaError_t;
typedef struct CUstream_st *cudaStream_t;
typedef unsigned long long cudaTextureObject_t;
typedef struct dim3 {
  unsigned int x, y, z;
} dim3;
#endif

#endif
