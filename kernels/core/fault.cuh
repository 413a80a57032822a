// How a kernel reports a bad index without killing the context: it skips the access and leaves a
// record.
#pragma once
#include "core/types.cuh"

RK_SHARED(FaultRecord) {
  const char *operation;
  i64 index, bound;
};

// A functor's field, filled by `Cx::fault`.
RK_SHARED(Fault) {
  FaultRecord *record;
  const char *operation;

  // Whether 0 <= index < bound. If not, the next synchronising call reports it.
  RK_FN bool within(i64 index, i64 bound) const {
    if (u64(index) < u64(bound)) return true;
    volatile FaultRecord *shared = record;
    shared->index = index;
    shared->bound = bound;
#if RK_GPU
    __threadfence_system();
#endif
    shared->operation = operation;
    return false;
  }
};
