// Element types, and the macros by which build.rs finds kernels and the structs that Rust fills.
// Compiles under NVRTC, which has no standard headers, and under the system's C++17 compiler.
#pragma once

#ifdef __CUDACC_RTC__
#define RK_GPU 1
#define RK_FN __device__ __forceinline__
#define RK_OUTLINED __device__ __noinline__
#define RK_UNROLL _Pragma("unroll")
#else
#define RK_GPU 0
#define RK_FN inline __attribute__((always_inline))
#define RK_OUTLINED inline __attribute__((noinline))
#define RK_UNROLL
#endif

using u8 = unsigned char;
using i8 = signed char;
using u16 = unsigned short;
using i16 = short;
using u32 = unsigned;
using i32 = int;
using u64 = unsigned long long;
using i64 = long long;

// RK_KERNEL(driver, Name, types[, second types]) opens a functor. T is the stored element type, U
// the second one, and A the type that arithmetic on T is done in. Its fields become `k::Name`.
#define RK_KERNEL(driver, Name, ...) template <class T, class U, class A = math_t<T>> struct Name
// A plain struct, or a constant, that Rust sees under the same name.
#define RK_SHARED(Name) struct Name
#define RK_CONSTANT(NAME, value) constexpr int NAME = value

template <class X, class Y> constexpr bool is_same = false;
template <class X> constexpr bool is_same<X, X> = true;
template <bool, class X, class Y> struct Choose { using type = X; };
template <class X, class Y> struct Choose<false, X, Y> { using type = Y; };
template <bool First, class X, class Y> using choose_t = typename Choose<First, X, Y>::type;

template <class To, class From> RK_FN To bit_cast(const From &from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

// A storage type only: it is read as float, and rounded to nearest even when written.
struct half {
  u16 bits;
  half() = default;
#if RK_GPU
  RK_FN half(float x) { asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x)); }
  RK_FN operator float() const {
    float x;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
    return x;
  }
#else
  RK_FN half(float x) {
    u32 sign = bit_cast<u32>(x) >> 16 & 0x8000, rest = bit_cast<u32>(x) & 0x7fffffff;
    // Adding 0.5 lines a subnormal result up with the last bits, and the addition rounds it.
    u32 subnormal = bit_cast<u32>(bit_cast<float>(rest) + 0.5f) - 0x3f000000;
    u32 normal = (rest - 0x38000000 + 0xfff + (rest >> 13 & 1)) >> 13;
    u32 too_large = rest > 0x7f800000 ? 0x7fff : 0x7c00;
    bits = sign | (rest >= 0x47800000 ? too_large : rest < 0x38800000 ? subnormal : normal);
  }
  RK_FN operator float() const {
    u32 rest = bits & 0x7fff;
    u32 subnormal = bit_cast<u32>(float(i32(rest)) * 0x1p-24f);
    u32 other = (rest << 13) + (rest >= 0x7c00 ? 0x70000000 : 0x38000000);
    return bit_cast<float>(u32(bits & 0x8000) << 16 | (rest < 0x400 ? subnormal : other));
  }
#endif
};

template <class T>
constexpr bool is_float = is_same<T, half> || is_same<T, float> || is_same<T, double>;
// What arithmetic on T is done in.
template <class T> using math_t = choose_t<is_same<T, half>, float, T>;
// What sums of T are kept in.
template <class T> using sum_t = choose_t<is_float<T>, math_t<T>, i64>;
// The unsigned integer as wide as T.
template <class T>
using bits_t =
    choose_t<sizeof(T) == 1, u8, choose_t<sizeof(T) == 2, u16, choose_t<sizeof(T) == 4, u32, u64>>>;

// A number from the caller, ready in every form so that no thread has to convert it.
RK_SHARED(Scalar) {
  i64 integer;
  double wide;
  float narrow;
  template <class A> RK_FN A as() const {
    if constexpr (is_same<A, double>) return wide;
    else if constexpr (is_float<A>) return narrow;
    else return A(integer);
  }
};

// A functor's field that Rust fills with a `Scalar`; calling it gives the value as an A.
template <class A> struct Value {
  Scalar scalar;
  RK_FN A operator()() const { return scalar.template as<A>(); }
};
