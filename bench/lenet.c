/* Times a LeNet's training step through THNN, with the calls that Torch7's nn makes.
 *
 *   lenet BATCH [PLANES1 PLANES2 HIDDEN]
 *
 * It uses nothing of Rekindle's own, so it also builds against the original. */
#include <TH/TH.h>
#include <THNN/THNN.h>

enum { SIDE = 28, KERNEL = 5, POOL = 2, LAST_SIDE = 4, CLASSES = 10, TIMINGS = 15 };
static const double RATE = 0.05, LEAST_SECONDS = 0.05;

typedef THFloatTensor Tensor;

/* A layer with parameters, its activation, and for a convolution its pooling. */
typedef struct {
  Tensor *weight, *bias, *grad_weight, *grad_bias, *columns, *grad_columns;
  Tensor *linear, *active, *pooled, *grad_input, *grad_linear, *grad_active;
  THLongTensor *indices;
} Layer;

static Layer new_layer(THGenerator *generator, int outputs, int inputs) {
  Layer l = {.weight = THFloatTensor_newWithSize2d(outputs, inputs),
             .grad_weight = THFloatTensor_newWithSize2d(outputs, inputs),
             .bias = THFloatTensor_newWithSize1d(outputs),
             .grad_bias = THFloatTensor_newWithSize1d(outputs),
             .indices = THLongTensor_new()};
  Tensor **sized_later[] = {&l.columns, &l.grad_columns, &l.linear,      &l.active,
                            &l.pooled,  &l.grad_input,   &l.grad_linear, &l.grad_active};
  for (size_t i = 0; i < sizeof sized_later / sizeof *sized_later; i++)
    *sized_later[i] = THFloatTensor_new();
  THFloatTensor_uniform(l.weight, generator, -1 / sqrt(inputs), 1 / sqrt(inputs));
  THFloatTensor_zero(l.bias);
  return l;
}

static void convolve(Layer *l, Tensor *input) {
  THNN_FloatSpatialConvolutionMM_updateOutput(NULL, input, l->linear, l->weight, l->bias,
                                              l->columns, l->grad_columns, KERNEL, KERNEL, 1, 1, 0,
                                              0);
  THNN_FloatThreshold_updateOutput(NULL, l->linear, l->active, 0, 0, false);
  THNN_FloatSpatialMaxPooling_updateOutput(NULL, l->active, l->pooled, l->indices, POOL, POOL, POOL,
                                           POOL, 0, 0, false);
}

static void convolve_backward(Layer *l, Tensor *input, Tensor *grad_pooled) {
  THNN_FloatSpatialMaxPooling_updateGradInput(NULL, l->active, grad_pooled, l->grad_active,
                                              l->indices, POOL, POOL, POOL, POOL, 0, 0, false);
  THNN_FloatThreshold_updateGradInput(NULL, l->linear, l->grad_active, l->grad_linear, 0, 0, false);
  THNN_FloatSpatialConvolutionMM_updateGradInput(NULL, input, l->grad_linear, l->grad_input,
                                                 l->weight, l->columns, l->grad_columns, KERNEL,
                                                 KERNEL, 1, 1, 0, 0);
  THNN_FloatSpatialConvolutionMM_accGradParameters(NULL, input, l->grad_linear, l->grad_weight,
                                                   l->grad_bias, l->columns, l->grad_columns,
                                                   KERNEL, KERNEL, 1, 1, 0, 0, 1);
}

static void linear(Layer *l, Tensor *input) {
  THNN_FloatLinear_updateOutput(NULL, input, l->linear, l->weight, l->bias, l->columns);
}

static void linear_backward(Layer *l, Tensor *input) {
  THNN_FloatLinear_updateGradInput(NULL, input, l->grad_linear, l->grad_input, l->weight);
  THNN_FloatLinear_accGradParameters(NULL, input, l->grad_linear, l->grad_input, l->weight, l->bias,
                                     l->grad_weight, l->grad_bias, l->columns, 1);
}

enum { FIRST, SECOND, HIDDEN, LAST, LAYERS };
typedef struct {
  Layer layers[LAYERS];
  Tensor *images, *flat, *grad_unflat, *loss, *total_weight, *one;
  THLongTensor *labels;
} Network;

static void step(Network *n) {
  Layer *first = &n->layers[FIRST], *second = &n->layers[SECOND];
  Layer *hidden = &n->layers[HIDDEN], *last = &n->layers[LAST];
  int64_t batch = n->images->size[0];
  for (Layer *l = first; l <= last; l++) {
    THFloatTensor_zero(l->grad_weight);
    THFloatTensor_zero(l->grad_bias);
  }

  convolve(first, n->images);
  convolve(second, first->pooled);
  THFloatTensor_setStorage2d(n->flat, second->pooled->storage, 0, batch, -1,
                             hidden->weight->size[1], -1);
  linear(hidden, n->flat);
  THNN_FloatTanh_updateOutput(NULL, hidden->linear, hidden->active);
  linear(last, hidden->active);
  THNN_FloatLogSoftMax_updateOutput(NULL, last->linear, last->active, 1);
  THNN_FloatClassNLLCriterion_updateOutput(NULL, last->active, n->labels, n->loss, true, NULL,
                                           n->total_weight, -100, true);

  THNN_FloatClassNLLCriterion_updateGradInput(NULL, last->active, n->labels, n->one,
                                              last->grad_active, true, NULL, n->total_weight, -100,
                                              true);
  THNN_FloatLogSoftMax_updateGradInput(NULL, last->linear, last->grad_active, last->grad_linear,
                                       last->active, 1);
  linear_backward(last, hidden->active);
  THNN_FloatTanh_updateGradInput(NULL, last->grad_input, hidden->grad_linear, hidden->active);
  linear_backward(hidden, n->flat);
  THFloatTensor_setStorage4d(n->grad_unflat, hidden->grad_input->storage, 0, batch, -1,
                             second->pooled->size[1], -1, LAST_SIDE, -1, LAST_SIDE, -1);
  convolve_backward(second, first->pooled, n->grad_unflat);
  convolve_backward(first, n->images, second->grad_input);

  for (Layer *l = first; l <= last; l++) {
    THFloatTensor_cadd(l->weight, l->weight, -RATE, l->grad_weight);
    THFloatTensor_cadd(l->bias, l->bias, -RATE, l->grad_bias);
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int count, char **words) {
  int sizes[] = {0, 20, 50, 500};
  bool is_valid = count == 2 || count == 5;
  for (int i = 1; is_valid && i < count; i++) is_valid = (sizes[i - 1] = atoi(words[i])) > 0;
  if (!is_valid) {
    fputs("usage: lenet BATCH [PLANES1 PLANES2 HIDDEN], each above 0\n", stderr);
    return 2;
  }
  int batch = sizes[0], planes1 = sizes[1], planes2 = sizes[2], hidden = sizes[3];

  THGenerator *generator = THGenerator_new();
  THRandom_manualSeed(generator, 1);
  Network n = {.images = THFloatTensor_newWithSize4d(batch, 1, SIDE, SIDE),
               .labels = THLongTensor_newWithSize1d(batch),
               .flat = THFloatTensor_new(),
               .grad_unflat = THFloatTensor_new(),
               .loss = THFloatTensor_newWithSize1d(1),
               .total_weight = THFloatTensor_newWithSize1d(1),
               .one = THFloatTensor_newWithSize1d(1)};
  n.layers[FIRST] = new_layer(generator, planes1, KERNEL * KERNEL);
  n.layers[SECOND] = new_layer(generator, planes2, planes1 * KERNEL * KERNEL);
  n.layers[HIDDEN] = new_layer(generator, hidden, planes2 * LAST_SIDE * LAST_SIDE);
  n.layers[LAST] = new_layer(generator, CLASSES, hidden);
  THFloatTensor_uniform(n.images, generator, -1, 1);
  THLongTensor_cappedRandom(n.labels, generator, CLASSES);
  THFloatTensor_fill(n.one, 1);

  /* Both libraries start from the same draws, so this loss checks one against the other. */
  for (int i = 0; i < 10; i++) step(&n);
  printf("loss after 10 steps %.5f, ", THFloatTensor_get1d(n.loss, 0));

  double times[TIMINGS];
  for (int i = 0; i < TIMINGS; i++) {
    double began = now();
    int steps = 0;
    for (; now() - began < LEAST_SECONDS; steps++) step(&n);
    times[i] = (now() - began) / steps;
  }
  qsort(times, TIMINGS, sizeof *times, ascending);
  printf("%.3f ms a step\n", 1e3 * times[TIMINGS / 2]);
}
