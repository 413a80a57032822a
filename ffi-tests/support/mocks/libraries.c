/* A mock of any of cuBLAS, cuSOLVER, cuDNN and the CUDA runtime. -DMAJOR and -DMINOR are its
 * version, and -DCUDA its toolkit's. The test adds the other functions, which only succeed.
 *
 * As NVIDIA's do, it makes no handle for a GPU that its toolkit has dropped, or when memory is
 * short, and the status does not say which. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

enum { INTERNAL_ERROR = 7, BYTES_FOR_A_HANDLE = 32 << 20 };

static void *of_driver(const char *name) {
  return dlsym(dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD), name);
}

static int create(const char *name, void **handle) {
  int (*architecture)(void) = of_driver("mock_architecture");
  size_t (*free_bytes)(void) = of_driver("mock_free_bytes");
  if (CUDA >= 13 && architecture() < 75) return INTERNAL_ERROR;
  if (free_bytes() < BYTES_FOR_A_HANDLE || getenv("NO_HANDLES")) return INTERNAL_ERROR;
  printf("a handle of %s %d.%d\n", name, MAJOR, MINOR);
  fflush(stdout);
  *handle = handle;
  return 0;
}

static int property(int part, int *value) {
  return *value = part == 0 ? MAJOR : part == 1 ? MINOR : 0, 0;
}

int cublasCreate_v2(void **handle) { return create("cuBLAS", handle); }
int cublasGetProperty(int part, int *value) { return property(part, value); }

int cusolverDnCreate(void **handle) { return create("cuSOLVER", handle); }
int cusolverGetProperty(int part, int *value) { return property(part, value); }

int cudnnCreate(void **handle) { return create("cuDNN", handle); }
int cudnnGetProperty(int part, int *value) { return property(part, value); }
size_t cudnnGetCudartVersion(void) { return CUDA * 1000; }

int cudaRuntimeGetVersion(int *version) { return *version = CUDA * 1000, 0; }
int cudaGetDeviceProperties(char *name, int device) { return sprintf(name, "CUDA %d", CUDA), 0; }
