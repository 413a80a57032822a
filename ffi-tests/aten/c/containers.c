/* Host storages and tensors in every type, and what the recorded cases do not reach of the device's. */
#include "counting.h"
#include <unistd.h>

static THCState *state;
static int host_blocks;

static void *host_malloc(void *context, ptrdiff_t bytes) { return ++*(int *)context, malloc(bytes); }
static void host_free(void *context, void *data) { --*(int *)context, free(data); }
static THAllocator counted = {host_malloc, NULL, host_free};

#define JOIN(a, b, c) JOIN_EXPANDED(a, b, c)
#define JOIN_EXPANDED(a, b, c) a##b##c
#define QUOTE(a) QUOTE_EXPANDED(a)
#define QUOTE_EXPANDED(a) #a
#define IS_DESCRIBED(description, text) (strcmp((description).str, text) == 0)

/* containers.h is the test for the element type TYPE. ELEMENT(n) and NUMBER(element) convert. */
#define ELEMENT(n) (n)
#define NUMBER(element) (element)
#define TYPE Byte
#include "containers.h"
#define TYPE Char
#include "containers.h"
#define TYPE Short
#include "containers.h"
#define TYPE Int
#include "containers.h"
#define TYPE Long
#include "containers.h"
#define TYPE Double
#include "containers.h"
#define TYPE Float
#define DEVICE_TYPE
#include "containers.h"
#undef ELEMENT
#undef NUMBER
#define ELEMENT(n) TH_float2half(n)
#define NUMBER(element) TH_half2float(element)
#define TYPE Half
#include "containers.h"

static void bindings_spelling(void) {
  THCudaFloatTensor *t = THCudaFloatTensor_newWithSize2d(state, 2, 3);
  THCudaFloatTensor_clearFlag(state, t, TH_TENSOR_REFCOUNTED), THCudaFloatTensor_free(state, t);
  THCudaFloatTensor_setFlag(state, t, TH_TENSOR_REFCOUNTED);
  CHECK(t->refcount == 1 && THCudaFloatTensor_getDevice(state, t) == 0);
  THCDescBuff *(*volatile by_pointer)(THCState *, THCudaFloatTensor *) = (void *)THCudaFloatTensor_sizeDesc;
  CHECK(IS_DESCRIBED(*by_pointer(state, t), "[2 x 3]"));
  THCudaFloatTensor_free(state, t);
}

static void mapping_flags(void) {
  const int shared = TH_ALLOCATOR_MAPPED_SHARED, in_memory = TH_ALLOCATOR_MAPPED_SHAREDMEM;
  CHECK_REFUSED(THByteStorage_newWithMapping("absent", 4, 0), "cannot open absent");
  CHECK_REFUSED(THByteStorage_newWithMapping("absent", 4, shared | TH_ALLOCATOR_MAPPED_NOCREATE), "cannot open absent");
  THByteStorage_free(THByteStorage_newWithMapping("bytes", 4, shared | TH_ALLOCATOR_MAPPED_EXCLUSIVE));
  CHECK_REFUSED(THByteStorage_newWithMapping("bytes", 4, shared | TH_ALLOCATOR_MAPPED_EXCLUSIVE), "exists");
  CHECK_REFUSED(THByteStorage_newWithMapping("bytes", 5, 0), "has 4 bytes");
  CHECK_REFUSED(THCudaStorage_newWithMapping(state, "bytes", 1, 0), "cannot be mapped");
  CHECK(unlink("bytes") == 0);

  char name[40];
  snprintf(name, sizeof name, "/rekindle-test-%d", getpid());
  THIntStorage *a = THIntStorage_newWithMapping(name, 9, in_memory);
  THIntStorage *b = THIntStorage_newWithMapping(name, 0, in_memory | TH_ALLOCATOR_MAPPED_UNLINK);
  a->data[8] = 77;
  CHECK(b->size == 9 && b->data[8] == 77);
  CHECK_REFUSED(THIntStorage_newWithMapping(name, 0, in_memory | TH_ALLOCATOR_MAPPED_NOCREATE), "cannot open");
  THIntStorage_free(a), THIntStorage_free(b);
}

int main(void) {
  state = start();
  test_Byte(), test_Char(), test_Short(), test_Int(), test_Long(), test_Half(), test_Float(), test_Double();
  bindings_spelling(), mapping_flags();
  CHECK(host_blocks == 0 && device_bytes() == 0);
  stop(state);
  return 0;
}
