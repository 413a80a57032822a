/* What a C extension of TH uses: the macros that walk tensors, the generic names, and THMath.h. */
#include "check.h"

/* Holds 0, 1, 2 and so on, so that an element's value is its place. */
static THDoubleStorage *places;

static THDoubleTensor *view(int64_t size[4], int64_t stride[4]) {
  return THDoubleTensor_newWithStorage4d(places, 5, size[0], stride[0], size[1], stride[1], size[2], stride[2], size[3], stride[3]);
}

/* The element that comes nth in row-major order, and its index in a dimension. */
static int64_t index_in(THDoubleTensor *t, int64_t n, int dim) {
  for (int d = t->nDimension - 1; d > dim; d--) n /= t->size[d];
  return n % t->size[dim];
}
static double nth(THDoubleTensor *t, int64_t n) {
  int64_t place = t->storageOffset;
  for (int d = 0; d < t->nDimension; d++) place += index_in(t, n, d) * t->stride[d];
  return place;
}

/* Each has 24 elements. */
#define LAYOUTS 8
static THDoubleTensor *layouts[LAYOUTS];
static void make_layouts(void) {
  int64_t table[LAYOUTS][2][4] = {
      {{2, 3, 4}, {12, 4, 1}},         {{2, 3, 4}, {1, 2, 6}},  {{2, 3, 4}, {15, 5, 1}}, {{2, 3, 4}, {30, 8, 2}},
      {{1, 6, 1, 4}, {99, 4, 77, 1}}, {{2, 3, 4}, {0, 1, 0}}, {{24}, {3}},             {{3, 8, 1}, {9, 1, 50}},
  };
  for (int i = 0; i < LAYOUTS; i++) layouts[i] = view(table[i][0], table[i][1]);
}

static void elements(THDoubleTensor *a, THDoubleTensor *b) {
  int64_t n = 0;
  TH_TENSOR_APPLY(double, a, CHECK(*a_data == nth(a, n) && a_n == 24); n++;)
  CHECK(n == 24);

  n = 0;
  TH_TENSOR_APPLY2(double, a, const double, b, double x = *a_data, y = *b_data; CHECK(x == nth(a, n) && y == nth(b, n)); n++;);
  CHECK(n == 24);

  THByteTensor *less = THByteTensor_newWithSize2d(4, 6);
  TH_TENSOR_APPLY3(unsigned char, less, double, a, double, b, *less_data = 0; if (*a_data >= *b_data) continue; *less_data = 1;)
  for (n = 0; n < 24; n++) CHECK(less->storage->data[n] == (nth(a, n) < nth(b, n)));
  THByteTensor_free(less);

  /* A run at a time. */
  double sum = 0, product = 0;
  TH_TENSOR_APPLY(double, a, sum += THDoubleBlas_dot(a_size, a_data, a_stride, places->data + 1, 0); break;)
  CHECK(sum == THDoubleTensor_sumall(a));
  TH_TENSOR_APPLY2(double, a, double, b,
                   int64_t count = THMin(a_size - a_i, b_size - b_i);
                   product += THDoubleBlas_dot(count, a_data, a_stride, b_data, b_stride);
                   a_i += count; b_i += count; a_data += count * a_stride; b_data += count * b_stride;
                   break;)
  CHECK(product == THDoubleTensor_dot(a, b));

  n = 0;
  TH_TENSOR_APPLY2(double, a, double, b, if (++n == 8) { TH_TENSOR_APPLY_hasFinished = 1; break; })
  CHECK(n == 8);
}

static void indices(THDoubleTensor *a, int dim) {
  THDoubleTensor *b = THDoubleTensor_newClone(a), *c = THDoubleTensor_newClone(a);
  int64_t n = 0;
  TH_TENSOR_APPLY_D(double, a, dim, CHECK(*a_dimOffset == index_in(a, n, dim) && *a_data == nth(a, n)); n++;)
  TH_TENSOR_APPLY2_D(double, a, double, b, dim, CHECK(*b_dimOffset == index_in(a, n, dim) && *a_data == *b_data); n++;)
  TH_TENSOR_APPLY3_D(double, a, double, b, double, c, dim, CHECK(*c_dimOffset == index_in(a, n, dim) && *a_data == *c_data); n++;)
  CHECK(n == 3 * 24);
  THDoubleTensor_free(b), THDoubleTensor_free(c);
}

static void lines(THDoubleTensor *a, int dim) {
  THDoubleTensor *sums = THDoubleTensor_new(), *running = THDoubleTensor_new();
  THDoubleTensor_sum(sums, a, dim, 1), THDoubleTensor_cumsum(running, a, dim);
  int64_t count = 0;
  TH_TENSOR_DIM_APPLY(double, a, dim,
                      int64_t place = a->storageOffset, line = 0;
                      for (int d = a->nDimension - 1; d >= 0; d--) {
                        place += TH_TENSOR_DIM_APPLY_counter[d] * a->stride[d];
                        if (d != dim) line = line * a->size[d] + TH_TENSOR_DIM_APPLY_counter[d];
                      }
                      CHECK(*a_data == place && line * a_size == count);
                      count += a_size;)
  TH_TENSOR_DIM_APPLY2(double, a, double, sums, dim,
                       CHECK(sums_size == 1 && *sums_data == THDoubleBlas_dot(a_size, a_data, a_stride, places->data + 1, 0));
                       count += a_size;)
  TH_TENSOR_DIM_APPLY3(double, a, double, sums, double, running, dim, TH_TENSOR_DIM_APPLY3_SIZE_EQ_EXCEPT_DIM,
                       CHECK(*running_data == *a_data && running_data[(running_size - 1) * running_stride] == *sums_data);
                       count += a_size;)
  CHECK(count == 3 * 24);
  THDoubleTensor_free(sums), THDoubleTensor_free(running);
}

#define ANY_SIZES(a, b, c, dim)

/* The code runs for no element, even if the handler returns. */
#define CHECK_STOPPED(statement, text) CHECK_REFUSED(({ statement }), text)

static void edges(void) {
  THDoubleTensor *none = THDoubleTensor_new(), *one = THDoubleTensor_newWithSize2d(1, 1), *a = layouts[0], *b = layouts[7], *c = layouts[1];
  int visits = 0;
  TH_TENSOR_APPLY(double, none, CHECK(0);)
  TH_TENSOR_APPLY(double, one, visits++;)
  TH_TENSOR_APPLY(double, a, CHECK(a_contiguous && a_dim == 1 && a_size == 24 && a_stride == 1);)
  TH_TENSOR_APPLY(double, b, CHECK(!b_contiguous && b_dim == 2 && b_sizes[0] == 3 && *b_data == 5 + b_counter[0] * b_strides[0] + b_i);)
  TH_TENSOR_DIM_APPLY(double, a, 0, visits++; break;)
  TH_TENSOR_DIM_APPLY3(double, a, double, b, double, c, 0, ANY_SIZES, if (visits++) break;)
  CHECK(visits == 3);
  CHECK_STOPPED(TH_TENSOR_APPLY2(double, a, double, none, CHECK(0);), "a [2 x 3 x 4] and none [] need the same number");
  CHECK_STOPPED(TH_TENSOR_APPLY3(double, a, double, b, double, one, CHECK(0);), "one [1 x 1] need the same number");
  CHECK_STOPPED(TH_TENSOR_DIM_APPLY(double, a, 3, CHECK(0);), "invalid dimension 3 of a");
  CHECK_STOPPED(TH_TENSOR_DIM_APPLY2(double, a, double, one, 0, CHECK(0);), "number of dimensions");
  CHECK_STOPPED(TH_TENSOR_DIM_APPLY2(double, a, double, b, 0, CHECK(0);), "may differ only");
  CHECK_STOPPED(TH_TENSOR_DIM_APPLY3(double, a, double, c, double, b, 1, TH_TENSOR_DIM_APPLY3_SIZE_EQ_EXCEPT_DIM, CHECK(0);), "may differ only");
  THDoubleTensor_free(none), THDoubleTensor_free(one);
}

#ifdef _OPENMP
static void on_threads(void) {
  int64_t size[4] = {7, 50, 61}, stride[4] = {1, 2, 3};
  THDoubleTensor *a = view(size, stride), *b = THDoubleTensor_newWithSize2d(350, 61);
  THDoubleTensor *c = THDoubleTensor_newWithSize1d(350 * 61);
  THDoubleTensor_transpose(b, NULL, 0, 1);
  double sum = 0;
  TH_TENSOR_APPLY_REDUCTION_OMP(double, a, + : sum, sum += *a_data;)
  CHECK(sum == THDoubleTensor_sumall(a));
  TH_TENSOR_APPLY2_OMP(350 * 61, 0, 0, double, b, double, a, *b_data = 2 * *a_data;)
  TH_TENSOR_APPLY3_OMP(350 * 61, 1, 0, 0, double, c, double, a, double, b, *c_data = *a_data + *b_data;)
  for (int64_t n = 0; n < 350 * 61; n++) CHECK(c->storage->data[n] == 3 * nth(a, n));
  THDoubleTensor_free(a), THDoubleTensor_free(b), THDoubleTensor_free(c);
}
#endif

static void generic_names(void) {
#define Real Float
  float a[4] = {4, 0, 0, -1}, x[2];
  int info = 0;
  THVector_(fill)(x, 3, 2);
  CHECK(THBlas_(dot)(2, x, 1, a, 3) == 9);
  THLapackCheck("%s failed at %d", "potrf", info)
  THLapack_(potrf)('L', 2, a, 2, &info);
  CHECK_STOPPED(THLapackCheck("%s failed at %d of %d", "potrf", info, 2), "potrf failed at 2 of 2");
  THLapack_(potrf)('L', 2, a, 1, &info);
  CHECK_STOPPED(THLapackCheckWithCleanup("%s failed at %d", THCleanup(x[0] = 0;), "potrf", info), "argument 4");
  CHECK(x[0] == 0);
#undef Real
}

static void math(void) {
  const double euler = 0.57721566490153286;
  CHECK(TH_sigmoid(0) == 0.5 && TH_sigmoidf(-200) == 0 && TH_frac(-2.25) == -0.25 && TH_fracf(1.5f) == 0.5f);
  CHECK(TH_rsqrt(16) == 0.25 && TH_rsqrtf(4) == 0.5f && TH_lerp(2, 6, 0.25) == 3 && TH_lerpf(1, 0, 1) == 0);
  for (double x = 1e-30; x < 1; x *= 1.7) CHECK_NEAR(TH_erfinv(erf(-x)) / x, -1, 1e-15);
  for (double rest = 0.5; rest > 1e-16; rest /= 2) CHECK_NEAR(erfc(TH_erfinv(1 - rest)) / rest, 1, 1e-13);
  CHECK(TH_erfinv(0) == 0 && TH_erfinv(-1) == -INFINITY && isnan(TH_erfinv(1.5)));
  CHECK_NEAR(TH_digamma(1), -euler, 1e-14);
  CHECK_NEAR(TH_digamma(-0.25), 4 - euler + M_PI / 2 - 3 * log(2), 1e-14);
  CHECK_NEAR(TH_digammaf(0.5f), -euler - 2 * log(2), 1e-6);
  CHECK_NEAR(TH_trigamma(1), M_PI * M_PI / 6, 1e-14);
  CHECK_NEAR(TH_trigamma(-0.5), M_PI * M_PI / 2 + 4, 1e-14);
  CHECK_NEAR(TH_trigammaf(0.5f), M_PI * M_PI / 2, 1e-6);
}

int main(void) {
  places = THDoubleStorage_newWithSize(300);
  for (int i = 0; i < places->size; i++) places->data[i] = i;
  make_layouts();
  for (int i = 0; i < LAYOUTS; i++) {
    for (int j = 0; j < LAYOUTS; j++) elements(layouts[i], layouts[j]);
    for (int dim = 0; dim < layouts[i]->nDimension; dim++) indices(layouts[i], dim), lines(layouts[i], dim);
  }
  edges(), generic_names(), math();
#ifdef _OPENMP
  on_threads();
#endif
  for (int i = 0; i < LAYOUTS; i++) THDoubleTensor_free(layouts[i]);
  THDoubleStorage_free(places);
  return 0;
}
