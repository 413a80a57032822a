// However a handler or a callback leaves, a failed call leaks nothing, holds no lock and changes no argument.
#include "counting.h"
#include <csetjmp>
#include <functional>
#include <stdexcept>
#include <thread>
#include <vector>

struct Thrown : std::runtime_error {
  using runtime_error::runtime_error;
};
struct Failure {
  std::function<void()> call;
  const char *says;
};

static THCState *state;
static THCudaTensor *result, *matrix, *row;
static THCudaLongTensor *indices;
static jmp_buf landing;

static void jumps(const char *message, void *) { hear(message, nullptr), longjmp(landing, 1); }
static void throws(const char *message, void *) { throw Thrown(message); }

static void attempt(const Failure &failure) {
  heard[0] = 0;
  try {
    if (!setjmp(landing)) failure.call();
  } catch (const Thrown &thrown) {
    hear(thrown.what(), nullptr);
  }
  CHECK(strstr(heard, failure.says));
}

static void check_untouched() {
  CHECK(result->nDimension == 1 && result->size[0] == 5 && is_all(state, result, 7) && indices->nDimension == 0);
  CHECK(matrix->nDimension == 2 && matrix->size[1] == 4 && is_all(state, matrix, 2));
  for (THCudaTensor *t : {result, matrix, row}) CHECK(t->refcount == 1 && t->storage->refcount == 1);
  THCudaTensor_free(state, filled(state, 10, 0));
}

static void repeat(const std::vector<Failure> &failures, int calls) {
  for (const Failure &failure : failures) attempt(failure);
  check_untouched();
  long heap = heap_bytes();
  uint64_t device = device_bytes();
  for (int i = 0; i < calls; i++) attempt(failures[i % failures.size()]);
  CHECK(heap_bytes() - heap < 32 << 10 && device_bytes() == device);
  std::thread(check_untouched).join();
}

constexpr int64_t TOO_MANY = int64_t(1) << 55;

static void through_handlers() {
  const std::vector<Failure> failures = {
      {[] { THCudaTensor_cadd(state, result, matrix, 1, row); }, "THCudaTensor_cadd: sizes do not match: [3 x 4] has 12 elements and [4] has 4"},
      {[] { THCudaTensor_copy(state, result, matrix); }, "THCudaTensor_copy: sizes do not match: [5]"},
      {[] { THCudaTensor_sigmoid(state, result, nullptr); }, "THCudaTensor_sigmoid: `x` is null"},
      {[] { THCudaTensor_sigmoid(state, nullptr, matrix); }, "THCudaTensor_sigmoid: `r` is null"},
      {[] { THCudaTensor_sigmoid(nullptr, result, matrix); }, "THCudaTensor_sigmoid: the THCState is null"},
      {[] { THCudaTensor_max(state, result, nullptr, matrix, 0, 0); }, "THCudaTensor_max: `indices` is null"},
      {[] { THCudaTensor_max(state, result, indices, matrix, 2, 0); }, "THCudaTensor_max: dimension 2 is out of range for a tensor of size [3 x 4]"},
      {[] { THCudaTensor_sum(state, result, matrix, -1, 0); }, "THCudaTensor_sum: dimension -1"},
      {[] { THCudaTensor_topk(state, result, indices, matrix, 5, 1, 0, 0); }, "THCudaTensor_topk: k = 5"},
      {[] { THCudaTensor_narrow(state, result, matrix, 1, 3, 2); }, "THCudaTensor_narrow: 2 from index 3"},
      {[] { THCudaTensor_newSelect(state, matrix, 0, 3); }, "THCudaTensor_newSelect"},
      {[] { THCudaTensor_addmm(state, result, 0, matrix, 1, matrix, matrix); }, "[3 x 4]"},
      {[] { THCudaTensor_resize2d(state, result, TOO_MANY, TOO_MANY); }, "THCudaTensor_resize2d"},
      {[] { THFloatTensor_newWithSize1d(TOO_MANY); }, "THFloatTensor_newWithSize1d: out of host memory"},
      {[] { THCState_setCurrentStreamIndex(state, 1); }, "stream 1"},
      {[] { THError("the caller's own, number %d", 3); }, "the caller's own, number 3 at "},
  };
  for (THErrorHandlerFunction handler : {jumps, throws, hear}) {
    THSetErrorHandler(handler, nullptr);
    repeat(failures, repeats(100000));
  }
  THSetErrorHandler(nullptr, nullptr);
}

// The exception reaches the caller as it was thrown, and no handler is called: the default one would end the program.
static void out_of_callbacks() {
  static Counting throwing, empty;
  static THCState *of_throwing = start(), *of_empty = start();
  THCState_setDeviceAllocator(of_throwing, start_counting(&throwing));
  THCState_setDeviceAllocator(of_empty, start_counting(&empty));
  throwing.refuses = [](Counting *) -> int { throw Thrown("from the allocator"); };
  empty.refuses = [](Counting *) { return 1; };
  THGCFunction collect = [](void *) { THCudaTensor_free(state, filled(state, 1, 0)), throw Thrown("from the collector"); };
  THCSetGCHandler(of_empty, collect, nullptr), THSetGCHandler(collect, nullptr);
  static THAllocator on_host = {[](void *, ptrdiff_t) -> void * { throw Thrown("from the host's allocator"); }, nullptr, nullptr};
  static THAllocator at_free = {THDefaultAllocator.malloc, nullptr, [](void *, void *data) { free(data), throw Thrown("from free"); }};
  static void *data;

  repeat({
      {[] { THCudaTensor_newWithSize1d(of_throwing, 9); }, "from the allocator"},
      {[] { THCudaTensor_mode(of_throwing, result, indices, matrix, 0, 0); }, "from the allocator"},
      {[] { THCudaMalloc(of_throwing, &data, 9); }, "from the allocator"},
      {[] { THCState_getCurrentDeviceScratchSpace(of_throwing); }, "from the allocator"},
      {[] { THCudaTensor_newClone(of_empty, matrix); }, "from the collector"},
      {[] { THAlloc(TOO_MANY); }, "from the collector"},
      {[] { THByteStorage_newWithAllocator(9, &on_host, nullptr); }, "from the host's allocator"},
      {[] { THByteStorage_free(THByteStorage_newWithAllocator(9, &at_free, nullptr)); }, "from free"},
  }, repeats(100000));
  THSetGCHandler(nullptr, nullptr);
  stop(of_throwing), stop(of_empty);
}

int main() {
  state = start();
  result = filled(state, 5, 7), matrix = filled(state, 12, 2), row = filled(state, 4, 1), indices = THCudaLongTensor_new(state);
  THCudaTensor_resize2d(state, matrix, 3, 4);
  through_handlers();
  out_of_callbacks();
  for (THCudaTensor *t : {result, matrix, row}) THCudaTensor_free(state, t);
  THCudaLongTensor_free(state, indices);
  stop(state);
}
