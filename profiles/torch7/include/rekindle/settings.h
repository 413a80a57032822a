#ifndef REKINDLE_REKINDLE_SETTINGS_H
#define REKINDLE_REKINDLE_SETTINGS_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "../THC/THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Chooses the arithmetic of Float products and convolutions: "auto", "strict" or "tf32".
 */
void rekindle_set_float_math(THCState *state, const char *name);
/**
 * That name. Until it is set, REKINDLE_FLOAT_MATH gives it. Do not free it.
 */
const char *rekindle_get_float_math(THCState *state);
/**
 * Whether a convolution's methods are timed when its shape is first met.
 */
void rekindle_set_tuning(THCState *state, int32_t on);
/**
 * Until it is set, REKINDLE_TUNE gives it.
 */
int32_t rekindle_get_tuning(THCState *state);
/**
 * Whether `Tensor_data` and `Storage_data` wait for the GPU, and return a host copy to read. The
 * copy lasts until its storage is freed or resized.
 */
void rekindle_set_data_on_host(THCState *state, int32_t on);
/**
 * Until it is set, REKINDLE_DATA_ON_HOST gives it.
 */
int32_t rekindle_get_data_on_host(THCState *state);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_REKINDLE_SETTINGS_H */
