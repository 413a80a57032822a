/* TH's errors, memory, atomics, sizes, halves and generator. */
#include "check.h"
#include <sys/wait.h>
#include <unistd.h>

static void hear_argument(int number, const char *message, void *data) { *(int *)data = number, hear(message, NULL); }
static void count(void *calls) { ++*(int *)calls; }
static void count_error(const char *message, void *calls) { hear(message, NULL), count(calls); }

static void *fail(void *unused) {
  THError("in a thread");
  THFloatTensor_size(NULL, 0);
  return unused;
}

static void errors(void) {
  CHECK_REFUSED(_THError("here.c", 7, "%s %d %.1f", "mixed", 1, 2.5), "mixed 1 2.5 at here.c:7");
  CHECK_REFUSED(THAssertMsg(1 > 2, "with %d", 3), "Assertion `1 > 2' failed. with 3");
  CHECK_REFUSED(THArgCheck(0, 2, "bad %s", "value"), "bad value");
  CHECK_REFUSED(THError("%9000d", 1), "     ");
  THArgCheck(1, 2, "never"), THAssert(1);

  /* A thread's handlers come before the process's, and are no other thread's. */
  int own = 0, general = 0, number = 0, general_number = 0;
  pthread_t thread;
  THSetErrorHandler(count_error, &own), THSetDefaultErrorHandler(count_error, &general);
  THSetArgErrorHandler(hear_argument, &number), THSetDefaultArgErrorHandler(hear_argument, &general_number);
  CHECK(pthread_create(&thread, NULL, fail, NULL) == 0 && pthread_join(thread, NULL) == 0);
  CHECK(own == 0 && general == 1 && number == 0 && general_number == 1);
  fail(NULL), THArgCheck(0, 5, "fifth");
  CHECK(own == 1 && general == 1 && number == 5);
  THSetErrorHandler(NULL, NULL), THSetDefaultErrorHandler(NULL, NULL);
  THSetArgErrorHandler(NULL, NULL), THSetDefaultArgErrorHandler(NULL, NULL);

  int status;
  if (fork() == 0) fail(NULL), _exit(0);
  CHECK(wait(&status) > 0 && WEXITSTATUS(status) == 255);
}

static void memory(void) {
  char *text = THAlloc(4);
  text = THRealloc(strcpy(text, "abc"), 100000);
  CHECK(strcmp(text, "abc") == 0 && THAlloc(0) == NULL);
  int collections = 0;
  THSetGCHandler(count, &collections);
  CHECK_REFUSED(THRealloc(text, PTRDIFF_MAX / 2), "out of host memory");
  CHECK_REFUSED(THAlloc(-1), "-1 bytes");
  CHECK(collections == 1 && strcmp(text, "abc") == 0);
  THHeapUpdate(1000), THHeapUpdate(1 << 30), THHeapUpdate(-(1 << 30));
  CHECK(collections == 2);
  THSetGCHandler(NULL, NULL);
  free(text), THFree(malloc(8)), THFree(NULL);

  text = THDefaultAllocator.malloc(NULL, 5000);
  CHECK((size_t)text % 64 == 0);
  text = THDefaultAllocator.realloc(NULL, strcpy(text, "abc"), 9000);
  CHECK(strcmp(text, "abc") == 0);
  THDefaultAllocator.free(NULL, text);

  THSetNumThreads(3);
  CHECK(THGetNumThreads() == 3);
  THInferNumThreads();
  CHECK(THGetNumThreads() == THGetNumCores() && THGetNumCores() >= 1);
}

#define CHECK_ATOMIC(Suffix, Number, big)                                                                  \
  do {                                                                                                     \
    Number n = 0;                                                                                          \
    THAtomicSet##Suffix(&n, big);                                                                          \
    CHECK(THAtomicAdd##Suffix(&n, -3) == big && THAtomicGet##Suffix(&n) == big - 3);                       \
    CHECK(!THAtomicCompareAndSwap##Suffix(&n, big, 1) && THAtomicCompareAndSwap##Suffix(&n, big - 3, 2) && n == 2); \
    CHECK_REFUSED(THAtomicGet##Suffix(NULL), "null");                                                      \
  } while (0)

static void *retain_often(void *references) {
  for (int i = 0; i < repeats(50000); i++) THAtomicIncrementRef(references);
  return NULL;
}

static void atomics(void) {
  CHECK_ATOMIC(, int32_t, INT32_MAX);
  CHECK_ATOMIC(Long, int64_t, INT64_MAX);
  CHECK_ATOMIC(Ptrdiff, ptrdiff_t, PTRDIFF_MAX);
  int references = 0;
  pthread_t thread;
  CHECK(pthread_create(&thread, NULL, retain_often, &references) == 0);
  retain_often(&references);
  CHECK(pthread_join(thread, NULL) == 0 && references == 2 * repeats(50000));
  references = 2;
  CHECK(!THAtomicDecrementRef(&references) && THAtomicDecrementRef(&references));
}

static void sizes(void) {
  int64_t a[] = {4, 1, 3}, b[] = {5, 1}, c[] = {2}, strides[] = {3, 3, 1}, *all[] = {a, b, a + 2}, dims[] = {3, 2, 1}, many[12];
  CHECK(THSize_isSameSizeAs(a + 1, 1, b + 1, 1) && !THSize_isSameSizeAs(a, 3, a, 2));
  CHECK(THSize_nElement(3, a) == 12 && THSize_nElement(0, a) == 0);
  CHECK(strcmp(_THSizeDesc(a, 3).str, "[4 x 1 x 3]") == 0);
  for (int d = 0; d < 12; d++) many[d] = 1000000;
  CHECK(strcmp(_THSizeDesc(many, 12).str + 59, "...]") == 0);
  CHECK_REFUSED(THSize_nElement(12, many), "too many");

  char why[100];
  THLongStorage *wanted = THLongStorage_newWithSize2(-1, 4), *size = THLongStorage_newInferSize(wanted, 12);
  CHECK(strcmp(THLongStorage_sizeDesc(size).str, "[3 x 4]") == 0);
  CHECK_REFUSED(THLongStorage_newInferSize(wanted, 13), "[-1 x 4] does not suit 13");
  CHECK(THLongStorage_inferSize2(wanted, a, 3, b, 2, why, sizeof why) == 0);
  CHECK(THLongStorage_inferSizeN(size, 3, all, dims, why, sizeof why) == 0);
  CHECK(strcmp(THLongStorage_sizeDesc(wanted).str, "[4 x 5 x 3]") == 0 && THSize_isSameSizeAs(size->data, size->size, wanted->data, 3));
  CHECK(THLongStorage_inferSize2(size, a, 3, c, 1, why, sizeof why) == -1 && strstr(why, "[2]") && size->size == 3);
  int64_t *expanded, *steps;
  CHECK(THLongStorage_inferExpandGeometry(a, strides, 3, wanted, &expanded, &steps, why, sizeof why) == 0);
  CHECK(expanded[1] == 5 && steps[0] == 3 && steps[1] == 0 && steps[2] == 1);
  CHECK(THLongStorage_inferExpandGeometry(c, strides, 1, wanted, &expanded, &steps, why, 8) == -1 && strlen(why) == 7);
  THFree(expanded), THFree(steps), THLongStorage_free(wanted), THLongStorage_free(size);
}

static void numbers(void) {
  CHECK(THLog1p(1e-20) == 1e-20 && THExpm1(1e-20) == 1e-20);
  for (unsigned bits = 0; bits < 1 << 16; bits += 7) {
    unsigned short given = bits, back;
    float value;
    TH_halfbits2float(&given, &value), TH_float2halfbits(&value, &back);
    CHECK(isnan(value) ? (bits & 0x7fff) > 0x7c00 : back == bits && TH_half2float(TH_float2half(value)) == value);
  }
  CHECK(TH_half2float(TH_float2half(2051)) == 2052 && TH_half2float(TH_float2half(2049)) == 2048 && TH_float2half(-1).x == 0xbc00);
}

#define CHECK_MOMENTS(draw, mean, variance)                                        \
  do {                                                                             \
    double sum = 0, squares = 0, n = 20000;                                        \
    for (int i = 0; i < n; i++) {                                                  \
      double deviation = (draw) - (mean);                                          \
      sum += deviation, squares += deviation * deviation;                          \
    }                                                                              \
    CHECK_NEAR(sum / n, 0, 4 * sqrt((variance) / n));                              \
    CHECK_NEAR(squares / n, variance, 0.12 * (variance));                          \
  } while (0)

static void generator(void) {
  THGenerator *g = THGenerator_new(), *twin = THGenerator_new();
  CHECK(THRandom_initialSeed(g) != THRandom_initialSeed(twin));
  uint64_t seed = THRandom_seed(g);
  CHECK(seed == THRandom_initialSeed(g));
  /* MT19937's first words and its 10,000th, from its usual seed. */
  THRandom_manualSeed(g, 5489);
  CHECK(THRandom_random64(g) == (3499211612ull << 32 | 581869302));
  for (int i = 2; i < 9999; i++) THRandom_random(g);
  CHECK(THRandom_random(g) == 4123659995u && THRandom_initialSeed(g) == 5489);
  THRandom_normal(g, 0, 1);
  CHECK(THGenerator_copy(twin, g) == twin && THRandom_normal(twin, 0, 1) == THRandom_normal(g, 0, 1));

  CHECK_MOMENTS(THRandom_standard_uniform(g), 0.5, 1 / 12.);
  CHECK_MOMENTS(THRandom_uniform(g, -1, 5), 2, 3);
  CHECK_MOMENTS(THRandom_uniformFloat(g, -1, 5), 2, 3);
  CHECK_MOMENTS(THRandom_normal(g, 1, 2), 1, 4);
  CHECK_MOMENTS(log(THRandom_logNormal(g, 1, 2)), 1, 4);
  CHECK_MOMENTS(THRandom_exponential(g, 4), 0.25, 1 / 16.);
  CHECK_MOMENTS(THRandom_standard_gamma(g, 0.5), 0.5, 0.5);
  CHECK_MOMENTS(THRandom_standard_gamma(g, 7), 7, 7);
  CHECK_MOMENTS(atan((THRandom_cauchy(g, 3, 2) - 3) / 2) / M_PI, 0, 1 / 12.);
  CHECK_MOMENTS(THRandom_geometric(g, 0.75), 4, 12);
  CHECK_MOMENTS(THRandom_bernoulli(g, 0.25), 0.25, 0.1875);
  CHECK_REFUSED(THRandom_normal(g, 0, 0), "not positive");
  CHECK_REFUSED(THRandom_bernoulli(g, 2), "probability 2");
  CHECK_REFUSED(THRandom_random(NULL), "null");
  THGenerator_free(g), THGenerator_free(twin);
}

int main(void) {
  errors(), memory(), atomics(), sizes(), numbers(), generator();
  return 0;
}
