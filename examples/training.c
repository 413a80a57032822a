#include "training.h"

#include <errno.h>

enum { PIXELS = SIDE * SIDE, DARKEST = 16, MOST_DIGITS = 10000, HELD_OUT_EVERY = 5, EPOCHS = 10, SEED = 1 };
static const float FIRST_RATE = 0.05f;

typedef struct {
  int count;
  float pixels[MOST_DIGITS][PIXELS];
  int64_t labels[MOST_DIGITS];
} HostDigits;

typedef struct {
  THCudaTensor *images;
  THCudaLongTensor *labels;
} Digits;

static void cannot_read(const char *path, const char *reason) {
  fprintf(stderr, "digits: cannot use %s: %s\n", path, reason);
  exit(1);
}

static void read_digits(const char *path, HostDigits *training, HostDigits *held_out) {
  FILE *file = fopen(path, "r");
  if (!file) cannot_read(path, strerror(errno));
  for (int line = 1; fscanf(file, " ") != EOF && !feof(file); line++) {
    HostDigits *set = line % HELD_OUT_EVERY ? training : held_out;
    if (line > MOST_DIGITS) cannot_read(path, "it has too many lines");
    int number;
    for (int i = 0; i <= PIXELS; i++) {
      bool is_label = i == PIXELS;
      if (fscanf(file, i ? ",%2d" : "%2d", &number) != 1 || number < 0 || number > (is_label ? CLASSES - 1 : DARKEST))
        cannot_read(path, "a line is not 64 pixels from 0 to 16 and a digit");
      if (!is_label) set->pixels[set->count][i] = (float)number / DARKEST;
    }
    set->labels[set->count++] = number;
  }
  if (training->count < BATCH) cannot_read(path, "it has too few digits");
  fclose(file);
}

static Digits upload(THCState *state, const HostDigits *set) {
  THFloatTensor *images = THFloatTensor_newWithSize4d(set->count, 1, SIDE, SIDE);
  THLongTensor *labels = THLongTensor_newWithSize1d(set->count);
  memcpy(THFloatTensor_data(images), set->pixels, set->count * sizeof *set->pixels);
  memcpy(THLongTensor_data(labels), set->labels, set->count * sizeof *set->labels);
  Digits digits = {THCudaTensor_newWithSize4d(state, set->count, 1, SIDE, SIDE),
                   THCudaLongTensor_newWithSize1d(state, set->count)};
  THCudaTensor_copyFloat(state, digits.images, images);
  THCudaLongTensor_copyLong(state, digits.labels, labels);
  THFloatTensor_free(images);
  THLongTensor_free(labels);
  return digits;
}

static void free_digits(THCState *state, Digits digits) {
  THCudaTensor_free(state, digits.images);
  THCudaLongTensor_free(state, digits.labels);
}

/* The numbers below `count` in a random order: the order that sorts random keys. */
static THCudaLongTensor *new_shuffle(THCState *state, int64_t count) {
  THCudaTensor *keys = THCudaTensor_newWithSize1d(state, count);
  THCudaLongTensor *order = THCudaLongTensor_new(state);
  THCudaTensor_uniform(state, keys, 0, 1);
  THCudaTensor_sort(state, keys, order, keys, 0, false);
  THCudaTensor_free(state, keys);
  return order;
}

/* Returns the mean loss. Reading that is the only wait for the device, unless averaging waits. */
static float train_one_epoch(THCState *state, Network *net, Digits set, float rate, Team team) {
  int64_t count = set.labels->size[0], batches = count / BATCH, share = BATCH / team.size;
  THCudaLongTensor *order = new_shuffle(state, count), *chosen = THCudaLongTensor_new(state);
  Digits batch = {THCudaTensor_new(state), THCudaLongTensor_new(state)};
  THCudaTensor *loss = THCudaTensor_newWithSize1d(state, 1);
  THCudaTensor_zero(state, loss);
  for (int64_t b = 0; b < batches; b++) {
    THCudaLongTensor_narrow(state, chosen, order, 0, b * BATCH + team.rank * share, share);
    THCudaTensor_indexSelect(state, batch.images, set.images, 0, chosen);
    THCudaLongTensor_indexSelect(state, batch.labels, set.labels, 0, chosen);
    THCudaTensor_cadd(state, loss, loss, 1.0f / batches, network_backward(net, batch.images, batch.labels));
    if (team.average) team.average(state, network_gradient(net));
    network_update(net, rate);
  }
  if (team.average) team.average(state, loss);
  float mean = THCudaTensor_get1d(state, loss, 0);
  THCudaTensor_free(state, loss);
  free_digits(state, batch);
  THCudaLongTensor_free(state, chosen);
  THCudaLongTensor_free(state, order);
  return mean;
}

static int count_right(THCState *state, Network *net, Digits set) {
  THCudaTensor *best = THCudaTensor_new(state);
  THCudaLongTensor *guesses = THCudaLongTensor_new(state);
  THCudaTensor_max(state, best, guesses, network_predict(net, set.images), 1, false);
  THCudaLongTensor_eqTensorT(state, guesses, guesses, set.labels);
  int right = (int)THCudaLongTensor_sumall(state, guesses);
  THCudaLongTensor_free(state, guesses);
  THCudaTensor_free(state, best);
  return right;
}

Network *train_and_test(THCState *state, const char *path, Team team) {
  static HostDigits training, held_out;
  read_digits(path, &training, &held_out);
  bool prints = team.rank == 0;
  /* With one seed, all ranks start from the same weights and shuffle alike. */
  THCRandom_manualSeed(state, SEED);
  if (prints) printf("Training on %d digits, on %s\n", training.count, rekindle_device_name());
  Digits seen = upload(state, &training), unseen = upload(state, &held_out);
  Network *net = network_new(state);
  for (int epoch = 0; epoch < EPOCHS; epoch++) {
    float loss = train_one_epoch(state, net, seen, FIRST_RATE * (EPOCHS - epoch) / EPOCHS, team);
    if (prints) printf("epoch %2d  loss %.4f\n", epoch + 1, loss);
    fflush(stdout);
  }
  int right = count_right(state, net, unseen);
  if (prints)
    printf("%d of %d held-out digits are right: %.1f%%\n", right, held_out.count,
           100.0 * right / held_out.count);
  free_digits(state, seen);
  free_digits(state, unseen);
  return net;
}
