#ifndef REKINDLE_REKINDLE_RUNTIME_H
#define REKINDLE_REKINDLE_RUNTIME_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "../THC/THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The prototypes of this library's functions, one on each line.
 */
const char *rekindle_prototypes(void);
/**
 * For device storages that the host can read too.
 */
THCDeviceAllocator *rekindle_managed_allocator(void);
/**
 * Whether the address lies in memory from that allocator or from `THCUVAAllocator`.
 */
int32_t rekindle_is_managed(void *data);
/**
 * As in 13000, or 0 on the host back end.
 */
int32_t rekindle_driver_version(THCState *state);
/**
 * Gives one of the current device's integer fields of `cudaDeviceProp`, counting from 0, and
 * returns its name, or null past the last. On the host back end every value is 0.
 */
const char *rekindle_device_property(THCState *state, size_t number, int32_t *value);
/**
 * These wait for queued work, and report a bad index that it met.
 */
void rekindle_synchronize_device(THCState *state);
void rekindle_synchronize_stream(THCState *state, cudaStream_t stream);
/**
 * Marks the work that is now on a stream of the current device.
 */
RekindleEvent *rekindle_event_record(THCState *state, cudaStream_t stream);
/**
 * Makes a stream of the current device wait for the marked work.
 */
void rekindle_event_wait(THCState *state, RekindleEvent *event, cudaStream_t stream);
void rekindle_event_free(THCState *state, RekindleEvent *event);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_REKINDLE_RUNTIME_H */
