// What build.rs lists for each host instance. Rust calls `run` from many threads, with ranges of
// items.
#pragma once
#include "drivers/operands.cuh"

struct HostInstance {
  void (*run)(const void *args, const void *functor, i64 begin, i64 end);
  Signature signature;
};

template <template <class> class Driver, class F> constexpr HostInstance host_instance() {
  return {[](const void *args, const void *functor, i64 begin, i64 end) {
            Driver<F>::run(*(const typename Driver<F>::Args *)args, *(const F *)functor, begin,
                           end);
          },
          Driver<F>::SIGNATURE};
}
