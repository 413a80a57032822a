/* Recording calls and replaying them. */
#include "check.h"
#include <rekindle/graph.h>
#include <unistd.h>

enum { SIDE = 600, COUNT = SIDE * SIDE };
static THCState *state;

/* A GPU lets go of a graph's memory a moment after it is freed. */
static int cache_drains(void) {
  for (int tries = 0; tries < 500; tries++, usleep(10000)) {
    THCCachingAllocator_get()->emptyCache(NULL);
    if (THCCachingAllocator_currentMemoryCached(0) == 0) return 1;
  }
  return 0;
}

/* Has a product, a copy through a temporary, a reduction over many blocks and a scan. */
static void step(THCudaTensor *x, THCudaTensor *total) {
  THCudaTensor *turned = THCudaTensor_newTranspose(state, x, 0, 1), *flat = THCudaTensor_new(state);
  THCudaTensor *corner = THCudaTensor_newWithStorage2d(state, x->storage, 0, 8, SIDE, 8, 1);
  THCudaTensor *product = THCudaTensor_newWithSize2d(state, 8, 8);
  THCudaTensor_addmm(state, product, 0, product, 1.f / 8, corner, corner);
  THCudaTensor_sqrt(state, corner, product);
  THCudaTensor_copy(state, x, turned);
  THCudaTensor_add(state, x, x, 1);
  THCudaTensor_cumsum(state, flat, x, 1);
  THCudaTensor_resize1d(state, flat, COUNT);
  THCudaTensor_mean(state, total, flat, 0, 1);
  THCudaTensor_free(state, turned), THCudaTensor_free(state, flat);
  THCudaTensor_free(state, corner), THCudaTensor_free(state, product);
}

static void replays_match_calls(void) {
  THCudaTensor *x = filled(state, COUNT, 1), *total = THCudaTensor_new(state);
  THCudaTensor_resize2d(state, x, SIDE, SIDE);
  rekindle_graph_begin(state);
  step(x, total);
  uint64_t after_one = THCCachingAllocator_currentMemoryCached(0);
  for (int i = 0; i < 3; i++) step(x, total);
  CHECK(THCCachingAllocator_currentMemoryCached(0) <= after_one + (2 << 20)); /* Temporaries are reused. */
  RekindleGraph *graph = rekindle_graph_end(state);
  CHECK(is_all(state, x, 1) && THCState_getCurrentStream(state) == NULL);

  THCudaTensor *same = THCudaTensor_newClone(state, x), *expected = THCudaTensor_new(state);
  THCCachingAllocator_get()->emptyCache(NULL);
  for (int replay = 1; replay <= 3; replay++) {
    rekindle_graph_replay(state, graph);
    for (int i = 0; i < 4; i++) step(same, expected);
    CHECK(THCudaTensor_equal(state, x, same) && THCudaTensor_equal(state, total, expected));
    CHECK_NEAR(THCudaTensor_get1d(state, total, 0), (1 + 4 * replay) * (SIDE + 1) / 2.0, 0.1);
    THCState_reserveStreams(state, 1, 1), THCState_setCurrentStreamIndex(state, replay % 2);
  }
  THCState_setCurrentStreamIndex(state, 0);
  rekindle_graph_free(state, graph), rekindle_graph_free(state, NULL);
  THCudaTensor_free(state, x), THCudaTensor_free(state, total), THCudaTensor_free(state, same), THCudaTensor_free(state, expected);
}

static void memory_stays_valid(void) {
  THCudaTensor *during = filled(state, 100, 2), *after = filled(state, 100, 3), *out = filled(state, 100, 0);
  THFloatStorage *pinned = THFloatStorage_newWithAllocator(100, &THCCachingHostAllocator, NULL);
  THFloatTensor *input = THFloatTensor_newWithStorage1d(pinned, 0, 100, 1);
  rekindle_graph_begin(state);
  THCudaTensor_copyAsyncCPU(state, out, input);
  THCudaTensor_addcmul(state, out, out, 1, during, after);
  THCudaTensor_free(state, during);
  THCudaTensor_free(state, filled(state, 100, -1));
  RekindleGraph *graph = rekindle_graph_end(state);
  THCudaTensor_free(state, after);
  THCudaTensor *usurpers[] = {filled(state, 100, -1), filled(state, 100, -1)};
  for (int replay = 0; replay < 3; replay++) {
    THFloatStorage_fill(pinned, replay);
    rekindle_graph_replay(state, graph);
    CHECK(is_all(state, out, 6 + replay));
  }
  THFloatTensor_free(input), THFloatStorage_free(pinned);
  THCCachingHostAllocator_emptyCache();
  hold_up(state);
  rekindle_graph_replay(state, graph);
  rekindle_graph_free(state, graph);
  CHECK(is_all(state, out, 8));
  THCudaTensor_free(state, usurpers[0]), THCudaTensor_free(state, usurpers[1]), THCudaTensor_free(state, out);
}

static void draws_differ(void) {
  THCudaTensor *a = filled(state, 10000, 0), *b = filled(state, 10000, 0);
  float sums[2][7];
  for (int run = 0; run < 2; run++) {
    THCRandom_manualSeed(state, 7);
    rekindle_graph_begin(state);
    THCudaTensor_uniform(state, a, 0, 1), THCudaTensor_uniform(state, b, 0, 1);
    RekindleGraph *graph = rekindle_graph_end(state);
    for (int replay = 0; replay < 3; replay++) {
      rekindle_graph_replay(state, graph);
      sums[run][2 * replay] = THCudaTensor_sumall(state, a), sums[run][2 * replay + 1] = THCudaTensor_sumall(state, b);
    }
    THCudaTensor_uniform(state, a, 0, 1);
    sums[run][6] = THCudaTensor_sumall(state, a);
    rekindle_graph_free(state, graph);
  }
  for (int i = 0; i < 7; i++) {
    CHECK(sums[0][i] == sums[1][i] && fabs(sums[0][i] - 5000) < 150);
    for (int j = 0; j < i; j++) CHECK(sums[0][i] != sums[0][j]);
  }
  THCudaTensor_free(state, a), THCudaTensor_free(state, b);
}

static void refusals(void) {
  THCudaTensor *x = filled(state, 4, 1);
  THCudaTensor *square = THCudaTensor_newWithStorage2d(state, x->storage, 0, 2, 2, 2, 1), *factor = THCudaTensor_new(state);
  THCudaLongTensor *drawn = THCudaLongTensor_new(state);
  THFloatTensor *host = THFloatTensor_newWithSize1d(4);
  CHECK_REFUSED(rekindle_graph_end(state), "not recording");
  CHECK_REFUSED(rekindle_graph_replay(state, NULL), "null");
  rekindle_graph_begin(state);
  RekindleGraph *nothing = rekindle_graph_end(state);
  rekindle_graph_replay(state, nothing);

  rekindle_graph_begin(state);
  THCudaTensor_zero(state, x);
  CHECK_REFUSED(THCudaTensor_sumall(state, x), "THCudaTensor_sumall: this call waits for the device");
  CHECK_REFUSED(THCudaTensor_medianall(state, x), "cannot be recorded");
  CHECK_REFUSED(THCudaTensor_get1d(state, x, 0), "cannot be recorded");
  CHECK_REFUSED(THCudaTensor_set1d(state, x, 0, 5), "cannot be recorded");
  CHECK_REFUSED(THCudaTensor_copyCPU(state, x, host), "cannot be recorded");
  CHECK_REFUSED(THFloatTensor_copyCuda(state, host, x), "cannot be recorded");
  CHECK_REFUSED(THCudaTensor_nonzero(state, drawn, x), "cannot be recorded");
  CHECK_REFUSED(THCudaTensor_potrf(state, factor, square, "U"), "cannot be recorded");
  CHECK_REFUSED(rekindle_graph_begin(state), "already");
  CHECK_REFUSED(rekindle_graph_replay(state, nothing), "while another");
  CHECK_REFUSED(THCState_setCurrentStreamIndex(state, 0), "cannot be changed");
  CHECK_REFUSED(rekindle_graph_end(state), "could not be recorded");
  CHECK(is_all(state, x, 1));
  rekindle_graph_free(state, nothing);

  /* What a kernel refuses is reported for the replay in which it happens. */
  rekindle_graph_begin(state);
  THCudaTensor_multinomial(state, drawn, x, 2, 1);
  RekindleGraph *graph = rekindle_graph_end(state);
  rekindle_graph_replay(state, graph);
  THCudaTensor_set1d(state, x, 2, -1);
  CHECK_REFUSED((rekindle_graph_replay(state, graph), THCudaTensor_sumall(state, x)), "negative");
  rekindle_graph_free(state, graph);
  THCudaTensor_free(state, x), THCudaLongTensor_free(state, drawn), THFloatTensor_free(host);
  THCudaTensor_free(state, square), THCudaTensor_free(state, factor);
}

static void *leaves_it_open(void *x) {
  rekindle_graph_begin(state);
  THCudaTensor_zero(state, x);
  return NULL;
}

static void abandoned(void) {
  THCudaTensor *x = filled(state, 4, 1);
  pthread_t thread;
  CHECK(pthread_create(&thread, NULL, leaves_it_open, x) == 0 && pthread_join(thread, NULL) == 0);
  leaves_it_open(x);
  THCudaShutdown(state), THCudaInit(state);
  CHECK(is_all(state, x, 1));
  THCudaTensor_free(state, x);
}

int main(void) {
  state = start();
  replays_match_calls(), memory_stays_valid(), draws_differ(), refusals(), abandoned();
  CHECK(cache_drains());
  stop(state);
  return 0;
}
