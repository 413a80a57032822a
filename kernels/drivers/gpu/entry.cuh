// The entry point of a GPU kernel: a driver variant applied to a functor.
#pragma once
#include "core/types.cuh"

#if __CUDA_ARCH__ >= 700
#define RK_PARAMETER const __grid_constant__
#else
#define RK_PARAMETER const
#endif

// A variant may define LEAST_BLOCKS, the launch bound for its resident blocks per multiprocessor.
template <class V, class = void> constexpr int least_blocks = 0;
template <class V> constexpr int least_blocks<V, decltype(void(V::LEAST_BLOCKS))> = V::LEAST_BLOCKS;

// A kernel may be started while the one before it in the stream is finishing: see
// `Function::launch`. After an ordinary launch this returns at once.
RK_FN void wait_for_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

#define RK_ENTRY(name, Variant, ...)                                                               \
  extern "C" __global__ void __launch_bounds__(Variant<__VA_ARGS__>::THREADS,                      \
                                               least_blocks<Variant<__VA_ARGS__>>)                 \
      name(RK_PARAMETER Variant<__VA_ARGS__>::Args args, RK_PARAMETER __VA_ARGS__ functor) {       \
    wait_for_previous_kernel();                                                                    \
    Variant<__VA_ARGS__>::run(args, functor);                                                      \
  }
