#ifndef REKINDLE_TH_THVECTOR_H
#define REKINDLE_TH_THVECTOR_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * `size` is at least 16.
 */
void THByteVector_normal_fill(uint8_t *data, int64_t size, THGenerator *g, uint8_t mean, uint8_t stdv);
/**
 * `size` is at least 16.
 */
void THCharVector_normal_fill(int8_t *data, int64_t size, THGenerator *g, int8_t mean, int8_t stdv);
/**
 * `size` is at least 16.
 */
void THShortVector_normal_fill(int16_t *data, int64_t size, THGenerator *g, int16_t mean, int16_t stdv);
/**
 * `size` is at least 16.
 */
void THIntVector_normal_fill(int32_t *data, int64_t size, THGenerator *g, int32_t mean, int32_t stdv);
/**
 * `size` is at least 16.
 */
void THLongVector_normal_fill(int64_t *data, int64_t size, THGenerator *g, int64_t mean, int64_t stdv);
/**
 * `size` is at least 16.
 */
void THFloatVector_normal_fill(float *data, int64_t size, THGenerator *g, float mean, float stdv);
/**
 * `size` is at least 16.
 */
void THDoubleVector_normal_fill(double *data, int64_t size, THGenerator *g, double mean, double stdv);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THVECTOR_H */
