/* A small convolutional network for 8 x 8 digits, which training.c trains and the benchmark times. It has two stages
 * of convolution, batch norm, ReLU and max pooling, then a linear layer and log-softmax. */
#ifndef NETWORK_H
#define NETWORK_H

#include <THC/THC.h>

enum { SIDE = 8, CLASSES = 10 };

typedef struct Network Network;

/* Draws the first weights from the state's generator. */
Network *network_new(THCState *state);
void network_free(Network *net);

/* One vector of all the weights and biases, layer by layer. The network owns it, as it does the results below. */
THCudaTensor *network_parameters(Network *net);

/* The log-probability of each class, for images of samples x 1 x SIDE x SIDE. */
THCudaTensor *network_predict(Network *net, THCudaTensor *images);

/* One step of SGD with momentum, which returns the mean loss before it. This only queues work: it neither waits for
 * the device nor copies from the host. */
THCudaTensor *network_step(Network *net, THCudaTensor *images, THCudaLongTensor *labels, float rate);

/* The two halves of that step, between which ranks average the gradient. That is one vector, laid
 * out as the parameters are, with the momentum already in it. */
THCudaTensor *network_backward(Network *net, THCudaTensor *images, THCudaLongTensor *labels);
THCudaTensor *network_gradient(Network *net);
void network_update(Network *net, float rate);

#endif
