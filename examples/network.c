#include "network.h"

#include <THCUNN/THCUNN.h>

enum { STAGES = 2, KERNEL = 3, FEATURES = 32 * 2 * 2, NO_IGNORED_LABEL = -100 };
static const int CHANNELS[STAGES + 1] = {1, 16, 32};
static const float MOMENTUM = 0.9f;
static const double NORM_MOMENTUM = 0.1, NORM_EPSILON = 1e-5;

/* Size, stride and padding, each across and down. Pooling also says not to round its output's size up. */
#define CONVOLUTION KERNEL, KERNEL, 1, 1, 1, 1
#define POOLING 2, 2, 2, 2, 0, 0, false

/* A parameter, or what a layer puts out, with the loss's gradient. */
typedef struct {
  THCudaTensor *value, *grad;
} Variable;

typedef struct {
  Variable weight, bias, gain, shift, convolved, activated, pooled;
  THCudaTensor *running_mean, *running_variance, *batch_mean, *batch_scale;
  THCudaLongTensor *winners;
} Stage;

struct Network {
  THCState *state;
  /* Every parameter is a view of this pair, so one call updates them all. Layers add to their gradients, so
   * shrinking those between steps, rather than clearing them, gives the momentum. */
  Variable all;
  Stage stages[STAGES];
  Variable weight, bias, features, scores, log_probabilities, loss;
  THCudaTensor *weight_transposed, *bias_rows, *score_grads_transposed, *score_grad_sums, *label_count;
  /* Scratch space that THCUNN's convolutions ask for. */
  THCudaTensor *columns, *ones;
  THCudaTensor *owned[64];
  int owned_count;
};

static THCudaTensor *new_tensor(Network *net) {
  THAssert(net->owned_count < (int)(sizeof net->owned / sizeof *net->owned));
  return net->owned[net->owned_count++] = THCudaTensor_new(net->state);
}

static THCudaTensor *new_vector(Network *net, int length, float value) {
  THCudaTensor *vector = new_tensor(net);
  THCudaTensor_resize1d(net->state, vector, length);
  THCudaTensor_fill(net->state, vector, value);
  return vector;
}

static Variable new_variable(Network *net) { return (Variable){new_tensor(net), new_tensor(net)}; }

/* Takes the next matrix of `all`, or the next vector if there are no columns. Its storage grows to fit. */
static Variable new_parameter(Network *net, int rows, int columns) {
  THCState *state = net->state;
  Variable parameter = new_variable(net);
  ptrdiff_t offset = THCudaTensor_nElement(state, net->all.value);
  THCudaTensor_resize1d(state, net->all.value, offset + rows * (columns ? columns : 1));
  THCudaTensor_resizeAs(state, net->all.grad, net->all.value);
  THCudaTensor_setStorage2d(state, parameter.value, net->all.value->storage, offset, rows, -1, columns, -1);
  THCudaTensor_setStorage2d(state, parameter.grad, net->all.grad->storage, offset, rows, -1, columns, -1);
  THCudaTensor_zero(state, parameter.value);
  THCudaTensor_zero(state, parameter.grad);
  return parameter;
}

static Variable new_weights(Network *net, int outputs, int inputs) {
  Variable weight = new_parameter(net, outputs, inputs);
  THCudaTensor_uniform(net->state, weight.value, -1 / sqrt(inputs), 1 / sqrt(inputs));
  return weight;
}

static void set_up_stage(Network *net, Stage *s, int inputs, int outputs) {
  s->weight = new_weights(net, outputs, inputs * KERNEL * KERNEL);
  s->bias = new_parameter(net, outputs, 0);
  s->gain = new_parameter(net, outputs, 0);
  s->shift = new_parameter(net, outputs, 0);
  THCudaTensor_fill(net->state, s->gain.value, 1);
  s->convolved = new_variable(net), s->activated = new_variable(net), s->pooled = new_variable(net);
  s->running_mean = new_vector(net, outputs, 0), s->running_variance = new_vector(net, outputs, 1);
  s->batch_mean = new_vector(net, outputs, 0), s->batch_scale = new_vector(net, outputs, 0);
  s->winners = THCudaLongTensor_new(net->state);
}

Network *network_new(THCState *state) {
  Network *net = THAlloc(sizeof *net);
  *net = (Network){.state = state};
  net->all = new_variable(net);
  for (int i = 0; i < STAGES; i++) set_up_stage(net, &net->stages[i], CHANNELS[i], CHANNELS[i + 1]);
  net->weight = new_weights(net, CLASSES, FEATURES);
  net->bias = new_parameter(net, CLASSES, 0);
  net->features = new_variable(net), net->scores = new_variable(net), net->log_probabilities = new_variable(net);
  net->loss = (Variable){new_vector(net, 1, 0), new_vector(net, 1, 1)};
  net->weight_transposed = new_tensor(net), net->bias_rows = new_tensor(net);
  net->score_grads_transposed = new_tensor(net), net->score_grad_sums = new_tensor(net);
  net->label_count = new_vector(net, 1, 0);
  net->columns = new_tensor(net), net->ones = new_tensor(net);
  THCudaTensor_transpose(state, net->weight_transposed, net->weight.value, 0, 1);
  return net;
}

void network_free(Network *net) {
  for (int i = 0; i < net->owned_count; i++) THCudaTensor_free(net->state, net->owned[i]);
  for (int i = 0; i < STAGES; i++) THCudaLongTensor_free(net->state, net->stages[i].winners);
  THFree(net);
}

THCudaTensor *network_parameters(Network *net) { return net->all.value; }

static void stage_forward(Network *net, Stage *s, THCudaTensor *input, bool training) {
  THCState *state = net->state;
  THNN_CudaSpatialConvolutionMM_updateOutput(state, input, s->convolved.value, s->weight.value, s->bias.value,
                                             net->columns, net->ones, CONVOLUTION);
  THNN_CudaBatchNormalization_updateOutput(state, s->convolved.value, s->activated.value, s->gain.value, s->shift.value,
                                           s->running_mean, s->running_variance, s->batch_mean, s->batch_scale,
                                           training, NORM_MOMENTUM, NORM_EPSILON);
  THNN_CudaThreshold_updateOutput(state, s->activated.value, s->activated.value, 0, 0, true);
  THNN_CudaSpatialMaxPooling_updateOutput(state, s->activated.value, s->pooled.value, s->winners, POOLING);
}

static void stage_backward(Network *net, Stage *s, Variable input) {
  THCState *state = net->state;
  THNN_CudaSpatialMaxPooling_updateGradInput(state, s->activated.value, s->pooled.grad, s->activated.grad, s->winners,
                                             POOLING);
  THNN_CudaThreshold_updateGradInput(state, s->activated.value, s->activated.grad, s->activated.grad, 0, 0, true);
  THNN_CudaBatchNormalization_backward(state, s->convolved.value, s->activated.grad, s->convolved.grad, s->gain.grad,
                                       s->shift.grad, s->gain.value, s->running_mean, s->running_variance,
                                       s->batch_mean, s->batch_scale, true, 1, NORM_EPSILON);
  THNN_CudaSpatialConvolutionMM_accGradParameters(state, input.value, s->convolved.grad, s->weight.grad, s->bias.grad,
                                                  net->columns, net->ones, CONVOLUTION, 1);
  if (input.grad)
    THNN_CudaSpatialConvolutionMM_updateGradInput(state, input.value, s->convolved.grad, input.grad, s->weight.value,
                                                  net->columns, net->ones, CONVOLUTION);
}

/* Makes `rows` a view of `source` with a row for each sample. A stride of 0 repeats one row. */
static void view_rows(THCState *state, THCudaTensor *rows, THCudaTensor *source, int64_t samples, int64_t stride,
                      int64_t length) {
  THCudaTensor_setStorage2d(state, rows, source->storage, source->storageOffset, samples, stride, length, 1);
}

static void linear_forward(Network *net, THCudaTensor *input) {
  THCState *state = net->state;
  view_rows(state, net->features.value, input, input->size[0], FEATURES, FEATURES);
  view_rows(state, net->bias_rows, net->bias.value, input->size[0], 0, CLASSES);
  THCudaTensor_addmm(state, net->scores.value, 1, net->bias_rows, 1, net->features.value, net->weight_transposed);
}

static void linear_backward(Network *net, Variable input) {
  THCState *state = net->state;
  THCudaTensor_resizeAs(state, input.grad, input.value);
  view_rows(state, net->features.grad, input.grad, input.grad->size[0], FEATURES, FEATURES);
  THCudaTensor_addmm(state, net->features.grad, 0, net->features.grad, 1, net->scores.grad, net->weight.value);
  THCudaTensor_transpose(state, net->score_grads_transposed, net->scores.grad, 0, 1);
  THCudaTensor_addmm(state, net->weight.grad, 1, net->weight.grad, 1, net->score_grads_transposed, net->features.value);
  THCudaTensor_sum(state, net->score_grad_sums, net->scores.grad, 0, false);
  THCudaTensor_cadd(state, net->bias.grad, net->bias.grad, 1, net->score_grad_sums);
}

static THCudaTensor *forward(Network *net, THCudaTensor *images, bool training) {
  for (int i = 0; i < STAGES; i++)
    stage_forward(net, &net->stages[i], i ? net->stages[i - 1].pooled.value : images, training);
  linear_forward(net, net->stages[STAGES - 1].pooled.value);
  THNN_CudaLogSoftMax_updateOutput(net->state, net->scores.value, net->log_probabilities.value, 1);
  return net->log_probabilities.value;
}

THCudaTensor *network_predict(Network *net, THCudaTensor *images) { return forward(net, images, false); }

THCudaTensor *network_backward(Network *net, THCudaTensor *images, THCudaLongTensor *labels) {
  THCState *state = net->state;
  THCudaTensor *predicted = forward(net, images, true);
  THNN_CudaClassNLLCriterion_updateOutput(state, predicted, labels, net->loss.value, true, NULL, net->label_count,
                                          NO_IGNORED_LABEL, true);

  THCudaTensor_mul(state, net->all.grad, net->all.grad, MOMENTUM);
  THNN_CudaClassNLLCriterion_updateGradInput(state, predicted, labels, net->loss.grad, net->log_probabilities.grad,
                                             true, NULL, net->label_count, NO_IGNORED_LABEL, true);
  THNN_CudaLogSoftMax_updateGradInput(state, net->scores.value, net->log_probabilities.grad, net->scores.grad,
                                      predicted, 1);
  linear_backward(net, net->stages[STAGES - 1].pooled);
  for (int i = STAGES - 1; i >= 0; i--)
    stage_backward(net, &net->stages[i], i ? net->stages[i - 1].pooled : (Variable){images, NULL});
  return net->loss.value;
}

THCudaTensor *network_gradient(Network *net) { return net->all.grad; }

void network_update(Network *net, float rate) {
  THCudaTensor_cadd(net->state, net->all.value, net->all.value, -rate, net->all.grad);
}

THCudaTensor *network_step(Network *net, THCudaTensor *images, THCudaLongTensor *labels, float rate) {
  THCudaTensor *loss = network_backward(net, images, labels);
  network_update(net, rate);
  return loss;
}
