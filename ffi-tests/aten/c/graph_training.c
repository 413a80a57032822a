/* A whole training step, recorded before it has ever run, trains as the calls themselves do. */
#include "../../../examples/network.c"
#include "check.h"
#include <rekindle/graph.h>

enum { SAMPLES = 6, STEPS = 3 };

int main(void) {
  THCState *state = start();
  THCRandom_manualSeed(state, 1);
  THCudaTensor *images = THCudaTensor_newWithSize4d(state, SAMPLES, 1, SIDE, SIDE);
  THCudaLongTensor *labels = THCudaLongTensor_newWithSize1d(state, SAMPLES);
  Network *replayed = network_new(state), *called = network_new(state);
  THCudaTensor *before = THCudaTensor_newClone(state, network_parameters(replayed));
  THCudaTensor_copy(state, network_parameters(called), before);

  rekindle_graph_begin(state);
  THCudaTensor *loss = network_step(replayed, images, labels, 0.05f);
  RekindleGraph *graph = rekindle_graph_end(state);
  for (int step = 0; step < STEPS; step++) {
    THCudaTensor_uniform(state, images, 0, 1), THCudaLongTensor_cappedRandom(state, labels, CLASSES);
    rekindle_graph_replay(state, graph);
    float expected = THCudaTensor_get1d(state, network_step(called, images, labels, 0.05f), 0);
    CHECK_NEAR(THCudaTensor_get1d(state, loss, 0), expected, 1e-4);
  }
  float moved = THCudaTensor_dist(state, network_parameters(replayed), before, 2);
  CHECK(moved > 0.01 && THCudaTensor_dist(state, network_parameters(replayed), network_parameters(called), 2) < 1e-3 * moved);

  rekindle_graph_free(state, graph), network_free(replayed), network_free(called);
  THCudaTensor_free(state, images), THCudaTensor_free(state, before), THCudaLongTensor_free(state, labels);
  stop(state);
  return 0;
}
