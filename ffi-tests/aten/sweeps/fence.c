/* A device allocator that shows up stray accesses on the host back end: a storage ends at a page that cannot be
 * touched, and the bytes before it are checked when it is freed. On either back end it refuses large requests, so that
 * a huge but legal result fails at once. */
#include <THC/THC.h>
#include <sys/mman.h>

enum { PAGE = 4096, MOST = 16 << 20, MARK = 0xa5, OUT_OF_MEMORY = 2 };
static THCDeviceAllocator *usual, fence;

static size_t whole_pages(size_t bytes) { return (bytes + PAGE - 1) / PAGE * PAGE; }

static cudaError_t take(void *context, void **data, size_t bytes, cudaStream_t stream) {
  if (bytes > MOST) return (cudaError_t)OUT_OF_MEMORY;
  if (usual) return usual->malloc(context, data, bytes, stream);
  size_t usable = PAGE + whole_pages(bytes);
  char *first = mmap(NULL, usable + PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (first == MAP_FAILED || mprotect(first + usable, PAGE, PROT_NONE)) abort();
  memset(first, MARK, usable);
  *(size_t *)first = usable;
  *data = first + usable - bytes;
  return (cudaError_t)0;
}

static cudaError_t give_back(void *context, void *data) {
  if (usual) return usual->free(context, data);
  if (!data) return (cudaError_t)0;
  unsigned char *first = (unsigned char *)((uintptr_t)data / PAGE * PAGE - PAGE);
  for (unsigned char *p = first + sizeof(size_t); p != data; p++)
    if (*p != MARK) abort();
  munmap(first, *(size_t *)first + PAGE);
  return (cudaError_t)0;
}

void install_fence(THCState *state) {
  if (strcmp(rekindle_device_name(), "host CPU")) usual = THCCachingAllocator_get();
  fence.malloc = take, fence.free = give_back;
  THCState_setDeviceAllocator(state, &fence);
}
