// Atomic updates for every element type, on both back ends.
#pragma once
#include "core/types.cuh"

// Replaces *place by change(*place).
template <class T, class Change> RK_FN void atomic_update(T *place, Change change) {
#if RK_GPU
  // The GPU swaps nothing narrower than a word, so a narrow element goes with its neighbours.
  using Word = choose_t<sizeof(T) == 8, u64, u32>;
  u32 skew = u64(place) % sizeof(Word), shift = 8 * skew;
  Word *word = (Word *)((char *)place - skew), seen = *(volatile Word *)word, before;
  do {
    before = seen;
    bits_t<T> old = before >> shift, fresh = bit_cast<bits_t<T>>(T(change(bit_cast<T>(old))));
    seen = atomicCAS(word, before, before ^ Word(old ^ fresh) << shift);
  } while (seen != before);
#else
  bits_t<T> *word = (bits_t<T> *)place, old = __atomic_load_n(word, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(word, &old, bit_cast<bits_t<T>>(T(change(bit_cast<T>(old)))),
                                      true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
#endif
}

template <class T> RK_FN void atomic_add(T *place, math_t<T> amount) {
#if RK_GPU
  if constexpr (is_same<T, float>) {
    // The GPU's own addition flushes subnormal operands and results to 0. From this amount on, that
    // changes nothing: a subnormal operand is lost in rounding, and no result is subnormal.
    constexpr float LEAST_NATIVE_AMOUNT = 0x1p-100f;
    if (fabs(amount) < LEAST_NATIVE_AMOUNT) {
      if (amount != 0) atomic_update(place, [=](float old) { return old + amount; });
      return;
    }
  }
  // Maxwell has no atomic addition of doubles.
  if constexpr (sizeof(T) >= 4 && (__CUDA_ARCH__ >= 600 || !is_same<T, double>)) {
    using Native = choose_t<is_float<T>, T, bits_t<T>>;
    atomicAdd((Native *)place, Native(amount));
  } else
#endif
    atomic_update(place, [=](math_t<T> old) { return old + amount; });
}
