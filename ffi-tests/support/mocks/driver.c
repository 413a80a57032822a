/* Stands in for NVIDIA's driver, with one GPU that runs nothing. The test adds the other functions, which only succeed.
 * START, DRIVER and ARCHITECTURE in the environment say what `cuInit` gives, CUDA's version and the GPU's. */
#include <stdlib.h>
#include <string.h>

static int setting(const char *name) { return atoi(getenv(name)); }

int cuInit(unsigned flags) { return setting("START"); }
int cuGetErrorString(int code, const char **text) { return *text = "a mock's error", 0; }
int cuDriverGetVersion(int *version) { return *version = setting("DRIVER"), 0; }
int cuDeviceGetCount(int *count) { return *count = 1, 0; }
int cuDeviceGetName(char *name, int length, int device) { return strcpy(name, "Mock"), 0; }
int cuDeviceTotalMem_v2(size_t *bytes, int device) { return *bytes = 1 << 30, 0; }
int cuCtxGetId(void *context, unsigned long long *id) { return *id = 1, 0; }
int cuCtxGetCurrent(void **context) { return *context = "context", 0; }
int cuCtxGetDevice(int *device) { return *device = 0, 0; }
int cuMemHostAlloc(void **memory, size_t bytes, unsigned flags) { return posix_memalign(memory, 4096, bytes); }
int cuMemAlloc_v2(void **memory, size_t bytes) { return posix_memalign(memory, 4096, bytes); }
int cuStreamIsCapturing(void *stream, int *status) { return *status = 0, 0; }

int cuDeviceGetAttribute(int *value, int which, int device) {
  enum { MAJOR = 75, MINOR = 76 };
  *value = which == MAJOR ? setting("ARCHITECTURE") / 10 : which == MINOR ? setting("ARCHITECTURE") % 10 : 1;
  return 0;
}
