/* What every C test needs: checks, and an error handler that records the message and returns. */
#ifndef CHECK_H
#define CHECK_H

#include <THC/THC.h>
#include <malloc.h>

#define CHECK(condition)                                                                              \
  do {                                                                                                \
    if (!(condition)) {                                                                               \
      fprintf(stderr, "%s:%d: failed: %s (last error: %s)\n", __FILE__, __LINE__, #condition, heard); \
      exit(1);                                                                                        \
    }                                                                                                 \
  } while (0)

#define CHECK_NEAR(got, want, tolerance) CHECK(fabs((double)(got) - (double)(want)) <= (tolerance))

/* The call must reach the handler, with a message that has `text` in it. Any other error ends the program. */
#define CHECK_REFUSED(call, text)    \
  do {                               \
    heard[0] = 0;                    \
    THSetErrorHandler(hear, NULL);   \
    (void)(call);                    \
    THSetErrorHandler(NULL, NULL);   \
    CHECK(strstr(heard, text) != 0); \
  } while (0)

static __thread char heard[2048];

static inline void hear(const char *message, void *data) {
  (void)data;
  snprintf(heard, sizeof heard, "%s", message);
}

static inline THCState *start(void) {
  THCState *state = THCState_alloc();
  THCudaInit(state);
  return state;
}

static inline void stop(THCState *state) {
  THCudaShutdown(state);
  THCState_free(state);
}

static inline int on_gpu(void) { return strcmp(rekindle_device_name(), "host CPU") != 0; }

/* A count of repetitions, cut down when a slow checker is watching. */
static inline int repeats(int count) { return getenv("FEW_REPEATS") ? 2 + count / 500 : count; }

static inline long heap_bytes(void) { return (long)(mallinfo2().uordblks + mallinfo2().hblkhd); }
static inline uint64_t device_bytes(void) { return THCCachingAllocator_currentMemoryAllocated(0); }

static inline THCudaTensor *filled(THCState *state, int64_t count, float value) {
  THCudaTensor *t = THCudaTensor_newWithSize1d(state, count);
  THCudaTensor_fill(state, t, value);
  return t;
}

static inline int is_all(THCState *state, THCudaTensor *t, float value) {
  return THCudaTensor_minall(state, t) == value && THCudaTensor_maxall(state, t) == value;
}

/* Holds up the current stream of a GPU for about a tenth of a second. */
static inline void hold_up(THCState *state) { THC_sleep(state, on_gpu() ? 200000000 : 1000); }

#endif
