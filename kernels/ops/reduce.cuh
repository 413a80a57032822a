// Sums, products, extremes and variances.
#pragma once
#include "drivers/map.cuh"
#include "drivers/reduce.cuh"

// The base of a reduction that adds up an S for each element.
template <class S> struct SumBase {
  using State = S;
  RK_FN State identity() const { return 0; }
  RK_FN State merge(State a, State b) const { return a + b; }
};

RK_KERNEL(reduce, Sum, all) : SumBase<sum_t<T>> {
  bool mean;
  using State = sum_t<T>;
  RK_FN State step(State s, i64, A x) const { return s + x; }
  template <int N> RK_FN State fold(State s, const A (&x)[N], i64, i64) const {
    choose_t<(sizeof(A) < 4), i32, State> part = 0;
    RK_UNROLL
    for (int n = 0; n < N; n++) part += x[n];
    return s + part;
  }
  RK_FN void finish(State s, i64 count, State &total) const {
    total = mean ? s / State(count) : s;
  }
};

// A sum that wraps to a narrow integer needs no 64-bit accumulator. One GPU register, or one host
// vector lane of the type's width, is enough.
template <class A> using wrapping_t = choose_t<RK_GPU, u32, bits_t<A>>;
RK_KERNEL(reduce, WrappingSum, Byte | Char | Short | Int) : SumBase<wrapping_t<A>> {
  using State = wrapping_t<A>;
  RK_FN State step(State s, i64, A x) const { return s + x; }
  template <class S> RK_FN State blocks(const S *x, i64 count, i64) const {
    State s = 0;
    for (i64 i = 0; i < count; i += HOST_BLOCK)
      for (int j = 0; j < HOST_BLOCK; j++) s += x[i + j];
    return s;
  }
  RK_FN void finish(State s, i64, A &total) const { total = s; }
};

RK_KERNEL(reduce, Product, all) {
  using State = sum_t<T>;
  RK_FN State identity() const { return 1; }
  RK_FN State step(State s, i64, A x) const { return s * x; }
  RK_FN State merge(State a, State b) const { return a * b; }
  RK_FN void finish(State s, i64, State &product) const { product = s; }
};

RK_KERNEL(reduce, CountDifferent, all) : SumBase<i64> {
  RK_FN i64 step(i64 s, i64, A a, A b) const { return s + (a != b); }
  RK_FN void finish(i64 s, i64, i64 &count) const { count = s; }
};

// The maximum or the minimum. NaN propagates to both.
template <class A, bool GREATEST> struct Extreme {
  using State = A;
  static RK_FN bool beats(A a, A b) {
    return (GREATEST ? a > b : a < b) | (is_nan(a) & !is_nan(b));
  }
  RK_FN State identity() const { return GREATEST ? lowest<A>() : highest<A>(); }
  RK_FN State merge(State a, State b) const {
    return (GREATEST ? a > b : a < b) | is_nan(a) ? a : b;
  }
  RK_FN State step(State s, i64, A x) const { return merge(s, x); }
  RK_FN void finish(State s, i64, A &value) const { value = s; }

  template <class T> RK_FN State blocks(const T *x, i64 count, i64) const {
    // Compares integer keys, because that vectorises. A float's key is its bits, with the magnitude
    // inverted if it is negative. NaNs then lie beyond both infinities.
    using Key =
        choose_t<is_float<T>, choose_t<sizeof(T) == 2, i16, choose_t<sizeof(T) == 4, i32, i64>>, T>;
    auto to_key = [](Key bits) {
      return is_float<T> ? Key(bits ^ (bits < 0 ? highest<Key>() : 0)) : bits;
    };
    Key low = highest<Key>(), high = lowest<Key>();
#if !RK_GPU
#pragma GCC unroll 4
#endif
    for (i64 i = 0; i < count; i++)
      low = lesser(low, to_key(((const Key *)x)[i])),
      high = greater(high, to_key(((const Key *)x)[i]));
    A least = bit_cast<T>(to_key(low)), most = bit_cast<T>(to_key(high));
    return is_float<T> ? merge(least, most) : GREATEST ? most : least;
  }
};
RK_KERNEL(reduce, MaxReduce, all) : Extreme<A, true> {};
RK_KERNEL(reduce, MinReduce, all) : Extreme<A, false> {};

// Argmax or argmin: the extreme, and the first position that holds it.
template <class A, bool GREATEST> struct ArgExtreme {
  using Order = Extreme<A, GREATEST>;
  struct State {
    i64 at;
    // At least 32 bits wide, or the GPU's compiler would also shuffle the padding after it.
    choose_t<(sizeof(A) < 4), i32, A> value;
  };
  // Position 0 is right for the identity: if no element beats this value, they all equal it.
  RK_FN State identity() const {
    return {0, Order().identity()};
  }
  RK_FN State merge(State a, State b) const {
    return Order::beats(b.value, a.value) | (!Order::beats(a.value, b.value) & (b.at < a.at)) ? b
                                                                                              : a;
  }
  RK_FN State step(State s, i64 at, A x) const { return merge(s, {at, x}); }
  template <int N> RK_FN State fold(State s, const A (&x)[N], i64 at, i64 stride) const {
    A best = x[0];
    int where = 0;
    if constexpr (sizeof(A) < 4) {
      // Packs the position into the low byte, so that one integer comparison also breaks ties.
      i32 key = Extreme<i32, GREATEST>().identity();
      RK_UNROLL
      for (int n = 0; n < N; n++)
        key = Extreme<i32, GREATEST>().merge(key, x[n] * 256 + (GREATEST ? 255 - n : n));
      best = A(key >> 8), where = GREATEST ? 255 - (key & 255) : key & 255;
    } else {
      RK_UNROLL
      for (int n = 1; n < N; n++)
        if (Order::beats(x[n], best)) best = x[n], where = n;
    }
    return Order::beats(best, s.value) ? State{at + where * stride, best} : s;
  }
  template <class T> RK_FN State blocks(const T *x, i64 count, i64 at) const {
    State s = identity();
    for (i64 i = 0; i < count; i += HOST_BLOCK)
      if (A best = Order().blocks(x + i, HOST_BLOCK, 0); Order::beats(best, s.value)) s = {i, best};
    while (Order::beats(s.value, x[s.at])) s.at++;
    return {at + s.at, x[s.at]};
  }
};
RK_KERNEL(reduce, ArgMax, all) : ArgExtreme<A, true> {
  i64 index_base;
  RK_FN void finish(typename ArgExtreme<A, true>::State s, i64, A &value, i64 &index) const {
    value = s.value, index = s.at + index_base;
  }
};
RK_KERNEL(reduce, ArgMin, all) : ArgExtreme<A, false> {
  i64 index_base;
  RK_FN void finish(typename ArgExtreme<A, false>::State s, i64, A &value, i64 &index) const {
    value = s.value, index = s.at + index_base;
  }
};

// Welford's state: a count, a mean and the sum of squared deviations from it, merged as Chan, Golub
// and LeVeque describe.
template <class A> struct Moments {
  struct State { A count, mean, squares; };
  RK_FN State identity() const { return {0, 0, 0}; }
  RK_FN State merge(State a, State b) const {
    A count = a.count + b.count, delta = b.mean - a.mean,
      mean_shift = delta * (b.count / greater(count, A(1)));
    return {count, a.mean + mean_shift, a.squares + b.squares + delta * (mean_shift * a.count)};
  }
  RK_FN State step(State s, i64, A x) const { return merge(s, {1, x, x - x}); }
  template <int N> RK_FN State fold(State s, const A (&x)[N], i64, i64) const {
    A mean = 0, squares = 0;
    RK_UNROLL
    for (int n = 0; n < N; n++) mean += x[n] - x[0];
    mean = x[0] + mean / N;
    RK_UNROLL
    for (int n = 0; n < N; n++) squares += (x[n] - mean) * (x[n] - mean);
    return merge(s, {N, mean, squares});
  }
};

RK_KERNEL(reduce, Variance, floats) : Moments<A> {
  bool biased;
  bool root; // Gives the standard deviation instead.
  RK_FN void finish(typename Moments<A>::State s, i64 count, A &result) const {
    result = s.squares / A(count - !biased);
    if (root) result = sqrt(result);
  }
};
