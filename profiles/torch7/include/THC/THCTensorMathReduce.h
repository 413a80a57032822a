#ifndef REKINDLE_THC_THCTENSORMATHREDUCE_H
#define REKINDLE_THC_THCTENSORMATHREDUCE_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_min(THCState *state, THCudaByteTensor *values, THCudaLongTensor *indices, THCudaByteTensor *x, int64_t dim, int32_t keepdim);
void THCudaCharTensor_min(THCState *state, THCudaCharTensor *values, THCudaLongTensor *indices, THCudaCharTensor *x, int64_t dim, int32_t keepdim);
void THCudaShortTensor_min(THCState *state, THCudaShortTensor *values, THCudaLongTensor *indices, THCudaShortTensor *x, int64_t dim, int32_t keepdim);
void THCudaIntTensor_min(THCState *state, THCudaIntTensor *values, THCudaLongTensor *indices, THCudaIntTensor *x, int64_t dim, int32_t keepdim);
void THCudaLongTensor_min(THCState *state, THCudaLongTensor *values, THCudaLongTensor *indices, THCudaLongTensor *x, int64_t dim, int32_t keepdim);
void THCudaHalfTensor_min(THCState *state, THCudaHalfTensor *values, THCudaLongTensor *indices, THCudaHalfTensor *x, int64_t dim, int32_t keepdim);
void THCudaTensor_min(THCState *state, THCudaTensor *values, THCudaLongTensor *indices, THCudaTensor *x, int64_t dim, int32_t keepdim);
void THCudaDoubleTensor_min(THCState *state, THCudaDoubleTensor *values, THCudaLongTensor *indices, THCudaDoubleTensor *x, int64_t dim, int32_t keepdim);
void THCudaByteTensor_max(THCState *state, THCudaByteTensor *values, THCudaLongTensor *indices, THCudaByteTensor *x, int64_t dim, int32_t keepdim);
void THCudaCharTensor_max(THCState *state, THCudaCharTensor *values, THCudaLongTensor *indices, THCudaCharTensor *x, int64_t dim, int32_t keepdim);
void THCudaShortTensor_max(THCState *state, THCudaShortTensor *values, THCudaLongTensor *indices, THCudaShortTensor *x, int64_t dim, int32_t keepdim);
void THCudaIntTensor_max(THCState *state, THCudaIntTensor *values, THCudaLongTensor *indices, THCudaIntTensor *x, int64_t dim, int32_t keepdim);
void THCudaLongTensor_max(THCState *state, THCudaLongTensor *values, THCudaLongTensor *indices, THCudaLongTensor *x, int64_t dim, int32_t keepdim);
void THCudaHalfTensor_max(THCState *state, THCudaHalfTensor *values, THCudaLongTensor *indices, THCudaHalfTensor *x, int64_t dim, int32_t keepdim);
void THCudaTensor_max(THCState *state, THCudaTensor *values, THCudaLongTensor *indices, THCudaTensor *x, int64_t dim, int32_t keepdim);
void THCudaDoubleTensor_max(THCState *state, THCudaDoubleTensor *values, THCudaLongTensor *indices, THCudaDoubleTensor *x, int64_t dim, int32_t keepdim);
void THCudaHalfTensor_var(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t dim, int32_t biased, int32_t keepdim);
void THCudaTensor_var(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t dim, int32_t biased, int32_t keepdim);
void THCudaDoubleTensor_var(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t dim, int32_t biased, int32_t keepdim);
void THCudaHalfTensor_std(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t dim, int32_t biased, int32_t keepdim);
void THCudaTensor_std(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t dim, int32_t biased, int32_t keepdim);
void THCudaDoubleTensor_std(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t dim, int32_t biased, int32_t keepdim);
void THCudaHalfTensor_norm(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half p, int64_t dim, int32_t keepdim);
void THCudaTensor_norm(THCState *state, THCudaTensor *r, THCudaTensor *x, float p, int64_t dim, int32_t keepdim);
void THCudaDoubleTensor_norm(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double p, int64_t dim, int32_t keepdim);
float THCudaHalfTensor_varall(THCState *state, THCudaHalfTensor *x, int32_t biased);
float THCudaTensor_varall(THCState *state, THCudaTensor *x, int32_t biased);
double THCudaDoubleTensor_varall(THCState *state, THCudaDoubleTensor *x, int32_t biased);
float THCudaHalfTensor_stdall(THCState *state, THCudaHalfTensor *x, int32_t biased);
float THCudaTensor_stdall(THCState *state, THCudaTensor *x, int32_t biased);
double THCudaDoubleTensor_stdall(THCState *state, THCudaDoubleTensor *x, int32_t biased);
float THCudaHalfTensor_normall(THCState *state, THCudaHalfTensor *x, half p);
float THCudaTensor_normall(THCState *state, THCudaTensor *x, float p);
double THCudaDoubleTensor_normall(THCState *state, THCudaDoubleTensor *x, double p);
void THCudaHalfTensor_renorm(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, half p, int64_t dim, half maxnorm);
void THCudaTensor_renorm(THCState *state, THCudaTensor *r, THCudaTensor *x, float p, int64_t dim, float maxnorm);
void THCudaDoubleTensor_renorm(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, double p, int64_t dim, double maxnorm);
void THCudaByteTensor_sum(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, int64_t dim, int32_t keepdim);
void THCudaCharTensor_sum(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int64_t dim, int32_t keepdim);
void THCudaShortTensor_sum(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int64_t dim, int32_t keepdim);
void THCudaIntTensor_sum(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int64_t dim, int32_t keepdim);
void THCudaLongTensor_sum(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t dim, int32_t keepdim);
void THCudaHalfTensor_sum(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t dim, int32_t keepdim);
void THCudaTensor_sum(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t dim, int32_t keepdim);
void THCudaDoubleTensor_sum(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t dim, int32_t keepdim);
void THCudaByteTensor_mean(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, int64_t dim, int32_t keepdim);
void THCudaCharTensor_mean(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int64_t dim, int32_t keepdim);
void THCudaShortTensor_mean(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int64_t dim, int32_t keepdim);
void THCudaIntTensor_mean(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int64_t dim, int32_t keepdim);
void THCudaLongTensor_mean(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t dim, int32_t keepdim);
void THCudaHalfTensor_mean(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t dim, int32_t keepdim);
void THCudaTensor_mean(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t dim, int32_t keepdim);
void THCudaDoubleTensor_mean(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t dim, int32_t keepdim);
void THCudaByteTensor_prod(THCState *state, THCudaByteTensor *r, THCudaByteTensor *x, int64_t dim, int32_t keepdim);
void THCudaCharTensor_prod(THCState *state, THCudaCharTensor *r, THCudaCharTensor *x, int64_t dim, int32_t keepdim);
void THCudaShortTensor_prod(THCState *state, THCudaShortTensor *r, THCudaShortTensor *x, int64_t dim, int32_t keepdim);
void THCudaIntTensor_prod(THCState *state, THCudaIntTensor *r, THCudaIntTensor *x, int64_t dim, int32_t keepdim);
void THCudaLongTensor_prod(THCState *state, THCudaLongTensor *r, THCudaLongTensor *x, int64_t dim, int32_t keepdim);
void THCudaHalfTensor_prod(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *x, int64_t dim, int32_t keepdim);
void THCudaTensor_prod(THCState *state, THCudaTensor *r, THCudaTensor *x, int64_t dim, int32_t keepdim);
void THCudaDoubleTensor_prod(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *x, int64_t dim, int32_t keepdim);
int64_t THCudaByteTensor_sumall(THCState *state, THCudaByteTensor *x);
int64_t THCudaCharTensor_sumall(THCState *state, THCudaCharTensor *x);
int64_t THCudaShortTensor_sumall(THCState *state, THCudaShortTensor *x);
int64_t THCudaIntTensor_sumall(THCState *state, THCudaIntTensor *x);
int64_t THCudaLongTensor_sumall(THCState *state, THCudaLongTensor *x);
float THCudaHalfTensor_sumall(THCState *state, THCudaHalfTensor *x);
float THCudaTensor_sumall(THCState *state, THCudaTensor *x);
double THCudaDoubleTensor_sumall(THCState *state, THCudaDoubleTensor *x);
int64_t THCudaByteTensor_meanall(THCState *state, THCudaByteTensor *x);
int64_t THCudaCharTensor_meanall(THCState *state, THCudaCharTensor *x);
int64_t THCudaShortTensor_meanall(THCState *state, THCudaShortTensor *x);
int64_t THCudaIntTensor_meanall(THCState *state, THCudaIntTensor *x);
int64_t THCudaLongTensor_meanall(THCState *state, THCudaLongTensor *x);
float THCudaHalfTensor_meanall(THCState *state, THCudaHalfTensor *x);
float THCudaTensor_meanall(THCState *state, THCudaTensor *x);
double THCudaDoubleTensor_meanall(THCState *state, THCudaDoubleTensor *x);
int64_t THCudaByteTensor_prodall(THCState *state, THCudaByteTensor *x);
int64_t THCudaCharTensor_prodall(THCState *state, THCudaCharTensor *x);
int64_t THCudaShortTensor_prodall(THCState *state, THCudaShortTensor *x);
int64_t THCudaIntTensor_prodall(THCState *state, THCudaIntTensor *x);
int64_t THCudaLongTensor_prodall(THCState *state, THCudaLongTensor *x);
float THCudaHalfTensor_prodall(THCState *state, THCudaHalfTensor *x);
float THCudaTensor_prodall(THCState *state, THCudaTensor *x);
double THCudaDoubleTensor_prodall(THCState *state, THCudaDoubleTensor *x);
uint8_t THCudaByteTensor_minall(THCState *state, THCudaByteTensor *x);
char THCudaCharTensor_minall(THCState *state, THCudaCharTensor *x);
int16_t THCudaShortTensor_minall(THCState *state, THCudaShortTensor *x);
int32_t THCudaIntTensor_minall(THCState *state, THCudaIntTensor *x);
int64_t THCudaLongTensor_minall(THCState *state, THCudaLongTensor *x);
half THCudaHalfTensor_minall(THCState *state, THCudaHalfTensor *x);
float THCudaTensor_minall(THCState *state, THCudaTensor *x);
double THCudaDoubleTensor_minall(THCState *state, THCudaDoubleTensor *x);
uint8_t THCudaByteTensor_maxall(THCState *state, THCudaByteTensor *x);
char THCudaCharTensor_maxall(THCState *state, THCudaCharTensor *x);
int16_t THCudaShortTensor_maxall(THCState *state, THCudaShortTensor *x);
int32_t THCudaIntTensor_maxall(THCState *state, THCudaIntTensor *x);
int64_t THCudaLongTensor_maxall(THCState *state, THCudaLongTensor *x);
half THCudaHalfTensor_maxall(THCState *state, THCudaHalfTensor *x);
float THCudaTensor_maxall(THCState *state, THCudaTensor *x);
double THCudaDoubleTensor_maxall(THCState *state, THCudaDoubleTensor *x);
int64_t THCudaByteTensor_dist(THCState *state, THCudaByteTensor *a, THCudaByteTensor *b, uint8_t p);
int64_t THCudaCharTensor_dist(THCState *state, THCudaCharTensor *a, THCudaCharTensor *b, char p);
int64_t THCudaShortTensor_dist(THCState *state, THCudaShortTensor *a, THCudaShortTensor *b, int16_t p);
int64_t THCudaIntTensor_dist(THCState *state, THCudaIntTensor *a, THCudaIntTensor *b, int32_t p);
int64_t THCudaLongTensor_dist(THCState *state, THCudaLongTensor *a, THCudaLongTensor *b, int64_t p);
float THCudaHalfTensor_dist(THCState *state, THCudaHalfTensor *a, THCudaHalfTensor *b, half p);
float THCudaTensor_dist(THCState *state, THCudaTensor *a, THCudaTensor *b, float p);
double THCudaDoubleTensor_dist(THCState *state, THCudaDoubleTensor *a, THCudaDoubleTensor *b, double p);
void THCudaByteTensor_median(THCState *state, THCudaByteTensor *values, THCudaLongTensor *indices, THCudaByteTensor *x, int64_t dim, int32_t keepdim);
void THCudaCharTensor_median(THCState *state, THCudaCharTensor *values, THCudaLongTensor *indices, THCudaCharTensor *x, int64_t dim, int32_t keepdim);
void THCudaShortTensor_median(THCState *state, THCudaShortTensor *values, THCudaLongTensor *indices, THCudaShortTensor *x, int64_t dim, int32_t keepdim);
void THCudaIntTensor_median(THCState *state, THCudaIntTensor *values, THCudaLongTensor *indices, THCudaIntTensor *x, int64_t dim, int32_t keepdim);
void THCudaLongTensor_median(THCState *state, THCudaLongTensor *values, THCudaLongTensor *indices, THCudaLongTensor *x, int64_t dim, int32_t keepdim);
void THCudaHalfTensor_median(THCState *state, THCudaHalfTensor *values, THCudaLongTensor *indices, THCudaHalfTensor *x, int64_t dim, int32_t keepdim);
void THCudaTensor_median(THCState *state, THCudaTensor *values, THCudaLongTensor *indices, THCudaTensor *x, int64_t dim, int32_t keepdim);
void THCudaDoubleTensor_median(THCState *state, THCudaDoubleTensor *values, THCudaLongTensor *indices, THCudaDoubleTensor *x, int64_t dim, int32_t keepdim);
uint8_t THCudaByteTensor_medianall(THCState *state, THCudaByteTensor *x);
char THCudaCharTensor_medianall(THCState *state, THCudaCharTensor *x);
int16_t THCudaShortTensor_medianall(THCState *state, THCudaShortTensor *x);
int32_t THCudaIntTensor_medianall(THCState *state, THCudaIntTensor *x);
int64_t THCudaLongTensor_medianall(THCState *state, THCudaLongTensor *x);
half THCudaHalfTensor_medianall(THCState *state, THCudaHalfTensor *x);
float THCudaTensor_medianall(THCState *state, THCudaTensor *x);
double THCudaDoubleTensor_medianall(THCState *state, THCudaDoubleTensor *x);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORMATHREDUCE_H */
