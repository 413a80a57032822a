// The distributions. Where a functor has a second type U, each draw takes that many bits.
#pragma once
#include "random/philox.cuh"

// Rounds twice, as the host does. With a fused multiply-add the GPU's uniforms would differ.
template <class A> RK_FN A unfused_mul_add(A x, A scale, A shift) {
#if RK_GPU
  if constexpr (is_same<A, float>) return __fadd_rn(__fmul_rn(x, scale), shift);
  else return __dadd_rn(__dmul_rn(x, scale), shift);
#else
  return x * scale + shift;
#endif
}

// `least` and `greatest` are values of T, so rounding to T cannot pass them.
RK_KERNEL(each, DrawUniform, floats) {
  Draws draws;
  Value<A> low, width, least, greatest;
  RK_FN void operator()(i64 item) const {
    draws.by_elements<T, bits_t<A>>(item, [&](auto bits, i64) {
      A x = unfused_mul_add(unit(bits), width(), low());
      return RK_GPU ? fmin(fmax(x, least()), greatest()) : lesser(greater(x, least()), greatest());
    });
  }
};

// The Box-Muller transform. `finish(z, index)` turns a standard normal value into an element.
template <class T, class Finish>
RK_FN void draw_normals(const Draws &draws, i64 item, Finish finish) {
  using A = math_t<T>;
  constexpr int N = sizeof(RandomBlock) / sizeof(A);
  draws.by_blocks<T, N>(item, [&](RandomBlock block, i64 index, T *values) {
    RK_UNROLL
    for (int j = 0; j < N; j += 2) {
      A square = -2 * ::log(positive_unit(block.get<bits_t<A>>(j))),
        turns = centred_unit(block.get<bits_t<A>>(j + 1));
      A radius, sine, cosine;
#if RK_GPU
      if constexpr (is_same<A, float>) {
        // The hardware's own functions are good to 2^-21 over these ranges.
        asm("sqrt.approx.ftz.f32 %0, %1;" : "=f"(radius) : "f"(square));
        __sincosf(2 * PI<A> * turns, &sine, &cosine);
      } else {
        radius = sqrt(square), sincospi(2 * turns, &sine, &cosine);
      }
#else
      radius = sqrt(square), sine = ::sin(2 * PI<A> * turns), cosine = ::cos(2 * PI<A> * turns);
#endif
      values[j] = T(finish(radius * cosine, draws.clamp_index(index + j)));
      values[j + 1] = T(finish(radius * sine, draws.clamp_index(index + j + 1)));
    }
  });
}

RK_KERNEL(each, DrawNormal, floats) {
  Draws draws;
  Value<A> mean, deviation;
  RK_FN void operator()(i64 item) const {
    draw_normals<T>(draws, item, [&](A z, i64) { return z * deviation() + mean(); });
  }
};

// An array that is not null replaces its scalar.
RK_KERNEL(each, DrawNormalEach, floats) {
  Draws draws;
  Value<A> mean, deviation;
  const T *means, *deviations;
  RK_FN void operator()(i64 item) const {
    draw_normals<T>(draws, item, [&](A z, i64 i) {
      return z * (deviations ? A(deviations[i]) : deviation()) + (means ? A(means[i]) : mean());
    });
  }
};

RK_KERNEL(each, DrawLogNormal, floats) {
  Draws draws;
  Value<A> mean, deviation;
  RK_FN void operator()(i64 item) const {
    draw_normals<T>(draws, item, [&](A z, i64) { return ::exp(z * deviation() + mean()); });
  }
};

// `least` is the least positive value of T, so rounding to T cannot give 0.
RK_KERNEL(each, DrawExponential, floats) {
  Draws draws;
  Value<A> mean, least;
  RK_FN void operator()(i64 item) const {
    draws.by_elements<T, bits_t<A>>(item, [&](auto bits, i64) {
      return greater(standard_exponential(bits) * mean(), least());
    });
  }
};

RK_KERNEL(each, DrawCauchy, floats) {
  Draws draws;
  Value<A> median, scale;
  RK_FN void operator()(i64 item) const {
    draws.by_elements<T, bits_t<A>>(item, [&](auto bits, i64) {
      return ::tan(PI<A> * centred_unit(bits)) * scale() + median();
    });
  }
};

RK_KERNEL(each, DrawBernoulli, all, reals) {
  Draws draws;
  Value<U> probability;
  const U *probabilities;
  RK_FN void operator()(i64 item) const {
    draws.by_elements<T, bits_t<U>>(item, [&](auto bits, i64 i) {
      return A(positive_unit(bits) <= (probabilities ? probabilities[i] : probability()));
    });
  }
};

// The number of tries up to the first success. `scale` is 1 / log(1 - p).
RK_KERNEL(each, DrawGeometric, all) {
  using Real = choose_t<sizeof(T) == 8, double, float>;
  Draws draws;
  Value<Real> scale;
  Value<A> greatest;
  RK_FN void operator()(i64 item) const {
    draws.by_elements<T, bits_t<Real>>(item, [&](auto bits, i64) {
      Real tries = greater(Real(ceil(::log(positive_unit(bits)) * scale())), Real(1));
      return tries < Real(greatest()) ? A(tries) : greatest();
    });
  }
};

// Lemire's method. A product whose low half is below `threshold` would bias the result, so its bits
// are drawn again.
RK_KERNEL(each, DrawInteger, all, Int | Long) {
  Draws draws;
  i64 low;
  u64 range, threshold;
  Value<A> least, greatest; // A floating T's values in the range, which rounding must not pass.
  RK_FN void operator()(i64 item) const {
    using Bits = bits_t<U>;
    constexpr int N = sizeof(RandomBlock) / sizeof(Bits);
    draws.by_elements<T, Bits>(item, [&](Bits bits, i64 i) {
      for (u32 retry = 1 + i % N; Bits(bits * range) < Bits(threshold); retry += N)
        bits = redraw(i / N, retry);
      A x = convert<A>(i64(low + u64(mul_high(bits, Bits(range)))));
      return is_float<T> ? lesser(greater(x, least()), greatest()) : x;
    });
  }
  RK_OUTLINED bits_t<U> redraw(i64 n, u32 retry) const {
    return draws.philox.block(n, retry).get<bits_t<U>>(0);
  }
};
