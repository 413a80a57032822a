/* The result type and the value of every overload of the half headers, on the host and, on a GPU, in a kernel.
   Expected values are worked out in double, without the headers. test_half_headers.py builds this in other ways too. */
#include <THCUNN/THCHalfAutoNumerics.cuh>

#include "check.h"

/* Thousands of inlined checks would take minutes to compile. */
#ifdef __CUDACC__
#define BOTH __host__ __device__ __noinline__
#else
#define BOTH __attribute__((noinline))
#endif

BOTH double exact(half x) {
  unsigned short bits;
  memcpy(&bits, &x, sizeof bits);
  int exponent = bits >> 10 & 31, fraction = bits & 1023;
  double size = exponent == 31 ? (fraction ? NAN : HUGE_VAL)
                : exponent     ? ldexp(1024.0 + fraction, exponent - 25)
                               : ldexp(double(fraction), -24);
  return bits >> 15 ? -size : size;
}
template <typename T> BOTH double exact(T x) { return double(x); }

/* The nearest value that a T has. */
template <typename T> BOTH double rounded(double x) { return double(T(x)); }
template <> BOTH double rounded<half>(double x) {
  if (!(fabs(x) < 65520)) return x * HUGE_VAL;
  int exponent;
  frexp(x, &exponent);
  double step = ldexp(1.0, exponent < -13 ? -24 : exponent - 11);
  return rint(x / step) * step;
}

struct Tally {
  int checks, failures;

  /* `steps` is how many of the type's smallest relative steps the result may be off. */
  template <typename Expected, typename Got> BOTH void expect(Got result, double want, int steps, const char *text) {
    static_assert(std::is_same<Got, Expected>::value, "an overload has the wrong result type");
    double got = exact(result), step = sizeof(Got) == 2 ? 1e-3 : sizeof(Got) == 4 ? FLT_EPSILON : DBL_EPSILON;
    want = rounded<Expected>(want), checks++;
    if (got == want || (got != got && want != want) || fabs(got / want - 1) <= steps * step) return;
    if (failures++ < 20) printf("%s is %.17g, not %.17g\n", text, got, want);
  }
};
#define EXPECT(Type, expression, want) tally.expect<Type>(expression, want, 0, #expression)
#define EXPECT_NEAR(Type, expression, want) tally.expect<Type>(expression, want, sizeof(Type) == 2 ? 1 : 8, #expression)

/* Operands of two types, whose results are Ts. */
template <typename T, typename L, typename R> BOTH void check_mixed(Tally &tally, const L a, const R b) {
  const double x = rounded<T>(exact(a)), y = rounded<T>(exact(b));
  EXPECT(T, a + b, x + y), EXPECT(T, a - b, x - y), EXPECT(T, a * b, x * y), EXPECT(T, a / b, x / y);
  EXPECT(bool, a < b, x < y), EXPECT(bool, a <= b, x <= y), EXPECT(bool, a == b, x == y);
  EXPECT(bool, a > b, x > y), EXPECT(bool, a >= b, x >= y), EXPECT(bool, a != b, x != y);
  EXPECT(T, fmaxType(a, b), sizeof(T) > 2 ? fmax(x, y) : x >= y ? x : y);
  EXPECT_NEAR(T, pow(a, b), pow(x, y));
}

template <typename T, typename L, typename R> BOTH void check_assigning(Tally &tally, const L a, const R b) {
  const double x = rounded<T>(exact(a)), y = rounded<T>(exact(b));
  L left;
#define ASSIGNS(assign, want)                                                               \
  static_assert(std::is_same<decltype(left assign b), L &>::value, "an assignment's type"); \
  left = a, left assign b;                                                                  \
  EXPECT(L, left, sizeof(L) == 2 ? rounded<float>(rounded<T>(want)) : want)
  ASSIGNS(+=, x + y);
  ASSIGNS(-=, x - y);
  ASSIGNS(*=, x * y);
  ASSIGNS(/=, x / y);
}

template <typename T, typename Other> BOTH void check_with(Tally &tally, half h, Other other) {
  check_mixed<T>(tally, h, other), check_mixed<T>(tally, other, h), check_assigning<T>(tally, h, other);
}

template <typename T> BOTH void check_common_numerics(Tally &tally, T a, T b) {
  using N = THCNumerics<T>;
  const double x = exact(a), y = exact(b);
  EXPECT(bool, N::lt(a, b), x < y), EXPECT(bool, N::le(a, b), x <= y), EXPECT(bool, N::eq(a, b), x == y);
  EXPECT(bool, N::gt(a, b), x > y), EXPECT(bool, N::ge(a, b), x >= y), EXPECT(bool, N::ne(a, b), x != y);
  EXPECT(T, N::add(a, b), x + y), EXPECT(T, N::sub(a, b), x - y), EXPECT(T, N::mul(a, b), x * y);
  EXPECT(T, N::div(a, b), x / y), EXPECT(T, N::abs(a), fabs(x));
}

template <typename T> BOTH void check_integer_numerics(Tally &tally, double least, double greatest) {
  using N = THCNumerics<T>;
  check_common_numerics<T>(tally, 17, 5), check_common_numerics<T>(tally, 9, 9);
  if (least < 0) check_common_numerics<T>(tally, T(-17), 5);
  EXPECT(double, exact(N::min()), least), EXPECT(double, exact(N::max()), greatest);
  EXPECT(T, N::neg(3), least < 0 ? -3 : 253), EXPECT(T, N::add(N::max(), 1), least);
  EXPECT(T, (ScalarConvert<half, T>::to(scalar_cast<half>(99.75))), 99), EXPECT(half, scalar_cast<half>(T(101)), 101);
}

template <typename T> BOTH void check_floating_numerics(Tally &tally, T a, T b, double greatest) {
  using N = THCNumerics<T>;
  const double x = exact(a), y = exact(b);
  check_common_numerics(tally, a, b);
  EXPECT(T, N::min(), -greatest), EXPECT(T, N::max(), greatest), EXPECT(T, N::neg(a), -x);
  EXPECT(T, N::cinv(a), 1 / x), EXPECT(T, N::frac(a), x - trunc(x));
  EXPECT_NEAR(T, N::pow(a, b), pow(x, y)), EXPECT_NEAR(T, N::atan2(a, b), atan2(x, y));
  EXPECT_NEAR(T, N::rsqrt(a), 1 / sqrt(x)), EXPECT_NEAR(T, N::exp10(a), pow(10.0, x));
#define AS_IN_C(name) EXPECT_NEAR(T, N::name(a), name(x))
  AS_IN_C(ceil), AS_IN_C(floor), AS_IN_C(trunc), AS_IN_C(round), AS_IN_C(sqrt), AS_IN_C(lgamma), AS_IN_C(erf);
  AS_IN_C(exp), AS_IN_C(expm1), AS_IN_C(log), AS_IN_C(log1p), AS_IN_C(sin), AS_IN_C(cos), AS_IN_C(tan);
  AS_IN_C(asin), AS_IN_C(acos), AS_IN_C(atan), AS_IN_C(sinh), AS_IN_C(cosh), AS_IN_C(tanh), AS_IN_C(asinh), AS_IN_C(acosh);
  EXPECT_NEAR(T, N::erf(N::erfinv(a)), fabs(x) <= 1 ? x : NAN);
}

/* 2049 and 70000 show that an integer is rounded to half first. */
struct Operands {
  double value[16] = {0, 1, -1, 0.1, -0.7, 0.9999, 2.5, -3.3, 3e-7, 2048, 2049, 65504, 70000, HUGE_VAL, -HUGE_VAL, NAN};
};

BOTH void check_all(Tally &tally, const Operands &operands) {
  for (double first : operands.value) {
    const half h = ScalarConvert<double, half>::to(first);
    const double x = exact(h);
    EXPECT(half, h, first), EXPECT(half, scalar_cast<half>(float(first)), first), EXPECT(half, scalar_cast<half>(h), x);
    EXPECT(float, scalar_cast<float>(h), x), EXPECT(double, scalar_cast<double>(h), x);
    EXPECT(half, -h, -x), EXPECT(half, abs(h), fabs(x)), EXPECT(half, sqrt(h), sqrt(x));
    EXPECT_NEAR(half, exp(h), exp(x)), EXPECT_NEAR(half, expm1(h), expm1(x));
    EXPECT_NEAR(half, log1p(h), log1p(x)), EXPECT_NEAR(half, tanh(h), tanh(x));
    for (double second : operands.value) {
      const float f = float(first), g = float(second);
      check_with<half>(tally, h, scalar_cast<half>(second));
      check_with<half>(tally, h, fabs(second) < 1e9 ? int(second) : 7);
      check_with<half>(tally, h, fabs(second) < 1e9 ? int64_t(second) : 7);
      check_with<float>(tally, h, g), check_assigning<float>(tally, g, h);
      check_with<double>(tally, h, second), check_assigning<double>(tally, second, h);
      EXPECT(float, fmaxType(f, g), fmax(first, second)), EXPECT(double, fmaxType(first, second), fmax(first, second));
      EXPECT(double, fmaxType(f, second), fmax(double(f), second));
      check_floating_numerics(tally, h, scalar_cast<half>(second), 65504);
      check_floating_numerics(tally, f, g, FLT_MAX), check_floating_numerics(tally, first, second, DBL_MAX);
    }
  }
  check_integer_numerics<uint8_t>(tally, 0, 255), check_integer_numerics<int8_t>(tally, -128, 127);
  check_integer_numerics<int16_t>(tally, -32768, 32767), check_integer_numerics<int32_t>(tally, INT32_MIN, INT32_MAX);
  check_integer_numerics<int64_t>(tally, double(INT64_MIN), double(INT64_MAX));
  EXPECT_NEAR(double, THCNumerics<double>::erfinv(1 - ldexp(1.0, -53)), 5.8635847487551676);
}

#ifdef __CUDACC__
__global__ void check_in_kernel(Tally *tally, Operands operands) { check_all(*tally, operands); }
#endif

int main() {
  Tally on_host = {0, 0};
  check_all(on_host, Operands());
  CHECK(on_host.checks > 0 && on_host.failures == 0);
#ifdef __CUDACC__
  if (on_gpu()) {
    Tally in_kernel = {0, 0}, *on_device;
    CHECK(cudaMalloc(&on_device, sizeof(Tally)) == cudaSuccess && cudaMemset(on_device, 0, sizeof(Tally)) == cudaSuccess);
    check_in_kernel<<<1, 1>>>(on_device, Operands());
    CHECK(cudaMemcpy(&in_kernel, on_device, sizeof(Tally), cudaMemcpyDeviceToHost) == cudaSuccess);
    CHECK(in_kernel.checks == on_host.checks && in_kernel.failures == 0);
  }
#endif
  return 0;
}
