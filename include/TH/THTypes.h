/* TH's types and constants. Callers read these structs directly, so their layouts are part of the ABI. */
#ifndef REKINDLE_TH_TYPES_H
#define REKINDLE_TH_TYPES_H

#include "../rekindle/common.h"
#include "THMacros.h"
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
#define TH_EXTERNC extern "C"
#else
#define TH_EXTERNC extern
#endif
#define TH_API TH_EXTERNC

#define TH_INDEX_BASE 0

#define TH_STORAGE_REFCOUNTED 1
#define TH_STORAGE_RESIZABLE 2
#define TH_STORAGE_FREEMEM 4
#define TH_STORAGE_VIEW 8
#define TH_TENSOR_REFCOUNTED 1

#define TH_ALLOCATOR_MAPPED_SHARED 1
#define TH_ALLOCATOR_MAPPED_SHAREDMEM 2
#define TH_ALLOCATOR_MAPPED_EXCLUSIVE 4
#define TH_ALLOCATOR_MAPPED_NOCREATE 8
#define TH_ALLOCATOR_MAPPED_KEEPFD 16
#define TH_ALLOCATOR_MAPPED_FROMFD 32
#define TH_ALLOCATOR_MAPPED_UNLINK 64

typedef void (*THErrorHandlerFunction)(const char *message, void *data);
typedef void (*THArgErrorHandlerFunction)(int argument, const char *message, void *data);

#define TH_DESC_BUFF_LEN 64
typedef struct {
  char str[TH_DESC_BUFF_LEN];
} THDescBuff;

typedef struct {
  unsigned short x;
} THHalf;
#define TH_HALF_ZERO 0x0U
#define TH_HALF_INF 0x7C00U
#define TH_HALF_BITS_TO_LITERAL(bits) {bits}

typedef struct THGenerator THGenerator;
typedef struct THGeneratorState THGeneratorState;

typedef struct THAllocator {
  void *(*malloc)(void *context, ptrdiff_t bytes);
  void *(*realloc)(void *context, void *data, ptrdiff_t bytes);
  void (*free)(void *context, void *data);
} THAllocator;

TH_API THAllocator THDefaultAllocator;

/* These two take a THMapAllocatorContext as their context. */
TH_API THAllocator THMapAllocator;
TH_API THAllocator THRefcountedMapAllocator;
typedef struct THMapAllocatorContext_ THMapAllocatorContext;

/* THFilePrivate.h has its fields. */
typedef struct THFile__ THFile;

TH_API const double THLog2Pi;
TH_API const double THLogZero;
TH_API const double THLogOne;

REKINDLE_TENSOR_STRUCTS(THByte, uint8_t, THAllocator, );
REKINDLE_TENSOR_STRUCTS(THChar, int8_t, THAllocator, );
REKINDLE_TENSOR_STRUCTS(THShort, int16_t, THAllocator, );
REKINDLE_TENSOR_STRUCTS(THInt, int32_t, THAllocator, );
REKINDLE_TENSOR_STRUCTS(THLong, int64_t, THAllocator, );
REKINDLE_TENSOR_STRUCTS(THHalf, THHalf, THAllocator, );
REKINDLE_TENSOR_STRUCTS(THFloat, float, THAllocator, );
REKINDLE_TENSOR_STRUCTS(THDouble, double, THAllocator, );

/* TH.h reaches the other hand-written headers from here. */
#include "THMath.h"
#include "THTensorApply.h"
#include "THTensorDimApply.h"

#endif
