#ifndef REKINDLE_THC_THCBLAS_H
#define REKINDLE_THC_THCBLAS_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

float THCudaBlas_Sdot(THCState *state, int64_t n, float *x, int64_t incx, float *y, int64_t incy);
double THCudaBlas_Ddot(THCState *state, int64_t n, double *x, int64_t incx, double *y, int64_t incy);
void THCudaBlas_Hgemm(THCState *state, char transa, char transb, int64_t m, int64_t n, int64_t k, half alpha, half *a, int64_t lda, half *b, int64_t ldb, half beta, half *c, int64_t ldc);
void THCudaBlas_Sgemm(THCState *state, char transa, char transb, int64_t m, int64_t n, int64_t k, float alpha, float *a, int64_t lda, float *b, int64_t ldb, float beta, float *c, int64_t ldc);
void THCudaBlas_Dgemm(THCState *state, char transa, char transb, int64_t m, int64_t n, int64_t k, double alpha, double *a, int64_t lda, double *b, int64_t ldb, double beta, double *c, int64_t ldc);
void THCudaBlas_HgemmStridedBatched(THCState *state, char transa, char transb, int64_t m, int64_t n, int64_t k, half alpha, const half *a, int64_t lda, int64_t strideA, const half *b, int64_t ldb, int64_t strideB, half beta, half *c, int64_t ldc, int64_t strideC, int64_t batchCount);
void THCudaBlas_SgemmStridedBatched(THCState *state, char transa, char transb, int64_t m, int64_t n, int64_t k, float alpha, const float *a, int64_t lda, int64_t strideA, const float *b, int64_t ldb, int64_t strideB, float beta, float *c, int64_t ldc, int64_t strideC, int64_t batchCount);
void THCudaBlas_DgemmStridedBatched(THCState *state, char transa, char transb, int64_t m, int64_t n, int64_t k, double alpha, const double *a, int64_t lda, int64_t strideA, const double *b, int64_t ldb, int64_t strideB, double beta, double *c, int64_t ldc, int64_t strideC, int64_t batchCount);
void THCudaBlas_Sgemv(THCState *state, char trans, int64_t m, int64_t n, float alpha, float *a, int64_t lda, float *x, int64_t incx, float beta, float *y, int64_t incy);
void THCudaBlas_Dgemv(THCState *state, char trans, int64_t m, int64_t n, double alpha, double *a, int64_t lda, double *x, int64_t incx, double beta, double *y, int64_t incy);
void THCudaBlas_Sger(THCState *state, int64_t m, int64_t n, float alpha, float *x, int64_t incx, float *y, int64_t incy, float *a, int64_t lda);
void THCudaBlas_Dger(THCState *state, int64_t m, int64_t n, double alpha, double *x, int64_t incx, double *y, int64_t incy, double *a, int64_t lda);
/**
 * The arrays of pointers are in device memory.
 */
void THCudaBlas_SgemmBatched(THCState *state, char transa, char transb, int64_t m, int64_t n, int64_t k, float alpha, const float **a, int64_t lda, const float **b, int64_t ldb, float beta, float **c, int64_t ldc, int64_t batchCount);
/**
 * The arrays of pointers are in device memory.
 */
void THCudaBlas_DgemmBatched(THCState *state, char transa, char transb, int64_t m, int64_t n, int64_t k, double alpha, const double **a, int64_t lda, const double **b, int64_t ldb, double beta, double **c, int64_t ldc, int64_t batchCount);
/**
 * Every array is in device memory. With a null `pivot`, no rows are swapped.
 */
void THCudaBlas_Sgetrf(THCState *state, int32_t n, float **a, int32_t lda, int32_t *pivot, int32_t *info, int32_t batchSize);
/**
 * Every array is in device memory. With a null `pivot`, no rows are swapped.
 */
void THCudaBlas_Dgetrf(THCState *state, int32_t n, double **a, int32_t lda, int32_t *pivot, int32_t *info, int32_t batchSize);
/**
 * `info` is one int in host memory, and is set to 0. The arrays are in device memory.
 */
void THCudaBlas_Sgetrs(THCState *state, char transa, int32_t n, int32_t nrhs, const float **a, int32_t lda, int32_t *pivot, float **b, int32_t ldb, int32_t *info, int32_t batchSize);
/**
 * `info` is one int in host memory, and is set to 0. The arrays are in device memory.
 */
void THCudaBlas_Dgetrs(THCState *state, char transa, int32_t n, int32_t nrhs, const double **a, int32_t lda, int32_t *pivot, double **b, int32_t ldb, int32_t *info, int32_t batchSize);
/**
 * Every array is in device memory.
 */
void THCudaBlas_Sgetri(THCState *state, int32_t n, const float **a, int32_t lda, int32_t *pivot, float **c, int32_t ldc, int32_t *info, int32_t batchSize);
/**
 * Every array is in device memory.
 */
void THCudaBlas_Dgetri(THCState *state, int32_t n, const double **a, int32_t lda, int32_t *pivot, double **c, int32_t ldc, int32_t *info, int32_t batchSize);
float THCudaBlas_Hdot(THCState *state, int64_t n, half *x, int64_t incx, half *y, int64_t incy);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCBLAS_H */
