#ifndef REKINDLE_TH_THGENERAL_H
#define REKINDLE_TH_THGENERAL_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void _THError(const char *file, int32_t line, const char *fmt, ...);
void _THAssertionFailed(const char *file, int32_t line, const char *exp, const char *fmt, ...);
void _THArgCheck(const char *file, int32_t line, int32_t condition, int32_t argNumber, const char *fmt, ...);
void THSetErrorHandler(THErrorHandlerFunction handler, void *data);
void THSetDefaultErrorHandler(THErrorHandlerFunction handler, void *data);
void THSetArgErrorHandler(THArgErrorHandlerFunction handler, void *data);
void THSetDefaultArgErrorHandler(THArgErrorHandlerFunction handler, void *data);
void *THAlloc(ptrdiff_t size);
void *THRealloc(void *ptr, ptrdiff_t size);
void THFree(void *ptr);
/**
 * The handler runs, on this thread, when the host is out of memory.
 */
void THSetGCHandler(THGCFunction handler, void *data);
/**
 * Tells of host memory that the caller took (or gave back) itself. The GC handler runs when much
 * has been taken.
 */
void THHeapUpdate(ptrdiff_t size);
void THSetNumThreads(int32_t count);
int32_t THGetNumThreads(void);
int32_t THGetNumCores(void);
void THInferNumThreads(void);
double THLog1p(double x);
double THExpm1(double x);
THDescBuff _THSizeDesc(const int64_t *size, int64_t ndim);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THGENERAL_H */
