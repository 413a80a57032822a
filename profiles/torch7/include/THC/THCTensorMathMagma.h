#ifndef REKINDLE_THC_THCTENSORMATHMAGMA_H
#define REKINDLE_THC_THCTENSORMATHMAGMA_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaTensor_geqrf(THCState *state, THCudaTensor *ra, THCudaTensor *rtau, THCudaTensor *a);
void THCudaDoubleTensor_geqrf(THCState *state, THCudaDoubleTensor *ra, THCudaDoubleTensor *rtau, THCudaDoubleTensor *a);
void THCudaTensor_qr(THCState *state, THCudaTensor *rq, THCudaTensor *rr, THCudaTensor *a);
void THCudaDoubleTensor_qr(THCState *state, THCudaDoubleTensor *rq, THCudaDoubleTensor *rr, THCudaDoubleTensor *a);
void THCudaTensor_geev(THCState *state, THCudaTensor *re, THCudaTensor *rv, THCudaTensor *a, const char *jobvr);
void THCudaDoubleTensor_geev(THCState *state, THCudaDoubleTensor *re, THCudaDoubleTensor *rv, THCudaDoubleTensor *a, const char *jobvr);
void THCudaTensor_gesvd(THCState *state, THCudaTensor *ru, THCudaTensor *rs, THCudaTensor *rv, THCudaTensor *a, const char *jobu);
void THCudaDoubleTensor_gesvd(THCState *state, THCudaDoubleTensor *ru, THCudaDoubleTensor *rs, THCudaDoubleTensor *rv, THCudaDoubleTensor *a, const char *jobu);
void THCudaTensor_gesv(THCState *state, THCudaTensor *rb, THCudaTensor *ra, THCudaTensor *b, THCudaTensor *a);
void THCudaDoubleTensor_gesv(THCState *state, THCudaDoubleTensor *rb, THCudaDoubleTensor *ra, THCudaDoubleTensor *b, THCudaDoubleTensor *a);
void THCudaTensor_gels(THCState *state, THCudaTensor *rb, THCudaTensor *ra, THCudaTensor *b, THCudaTensor *a);
void THCudaDoubleTensor_gels(THCState *state, THCudaDoubleTensor *rb, THCudaDoubleTensor *ra, THCudaDoubleTensor *b, THCudaDoubleTensor *a);
void THCudaTensor_getri(THCState *state, THCudaTensor *ra, THCudaTensor *a);
void THCudaDoubleTensor_getri(THCState *state, THCudaDoubleTensor *ra, THCudaDoubleTensor *a);
void THCudaTensor_potrf(THCState *state, THCudaTensor *ra, THCudaTensor *a, const char *uplo);
void THCudaDoubleTensor_potrf(THCState *state, THCudaDoubleTensor *ra, THCudaDoubleTensor *a, const char *uplo);
void THCudaTensor_potri(THCState *state, THCudaTensor *ra, THCudaTensor *factor, const char *uplo);
void THCudaDoubleTensor_potri(THCState *state, THCudaDoubleTensor *ra, THCudaDoubleTensor *factor, const char *uplo);
void THCudaTensor_potrs(THCState *state, THCudaTensor *rb, THCudaTensor *b, THCudaTensor *factor, const char *uplo);
void THCudaDoubleTensor_potrs(THCState *state, THCudaDoubleTensor *rb, THCudaDoubleTensor *b, THCudaDoubleTensor *factor, const char *uplo);
void THCudaTensor_syev(THCState *state, THCudaTensor *re, THCudaTensor *rv, THCudaTensor *a, const char *jobz, const char *uplo);
void THCudaDoubleTensor_syev(THCState *state, THCudaDoubleTensor *re, THCudaDoubleTensor *rv, THCudaDoubleTensor *a, const char *jobz, const char *uplo);
void THCudaTensor_gesvd2(THCState *state, THCudaTensor *ru, THCudaTensor *rs, THCudaTensor *rv, THCudaTensor *ra, THCudaTensor *a, const char *jobu);
void THCudaDoubleTensor_gesvd2(THCState *state, THCudaDoubleTensor *ru, THCudaDoubleTensor *rs, THCudaDoubleTensor *rv, THCudaDoubleTensor *ra, THCudaDoubleTensor *a, const char *jobu);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMATHMAGMA_H */
