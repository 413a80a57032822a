#ifndef REKINDLE_THC_THCSLEEP_H
#define REKINDLE_THC_THCSLEEP_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Keeps the current stream busy.
 */
void THC_sleep(THCState *state, long long cycles);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCSLEEP_H */
