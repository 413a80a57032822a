/* Which memory a graph keeps, reuses and moves. */
#include "check.h"
#include <rekindle/graph.h>
#include <time.h>
#include <unistd.h>

static THCState *state;

static void replay(RekindleGraph *graph, int times) {
  while (times--) rekindle_graph_replay(state, graph);
}

/* Leaves the graph a spare block of each kind: a hidden temporary, and a freed result. */
static void use_temporaries(THCudaTensor *x) {
  THCudaTensor *left = THCudaTensor_newNarrow(state, x, 0, 0, 99), *right = THCudaTensor_newNarrow(state, x, 0, 1, 99);
  THCudaTensor *result = THCudaTensor_new(state);
  THCudaTensor_copy(state, left, right);
  THCudaTensor_cumsum(state, result, x, 0);
  THCudaTensor_free(state, left), THCudaTensor_free(state, right), THCudaTensor_free(state, result);
}

static void tensors_made_while_recording_keep_their_values(void) {
  THCudaTensor *x = filled(state, 100, 7), *resized = THCudaTensor_new(state);
  rekindle_graph_begin(state);
  use_temporaries(x);
  THCudaTensor *made = THCudaTensor_newWithSize1d(state, 10);
  THCudaTensor_resize1d(state, resized, 10);
  THCudaTensor_cadd(state, made, made, 1, resized);
  use_temporaries(x);
  RekindleGraph *graph = rekindle_graph_end(state);
  THCudaTensor_fill(state, made, 100), THCudaTensor_fill(state, resized, 1);
  replay(graph, 3);
  CHECK(is_all(state, made, 103));
  rekindle_graph_free(state, graph);
  THCudaTensor_free(state, x), THCudaTensor_free(state, made), THCudaTensor_free(state, resized);
}

/* Earlier calls of the graph hold the tensor's old address, or the one before that. */
static void a_resized_tensor_is_one_tensor(int calls_before) {
  THCudaTensor *t = filled(state, 4, 1), *other = filled(state, 100, 7);
  rekindle_graph_begin(state);
  use_temporaries(other);
  for (int i = 0; i < 2; i++) {
    if (i < calls_before) THCudaTensor_add(state, t, t, 1);
    THCudaTensor_resize1d(state, t, 50 + 500 * i);
    THCudaTensor_resize1d(state, t, 4);
  }
  THCudaTensor_add(state, t, t, 1);
  use_temporaries(other);
  RekindleGraph *graph = rekindle_graph_end(state);
  CHECK(is_all(state, t, 1));
  THCudaTensor_fill(state, t, 10);
  replay(graph, 3);
  CHECK(is_all(state, t, 10 + 3 * (calls_before + 1)));
  rekindle_graph_free(state, graph);
  THCudaTensor_free(state, t), THCudaTensor_free(state, other);
}

static void memory_passed_by_address_is_kept(void) {
  THCudaTensor *a = filled(state, 16, 2), *c = filled(state, 16, 0);
  float *factor = THCudaTensor_data(state, a), *product = THCudaTensor_data(state, c);
  rekindle_graph_begin(state);
  THCudaBlas_Sgemm(state, 'n', 'n', 4, 4, 4, 1, factor, 4, factor, 4, 0, product, 4);
  RekindleGraph *graph = rekindle_graph_end(state);
  THCudaTensor_free(state, a);
  THCudaTensor *next = filled(state, 16, 100);
  replay(graph, 1);
  CHECK(is_all(state, c, 16));
  rekindle_graph_free(state, graph);
  THCudaTensor_free(state, c), THCudaTensor_free(state, next);
}

static void recording_again_reuses_the_memory(int64_t count) {
  THCudaTensor *x = filled(state, count, 0);
  uint64_t before = THCCachingAllocator_currentMemoryCached(0);
  int rounds = repeats(40);
  for (int i = 0; i < rounds; i++) {
    rekindle_graph_begin(state);
    THCudaTensor *one = filled(state, count, 1);
    THCudaTensor_cadd(state, x, x, 1, one);
    THCudaTensor_free(state, one);
    RekindleGraph *graph = rekindle_graph_end(state);
    replay(graph, 1);
    rekindle_graph_free(state, graph);
    CHECK(THCudaTensor_get1d(state, x, 0) == i + 1);
    /* A GPU lets go of a graph's memory a moment after it is freed. */
    if (on_gpu()) usleep(20000);
  }
  CHECK(THCCachingAllocator_currentMemoryCached(0) <= before + (40 << 20));
  THCudaTensor_free(state, x);
}

/* The CPU seconds of recording two steps, each of which keeps its results and then frees them. */
static double seconds_to_record(int count) {
  THCudaTensor *x = filled(state, 16, 1), **kept = malloc(count * sizeof *kept);
  clock_t began = clock();
  rekindle_graph_begin(state);
  for (int step = 0; step < 2; step++) {
    for (int i = 0; i < count; i++) THCudaTensor_cumsum(state, kept[i] = THCudaTensor_new(state), x, 0);
    for (int i = 0; i < count; i++) THCudaTensor_free(state, kept[i]);
  }
  double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
  rekindle_graph_free(state, rekindle_graph_end(state));
  THCudaTensor_free(state, x), free(kept);
  return seconds;
}

int main(void) {
  state = start();
  tensors_made_while_recording_keep_their_values();
  for (int calls_before = 0; calls_before <= 2; calls_before++) a_resized_tensor_is_one_tensor(calls_before);
  memory_passed_by_address_is_kept();
  recording_again_reuses_the_memory(1000), recording_again_reuses_the_memory(1 << 20);
  if (!getenv("FEW_REPEATS")) {
    double few = seconds_to_record(800);
    CHECK(seconds_to_record(8000) < 30 * few);
  }
  stop(state);
}
