/* Macros that run the caller's code on each line of host tensors along one dimension.
 *
 *   TH_TENSOR_DIM_APPLY2(float, x, float, sums, 1,
 *     *sums_data = 0;
 *     for (int64_t i = 0; i < x_size; i++) *sums_data += x_data[i * x_stride];)
 *
 * A tensor argument is the name of a variable. The tensors' sizes may differ only in that dimension. For a tensor `x` the
 * code sees x_data, x_size and x_stride: the line's first element, its length, and the distance between its elements.
 * TH_TENSOR_DIM_APPLY_counter has the line's index in each dimension, of which the first changes fastest.
 *
 * A `break` stops. Nothing is allocated, so the code may also return or raise an error.
 */
#ifndef REKINDLE_TH_TENSOR_DIM_APPLY_H
#define REKINDLE_TH_TENSOR_DIM_APPLY_H

#include "TH.h"

/* The most dimensions that a tensor may have. */
#define REKINDLE_LINE_DIMS 64

/* Goes to the next line. Returns 0 after the last. */
static inline int rekindle_line_next(int64_t *index, int dims, const int64_t *size, int64_t along) {
  for (int d = 0; d < dims; d++) {
    if (d == along) continue;
    if (++index[d] < size[d]) return 1;
    index[d] = 0;
  }
  return 0;
}

static inline int64_t rekindle_line_offset(const int64_t *index, int dims, const int64_t *stride) {
  int64_t offset = 0;
  for (int d = 0; d < dims; d++) offset += index[d] * stride[d];
  return offset;
}

#define REKINDLE_LINES_START(a, DIM)                                                                   \
  int64_t TH_TENSOR_DIM_APPLY_counter[REKINDLE_LINE_DIMS] = {0};                                       \
  int TH_TENSOR_DIM_APPLY_hasFinished = 0;                                                             \
  TH_UNUSED int TH_TENSOR_DIM_APPLY_i = 0;                                                             \
  if ((DIM) < 0 || (DIM) >= a->nDimension || a->nDimension > REKINDLE_LINE_DIMS) {                     \
    THError("invalid dimension %d of %s, which has %d dimensions", (int)(DIM), #a, a->nDimension);     \
    TH_TENSOR_DIM_APPLY_hasFinished = 1;                                                               \
  }

#define REKINDLE_LINES_CHECK_DIMS(a, b)                                   \
  if (!TH_TENSOR_DIM_APPLY_hasFinished && a->nDimension != b->nDimension) \
  REKINDLE_APPLY_REFUSE(a, b, "need the same number of dimensions", TH_TENSOR_DIM_APPLY_hasFinished)

#define REKINDLE_LINES_CHECK_SIZES(a, b, DIM)                                                                \
  for (int rekindle_d = 0; !TH_TENSOR_DIM_APPLY_hasFinished && rekindle_d < a->nDimension; rekindle_d++) { \
    if (rekindle_d != (DIM) && a->size[rekindle_d] != b->size[rekindle_d])                                   \
      REKINDLE_APPLY_REFUSE(a, b, "may differ only along their lines", TH_TENSOR_DIM_APPLY_hasFinished)      \
  }

#define REKINDLE_LINES_LOOP(a, DIM)        \
  for (; !TH_TENSOR_DIM_APPLY_hasFinished; \
       TH_TENSOR_DIM_APPLY_hasFinished |= !rekindle_line_next(TH_TENSOR_DIM_APPLY_counter, a->nDimension, a->size, DIM))

#define REKINDLE_LINE(TYPE, x, DIM)                                       \
  TH_UNUSED int64_t x##_size = x->size[DIM], x##_stride = x->stride[DIM]; \
  TH_UNUSED TYPE *x##_data = REKINDLE_FIRST_ELEMENT(x) + rekindle_line_offset(TH_TENSOR_DIM_APPLY_counter, x->nDimension, x->stride);

#define TH_TENSOR_DIM_APPLY(TYPE, a, DIM, ...) \
  {                                            \
    REKINDLE_LINES_START(a, DIM)               \
    REKINDLE_LINES_LOOP(a, DIM) {              \
      REKINDLE_LINE(TYPE, a, DIM)              \
      { __VA_ARGS__ }                          \
    }                                          \
  }

#define TH_TENSOR_DIM_APPLY2(TYPE_A, a, TYPE_B, b, DIM, ...) \
  {                                                          \
    REKINDLE_LINES_START(a, DIM)                             \
    REKINDLE_LINES_CHECK_DIMS(a, b)                          \
    REKINDLE_LINES_CHECK_SIZES(a, b, DIM)                    \
    REKINDLE_LINES_LOOP(a, DIM) {                            \
      REKINDLE_LINE(TYPE_A, a, DIM)                          \
      REKINDLE_LINE(TYPE_B, b, DIM)                          \
      { __VA_ARGS__ }                                        \
    }                                                        \
  }

/* SIZE_CHECK is the name of a macro such as the next, which may count with TH_TENSOR_DIM_APPLY_i. The lines are those of
 * the first tensor, so a check of the caller's may let the others be larger. */
#define TH_TENSOR_DIM_APPLY3(TYPE_A, a, TYPE_B, b, TYPE_C, c, DIM, SIZE_CHECK, ...) \
  {                                                                                 \
    REKINDLE_LINES_START(a, DIM)                                                    \
    REKINDLE_LINES_CHECK_DIMS(a, b)                                                 \
    REKINDLE_LINES_CHECK_DIMS(a, c)                                                 \
    if (!TH_TENSOR_DIM_APPLY_hasFinished) {                                         \
      SIZE_CHECK(a, b, c, DIM)                                                      \
    }                                                                               \
    REKINDLE_LINES_LOOP(a, DIM) {                                                   \
      REKINDLE_LINE(TYPE_A, a, DIM)                                                 \
      REKINDLE_LINE(TYPE_B, b, DIM)                                                 \
      REKINDLE_LINE(TYPE_C, c, DIM)                                                 \
      { __VA_ARGS__ }                                                               \
    }                                                                               \
  }

#define TH_TENSOR_DIM_APPLY3_SIZE_EQ_EXCEPT_DIM(a, b, c, DIM) \
  REKINDLE_LINES_CHECK_SIZES(a, b, DIM) REKINDLE_LINES_CHECK_SIZES(a, c, DIM)

#endif
