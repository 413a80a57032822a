/* A mock of NVRTC. -DMAJOR is its version and -DKNOWN its architectures. Its images name their kind and target. */
#include <stdio.h>
#include <string.h>

static const int known[] = {KNOWN};
static __thread char target[32];

int nvrtcVersion(int *major, int *minor) { return *major = MAJOR, *minor = 99, 0; }
int nvrtcGetNumSupportedArchs(int *count) { return *count = sizeof known / sizeof *known, 0; }
int nvrtcGetSupportedArchs(int *list) { return memcpy(list, known, sizeof known), 0; }
int nvrtcCreateProgram(void) { return 0; }
int nvrtcDestroyProgram(void) { return 0; }
int nvrtcCompileProgram(void *program, int count, const char **options) { return strcpy(target, options[0]), 0; }

#define OUTPUT(Kind)                                                                 \
  int nvrtcGet##Kind##Size(void *program, size_t *bytes) { return *bytes = 64, 0; } \
  int nvrtcGet##Kind(void *program, char *text) { return sprintf(text, #Kind " %s", target), 0; }
OUTPUT(CUBIN)
OUTPUT(PTX)
OUTPUT(ProgramLog)
