#ifndef REKINDLE_TH_THTENSORRANDOM_H
#define REKINDLE_TH_THTENSORRANDOM_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THByteTensor_random(THByteTensor *r, THGenerator *g);
void THCharTensor_random(THCharTensor *r, THGenerator *g);
void THShortTensor_random(THShortTensor *r, THGenerator *g);
void THIntTensor_random(THIntTensor *r, THGenerator *g);
void THLongTensor_random(THLongTensor *r, THGenerator *g);
void THFloatTensor_random(THFloatTensor *r, THGenerator *g);
void THDoubleTensor_random(THDoubleTensor *r, THGenerator *g);
void THByteTensor_clampedRandom(THByteTensor *r, THGenerator *g, int64_t min, int64_t max);
void THCharTensor_clampedRandom(THCharTensor *r, THGenerator *g, int64_t min, int64_t max);
void THShortTensor_clampedRandom(THShortTensor *r, THGenerator *g, int64_t min, int64_t max);
void THIntTensor_clampedRandom(THIntTensor *r, THGenerator *g, int64_t min, int64_t max);
void THLongTensor_clampedRandom(THLongTensor *r, THGenerator *g, int64_t min, int64_t max);
void THFloatTensor_clampedRandom(THFloatTensor *r, THGenerator *g, int64_t min, int64_t max);
void THDoubleTensor_clampedRandom(THDoubleTensor *r, THGenerator *g, int64_t min, int64_t max);
void THByteTensor_cappedRandom(THByteTensor *r, THGenerator *g, int64_t max);
void THCharTensor_cappedRandom(THCharTensor *r, THGenerator *g, int64_t max);
void THShortTensor_cappedRandom(THShortTensor *r, THGenerator *g, int64_t max);
void THIntTensor_cappedRandom(THIntTensor *r, THGenerator *g, int64_t max);
void THLongTensor_cappedRandom(THLongTensor *r, THGenerator *g, int64_t max);
void THFloatTensor_cappedRandom(THFloatTensor *r, THGenerator *g, int64_t max);
void THDoubleTensor_cappedRandom(THDoubleTensor *r, THGenerator *g, int64_t max);
/**
 * `p` is the chance of going on, where THC's is that of stopping.
 */
void THByteTensor_geometric(THByteTensor *r, THGenerator *g, double p);
/**
 * `p` is the chance of going on, where THC's is that of stopping.
 */
void THCharTensor_geometric(THCharTensor *r, THGenerator *g, double p);
/**
 * `p` is the chance of going on, where THC's is that of stopping.
 */
void THShortTensor_geometric(THShortTensor *r, THGenerator *g, double p);
/**
 * `p` is the chance of going on, where THC's is that of stopping.
 */
void THIntTensor_geometric(THIntTensor *r, THGenerator *g, double p);
/**
 * `p` is the chance of going on, where THC's is that of stopping.
 */
void THLongTensor_geometric(THLongTensor *r, THGenerator *g, double p);
/**
 * `p` is the chance of going on, where THC's is that of stopping.
 */
void THFloatTensor_geometric(THFloatTensor *r, THGenerator *g, double p);
/**
 * `p` is the chance of going on, where THC's is that of stopping.
 */
void THDoubleTensor_geometric(THDoubleTensor *r, THGenerator *g, double p);
void THByteTensor_bernoulli(THByteTensor *r, THGenerator *g, double p);
void THCharTensor_bernoulli(THCharTensor *r, THGenerator *g, double p);
void THShortTensor_bernoulli(THShortTensor *r, THGenerator *g, double p);
void THIntTensor_bernoulli(THIntTensor *r, THGenerator *g, double p);
void THLongTensor_bernoulli(THLongTensor *r, THGenerator *g, double p);
void THFloatTensor_bernoulli(THFloatTensor *r, THGenerator *g, double p);
void THDoubleTensor_bernoulli(THDoubleTensor *r, THGenerator *g, double p);
void THByteTensor_bernoulli_FloatTensor(THByteTensor *r, THGenerator *g, THFloatTensor *p);
void THCharTensor_bernoulli_FloatTensor(THCharTensor *r, THGenerator *g, THFloatTensor *p);
void THShortTensor_bernoulli_FloatTensor(THShortTensor *r, THGenerator *g, THFloatTensor *p);
void THIntTensor_bernoulli_FloatTensor(THIntTensor *r, THGenerator *g, THFloatTensor *p);
void THLongTensor_bernoulli_FloatTensor(THLongTensor *r, THGenerator *g, THFloatTensor *p);
void THFloatTensor_bernoulli_FloatTensor(THFloatTensor *r, THGenerator *g, THFloatTensor *p);
void THDoubleTensor_bernoulli_FloatTensor(THDoubleTensor *r, THGenerator *g, THFloatTensor *p);
void THByteTensor_bernoulli_DoubleTensor(THByteTensor *r, THGenerator *g, THDoubleTensor *p);
void THCharTensor_bernoulli_DoubleTensor(THCharTensor *r, THGenerator *g, THDoubleTensor *p);
void THShortTensor_bernoulli_DoubleTensor(THShortTensor *r, THGenerator *g, THDoubleTensor *p);
void THIntTensor_bernoulli_DoubleTensor(THIntTensor *r, THGenerator *g, THDoubleTensor *p);
void THLongTensor_bernoulli_DoubleTensor(THLongTensor *r, THGenerator *g, THDoubleTensor *p);
void THFloatTensor_bernoulli_DoubleTensor(THFloatTensor *r, THGenerator *g, THDoubleTensor *p);
void THDoubleTensor_bernoulli_DoubleTensor(THDoubleTensor *r, THGenerator *g, THDoubleTensor *p);
void THFloatTensor_bernoulli_Tensor(THFloatTensor *r, THGenerator *g, THFloatTensor *p);
void THDoubleTensor_bernoulli_Tensor(THDoubleTensor *r, THGenerator *g, THDoubleTensor *p);
void THFloatTensor_uniform(THFloatTensor *r, THGenerator *g, double a, double b);
void THDoubleTensor_uniform(THDoubleTensor *r, THGenerator *g, double a, double b);
void THFloatTensor_normal(THFloatTensor *r, THGenerator *g, double mean, double stdv);
void THDoubleTensor_normal(THDoubleTensor *r, THGenerator *g, double mean, double stdv);
void THFloatTensor_normal_means(THFloatTensor *r, THGenerator *g, THFloatTensor *means, double stdv);
void THDoubleTensor_normal_means(THDoubleTensor *r, THGenerator *g, THDoubleTensor *means, double stdv);
void THFloatTensor_normal_stddevs(THFloatTensor *r, THGenerator *g, double mean, THFloatTensor *stddevs);
void THDoubleTensor_normal_stddevs(THDoubleTensor *r, THGenerator *g, double mean, THDoubleTensor *stddevs);
void THFloatTensor_normal_means_stddevs(THFloatTensor *r, THGenerator *g, THFloatTensor *means, THFloatTensor *stddevs);
void THDoubleTensor_normal_means_stddevs(THDoubleTensor *r, THGenerator *g, THDoubleTensor *means, THDoubleTensor *stddevs);
void THFloatTensor_logNormal(THFloatTensor *r, THGenerator *g, double mean, double stdv);
void THDoubleTensor_logNormal(THDoubleTensor *r, THGenerator *g, double mean, double stdv);
void THFloatTensor_exponential(THFloatTensor *r, THGenerator *g, double lambda);
void THDoubleTensor_exponential(THDoubleTensor *r, THGenerator *g, double lambda);
void THFloatTensor_cauchy(THFloatTensor *r, THGenerator *g, double median, double sigma);
void THDoubleTensor_cauchy(THDoubleTensor *r, THGenerator *g, double median, double sigma);
void THFloatTensor_standard_gamma(THFloatTensor *r, THGenerator *g, THFloatTensor *alpha);
void THDoubleTensor_standard_gamma(THDoubleTensor *r, THGenerator *g, THDoubleTensor *alpha);
void THFloatTensor_multinomial(THLongTensor *r, THGenerator *g, THFloatTensor *weights, int32_t samples, int32_t with_replacement);
void THDoubleTensor_multinomial(THLongTensor *r, THGenerator *g, THDoubleTensor *weights, int32_t samples, int32_t with_replacement);
void THFloatTensor_multinomialAliasSetup(THFloatTensor *weights, THLongTensor *J, THFloatTensor *q);
void THDoubleTensor_multinomialAliasSetup(THDoubleTensor *weights, THLongTensor *J, THDoubleTensor *q);
void THFloatTensor_multinomialAliasDraw(THLongTensor *r, THGenerator *g, THLongTensor *J, THFloatTensor *q);
void THDoubleTensor_multinomialAliasDraw(THLongTensor *r, THGenerator *g, THLongTensor *J, THDoubleTensor *q);
void THByteTensor_getRNGState(THGenerator *g, THByteTensor *saved);
void THByteTensor_setRNGState(THGenerator *g, THByteTensor *saved);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THTENSORRANDOM_H */
