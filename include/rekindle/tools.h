#ifndef REKINDLE_REKINDLE_TOOLS_H
#define REKINDLE_REKINDLE_TOOLS_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "../THC/THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Such as "0.1.0".
 */
const char *rekindle_version(void);
/**
 * The calling thread's current device, from 0. These two work on both back ends, and need no CUDA
 * runtime. On a GPU they are `cudaGetDevice` and `cudaSetDevice`.
 */
int32_t rekindle_get_device(void);
void rekindle_set_device(int32_t device);
/**
 * Describes the driver, the GPUs and NVIDIA's libraries, and counts what must be fixed. Free the
 * text with `THFree`.
 */
char *rekindle_survey(int32_t *problems);
/**
 * Where compiled kernels are kept, or null if no directory is usable. Free it with `THFree`.
 */
char *rekindle_cache_folder(void);
/**
 * The name of a GPU kernel, counting from 0, or null past the last. Free it with `THFree`.
 */
char *rekindle_kernel_name(size_t number);
/**
 * Puts a kernel in the cache, for a compute capability such as 90, or with 0 for the current GPU.
 */
void rekindle_kernel_compile(size_t number, int32_t architecture);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_REKINDLE_TOOLS_H */
