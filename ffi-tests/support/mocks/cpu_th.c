/* Stands in for a CPU-only build of TH. It has the errors, memory, Float tensors and generator that Rekindle also has,
 * so the link order decides whose run, and some maths that Rekindle lacks, as it lacks THS.
 * The `own_` names always reach these. */
#include "cpu_th.h"

#define BOTH_NAMES(name) extern __typeof__(name) own_##name __attribute__((alias(#name)));

static THErrorHandlerFunction handler;
void THSetDefaultErrorHandler(THErrorHandlerFunction function, void *data) { handler = function; }

void _THError(const char *file, int line, const char *format, ...) {
  char message[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  if (handler) handler(message, NULL);
  abort();
}

void _THArgCheck(const char *file, int line, int condition, int number, const char *format, ...) {
  if (condition) return;
  char message[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  THError("%s", message);
}

static void *take(void *context, ptrdiff_t bytes) { return malloc(bytes); }
static void *retake(void *context, void *data, ptrdiff_t bytes) { return realloc(data, bytes); }
static void give(void *context, void *data) { free(data); }
THAllocator THDefaultAllocator = {take, retake, give};

THFloatTensor *THFloatTensor_new(void) {
  THFloatStorage *storage = malloc(sizeof *storage);
  THFloatTensor *tensor = malloc(sizeof *tensor);
  *storage = (THFloatStorage){.refcount = 1, .flag = 7, .allocator = &THDefaultAllocator, .view = (void *)-1};
  *tensor = (THFloatTensor){.storage = storage, .refcount = 1, .flag = 1};
  return tensor;
}
BOTH_NAMES(THFloatTensor_new)

void THFloatTensor_resize1d(THFloatTensor *tensor, int64_t count) {
  THFloatStorage *storage = tensor->storage;
  tensor->size = realloc(tensor->size, sizeof(int64_t));
  tensor->stride = realloc(tensor->stride, sizeof(int64_t));
  tensor->nDimension = 1, tensor->size[0] = count, tensor->stride[0] = 1;
  if (count <= storage->size) return;
  storage->data = storage->allocator->realloc(storage->allocatorContext, storage->data, count * sizeof(float));
  storage->size = count;
}
BOTH_NAMES(THFloatTensor_resize1d)

void THFloatTensor_free(THFloatTensor *tensor) {
  if (--tensor->refcount) return;
  THFloatStorage *storage = tensor->storage;
  if (!--storage->refcount) storage->allocator->free(storage->allocatorContext, storage->data), free(storage);
  free(tensor->size), free(tensor->stride), free(tensor);
}
BOTH_NAMES(THFloatTensor_free)

static int threads;
void THSetNumThreads(int count) { threads = count; }
int own_threads(void) { return threads; }

struct THGenerator {
  pthread_mutex_t mutex;
  uint64_t seed;
  int left, seeded;
  uint64_t next, words[624];
  double normal[3];
  int has_normal;
};

THGenerator *own_generator(uint64_t seed) {
  THGenerator *generator = calloc(1, sizeof *generator);
  generator->left = generator->seeded = 1;
  generator->words[0] = generator->seed = seed;
  for (uint32_t i = 1, word = seed; i < 624; i++) generator->words[i] = word = 1812433253 * (word ^ word >> 30) + i;
  return generator;
}

/* Like TH's tensor functions, it takes the generator's lock and reads its fields. */
void THSFloatTensor_random(THFloatTensor *tensor, THGenerator *generator) {
  pthread_mutex_lock(&generator->mutex);
  THArgCheck(generator->seeded == 1 && generator->left > 0 && generator->left <= 624, 2, "the generator is not valid");
  for (int64_t i = 0; i < tensor->size[0]; i++) THTensor_fastSet1d(tensor, i, THRandom_random(generator) % 1000);
  pthread_mutex_unlock(&generator->mutex);
}

void THSFloatTensor_add(THFloatTensor *result, THFloatTensor *tensor, float value) {
  if (tensor->nDimension != 1) THError("the CPU library wants a vector");
  THFloatTensor_resize1d(result, tensor->size[0]);
  for (int64_t i = 0; i < tensor->size[0]; i++) THTensor_fastSet1d(result, i, THTensor_fastGet1d(tensor, i) + value);
}
