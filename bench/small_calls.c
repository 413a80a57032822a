/* Prints microseconds for: a bare launch, a small sigmoid, a small sum, and a new tensor that is filled and freed;
 * then the CPU's time for a planned convolution in Float, and in Half.
 * With an argument it prints the milliseconds from THCudaInit to the first result instead. */
#include <THC/THC.h>
#include <THCUNN/THCUNN.h>
#include <dlfcn.h>

enum { VALUES = 1024, CALLS = 10000, TIMINGS = 15 };

static THCState *state;
static THCudaTensor *x, *out;

static struct {
  int (*launch)(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *, void **, void **);
  int (*synchronize)(void);
  void *kernel;
} driver;

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec * 1e6 + t.tv_nsec / 1e3;
}

static void load_empty_kernel(void) {
  static const char ptx[] = ".version 7.0\n.target sm_50\n.address_size 64\n"
                            ".visible .entry nothing(.param .u64 a, .param .u64 b, .param .u64 n) { ret; }";
  void *cuda = dlopen("libcuda.so.1", RTLD_NOW), *module;
  int (*load)(void **, const void *) = dlsym(cuda, "cuModuleLoadData");
  int (*find)(void **, void *, const char *) = dlsym(cuda, "cuModuleGetFunction");
  driver.launch = dlsym(cuda, "cuLaunchKernel");
  driver.synchronize = dlsym(cuda, "cuCtxSynchronize");
  THAssert(load(&module, ptx) == 0 && find(&driver.kernel, module, "nothing") == 0);
}

static void bare_launch(void) {
  void *parameters[] = {&x, &out, &state};
  THAssert(driver.launch(driver.kernel, 1, 1, 1, 256, 1, 1, 0, NULL, parameters, NULL) == 0);
}
static void sigmoid(void) { THCudaTensor_sigmoid(state, out, x); }
static void sum(void) { THAssert(THCudaTensor_sumall(state, out) == VALUES / 2); }
static void new_fill_free(void) {
  THCudaTensor *t = THCudaTensor_newWithSize1d(state, 1 << 20);
  THCudaTensor_fill(state, t, 1);
  THCudaTensor_free(state, t);
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *timings) {
  qsort(timings, TIMINGS, sizeof(double), ascending);
  return timings[TIMINGS / 2];
}

/* A 3x3 layer of ResNet-50 at batch 1. The calls are too few to fill the GPU's queue, so the CPU never waits. */
enum { CHANNELS = 256, SIDE = 14, QUEUED_CALLS = 50 };
#define TIME_CONVOLUTION(Cuda)                                                                                         \
  do {                                                                                                                 \
    TH##Cuda##Tensor *input = TH##Cuda##Tensor_newWithSize4d(state, 1, CHANNELS, SIDE, SIDE);                          \
    TH##Cuda##Tensor *weight = TH##Cuda##Tensor_newWithSize2d(state, CHANNELS, CHANNELS * 3 * 3);                      \
    TH##Cuda##Tensor *output = TH##Cuda##Tensor_new(state), *scratch = TH##Cuda##Tensor_new(state);                    \
    TH##Cuda##Tensor_zero(state, input), TH##Cuda##Tensor_zero(state, weight);                                         \
    double queueing[TIMINGS];                                                                                          \
    for (int t = 0; t < TIMINGS; t++) {                                                                                \
      double start = now();                                                                                            \
      for (int i = 0; i < QUEUED_CALLS; i++)                                                                           \
        THNN_##Cuda##SpatialConvolutionMM_updateOutput(state, input, output, weight, NULL, scratch, scratch, 3, 3, 1,  \
                                                       1, 1, 1);                                                       \
      queueing[t] = (now() - start) / QUEUED_CALLS;                                                                    \
      THAssert(driver.synchronize() == 0);                                                                             \
    }                                                                                                                  \
    printf("%f\n", median(queueing));                                                                                  \
  } while (0)

int main(int argc, char **argv) {
  (void)argv;
  double began = now();
  state = THCState_alloc();
  THCudaInit(state);
  x = THCudaTensor_newWithSize1d(state, VALUES), out = THCudaTensor_new(state);
  THCudaTensor_zero(state, x);
  sigmoid();
  sum();
  if (argc > 1) return printf("%f\n", (now() - began) / 1e3) < 0;

  load_empty_kernel();
  void (*const loops[])(void) = {bare_launch, sigmoid, sum, new_fill_free};
  enum { LOOPS = sizeof loops / sizeof *loops };
  double timings[LOOPS][TIMINGS];
  /* The loops take turns, so that a change in the machine's pace touches them alike. */
  for (int t = 0; t < TIMINGS; t++)
    for (int l = 0; l < LOOPS; l++) {
      began = now();
      for (int i = 0; i < CALLS; i++) loops[l]();
      THAssert(driver.synchronize() == 0);
      timings[l][t] = (now() - began) / CALLS;
    }
  for (int l = 0; l < LOOPS; l++) printf("%f\n", median(timings[l]));
  TIME_CONVOLUTION(Cuda);
  TIME_CONVOLUTION(CudaHalf);
  return 0;
}
