#ifndef REKINDLE_TH_THRANDOM_H
#define REKINDLE_TH_THRANDOM_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

THGenerator *THGenerator_new(void);
THGenerator *THGenerator_copy(THGenerator *to, THGenerator *from);
void THGenerator_free(THGenerator *generator);
int32_t THGeneratorState_isValid(THGeneratorState *state);
THGeneratorState *THGeneratorState_copy(THGeneratorState *to, THGeneratorState *from);
uint64_t THRandom_seed(THGenerator *g);
void THRandom_manualSeed(THGenerator *g, uint64_t seed);
uint64_t THRandom_initialSeed(THGenerator *g);
uint64_t THRandom_random(THGenerator *g);
uint64_t THRandom_random64(THGenerator *g);
double THRandom_standard_uniform(THGenerator *g);
double THRandom_uniform(THGenerator *g, double a, double b);
float THRandom_uniformFloat(THGenerator *g, float a, float b);
double THRandom_normal(THGenerator *g, double mean, double stdv);
double THRandom_logNormal(THGenerator *g, double mean, double stdv);
double THRandom_exponential(THGenerator *g, double lambda);
double THRandom_standard_gamma(THGenerator *g, double alpha);
double THRandom_cauchy(THGenerator *g, double median, double sigma);
int32_t THRandom_geometric(THGenerator *g, double p);
int32_t THRandom_bernoulli(THGenerator *g, double p);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THRANDOM_H */
