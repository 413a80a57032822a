/* Trains a small network on handwritten digits, in one process. Usage: digits data/digits.csv */
#include "training.h"

int main(int argc, char **argv) {
  if (argc != 2) return fputs("usage: digits FILE\n", stderr), 2;
  THCState *state = THCState_alloc();
  THCudaInit(state);
  network_free(train_and_test(state, argv[1], (Team){.rank = 0, .size = 1}));
  THCudaShutdown(state);
  THCState_free(state);
  return 0;
}
