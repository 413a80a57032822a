#ifndef REKINDLE_THC_THCTHREADLOCAL_H
#define REKINDLE_THC_THCTHREADLOCAL_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

THCThreadLocal THCThreadLocal_alloc(void);
void THCThreadLocal_free(THCThreadLocal local);
void *THCThreadLocal_get(THCThreadLocal local);
void THCThreadLocal_set(THCThreadLocal local, void *value);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTHREADLOCAL_H */
