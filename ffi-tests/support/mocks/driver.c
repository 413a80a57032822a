/* A mock of NVIDIA's driver, whose GPUs copy memory but run no kernel. The test adds the other
 * functions, which only succeed. It is set up by the environment:
 *
 *   START          what `cuInit` returns
 *   DRIVER         its version of CUDA, as in 13000
 *   ARCHITECTURES  one for each GPU, as in "90,70"
 *
 * While `mock_tracing` is set, it prints the calls that order work. A stream is printed as
 * DEVICE.NUMBER, where number 0 is the legacy stream and -1 the thread's own. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_GPUS = 4, MOST_BLOCKS = 4096, MEMORY = 1 << 30, STREAMS_APART = 16 };
enum { INVALID_VALUE = 1, OUT_OF_MEMORY = 2, INVALID_CONTEXT = 201 };

int mock_tracing;
/* A bit for each GPU whose context has been made. */
int mock_contexts;
/* When set, the next kernel that can report a bad index reports this one. */
long mock_bad_index;

#define TRACE(...) (mock_tracing ? printf(__VA_ARGS__) + puts("") : 0)

/* A context's handle is its device's number plus 1. */
static __thread intptr_t contexts[16];
static __thread int depth;
#define DEVICE ((int)contexts[depth] - 1)
#define STREAM(handle)                                                                             \
  DEVICE, (intptr_t)(handle) == 2 ? -1 : (int)((intptr_t)(handle) / STREAMS_APART)

static struct {
  char *start;
  size_t bytes;
  int device, is_pinned;
} blocks[MOST_BLOCKS];
static int block_count;

static int find_block(const char *address) {
  for (int i = 0; i < block_count; i++)
    if (address >= blocks[i].start && address < blocks[i].start + blocks[i].bytes) return i;
  return -1;
}

static int architecture(int device) {
  int all[MOST_GPUS + 1] = {0};
  sscanf(getenv("ARCHITECTURES"), "%d,%d,%d,%d", all, all + 1, all + 2, all + 3);
  return all[device];
}

int mock_architecture(void) { return architecture(DEVICE); }

size_t mock_free_bytes(void) {
  size_t free_bytes = MEMORY;
  for (int i = 0; i < block_count; i++)
    if (blocks[i].device == DEVICE && !blocks[i].is_pinned) free_bytes -= blocks[i].bytes;
  return free_bytes;
}

int cuInit(unsigned flags) { return atoi(getenv("START")); }
int cuDriverGetVersion(int *version) { return *version = atoi(getenv("DRIVER")), 0; }
int cuGetErrorString(int code, const char **text) { return *text = "a mock's error", 0; }
int cuDeviceGetName(char *name, int length, int device) { return strcpy(name, "Mock"), 0; }
int cuDeviceTotalMem_v2(size_t *bytes, int device) { return *bytes = MEMORY, 0; }
int cuDeviceCanAccessPeer(int *can, int device, int peer) { return *can = 1, 0; }

int cuDeviceGetCount(int *count) {
  for (*count = 0; architecture(*count);) ++*count;
  return 0;
}

int cuDeviceGetAttribute(int *value, int which, int device) {
  enum { MAJOR = 75, MINOR = 76 };
  *value = which == MAJOR   ? architecture(device) / 10
           : which == MINOR ? architecture(device) % 10
                            : 1;
  return 0;
}

int cuDevicePrimaryCtxRetain(intptr_t *context, int device) {
  return mock_contexts |= 1 << device, *context = device + 1, 0;
}
int cuCtxGetCurrent(intptr_t *context) { return *context = contexts[depth], 0; }
int cuCtxSetCurrent(intptr_t context) { return contexts[depth] = context, 0; }
int cuCtxPushCurrent_v2(intptr_t context) { return contexts[++depth] = context, 0; }
int cuCtxPopCurrent_v2(intptr_t *context) { return *context = contexts[depth--], 0; }
int cuCtxGetDevice(int *device) { return (*device = DEVICE) < 0 ? INVALID_CONTEXT : 0; }
int cuCtxGetId(intptr_t context, uint64_t *id) {
  return (*id = context ? context : contexts[depth]) ? 0 : INVALID_CONTEXT;
}
int cuCtxEnablePeerAccess(intptr_t peer, unsigned flags) {
  return TRACE("%d reaches %d", DEVICE, (int)peer - 1), 0;
}

static int allocate(void **memory, size_t bytes, int is_pinned) {
  if (!is_pinned && bytes > mock_free_bytes()) return OUT_OF_MEMORY;
  if (posix_memalign(memory, 4096, bytes)) return OUT_OF_MEMORY;
  int i = __atomic_fetch_add(&block_count, 1, __ATOMIC_RELAXED);
  blocks[i].start = *memory, blocks[i].bytes = bytes;
  blocks[i].device = DEVICE, blocks[i].is_pinned = is_pinned;
  return 0;
}

int cuMemAlloc_v2(void **memory, size_t bytes) { return allocate(memory, bytes, 0); }
int cuMemHostAlloc(void **memory, size_t bytes) { return allocate(memory, bytes, 1); }
int cuMemFree_v2(char *memory) {
  int i = find_block(memory);
  return i < 0 ? INVALID_VALUE : (blocks[i].bytes = 0, free(memory), 0);
}
int cuMemGetInfo_v2(size_t *free_bytes, size_t *total) {
  return *free_bytes = mock_free_bytes(), *total = MEMORY, 0;
}
int cuPointerGetAttribute(int *device, int which, char *address) {
  int i = find_block(address);
  return i < 0 ? INVALID_VALUE : (*device = blocks[i].device, 0);
}
int cuMemcpyAsync(char *to, char *from, size_t bytes, void *stream) {
  return TRACE("%d.%d copies", STREAM(stream)), memcpy(to, from, bytes), 0;
}
int cuMemsetD8Async(char *to, unsigned char value, size_t bytes, void *stream) {
  return TRACE("%d.%d sets memory", STREAM(stream)), memset(to, value, bytes), 0;
}

int cuStreamCreateWithPriority(intptr_t *stream, unsigned flags, int priority) {
  static int made[MOST_GPUS];
  return *stream = ++made[DEVICE] * STREAMS_APART, 0;
}
int cuStreamIsCapturing(void *stream, int *status) { return *status = 0, 0; }
int cuStreamSynchronize(void *stream) { return TRACE("host waits for %d.%d", STREAM(stream)), 0; }

/* An event holds the name of the stream that it was recorded on. */
int cuEventCreate(char **event, unsigned flags) { return *event = malloc(32), 0; }
int cuEventDestroy_v2(char *event) { return free(event), 0; }
int cuEventRecord(char *event, void *stream) { return sprintf(event, "%d.%d", STREAM(stream)), 0; }
int cuEventSynchronize(char *event) { return TRACE("host waits for %s", event), 0; }
int cuStreamWaitEvent(void *stream, char *event, unsigned flags) {
  return TRACE("%d.%d waits for %s", STREAM(stream), event), 0;
}

int cuOccupancyMaxActiveBlocksPerMultiprocessor(int *count) { return *count = 1, 0; }

/* Writes the `FaultRecord` of a functor's `Fault`, whose first field is its only pinned address. */
static void report_bad_index(char **functor) {
  enum { FUNCTOR_WORDS = 64, BAD_INDEX = 0, BOUND = 3 };
  for (int word = 0; word + 1 < FUNCTOR_WORDS; word++) {
    int i = find_block(functor[word]);
    if (i < 0 || !blocks[i].is_pinned) continue;
    int64_t record[] = {(int64_t)functor[word + 1], BAD_INDEX, mock_bad_index, BOUND};
    memcpy(functor[word], record, sizeof record);
    mock_bad_index = 0;
    return;
  }
}

/* Kernels count as compiled for their GPU. */
int cuFuncGetAttribute(int *value, int which) {
  enum { PTX_VERSION = 5 };
  return *value = which == PTX_VERSION ? mock_architecture() : 1, 0;
}

struct launch_config {
  unsigned blocks[3], threads[3], shared;
  void *stream, *attributes;
  unsigned attribute_count;
};

int cuLaunchKernelEx(struct launch_config *config, void *function, void **parameters) {
  if (mock_bad_index) report_bad_index(parameters[1]);
  const char *when = config->attribute_count ? " early" : "";
  return TRACE("%d.%d runs a kernel%s", STREAM(config->stream), when), 0;
}
