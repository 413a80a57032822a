/* Many threads on one state, and children forked from among them. */
#include "check.h"
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 16, SIDE = 48 };
static THCState *state;

typedef struct {
  int seed;
  double result;
  THCudaTensor *left_over;
} Job;

static void *work(void *argument) {
  Job *job = argument;
  job->result = 0;
  for (int turn = 0; turn < repeats(12); turn++) {
    THCudaTensor *x = filled(state, 64 * SIDE * SIDE, job->seed + turn + 0.25f), *sorted = THCudaTensor_new(state);
    THCudaLongTensor *order = THCudaLongTensor_new(state);
    THCudaTensor_sin(state, x, x);
    job->result += THCudaTensor_sumall(state, x);
    THCudaTensor_resize2d(state, x, SIDE, SIDE);
    THCudaTensor_cumsum(state, x, x, 1), THCudaTensor_sin(state, x, x);
    THCudaTensor_addmm(state, x, 1, x, 1, x, x);
    THCudaTensor_sort(state, sorted, order, x, 1, 0);
    job->result += THCudaTensor_get2d(state, sorted, 5, 7) + THCudaLongTensor_get2d(state, order, 3, 3) + THCudaTensor_medianall(state, x);
    THCudaTensor_free(state, job->left_over), THCudaTensor_free(state, sorted), THCudaLongTensor_free(state, order);
    job->left_over = x;
  }
  return NULL;
}

static void *work_on_own_stream(void *job) {
  THCStream *stream = THCStream_new(1);
  THCState_setStream(state, stream);
  THCStream_free(stream);
  return work(job);
}

static void in_threads(void *(*body)(void *), const Job *alone) {
  pthread_t threads[THREADS];
  Job jobs[THREADS];
  for (int i = 0; i < THREADS; i++) {
    jobs[i] = (Job){i, 0, NULL};
    CHECK(pthread_create(&threads[i], NULL, body, &jobs[i]) == 0);
  }
  for (int i = 0; i < THREADS; i++) {
    CHECK(pthread_join(threads[i], NULL) == 0 && jobs[i].result == alone[i].result);
    THCudaTensor_free(state, jobs[i].left_over);
  }
}

static int stopping;

static void *churn(void *unused) {
  while (!THAtomicGet(&stopping)) THCudaTensor_free(state, THCudaTensor_newWithSize1d(state, 100)), sched_yield();
  return unused;
}

static void forks(void) {
  int gpu = on_gpu(), status;
  THCudaTensor *x = filled(state, 1 << 18, 1);
  pthread_t thread;
  CHECK(pthread_create(&thread, NULL, churn, NULL) == 0);
  for (int turn = 0; turn < repeats(20); turn++) {
    if (fork() == 0) {
      alarm(100);
      if (gpu) CHECK_REFUSED(THCudaTensor_add(state, x, x, 1), "a forked child cannot use its parent's GPU");
      else CHECK(THCudaTensor_sumall(state, filled(state, 1 << 18, 2)) == 1 << 19);
      THFloatStorage *host = THFloatStorage_newWithSize(1 << 18);
      THFloatStorage_fill(host, 3);
      CHECK(host->data[(1 << 18) - 1] == 3);
      THCudaTensor_free(state, x);
      /* Not an exit, at which a leak checker would miss the threads that the child lacks. */
      _exit(execlp("true", "true", NULL));
    }
    CHECK(wait(&status) > 0 && status == 0);
  }
  THAtomicSet(&stopping, 1);
  CHECK(pthread_join(thread, NULL) == 0 && is_all(state, x, 1));
  THCudaTensor_free(state, x);
}

int main(void) {
  state = start();
  Job alone[THREADS];
  for (int i = 0; i < THREADS; i++) {
    alone[i] = (Job){i, 0, NULL};
    work(&alone[i]);
    THCudaTensor_free(state, alone[i].left_over);
  }
  in_threads(work_on_own_stream, alone), in_threads(work, alone);
  forks();
  stop(state);
  CHECK(device_bytes() == 0 && THCCachingAllocator_currentMemoryCached(0) == 0);
  return 0;
}
