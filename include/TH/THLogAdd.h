#ifndef REKINDLE_TH_THLOGADD_H
#define REKINDLE_TH_THLOGADD_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A term below about 1e-8 of the other is dropped, here and in THLogSub.
 */
double THLogAdd(double log_a, double log_b);
double THLogSub(double log_a, double log_b);
/**
 * About exp(-x), for x that is not negative. It is 0 from 13 on.
 */
double THExpMinusApprox(double x);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THLOGADD_H */
