/* Training the network of network.c on handwritten digits, alone or as one of several ranks.
 * The digits are E. Alpaydin's and C. Kaynak's; see data/README.md. */
#ifndef TRAINING_H
#define TRAINING_H

#include "network.h"

enum { BATCH = 64 };

/* The processes that train together. Each takes its share of every batch. */
typedef struct {
  int rank, size;
  /* Replaces a contiguous tensor by its mean over the ranks. Null for one that trains alone. */
  void (*average)(THCState *state, THCudaTensor *tensor);
} Team;

/* Trains a new network on four fifths of a file's digits, and tests it on the rest. Rank 0 prints
 * the progress. Exits if the file cannot be used. */
Network *train_and_test(THCState *state, const char *path, Team team);

#endif
