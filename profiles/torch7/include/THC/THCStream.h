#ifndef REKINDLE_THC_THCSTREAM_H
#define REKINDLE_THC_THCSTREAM_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

THCStream *THCStream_new(int32_t flags);
THCStream *THCStream_newWithPriority(int32_t flags, int32_t priority);
THCStream *THCStream_defaultStream(int32_t device);
void THCStream_retain(THCStream *stream);
void THCStream_free(THCStream *stream);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCSTREAM_H */
