// How a kernel reports bad input without killing the context: it skips the access and leaves a
// record, which the next synchronising call turns into an error.
#pragma once
#include "core/types.cuh"

RK_CONSTANT(FAULT_BAD_INDEX, 0); // `index` is out of range for the size `bound`.
RK_CONSTANT(FAULT_BAD_WEIGHTS, 1); // Row `index` of a multinomial's weights cannot be sampled.

RK_SHARED(FaultRecord) {
  const char *operation; // Null while there is no fault.
  i64 kind, index, bound;
};

// A functor's field, filled by `Cx::fault`.
RK_SHARED(Fault) {
  FaultRecord *record;
  const char *operation;
  i64 index_base; // Added to a reported index, so that the message counts as the caller does.

  // Whether 0 <= index < bound. Reports the index if not.
  RK_FN bool within(i64 index, i64 bound) const {
    if (u64(index) < u64(bound)) return true;
    report(FAULT_BAD_INDEX, index, bound);
    return false;
  }

  RK_FN void report(i64 kind, i64 index, i64 bound = 0) const {
    volatile FaultRecord *shared = record;
    shared->kind = kind;
    shared->index = index + index_base;
    shared->bound = bound;
#if __CUDA_ARCH__ >= 700
    // With a fence anywhere in a kernel, each of its atomic additions would wait for a reply.
    asm volatile("st.release.sys.u64 [%0], %1;" ::"l"(&record->operation), "l"(operation)
                 : "memory");
#else
#if RK_GPU
    __threadfence_system();
#endif
    shared->operation = operation;
#endif
  }
};
