// Passes partial sums from a kernel's blocks to the one that adds them up. A slot is 0 until its
// sum arrives, and the receiver polls it and clears it again. That takes one trip to L2, where
// fences and a ticket take three.
//
// The receiver must be a later block than its senders, so that it cannot keep them from starting.
#pragma once
#include "core/types.cuh"

template <class T> struct Handoff {
  using Bits = bits_t<T>;
  static constexpr int V = 16 / sizeof(T);

  // A slot holds the complement of its sum's bits. The one sum that would give 0 is a NaN, and is
  // sent as another.
  static RK_FN void send(T *slot, T sum) {
    Bits complement = ~bit_cast<Bits>(sum);
    *(volatile Bits *)slot = complement ? complement : 1;
  }

  // Waits for the first `count` of V slots that are aligned to 16 bytes, and adds them to `sums`.
  static RK_FN void receive(T (&sums)[V], T *slots, int count) {
    Slots seen;
    bool have_arrived;
    do {
      seen = load_volatile(slots);
      have_arrived = true;
      RK_UNROLL
      for (int j = 0; j < V; j++) have_arrived &= j >= count || seen.bits[j];
    } while (!have_arrived);
    *(Slots *)slots = {};
    RK_UNROLL
    for (int j = 0; j < V; j++)
      if (j < count) sums[j] += bit_cast<T>(Bits(~seen.bits[j]));
  }

private:
  struct alignas(16) Slots { Bits bits[V]; };

  static RK_FN Slots load_volatile(const T *slots) {
    u64 halves[2];
    asm volatile("ld.volatile.global.v2.u64 {%0, %1}, [%2];"
                 : "=l"(halves[0]), "=l"(halves[1])
                 : "l"(slots)
                 : "memory");
    return bit_cast<Slots>(halves);
  }
};
