/* Runs one scenario, named by the argument, in which the program has its own ideas about threads,
 * signals and traps. */
#define _GNU_SOURCE
#include <fenv.h>
#include <rekindle/graph.h>
#include <signal.h>
#include <sys/wait.h>
#include <THCUNN/THCUNN.h>
#include <unistd.h>

#include "../../aten/c/check.h"
#include "scenario.h"

static THCState *state;

static void on_thread(void *(*work)(void *), size_t stack_bytes) {
  pthread_t thread;
  pthread_attr_t attributes;
  CHECK(!pthread_attr_init(&attributes) && !pthread_attr_setstacksize(&attributes, stack_bytes));
  CHECK(!pthread_create(&thread, &attributes, work, NULL) && !pthread_join(thread, NULL));
}

static void signals(void) {
  THSetNumThreads(2);
  THCudaTensor_free(state, filled(state, 1 << 22, 1));
  sigset_t set;
  int got;
  sigemptyset(&set), sigaddset(&set, SIGTERM), pthread_sigmask(SIG_BLOCK, &set, NULL);
  /* A worker that took it would end the process. */
  kill(getpid(), SIGTERM), usleep(100000);
  CHECK(!sigwait(&set, &got) && got == SIGTERM);
}

static void traps(void) {
  enum { TRAPS = FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW, COUNT = 1 << 20 };
  feenableexcept(TRAPS);
  THSetNumThreads(2);
  THCudaIntTensor *x = THCudaIntTensor_newWithSize1d(state, COUNT);
  THCudaIntTensor *y = THCudaIntTensor_newWithSize1d(state, COUNT);
  THCudaIntTensor_fill(state, x, INT_MIN), THCudaIntTensor_fill(state, y, -1);
  THCudaIntTensor_cdiv(state, x, x, y);
  CHECK(THCudaIntTensor_maxall(state, x) == INT_MIN);
  THCudaIntTensor_zero(state, y), THCudaIntTensor_cdiv(state, x, x, y);
  CHECK(THCudaIntTensor_minall(state, x) == 0);
  THCudaIntTensor_copyCudaFloat(state, x, filled(state, COUNT, NAN));
  CHECK(THCudaIntTensor_maxall(state, x) == 0 && fegetexcept() == TRAPS && !fetestexcept(TRAPS));
}

/* The first call of each kind, which on a GPU compiles kernels and loads libraries. */
static void *deep_calls(void *unused) {
  enum { SIDE = 70 };
  THCState *own = start();
  THCudaTensor *x = THCudaTensor_newWithSize2d(own, SIDE, SIDE), *y = THCudaTensor_new(own);
  THCudaTensor *u = THCudaTensor_new(own), *v = THCudaTensor_new(own);
  THCudaTensor_uniform(own, x, 0, 1);
  THCudaTensor_sort(own, y, THCudaLongTensor_new(own), x, 0, 0);
  THCudaTensor_gesvd(own, u, y, v, x, "A"), THCudaTensor_geev(own, y, v, x, "V");
  THCudaTensor_fill(own, x, 1), THCudaTensor_addmm(own, y, 0, x, 1, x, x);
  CHECK(is_all(own, y, SIDE));
  THCudaTensor_resize4d(own, x, 4, 16, 16, 16), THCudaTensor_fill(own, x, 1);
  THCudaTensor_resize2d(own, u, 16, 144), THCudaTensor_fill(own, u, 1);
  THNN_CudaSpatialConvolutionMM_updateOutput(own, x, y, u, NULL, v, v, 3, 3, 1, 1, 0, 0);
  CHECK_NEAR(THCudaTensor_maxall(own, y), 144, 0.01);
  CHECK_REFUSED(THCudaTensor_cadd(own, y, x, 1, u), "sizes do not match");
  return unused;
}

/* Some of these are just large enough for a call to stay on them. */
static void small_stacks(void) {
  THSetNumThreads(1);
  for (int kibibytes = 32; kibibytes <= 288; kibibytes += 32)
    on_thread(deep_calls, kibibytes << 10);
}

/* Takes each lock that the host back end has. */
static void take_locks(void) {
  THCudaHostFree(state, THCudaHostAlloc(state, 4096));
  THCStream_free(THCStream_new(1));
  THCState_setCurrentStreamIndex(state, 1);
  THCSetGCHandler(state, NULL, NULL);
  THCState_getPeerToPeerAccess(state, 0, 0);
  THCudaTensor_free(state, filled(state, 4, 1));
  THCState_free(THCState_alloc());
}

static void *take_locks_for_ever(void *unused) {
  for (;;) take_locks();
  return unused;
}

static void forks(void) {
  THSetNumThreads(2);
  THCState_reserveStreams(state, 1, 1);
  rekindle_graph_begin(state), rekindle_graph_free(state, rekindle_graph_end(state));
  filled(state, 1 << 20, 1);
  pthread_t thread;
  CHECK(!pthread_create(&thread, NULL, take_locks_for_ever, NULL));
  for (int turn = 0; turn < 200; turn++) {
    pid_t child = fork();
    if (!child) alarm(20), take_locks(), _exit(!is_all(state, filled(state, 1 << 18, 2), 2));
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
  }
  _exit(0);
}

static void *meet_or_miss_bad_indices(void *is_guilty) {
  THCState_setStream(state, THCStream_new(1));
  THCudaTensor *x = filled(state, 3, 1), *y = THCudaTensor_new(state);
  THCudaLongTensor *index = THCudaLongTensor_newWithSize1d(state, 1);
  THCudaLongTensor_fill(state, index, is_guilty ? 3 : 2);
  for (int turn = 0; turn < 500; turn++) {
#define SELECT (THCudaTensor_indexSelect(state, y, x, 0, index), THCudaTensor_sumall(state, y))
    if (is_guilty) CHECK_REFUSED(SELECT, "index 3 is out of range");
    else CHECK(SELECT == 1);
  }
  return NULL;
}

static void bad_indices_in_threads(void) {
  pthread_t thread;
  CHECK(!pthread_create(&thread, NULL, meet_or_miss_bad_indices, state));
  meet_or_miss_bad_indices(NULL);
  CHECK(!pthread_join(thread, NULL));
}

static void bad_index_in_a_graph(void) {
  THCudaTensor *x = filled(state, 3, 1), *y = filled(state, 1, 0);
  THCudaLongTensor *index = THCudaLongTensor_newWithSize1d(state, 1);
  THCudaLongTensor_fill(state, index, 3), THCudaTensor_sumall(state, x);
  rekindle_graph_begin(state);
  THCudaTensor_indexSelect(state, y, x, 0, index);
  RekindleGraph *graph = rekindle_graph_end(state);
  THCState_setStream(state, THCStream_new(1));
  CHECK_REFUSED((rekindle_graph_replay(state, graph), rekindle_graph_free(state, graph),
                 THCudaTensor_sumall(state, y)),
                "index 3 is out of range");
}

static void host_memory_runs_out(void) {
  THCudaTensor *one = filled(state, 1, 1), *table = THCudaTensor_new(state);
  THCudaTensor *weights = THCudaTensor_newWithStorage1d(state, one->storage, 0, 1L << 46, 0);
  CHECK_REFUSED(
      THCudaTensor_multinomialAliasSetup(state, weights, THCudaLongTensor_new(state), table),
      "out of host memory");
}

/* Puts all of the GPU's free memory into the cache, which keeps it. */
static void fill_cache(void) {
  enum { MOST_PIECES = 64, LEAST_BYTES = 2 << 20 };
  void *pieces[MOST_PIECES];
  int count = 0;
  for (size_t bytes = 1L << 37; bytes >= LEAST_BYTES && count < MOST_PIECES;)
    if (THCudaMalloc(state, pieces + count, bytes) == cudaSuccess) count++;
    else bytes /= 2;
  while (count) THCudaFree(state, pieces[--count]);
}

/* NVIDIA's libraries take memory of their own at their first calls. */
static void first_calls_with_a_full_cache(void) {
  enum { ORDER = 300 };
  THCudaTensor *a = THCudaTensor_new(state), *b = THCudaTensor_newWithSize2d(state, ORDER, 1);
  THCudaTensor *x = THCudaTensor_new(state);
  THCudaTensor_eye(state, a, ORDER, ORDER), THCudaTensor_fill(state, b, 2);
  fill_cache(), THCudaTensor_gesv(state, x, a, b, a);
  CHECK(is_all(state, x, 2));

  THCudaHalfTensor *images = THCudaHalfTensor_newWithSize4d(state, 32, 64, 32, 32);
  THCudaHalfTensor *weight = THCudaHalfTensor_newWithSize2d(state, 64, 576);
  THCudaHalfTensor *y = THCudaHalfTensor_new(state), *scratch = THCudaHalfTensor_new(state);
  THCudaHalfTensor_fill(state, images, THC_float2half(1));
  THCudaHalfTensor_fill(state, weight, THC_float2half(1));
  fill_cache();
  THNN_CudaHalfSpatialConvolutionMM_updateOutput(state, images, y, weight, NULL, scratch, scratch,
                                                 3, 3, 1, 1, 0, 0);
  CHECK(THC_half2float(THCudaHalfTensor_maxall(state, y)) == 576);
}

int main(int argc, char **argv) {
  const Scenario scenarios[] = {
      SCENARIO(signals),
      SCENARIO(traps),
      SCENARIO(small_stacks),
      SCENARIO(forks),
      SCENARIO(bad_indices_in_threads),
      SCENARIO(bad_index_in_a_graph),
      SCENARIO(host_memory_runs_out),
      SCENARIO(first_calls_with_a_full_cache),
  };
  state = THCState_alloc();
  for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++)
    if (argc == 2 && !strcmp(argv[1], scenarios[i].name)) return scenarios[i].run(), 0;
  return 2;
}
