/* Closes the library that the argument names, while a thread that has used it lives on. */
#include <dlfcn.h>
#include <pthread.h>
#include <stddef.h>

static void *library;
static pthread_barrier_t barrier;

static void *use(void *unused) {
  void *(*new_state)(void) = dlsym(library, "THCState_alloc");
  void (*set_stream)(void *, int) = dlsym(library, "THCState_setCurrentStreamIndex");
  set_stream(new_state(), 0);
  pthread_barrier_wait(&barrier), pthread_barrier_wait(&barrier);
  return unused;
}

int main(int argc, char **argv) {
  pthread_t thread;
  if (argc != 2 || !(library = dlopen(argv[1], RTLD_NOW))) return 2;
  pthread_barrier_init(&barrier, NULL, 2), pthread_create(&thread, NULL, use, NULL);
  pthread_barrier_wait(&barrier), dlclose(library), pthread_barrier_wait(&barrier);
  return pthread_join(thread, NULL);
}
