/* Prints the driver calls that order the work of librekindle-kaldi.so. */
#include <dlfcn.h>
#include <rekindle/kaldi.h>
#include <stdio.h>
#include <string.h>

static void print_error(const char *message, void *data) {
  (void)data;
  puts(message);
}

int main(int count, char **words) {
  void *driver = dlopen("libcuda.so.1", RTLD_NOW);
  long *bad_index = dlsym(driver, "mock_bad_index");
  *(int *)dlsym(driver, "mock_tracing") = 1;
  float x[4];
  int32_t columns[2];
  dim3 grid = {1, 1, 1};
  MatrixDim d = {2, 2, 2};

  rekindle_kaldi_set_error_handler(print_error, NULL);
  cuda_legacy_noop();
  if (count > 1 && !strcmp(words[1], "barrier")) return 0;
  cudaF_add(grid, grid, x, 1, d);
  *bad_index = 7;
  cudaF_matrix_add_to_elements(grid, grid, 1, x, d, columns);
  return 0;
}
