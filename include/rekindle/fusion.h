#ifndef REKINDLE_REKINDLE_FUSION_H
#define REKINDLE_REKINDLE_FUSION_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "../THC/THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Whether pointwise calls under this state may be held back and fused. Until it is set,
 * REKINDLE_FUSE gives it.
 */
void rekindle_fusion_enable(THCState *state, int32_t on);
/**
 * Queues the calls that this thread is holding back. It does not wait for them.
 */
void rekindle_flush(THCState *state);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_REKINDLE_FUSION_H */
