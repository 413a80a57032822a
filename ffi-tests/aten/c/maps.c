/* THMapAllocator and THRefcountedMapAllocator. containers.c has more of newWithMapping. */
#include "check.h"
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  SHARED = TH_ALLOCATOR_MAPPED_SHARED,
  IN_MEMORY = TH_ALLOCATOR_MAPPED_SHAREDMEM,
  CREATE = IN_MEMORY | TH_ALLOCATOR_MAPPED_EXCLUSIVE,
  JOIN = IN_MEMORY | TH_ALLOCATOR_MAPPED_NOCREATE,
  KEEP = TH_ALLOCATOR_MAPPED_KEEPFD,
  FROM_DESCRIPTOR = TH_ALLOCATOR_MAPPED_FROMFD,
};

static char name[40];

static int is_open(int descriptor) { return fcntl(descriptor, F_GETFD) != -1; }

/* An int of the shared object, as another program would read it, or -1 if there is no object. */
static int stored_at(off_t offset) {
  int descriptor = shm_open(name, O_RDONLY, 0), value = -1;
  if (descriptor < 0) return -1;
  CHECK(pread(descriptor, &value, sizeof value, offset) == sizeof value);
  close(descriptor);
  return value;
}

static void mapped_storages(void) {
  THIntStorage *storage = THIntStorage_newWithMapping("numbers", 3, SHARED);
  THMapAllocatorContext *context = storage->allocatorContext;
  CHECK(storage->allocator == &THMapAllocator && strcmp(THMapAllocatorContext_filename(context), "numbers") == 0);
  CHECK(THMapAllocatorContext_size(context) == 12 && THMapAllocatorContext_fd(context) == -1);
  storage->data[0] = 0x12345678;
  THIntStorage_free(storage);

  storage = THIntStorage_newWithAllocator(5, &THMapAllocator, THMapAllocatorContext_new("numbers", SHARED));
  CHECK(storage->data[0] == 0x12345678 && storage->data[4] == 0);
  CHECK_REFUSED(THIntStorage_resize(storage, 6), "cannot be resized");
  CHECK_REFUSED(THIntStorage_newWithAllocator(5, &THMapAllocator, storage->allocatorContext), "already has a mapping");
  THIntStorage_free(storage);

  context = THMapAllocatorContext_new("numbers", 0);
  CHECK(THMapAllocator.malloc(context, 0) == NULL);
  CHECK_REFUSED(THMapAllocator.malloc(context, 21), "has 20 bytes");
  int *whole = THMapAllocator.malloc(context, -1);
  CHECK(THMapAllocatorContext_size(context) == 20 && whole[0] == 0x12345678);
  CHECK_REFUSED(THMapAllocator.realloc(context, whole, 40), "cannot be resized");
  THMapAllocator.free(context, whole);

  storage = THIntStorage_newWithMapping("empty", 0, SHARED);
  CHECK(storage->size == 0);
  THIntStorage_free(storage);

  storage = THIntStorage_newWithMapping(name, 1, CREATE);
  CHECK(stored_at(0) == 0);
  THIntStorage_free(storage);
  CHECK(stored_at(0) == -1);

  CHECK_REFUSED(THMapAllocatorContext_new("numbers", TH_ALLOCATOR_MAPPED_EXCLUSIVE), "needs a shared mapping");
  CHECK_REFUSED(THIntStorage_newWithMapping("numbers", 1, FROM_DESCRIPTOR), "needs a descriptor");
  CHECK_REFUSED(THIntStorage_newWithAllocator(1, &THMapAllocator, NULL), "context is null");
}

/* As PyTorch shares a tensor: the object has no name, and its descriptor is sent. */
static void by_descriptor(void) {
  THMapAllocatorContext *context = THMapAllocatorContext_new(name, CREATE | KEEP | TH_ALLOCATOR_MAPPED_UNLINK);
  THIntStorage *sent = THIntStorage_newWithAllocator(4, &THMapAllocator, context);
  int original = THMapAllocatorContext_fd(context);
  CHECK(is_open(original) && stored_at(0) == -1);
  for (int keep = 0; keep <= KEEP; keep += KEEP) {
    int copy = dup(original);
    context = THMapAllocatorContext_newWithFd(NULL, copy, JOIN | FROM_DESCRIPTOR | keep);
    THIntStorage *received = THIntStorage_newWithAllocator(4, &THMapAllocator, context);
    CHECK(is_open(copy) == !!keep && THMapAllocatorContext_fd(context) == (keep ? copy : -1));
    CHECK(strcmp(THMapAllocatorContext_filename(context), "filename not specified") == 0);
    received->data[3] = 9 + keep;
    THIntStorage_free(received);
    CHECK(sent->data[3] == 9 + keep && !is_open(copy));
  }

  /* After a failure, the context and the descriptor are still the caller's. */
  context = THMapAllocatorContext_newWithFd("sent", original, FROM_DESCRIPTOR);
  CHECK_REFUSED(THIntStorage_newWithAllocator(5, &THMapAllocator, context), "sent has 16 bytes");
  THMapAllocatorContext_free(context);
  CHECK(is_open(original));
  THIntStorage_free(sent);
  CHECK(!is_open(original));
}

static THIntStorage *counted(int flags) {
  return THIntStorage_newWithAllocator(2, &THRefcountedMapAllocator, THMapAllocatorContext_new(name, flags));
}

static void counted_users(void) {
  const off_t header = 64;
  THIntStorage *first = counted(CREATE);
  THMapAllocatorContext *context = first->allocatorContext;
  CHECK(stored_at(0) == 1 && THMapAllocatorContext_size(context) == header + 8);
  THRefcountedMapAllocator_incref(context, first->data);
  CHECK(stored_at(0) == 2 && !THRefcountedMapAllocator_decref(context, first->data));
  CHECK(THRefcountedMapAllocator_decref(context, first->data) && stored_at(0) == 0);
  THRefcountedMapAllocator_incref(context, first->data);

  if (fork() == 0) {
    THIntStorage *joined = counted(JOIN);
    joined->data[1] = stored_at(0);
    THIntStorage_free(joined);
    execlp("true", "true", NULL);
  }
  wait(NULL);
  CHECK(first->data[1] == 2 && stored_at(header + 4) == 2 && stored_at(0) == 1);

  THIntStorage *last = counted(JOIN);
  THIntStorage_free(first);
  CHECK(stored_at(0) == 1 && last->data[1] == 2);
  THIntStorage_free(last);
  CHECK(stored_at(0) == -1);

  const int refused[] = {SHARED, CREATE | KEEP, CREATE | TH_ALLOCATOR_MAPPED_UNLINK};
  for (int i = 0; i < 3; i++) {
    context = THMapAllocatorContext_new(name, refused[i]);
    CHECK_REFUSED(THRefcountedMapAllocator.malloc(context, 8), "a counted mapping needs");
    THMapAllocatorContext_free(context);
  }
}

int main(void) {
  snprintf(name, sizeof name, "/rekindle-maps-%d", getpid());
  mapped_storages(), by_descriptor(), counted_users();
  return 0;
}
