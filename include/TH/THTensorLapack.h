#ifndef REKINDLE_TH_THTENSORLAPACK_H
#define REKINDLE_TH_THTENSORLAPACK_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THFloatTensor_btrifact(THFloatTensor *ra, THIntTensor *rpivots, THIntTensor *rinfo, int32_t pivot, THFloatTensor *a);
void THDoubleTensor_btrifact(THDoubleTensor *ra, THIntTensor *rpivots, THIntTensor *rinfo, int32_t pivot, THDoubleTensor *a);
void THFloatTensor_btrisolve(THFloatTensor *rb, THFloatTensor *b, THFloatTensor *factors, THIntTensor *pivots);
void THDoubleTensor_btrisolve(THDoubleTensor *rb, THDoubleTensor *b, THDoubleTensor *factors, THIntTensor *pivots);
/**
 * Here and below, a null input stands for what its result holds, and `b` may be a vector.
 */
void THFloatTensor_gesv(THFloatTensor *rb, THFloatTensor *ra, THFloatTensor *b, THFloatTensor *a);
/**
 * Here and below, a null input stands for what its result holds, and `b` may be a vector.
 */
void THDoubleTensor_gesv(THDoubleTensor *rb, THDoubleTensor *ra, THDoubleTensor *b, THDoubleTensor *a);
void THFloatTensor_gels(THFloatTensor *rb, THFloatTensor *ra, THFloatTensor *b, THFloatTensor *a);
void THDoubleTensor_gels(THDoubleTensor *rb, THDoubleTensor *ra, THDoubleTensor *b, THDoubleTensor *a);
void THFloatTensor_getri(THFloatTensor *ra, THFloatTensor *a);
void THDoubleTensor_getri(THDoubleTensor *ra, THDoubleTensor *a);
void THFloatTensor_potrf(THFloatTensor *ra, THFloatTensor *a, const char *uplo);
void THDoubleTensor_potrf(THDoubleTensor *ra, THDoubleTensor *a, const char *uplo);
void THFloatTensor_potri(THFloatTensor *ra, THFloatTensor *factor, const char *uplo);
void THDoubleTensor_potri(THDoubleTensor *ra, THDoubleTensor *factor, const char *uplo);
void THFloatTensor_potrs(THFloatTensor *rb, THFloatTensor *b, THFloatTensor *factor, const char *uplo);
void THDoubleTensor_potrs(THDoubleTensor *rb, THDoubleTensor *b, THDoubleTensor *factor, const char *uplo);
void THFloatTensor_syev(THFloatTensor *re, THFloatTensor *rv, THFloatTensor *a, const char *jobz, const char *uplo);
void THDoubleTensor_syev(THDoubleTensor *re, THDoubleTensor *rv, THDoubleTensor *a, const char *jobz, const char *uplo);
void THFloatTensor_gesvd2(THFloatTensor *ru, THFloatTensor *rs, THFloatTensor *rv, THFloatTensor *ra, THFloatTensor *a, const char *jobu);
void THDoubleTensor_gesvd2(THDoubleTensor *ru, THDoubleTensor *rs, THDoubleTensor *rv, THDoubleTensor *ra, THDoubleTensor *a, const char *jobu);
void THFloatTensor_trtrs(THFloatTensor *rb, THFloatTensor *ra, THFloatTensor *b, THFloatTensor *a, const char *uplo, const char *trans, const char *diag);
void THDoubleTensor_trtrs(THDoubleTensor *rb, THDoubleTensor *ra, THDoubleTensor *b, THDoubleTensor *a, const char *uplo, const char *trans, const char *diag);
/**
 * The first columns of Q, one for each `tau`, from what `geqrf` gave. Any others are those of `a`.
 */
void THFloatTensor_orgqr(THFloatTensor *ra, THFloatTensor *a, THFloatTensor *tau);
/**
 * The first columns of Q, one for each `tau`, from what `geqrf` gave. Any others are those of `a`.
 */
void THDoubleTensor_orgqr(THDoubleTensor *ra, THDoubleTensor *a, THDoubleTensor *tau);
/**
 * Multiplies `c` by the Q that `geqrf` gave.
 */
void THFloatTensor_ormqr(THFloatTensor *ra, THFloatTensor *a, THFloatTensor *tau, THFloatTensor *c, const char *side, const char *trans);
/**
 * Multiplies `c` by the Q that `geqrf` gave.
 */
void THDoubleTensor_ormqr(THDoubleTensor *ra, THDoubleTensor *a, THDoubleTensor *tau, THDoubleTensor *c, const char *side, const char *trans);
/**
 * The pivots count from 1. A matrix of less than full rank is refused.
 */
void THFloatTensor_pstrf(THFloatTensor *ra, THIntTensor *rpiv, THFloatTensor *a, const char *uplo, float tol);
/**
 * The pivots count from 1. A matrix of less than full rank is refused.
 */
void THDoubleTensor_pstrf(THDoubleTensor *ra, THIntTensor *rpiv, THDoubleTensor *a, const char *uplo, double tol);
void THFloatTensor_geqrf(THFloatTensor *ra, THFloatTensor *rtau, THFloatTensor *a);
void THDoubleTensor_geqrf(THDoubleTensor *ra, THDoubleTensor *rtau, THDoubleTensor *a);
void THFloatTensor_qr(THFloatTensor *rq, THFloatTensor *rr, THFloatTensor *a);
void THDoubleTensor_qr(THDoubleTensor *rq, THDoubleTensor *rr, THDoubleTensor *a);
void THFloatTensor_geev(THFloatTensor *re, THFloatTensor *rv, THFloatTensor *a, const char *jobvr);
void THDoubleTensor_geev(THDoubleTensor *re, THDoubleTensor *rv, THDoubleTensor *a, const char *jobvr);
void THFloatTensor_gesvd(THFloatTensor *ru, THFloatTensor *rs, THFloatTensor *rv, THFloatTensor *a, const char *jobu);
void THDoubleTensor_gesvd(THDoubleTensor *ru, THDoubleTensor *rs, THDoubleTensor *rv, THDoubleTensor *a, const char *jobu);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THTENSORLAPACK_H */
