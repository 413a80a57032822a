/* What cpu_th.c has beyond Rekindle's part of TH. */
#include <TH/TH.h>
#include <pthread.h>

void THSFloatTensor_add(THFloatTensor *result, THFloatTensor *tensor, float value);
void THSFloatTensor_random(THFloatTensor *tensor, THGenerator *generator);

THFloatTensor *own_THFloatTensor_new(void);
void own_THFloatTensor_resize1d(THFloatTensor *tensor, int64_t count);
void own_THFloatTensor_free(THFloatTensor *tensor);
THGenerator *own_generator(uint64_t seed);
int own_threads(void);
