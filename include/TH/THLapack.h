#ifndef REKINDLE_TH_THLAPACK_H
#define REKINDLE_TH_THLAPACK_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THFloatLapack_gesv(int32_t n, int32_t nrhs, float *a, int32_t lda, int32_t *ipiv, float *b, int32_t ldb, int32_t *info);
void THDoubleLapack_gesv(int32_t n, int32_t nrhs, double *a, int32_t lda, int32_t *ipiv, double *b, int32_t ldb, int32_t *info);
void THFloatLapack_getrf(int32_t m, int32_t n, float *a, int32_t lda, int32_t *ipiv, int32_t *info);
void THDoubleLapack_getrf(int32_t m, int32_t n, double *a, int32_t lda, int32_t *ipiv, int32_t *info);
void THFloatLapack_getrs(char trans, int32_t n, int32_t nrhs, float *a, int32_t lda, int32_t *ipiv, float *b, int32_t ldb, int32_t *info);
void THDoubleLapack_getrs(char trans, int32_t n, int32_t nrhs, double *a, int32_t lda, int32_t *ipiv, double *b, int32_t ldb, int32_t *info);
void THFloatLapack_getri(int32_t n, float *a, int32_t lda, int32_t *ipiv, float *work, int32_t lwork, int32_t *info);
void THDoubleLapack_getri(int32_t n, double *a, int32_t lda, int32_t *ipiv, double *work, int32_t lwork, int32_t *info);
void THFloatLapack_trtrs(char uplo, char trans, char diag, int32_t n, int32_t nrhs, float *a, int32_t lda, float *b, int32_t ldb, int32_t *info);
void THDoubleLapack_trtrs(char uplo, char trans, char diag, int32_t n, int32_t nrhs, double *a, int32_t lda, double *b, int32_t ldb, int32_t *info);
void THFloatLapack_potrf(char uplo, int32_t n, float *a, int32_t lda, int32_t *info);
void THDoubleLapack_potrf(char uplo, int32_t n, double *a, int32_t lda, int32_t *info);
void THFloatLapack_potri(char uplo, int32_t n, float *a, int32_t lda, int32_t *info);
void THDoubleLapack_potri(char uplo, int32_t n, double *a, int32_t lda, int32_t *info);
void THFloatLapack_potrs(char uplo, int32_t n, int32_t nrhs, float *a, int32_t lda, float *b, int32_t ldb, int32_t *info);
void THDoubleLapack_potrs(char uplo, int32_t n, int32_t nrhs, double *a, int32_t lda, double *b, int32_t ldb, int32_t *info);
void THFloatLapack_pstrf(char uplo, int32_t n, float *a, int32_t lda, int32_t *piv, int32_t *rank, float tol, float *work, int32_t *info);
void THDoubleLapack_pstrf(char uplo, int32_t n, double *a, int32_t lda, int32_t *piv, int32_t *rank, double tol, double *work, int32_t *info);
void THFloatLapack_geqrf(int32_t m, int32_t n, float *a, int32_t lda, float *tau, float *work, int32_t lwork, int32_t *info);
void THDoubleLapack_geqrf(int32_t m, int32_t n, double *a, int32_t lda, double *tau, double *work, int32_t lwork, int32_t *info);
void THFloatLapack_orgqr(int32_t m, int32_t n, int32_t k, float *a, int32_t lda, float *tau, float *work, int32_t lwork, int32_t *info);
void THDoubleLapack_orgqr(int32_t m, int32_t n, int32_t k, double *a, int32_t lda, double *tau, double *work, int32_t lwork, int32_t *info);
void THFloatLapack_ormqr(char side, char trans, int32_t m, int32_t n, int32_t k, float *a, int32_t lda, float *tau, float *c, int32_t ldc, float *work, int32_t lwork, int32_t *info);
void THDoubleLapack_ormqr(char side, char trans, int32_t m, int32_t n, int32_t k, double *a, int32_t lda, double *tau, double *c, int32_t ldc, double *work, int32_t lwork, int32_t *info);
void THFloatLapack_gels(char trans, int32_t m, int32_t n, int32_t nrhs, float *a, int32_t lda, float *b, int32_t ldb, float *work, int32_t lwork, int32_t *info);
void THDoubleLapack_gels(char trans, int32_t m, int32_t n, int32_t nrhs, double *a, int32_t lda, double *b, int32_t ldb, double *work, int32_t lwork, int32_t *info);
void THFloatLapack_syev(char jobz, char uplo, int32_t n, float *a, int32_t lda, float *w, float *work, int32_t lwork, int32_t *info);
void THDoubleLapack_syev(char jobz, char uplo, int32_t n, double *a, int32_t lda, double *w, double *work, int32_t lwork, int32_t *info);
void THFloatLapack_geev(char jobvl, char jobvr, int32_t n, float *a, int32_t lda, float *wr, float *wi, float *vl, int32_t ldvl, float *vr, int32_t ldvr, float *work, int32_t lwork, int32_t *info);
void THDoubleLapack_geev(char jobvl, char jobvr, int32_t n, double *a, int32_t lda, double *wr, double *wi, double *vl, int32_t ldvl, double *vr, int32_t ldvr, double *work, int32_t lwork, int32_t *info);
void THFloatLapack_gesvd(char jobu, char jobvt, int32_t m, int32_t n, float *a, int32_t lda, float *s, float *u, int32_t ldu, float *vt, int32_t ldvt, float *work, int32_t lwork, int32_t *info);
void THDoubleLapack_gesvd(char jobu, char jobvt, int32_t m, int32_t n, double *a, int32_t lda, double *s, double *u, int32_t ldu, double *vt, int32_t ldvt, double *work, int32_t lwork, int32_t *info);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THLAPACK_H */
