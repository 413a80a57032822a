#ifndef REKINDLE_THC_THCTENSORRANDOM_H
#define REKINDLE_THC_THCTENSORRANDOM_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Gives every device a fresh seed. A state does this by itself when it first needs a generator.
 */
void THCRandom_init(THCState *state, int32_t num_devices, int32_t current_device);
/**
 * Forgets the seeds. Generators hold no device memory.
 */
void THCRandom_shutdown(THCState *state);
unsigned long long THCRandom_seed(THCState *state);
unsigned long long THCRandom_seedAll(THCState *state);
void THCRandom_manualSeed(THCState *state, unsigned long long seed);
void THCRandom_manualSeedAll(THCState *state, unsigned long long seed);
unsigned long long THCRandom_initialSeed(THCState *state);
void THCRandom_getRNGState(THCState *state, THByteTensor *saved);
void THCRandom_setRNGState(THCState *state, THByteTensor *saved);
curandStateMtgp32 *THCRandom_generatorStates(THCState *state);
void THCudaByteTensor_random(THCState *state, THCudaByteTensor *r);
void THCudaCharTensor_random(THCState *state, THCudaCharTensor *r);
void THCudaShortTensor_random(THCState *state, THCudaShortTensor *r);
void THCudaIntTensor_random(THCState *state, THCudaIntTensor *r);
void THCudaLongTensor_random(THCState *state, THCudaLongTensor *r);
void THCudaHalfTensor_random(THCState *state, THCudaHalfTensor *r);
void THCudaTensor_random(THCState *state, THCudaTensor *r);
void THCudaDoubleTensor_random(THCState *state, THCudaDoubleTensor *r);
void THCudaByteTensor_clampedRandom(THCState *state, THCudaByteTensor *r, int64_t min, int64_t max);
void THCudaCharTensor_clampedRandom(THCState *state, THCudaCharTensor *r, int64_t min, int64_t max);
void THCudaShortTensor_clampedRandom(THCState *state, THCudaShortTensor *r, int64_t min, int64_t max);
void THCudaIntTensor_clampedRandom(THCState *state, THCudaIntTensor *r, int64_t min, int64_t max);
void THCudaLongTensor_clampedRandom(THCState *state, THCudaLongTensor *r, int64_t min, int64_t max);
void THCudaHalfTensor_clampedRandom(THCState *state, THCudaHalfTensor *r, int64_t min, int64_t max);
void THCudaTensor_clampedRandom(THCState *state, THCudaTensor *r, int64_t min, int64_t max);
void THCudaDoubleTensor_clampedRandom(THCState *state, THCudaDoubleTensor *r, int64_t min, int64_t max);
void THCudaByteTensor_cappedRandom(THCState *state, THCudaByteTensor *r, int64_t max);
void THCudaCharTensor_cappedRandom(THCState *state, THCudaCharTensor *r, int64_t max);
void THCudaShortTensor_cappedRandom(THCState *state, THCudaShortTensor *r, int64_t max);
void THCudaIntTensor_cappedRandom(THCState *state, THCudaIntTensor *r, int64_t max);
void THCudaLongTensor_cappedRandom(THCState *state, THCudaLongTensor *r, int64_t max);
void THCudaHalfTensor_cappedRandom(THCState *state, THCudaHalfTensor *r, int64_t max);
void THCudaTensor_cappedRandom(THCState *state, THCudaTensor *r, int64_t max);
void THCudaDoubleTensor_cappedRandom(THCState *state, THCudaDoubleTensor *r, int64_t max);
void THCudaByteTensor_geometric(THCState *state, THCudaByteTensor *r, double p);
void THCudaCharTensor_geometric(THCState *state, THCudaCharTensor *r, double p);
void THCudaShortTensor_geometric(THCState *state, THCudaShortTensor *r, double p);
void THCudaIntTensor_geometric(THCState *state, THCudaIntTensor *r, double p);
void THCudaLongTensor_geometric(THCState *state, THCudaLongTensor *r, double p);
void THCudaHalfTensor_geometric(THCState *state, THCudaHalfTensor *r, double p);
void THCudaTensor_geometric(THCState *state, THCudaTensor *r, double p);
void THCudaDoubleTensor_geometric(THCState *state, THCudaDoubleTensor *r, double p);
void THCudaByteTensor_bernoulli(THCState *state, THCudaByteTensor *r, double p);
void THCudaCharTensor_bernoulli(THCState *state, THCudaCharTensor *r, double p);
void THCudaShortTensor_bernoulli(THCState *state, THCudaShortTensor *r, double p);
void THCudaIntTensor_bernoulli(THCState *state, THCudaIntTensor *r, double p);
void THCudaLongTensor_bernoulli(THCState *state, THCudaLongTensor *r, double p);
void THCudaHalfTensor_bernoulli(THCState *state, THCudaHalfTensor *r, double p);
void THCudaTensor_bernoulli(THCState *state, THCudaTensor *r, double p);
void THCudaDoubleTensor_bernoulli(THCState *state, THCudaDoubleTensor *r, double p);
void THCudaByteTensor_bernoulli_Tensor(THCState *state, THCudaByteTensor *r, THCudaByteTensor *p);
void THCudaCharTensor_bernoulli_Tensor(THCState *state, THCudaCharTensor *r, THCudaCharTensor *p);
void THCudaShortTensor_bernoulli_Tensor(THCState *state, THCudaShortTensor *r, THCudaShortTensor *p);
void THCudaIntTensor_bernoulli_Tensor(THCState *state, THCudaIntTensor *r, THCudaIntTensor *p);
void THCudaLongTensor_bernoulli_Tensor(THCState *state, THCudaLongTensor *r, THCudaLongTensor *p);
void THCudaHalfTensor_bernoulli_Tensor(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *p);
void THCudaTensor_bernoulli_Tensor(THCState *state, THCudaTensor *r, THCudaTensor *p);
void THCudaDoubleTensor_bernoulli_Tensor(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *p);
void THCudaByteTensor_bernoulli_FloatTensor(THCState *state, THCudaByteTensor *r, THCudaTensor *p);
void THCudaCharTensor_bernoulli_FloatTensor(THCState *state, THCudaCharTensor *r, THCudaTensor *p);
void THCudaShortTensor_bernoulli_FloatTensor(THCState *state, THCudaShortTensor *r, THCudaTensor *p);
void THCudaIntTensor_bernoulli_FloatTensor(THCState *state, THCudaIntTensor *r, THCudaTensor *p);
void THCudaLongTensor_bernoulli_FloatTensor(THCState *state, THCudaLongTensor *r, THCudaTensor *p);
void THCudaHalfTensor_bernoulli_FloatTensor(THCState *state, THCudaHalfTensor *r, THCudaTensor *p);
void THCudaTensor_bernoulli_FloatTensor(THCState *state, THCudaTensor *r, THCudaTensor *p);
void THCudaDoubleTensor_bernoulli_FloatTensor(THCState *state, THCudaDoubleTensor *r, THCudaTensor *p);
void THCudaByteTensor_bernoulli_DoubleTensor(THCState *state, THCudaByteTensor *r, THCudaDoubleTensor *p);
void THCudaCharTensor_bernoulli_DoubleTensor(THCState *state, THCudaCharTensor *r, THCudaDoubleTensor *p);
void THCudaShortTensor_bernoulli_DoubleTensor(THCState *state, THCudaShortTensor *r, THCudaDoubleTensor *p);
void THCudaIntTensor_bernoulli_DoubleTensor(THCState *state, THCudaIntTensor *r, THCudaDoubleTensor *p);
void THCudaLongTensor_bernoulli_DoubleTensor(THCState *state, THCudaLongTensor *r, THCudaDoubleTensor *p);
void THCudaHalfTensor_bernoulli_DoubleTensor(THCState *state, THCudaHalfTensor *r, THCudaDoubleTensor *p);
void THCudaTensor_bernoulli_DoubleTensor(THCState *state, THCudaTensor *r, THCudaDoubleTensor *p);
void THCudaDoubleTensor_bernoulli_DoubleTensor(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *p);
void THCudaHalfTensor_uniform(THCState *state, THCudaHalfTensor *r, double a, double b);
void THCudaTensor_uniform(THCState *state, THCudaTensor *r, double a, double b);
void THCudaDoubleTensor_uniform(THCState *state, THCudaDoubleTensor *r, double a, double b);
void THCudaHalfTensor_rand(THCState *state, THCudaHalfTensor *r, THLongStorage *size);
void THCudaTensor_rand(THCState *state, THCudaTensor *r, THLongStorage *size);
void THCudaDoubleTensor_rand(THCState *state, THCudaDoubleTensor *r, THLongStorage *size);
void THCudaHalfTensor_normal(THCState *state, THCudaHalfTensor *r, double mean, double stdv);
void THCudaTensor_normal(THCState *state, THCudaTensor *r, double mean, double stdv);
void THCudaDoubleTensor_normal(THCState *state, THCudaDoubleTensor *r, double mean, double stdv);
void THCudaHalfTensor_randn(THCState *state, THCudaHalfTensor *r, THLongStorage *size);
void THCudaTensor_randn(THCState *state, THCudaTensor *r, THLongStorage *size);
void THCudaDoubleTensor_randn(THCState *state, THCudaDoubleTensor *r, THLongStorage *size);
void THCudaHalfTensor_normal_means(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *means, double stdv);
void THCudaTensor_normal_means(THCState *state, THCudaTensor *r, THCudaTensor *means, double stdv);
void THCudaDoubleTensor_normal_means(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *means, double stdv);
void THCudaHalfTensor_normal_stddevs(THCState *state, THCudaHalfTensor *r, double mean, THCudaHalfTensor *stddevs);
void THCudaTensor_normal_stddevs(THCState *state, THCudaTensor *r, double mean, THCudaTensor *stddevs);
void THCudaDoubleTensor_normal_stddevs(THCState *state, THCudaDoubleTensor *r, double mean, THCudaDoubleTensor *stddevs);
void THCudaHalfTensor_normal_means_stddevs(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *means, THCudaHalfTensor *stddevs);
void THCudaTensor_normal_means_stddevs(THCState *state, THCudaTensor *r, THCudaTensor *means, THCudaTensor *stddevs);
void THCudaDoubleTensor_normal_means_stddevs(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *means, THCudaDoubleTensor *stddevs);
void THCudaHalfTensor_logNormal(THCState *state, THCudaHalfTensor *r, double mean, double stdv);
void THCudaTensor_logNormal(THCState *state, THCudaTensor *r, double mean, double stdv);
void THCudaDoubleTensor_logNormal(THCState *state, THCudaDoubleTensor *r, double mean, double stdv);
void THCudaHalfTensor_exponential(THCState *state, THCudaHalfTensor *r, double lambda);
void THCudaTensor_exponential(THCState *state, THCudaTensor *r, double lambda);
void THCudaDoubleTensor_exponential(THCState *state, THCudaDoubleTensor *r, double lambda);
void THCudaHalfTensor_cauchy(THCState *state, THCudaHalfTensor *r, double median, double sigma);
void THCudaTensor_cauchy(THCState *state, THCudaTensor *r, double median, double sigma);
void THCudaDoubleTensor_cauchy(THCState *state, THCudaDoubleTensor *r, double median, double sigma);
void THCudaHalfTensor_multinomial(THCState *state, THCudaLongTensor *r, THCudaHalfTensor *weights, int32_t samples, int32_t with_replacement);
void THCudaTensor_multinomial(THCState *state, THCudaLongTensor *r, THCudaTensor *weights, int32_t samples, int32_t with_replacement);
void THCudaDoubleTensor_multinomial(THCState *state, THCudaLongTensor *r, THCudaDoubleTensor *weights, int32_t samples, int32_t with_replacement);
void THCudaHalfTensor_multinomialAliasSetup(THCState *state, THCudaHalfTensor *weights, THCudaLongTensor *J, THCudaHalfTensor *q);
void THCudaTensor_multinomialAliasSetup(THCState *state, THCudaTensor *weights, THCudaLongTensor *J, THCudaTensor *q);
void THCudaDoubleTensor_multinomialAliasSetup(THCState *state, THCudaDoubleTensor *weights, THCudaLongTensor *J, THCudaDoubleTensor *q);
void THCudaHalfTensor_multinomialAliasDraw(THCState *state, THCudaLongTensor *r, THCudaLongTensor *J, THCudaHalfTensor *q);
void THCudaTensor_multinomialAliasDraw(THCState *state, THCudaLongTensor *r, THCudaLongTensor *J, THCudaTensor *q);
void THCudaDoubleTensor_multinomialAliasDraw(THCState *state, THCudaLongTensor *r, THCudaLongTensor *J, THCudaDoubleTensor *q);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORRANDOM_H */
