/* An NVRTC that knows only sm_75, so that a later GPU runs PTX, and the paths for GPUs before
 * Ampere. It passes all else to the real one, whose path is -DREAL. docs/testing.md builds it. */
#include <dlfcn.h>

typedef int Function(long, long, long, long, long, long);

int nvrtcGetNumSupportedArchs(int *count) { return *count = 1, 0; }
int nvrtcGetSupportedArchs(int *list) { return *list = 75, 0; }

/* No function takes more than six arguments, or any but integers and pointers. */
#define FORWARD(name)                                                                              \
  int name(long a, long b, long c, long d, long e, long f) {                                       \
    return ((Function *)dlsym(dlopen(REAL, RTLD_LAZY), #name))(a, b, c, d, e, f);                  \
  }
FORWARD(nvrtcVersion)
FORWARD(nvrtcCreateProgram)
FORWARD(nvrtcCompileProgram)
FORWARD(nvrtcDestroyProgram)
FORWARD(nvrtcGetCUBINSize)
FORWARD(nvrtcGetCUBIN)
FORWARD(nvrtcGetPTXSize)
FORWARD(nvrtcGetPTX)
FORWARD(nvrtcGetProgramLogSize)
FORWARD(nvrtcGetProgramLog)
