#ifndef REKINDLE_TH_THBLAS_H
#define REKINDLE_TH_THBLAS_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THByteBlas_swap(int64_t n, uint8_t *x, int64_t incx, uint8_t *y, int64_t incy);
void THCharBlas_swap(int64_t n, int8_t *x, int64_t incx, int8_t *y, int64_t incy);
void THShortBlas_swap(int64_t n, int16_t *x, int64_t incx, int16_t *y, int64_t incy);
void THIntBlas_swap(int64_t n, int32_t *x, int64_t incx, int32_t *y, int64_t incy);
void THLongBlas_swap(int64_t n, int64_t *x, int64_t incx, int64_t *y, int64_t incy);
void THFloatBlas_swap(int64_t n, float *x, int64_t incx, float *y, int64_t incy);
void THDoubleBlas_swap(int64_t n, double *x, int64_t incx, double *y, int64_t incy);
void THByteBlas_scal(int64_t n, uint8_t a, uint8_t *x, int64_t incx);
void THCharBlas_scal(int64_t n, int8_t a, int8_t *x, int64_t incx);
void THShortBlas_scal(int64_t n, int16_t a, int16_t *x, int64_t incx);
void THIntBlas_scal(int64_t n, int32_t a, int32_t *x, int64_t incx);
void THLongBlas_scal(int64_t n, int64_t a, int64_t *x, int64_t incx);
void THFloatBlas_scal(int64_t n, float a, float *x, int64_t incx);
void THDoubleBlas_scal(int64_t n, double a, double *x, int64_t incx);
void THByteBlas_copy(int64_t n, uint8_t *x, int64_t incx, uint8_t *y, int64_t incy);
void THCharBlas_copy(int64_t n, int8_t *x, int64_t incx, int8_t *y, int64_t incy);
void THShortBlas_copy(int64_t n, int16_t *x, int64_t incx, int16_t *y, int64_t incy);
void THIntBlas_copy(int64_t n, int32_t *x, int64_t incx, int32_t *y, int64_t incy);
void THLongBlas_copy(int64_t n, int64_t *x, int64_t incx, int64_t *y, int64_t incy);
void THFloatBlas_copy(int64_t n, float *x, int64_t incx, float *y, int64_t incy);
void THDoubleBlas_copy(int64_t n, double *x, int64_t incx, double *y, int64_t incy);
void THByteBlas_axpy(int64_t n, uint8_t a, uint8_t *x, int64_t incx, uint8_t *y, int64_t incy);
void THCharBlas_axpy(int64_t n, int8_t a, int8_t *x, int64_t incx, int8_t *y, int64_t incy);
void THShortBlas_axpy(int64_t n, int16_t a, int16_t *x, int64_t incx, int16_t *y, int64_t incy);
void THIntBlas_axpy(int64_t n, int32_t a, int32_t *x, int64_t incx, int32_t *y, int64_t incy);
void THLongBlas_axpy(int64_t n, int64_t a, int64_t *x, int64_t incx, int64_t *y, int64_t incy);
void THFloatBlas_axpy(int64_t n, float a, float *x, int64_t incx, float *y, int64_t incy);
void THDoubleBlas_axpy(int64_t n, double a, double *x, int64_t incx, double *y, int64_t incy);
uint8_t THByteBlas_dot(int64_t n, uint8_t *x, int64_t incx, uint8_t *y, int64_t incy);
int8_t THCharBlas_dot(int64_t n, int8_t *x, int64_t incx, int8_t *y, int64_t incy);
int16_t THShortBlas_dot(int64_t n, int16_t *x, int64_t incx, int16_t *y, int64_t incy);
int32_t THIntBlas_dot(int64_t n, int32_t *x, int64_t incx, int32_t *y, int64_t incy);
int64_t THLongBlas_dot(int64_t n, int64_t *x, int64_t incx, int64_t *y, int64_t incy);
float THFloatBlas_dot(int64_t n, float *x, int64_t incx, float *y, int64_t incy);
double THDoubleBlas_dot(int64_t n, double *x, int64_t incx, double *y, int64_t incy);
void THByteBlas_gemv(char trans, int64_t m, int64_t n, uint8_t alpha, uint8_t *a, int64_t lda, uint8_t *x, int64_t incx, uint8_t beta, uint8_t *y, int64_t incy);
void THCharBlas_gemv(char trans, int64_t m, int64_t n, int8_t alpha, int8_t *a, int64_t lda, int8_t *x, int64_t incx, int8_t beta, int8_t *y, int64_t incy);
void THShortBlas_gemv(char trans, int64_t m, int64_t n, int16_t alpha, int16_t *a, int64_t lda, int16_t *x, int64_t incx, int16_t beta, int16_t *y, int64_t incy);
void THIntBlas_gemv(char trans, int64_t m, int64_t n, int32_t alpha, int32_t *a, int64_t lda, int32_t *x, int64_t incx, int32_t beta, int32_t *y, int64_t incy);
void THLongBlas_gemv(char trans, int64_t m, int64_t n, int64_t alpha, int64_t *a, int64_t lda, int64_t *x, int64_t incx, int64_t beta, int64_t *y, int64_t incy);
void THFloatBlas_gemv(char trans, int64_t m, int64_t n, float alpha, float *a, int64_t lda, float *x, int64_t incx, float beta, float *y, int64_t incy);
void THDoubleBlas_gemv(char trans, int64_t m, int64_t n, double alpha, double *a, int64_t lda, double *x, int64_t incx, double beta, double *y, int64_t incy);
void THByteBlas_ger(int64_t m, int64_t n, uint8_t alpha, uint8_t *x, int64_t incx, uint8_t *y, int64_t incy, uint8_t *a, int64_t lda);
void THCharBlas_ger(int64_t m, int64_t n, int8_t alpha, int8_t *x, int64_t incx, int8_t *y, int64_t incy, int8_t *a, int64_t lda);
void THShortBlas_ger(int64_t m, int64_t n, int16_t alpha, int16_t *x, int64_t incx, int16_t *y, int64_t incy, int16_t *a, int64_t lda);
void THIntBlas_ger(int64_t m, int64_t n, int32_t alpha, int32_t *x, int64_t incx, int32_t *y, int64_t incy, int32_t *a, int64_t lda);
void THLongBlas_ger(int64_t m, int64_t n, int64_t alpha, int64_t *x, int64_t incx, int64_t *y, int64_t incy, int64_t *a, int64_t lda);
void THFloatBlas_ger(int64_t m, int64_t n, float alpha, float *x, int64_t incx, float *y, int64_t incy, float *a, int64_t lda);
void THDoubleBlas_ger(int64_t m, int64_t n, double alpha, double *x, int64_t incx, double *y, int64_t incy, double *a, int64_t lda);
void THByteBlas_gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, uint8_t alpha, uint8_t *a, int64_t lda, uint8_t *b, int64_t ldb, uint8_t beta, uint8_t *c, int64_t ldc);
void THCharBlas_gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, int8_t alpha, int8_t *a, int64_t lda, int8_t *b, int64_t ldb, int8_t beta, int8_t *c, int64_t ldc);
void THShortBlas_gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, int16_t alpha, int16_t *a, int64_t lda, int16_t *b, int64_t ldb, int16_t beta, int16_t *c, int64_t ldc);
void THIntBlas_gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, int32_t alpha, int32_t *a, int64_t lda, int32_t *b, int64_t ldb, int32_t beta, int32_t *c, int64_t ldc);
void THLongBlas_gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, int64_t alpha, int64_t *a, int64_t lda, int64_t *b, int64_t ldb, int64_t beta, int64_t *c, int64_t ldc);
void THFloatBlas_gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, float alpha, float *a, int64_t lda, float *b, int64_t ldb, float beta, float *c, int64_t ldc);
void THDoubleBlas_gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, double alpha, double *a, int64_t lda, double *b, int64_t ldb, double beta, double *c, int64_t ldc);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THBLAS_H */
