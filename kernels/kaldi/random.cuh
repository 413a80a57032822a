// Kaldi's generator: every element has its own three Tausworthe states and one linear congruential
// one. States and uniform draws must match Kaldi's bit for bit.
#pragma once
#include "drivers/map.cuh"

struct HybridGenerator {
  u32 &z1, &z2, &z3, &z4;

  // Strictly between 0 and 1 once rounded to A.
  template <class A> RK_FN A uniform() const {
    constexpr double SCALE = 2.3283064365387e-10; // Kaldi's constant, which is not quite 2^-32.
    A u;
    do u = A(word() * SCALE);
    while (!(u > 0 && u < 1));
    return u;
  }

  template <class A> RK_FN A gaussian() const {
    A first = uniform<A>(), second = uniform<A>();
    // Kaldi takes this root in double. Rounding that to float gives the float root exactly.
    return sqrt(-2 * ::log(first)) * ::sin(2 * PI<A> * second);
  }

private:
  template <int MIX, int DROP, int LIFT, int CLEARED> static RK_FN u32 tausworthe(u32 &z) {
    return z = (z >> CLEARED << (CLEARED + LIFT)) ^ (((z << MIX) ^ z) >> DROP);
  }
  RK_FN u32 word() const {
    z4 = 1664525 * z4 + 1013904223;
    return tausworthe<13, 19, 12, 1>(z1) ^ tausworthe<2, 25, 4, 3>(z2) ^
           tausworthe<3, 11, 17, 4>(z3) ^ z4;
  }
};

RK_KERNEL(map, KaldiUniform, reals) {
  RK_FN A operator()(u32 &z1, u32 &z2, u32 &z3, u32 &z4) const {
    return HybridGenerator{z1, z2, z3, z4}.uniform<A>();
  }
};

RK_KERNEL(map, KaldiGaussian, reals) {
  RK_FN A operator()(u32 &z1, u32 &z2, u32 &z3, u32 &z4) const {
    return HybridGenerator{z1, z2, z3, z4}.gaussian<A>();
  }
};
