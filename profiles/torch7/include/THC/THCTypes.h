/* Torch7's THC has the types of 2018's, but for these. */
#ifndef REKINDLE_TORCH7_THC_TYPES_H
#define REKINDLE_TORCH7_THC_TYPES_H

#define REKINDLE_CHAR char
#include "THCCommonTypes.h"

/* Only THCState_alloc makes one, and the rest of it is private. */
struct THCState {
  char reserved[40];
  /* A caller may set this before THCudaInit. Read it with THCState_getCudaHostAllocator. */
  THAllocator *cudaHostAllocator;
};

typedef struct RekindleEvent RekindleEvent;

#endif
