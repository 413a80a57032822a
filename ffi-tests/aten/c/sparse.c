/* The 24 sparse routines, on the values of ND4J's own tests. */
#include "check.h"
#include <rekindle/sparse.h>

static THCState *state;

/* Defines test_s, test_d or test_h. Values reach the device, and come back, through host tensors of doubles. */
#define DEFINE_TEST(letter, Type, Tensor)                                                                      \
  static Tensor *new_##letter(int n, const double *values) {                                                   \
    THDoubleTensor *host = THDoubleTensor_newWithSize1d(n);                                                    \
    Tensor *tensor = Tensor##_newWithSize1d(state, n);                                                         \
    memcpy(THDoubleTensor_data(host), values, n * sizeof *values);                                             \
    Tensor##_copyDouble(state, tensor, host);                                                                  \
    THDoubleTensor_free(host);                                                                                 \
    return tensor;                                                                                             \
  }                                                                                                            \
                                                                                                               \
  static int holds_##letter(Tensor *tensor, const double *values) {                                            \
    Tensor *want = new_##letter(Tensor##_nElement(state, tensor), values);                                     \
    int equal = Tensor##_equal(state, tensor, want);                                                           \
    Tensor##_free(state, want);                                                                                \
    return equal;                                                                                              \
  }                                                                                                            \
                                                                                                               \
  static void test_##letter(const int32_t *indx) {                                                             \
    Tensor *sparse = new_##letter(3, (double[]){1, 2, 4}), *dense = new_##letter(4, (double[]){1, 2, 3, 4});   \
    Type *x = Tensor##_data(state, sparse), *y = Tensor##_data(state, dense);                                  \
    CHECK_REFUSED(rekindle_##letter##doti(state, 3, x, indx, y, 3), "index 3 is out of range for size 3");     \
    CHECK(rekindle_##letter##doti(state, 3, x, indx, y, 4) == 21);                                             \
    CHECK_NEAR(rekindle_##letter##nrm2(state, 3, x, 1), sqrt(21), 1e-14);                                      \
    CHECK(rekindle_##letter##asum(state, 3, x, 1) == 7);                                                       \
    CHECK(rekindle_i##letter##amax(state, 3, x, 1) == 2 && rekindle_i##letter##amin(state, 3, x, 1) == 0);     \
    rekindle_##letter##axpyi(state, 3, 1, x, indx, y, 4);                                                      \
    CHECK(holds_##letter(dense, (double[]){2, 4, 3, 8}));                                                      \
    rekindle_##letter##axpyi(state, 3, -1, x, indx, y, -1);                                                    \
    rekindle_##letter##roti(state, 3, x, indx, y, 4, 1, 2);                                                    \
    CHECK(holds_##letter(sparse, (double[]){3, 6, 12}) && holds_##letter(dense, (double[]){-1, -2, 3, -4}));   \
    rekindle_##letter##scal(state, 2, 0.5, x, 2);                                                              \
    rekindle_sparse_synchronize(state);                                                                        \
    CHECK(holds_##letter(sparse, (double[]){1.5, 6, 6}));                                                      \
    Tensor##_free(state, sparse);                                                                              \
    Tensor##_free(state, dense);                                                                               \
  }

DEFINE_TEST(s, float, THCudaTensor)
DEFINE_TEST(d, double, THCudaDoubleTensor)
DEFINE_TEST(h, half, THCudaHalfTensor)

int main(void) {
  state = start();
  THCudaIntTensor *indices = THCudaIntTensor_newWithSize1d(state, 3);
  for (int k = 0; k < 3; k++) THCudaIntTensor_set1d(state, indices, k, k == 2 ? 3 : k);
  test_s(THCudaIntTensor_data(state, indices));
  test_d(THCudaIntTensor_data(state, indices));
  test_h(THCudaIntTensor_data(state, indices));
  THCudaIntTensor_free(state, indices);
  stop(state);
  return 0;
}
