/* Macros that run the caller's code on each element of host tensors, in row-major order.
 *
 *   TH_TENSOR_APPLY2(float, y, float, x, *y_data += *x_data;)
 *
 * A tensor argument is the name of a variable. Tensors need equal counts, but not equal shapes. Each is walked as runs
 * of evenly spaced elements, and for a tensor `x` the code sees:
 *
 *   x_data                    the address of the element
 *   x_i, x_size, x_stride     its place in the run, the run's length, and the distance between the run's elements
 *   x_n, x_contiguous         how many elements there are, and whether they make one run with a stride of 1
 *   x_dim                     how many dimensions are left when those that can be are merged; the last is the run
 *   x_sizes, x_strides        those dimensions
 *   x_counter                 the index in each of them but the last
 *   x_dimOffset               in the _D forms, a pointer to the element's index in dimension DIM
 *
 * To take several elements at once, the code adds their number to each `_i`, moves each `_data` past them, and breaks.
 * To stop, it sets TH_TENSOR_APPLY_hasFinished and breaks. Nothing is allocated, so it may also return or raise an error.
 */
#ifndef REKINDLE_TH_TENSOR_APPLY_H
#define REKINDLE_TH_TENSOR_APPLY_H

#include "TH.h"

/* Merging drops dimensions of size 1, so no tensor whose count fits in 63 bits has more than this. */
#define REKINDLE_WALK_DIMS 64

typedef struct {
  int64_t count;
  int dims;
  int kept; /* Which of the dimensions is the one that was not to be merged, or -1. */
  int64_t size[REKINDLE_WALK_DIMS], stride[REKINDLE_WALK_DIMS], index[REKINDLE_WALK_DIMS];
} RekindleWalk;

static inline void rekindle_walk_add(RekindleWalk *walk, int64_t size, int64_t stride) {
  walk->size[walk->dims] = size;
  walk->stride[walk->dims] = stride;
  walk->index[walk->dims++] = 0;
}

static inline void rekindle_walk_start(RekindleWalk *walk, int dims, const int64_t *size, const int64_t *stride, int64_t keep) {
  walk->count = dims > 0;
  walk->dims = 0;
  walk->kept = -1;
  for (int d = 0; d < dims; d++) {
    int last = walk->dims - 1;
    walk->count *= size[d];
    if (d == keep) {
      walk->kept = walk->dims;
      rekindle_walk_add(walk, size[d], stride[d]);
    } else if (size[d] == 1) {
      continue;
    } else if (last >= 0 && last != walk->kept && walk->stride[last] == size[d] * stride[d]) {
      walk->size[last] *= size[d];
      walk->stride[last] = stride[d];
    } else {
      rekindle_walk_add(walk, size[d], stride[d]);
    }
  }
  if (walk->dims == 0) rekindle_walk_add(walk, walk->count, 1);
}

/* Goes to the next run. Returns 0 after the last. */
static inline int rekindle_walk_next(RekindleWalk *walk) {
  for (int d = walk->dims - 2; d >= 0; d--) {
    if (++walk->index[d] < walk->size[d]) return 1;
    walk->index[d] = 0;
  }
  return 0;
}

/* Goes to the run that has an element, and returns the element's place in it. */
static inline int64_t rekindle_walk_seek(RekindleWalk *walk, int64_t element) {
  int64_t length = walk->size[walk->dims - 1], run = element / length;
  for (int d = walk->dims - 2; d >= 0; d--) {
    walk->index[d] = run % walk->size[d];
    run /= walk->size[d];
  }
  return element % length;
}

/* The distance from the tensor's first element to the run's. */
static inline int64_t rekindle_walk_offset(const RekindleWalk *walk) {
  int64_t offset = 0;
  for (int d = 0; d < walk->dims - 1; d++) offset += walk->index[d] * walk->stride[d];
  return offset;
}

#define REKINDLE_FIRST_ELEMENT(x) ((x)->storage->data + (x)->storageOffset)
#define REKINDLE_SIZE_TEXT(x) _THSizeDesc((x)->size, (x)->nDimension)

#define REKINDLE_APPLY_START(TYPE, x, DIM)                                                                     \
  RekindleWalk x##_walk;                                                                                       \
  rekindle_walk_start(&x##_walk, x->nDimension, x->size, x->stride, DIM);                                      \
  TH_UNUSED int64_t x##_n = x##_walk.count, x##_dim = x##_walk.dims, x##_i = 0;                                \
  TH_UNUSED int64_t *x##_sizes = x##_walk.size, *x##_strides = x##_walk.stride, *x##_counter = x##_walk.index; \
  int64_t x##_size = x##_sizes[x##_dim - 1], x##_stride = x##_strides[x##_dim - 1];                            \
  TH_UNUSED int x##_contiguous = x##_dim == 1 && x##_stride == 1;                                              \
  TH_UNUSED int64_t *x##_dimOffset = NULL;                                                                     \
  if ((DIM) >= 0 && x##_walk.kept >= 0)                                                                        \
    x##_dimOffset = x##_walk.kept == x##_dim - 1 ? &x##_i : &x##_counter[x##_walk.kept];                       \
  TYPE *x##_data = x##_n ? REKINDLE_FIRST_ELEMENT(x) : NULL;                                                   \
  if (!x##_n) TH_TENSOR_APPLY_hasFinished = 1;

#define REKINDLE_APPLY_IN_RUN(x) (x##_i < x##_size)
#define REKINDLE_APPLY_STEP(x) (x##_i++, x##_data += x##_stride)

#define REKINDLE_APPLY_NEXT_RUN(x)                                          \
  {                                                                         \
    if (!rekindle_walk_next(&x##_walk)) TH_TENSOR_APPLY_hasFinished = 1;    \
    x##_data = REKINDLE_FIRST_ELEMENT(x) + rekindle_walk_offset(&x##_walk); \
    x##_i = 0;                                                              \
  }
#define REKINDLE_APPLY_AFTER_RUN(x) \
  if (!REKINDLE_APPLY_IN_RUN(x)) REKINDLE_APPLY_NEXT_RUN(x)

/* Raises an error about two tensors, and sets `stop` in case the handler returns. */
#define REKINDLE_APPLY_REFUSE(a, b, problem, stop)                                                         \
  {                                                                                                        \
    THDescBuff a##_text = REKINDLE_SIZE_TEXT(a), b##_text = REKINDLE_SIZE_TEXT(b);                         \
    THError("inconsistent tensor size: %s %s and %s %s %s", #a, a##_text.str, #b, b##_text.str, problem); \
    stop = 1;                                                                                              \
  }
#define REKINDLE_APPLY_CHECK_COUNTS(a, b) \
  if (a##_n != b##_n) REKINDLE_APPLY_REFUSE(a, b, "need the same number of elements", TH_TENSOR_APPLY_hasFinished)

/* With one tensor, a `break` alone goes to the next run. */
#define TH_TENSOR_APPLY_D(TYPE, a, DIM, ...)                       \
  {                                                                \
    int TH_TENSOR_APPLY_hasFinished = 0;                           \
    REKINDLE_APPLY_START(TYPE, a, DIM)                             \
    while (!TH_TENSOR_APPLY_hasFinished) {                         \
      for (; REKINDLE_APPLY_IN_RUN(a); REKINDLE_APPLY_STEP(a)) {   \
        __VA_ARGS__                                                \
      }                                                            \
      REKINDLE_APPLY_NEXT_RUN(a)                                   \
    }                                                              \
  }

#define TH_TENSOR_APPLY2_D(TYPE_A, a, TYPE_B, b, DIM, ...)         \
  {                                                                \
    int TH_TENSOR_APPLY_hasFinished = 0;                           \
    REKINDLE_APPLY_START(TYPE_A, a, DIM)                           \
    REKINDLE_APPLY_START(TYPE_B, b, DIM)                           \
    REKINDLE_APPLY_CHECK_COUNTS(a, b)                              \
    while (!TH_TENSOR_APPLY_hasFinished) {                         \
      for (; REKINDLE_APPLY_IN_RUN(a) && REKINDLE_APPLY_IN_RUN(b); \
           REKINDLE_APPLY_STEP(a), REKINDLE_APPLY_STEP(b)) {       \
        __VA_ARGS__                                                \
      }                                                            \
      REKINDLE_APPLY_AFTER_RUN(a)                                  \
      REKINDLE_APPLY_AFTER_RUN(b)                                  \
    }                                                              \
  }

#define TH_TENSOR_APPLY3_D(TYPE_A, a, TYPE_B, b, TYPE_C, c, DIM, ...)                          \
  {                                                                                            \
    int TH_TENSOR_APPLY_hasFinished = 0;                                                       \
    REKINDLE_APPLY_START(TYPE_A, a, DIM)                                                       \
    REKINDLE_APPLY_START(TYPE_B, b, DIM)                                                       \
    REKINDLE_APPLY_START(TYPE_C, c, DIM)                                                       \
    REKINDLE_APPLY_CHECK_COUNTS(a, b) else REKINDLE_APPLY_CHECK_COUNTS(a, c)                   \
    while (!TH_TENSOR_APPLY_hasFinished) {                                                     \
      for (; REKINDLE_APPLY_IN_RUN(a) && REKINDLE_APPLY_IN_RUN(b) && REKINDLE_APPLY_IN_RUN(c); \
           REKINDLE_APPLY_STEP(a), REKINDLE_APPLY_STEP(b), REKINDLE_APPLY_STEP(c)) {           \
        __VA_ARGS__                                                                            \
      }                                                                                        \
      REKINDLE_APPLY_AFTER_RUN(a)                                                              \
      REKINDLE_APPLY_AFTER_RUN(b)                                                              \
      REKINDLE_APPLY_AFTER_RUN(c)                                                              \
    }                                                                                          \
  }

#define TH_TENSOR_APPLY(TYPE, a, ...) TH_TENSOR_APPLY_D(TYPE, a, -1, __VA_ARGS__)
#define TH_TENSOR_APPLY2(TYPE_A, a, TYPE_B, b, ...) TH_TENSOR_APPLY2_D(TYPE_A, a, TYPE_B, b, -1, __VA_ARGS__)
#define TH_TENSOR_APPLY3(TYPE_A, a, TYPE_B, b, TYPE_C, c, ...) TH_TENSOR_APPLY3_D(TYPE_A, a, TYPE_B, b, TYPE_C, c, -1, __VA_ARGS__)

/* The same on OpenMP's threads, each of which takes pieces of this many elements. Every tensor has COUNT of them, and the
 * code may use only `_data`. The arguments that say which tensors are contiguous are not needed. */
#ifdef _OPENMP
#include <omp.h>

#define TH_OMP_OVERHEAD_THRESHOLD_OMP 5000

#define REKINDLE_PRAGMA(...) _Pragma(#__VA_ARGS__)

#define REKINDLE_APPLY_PIECE_START(TYPE, x)              \
  REKINDLE_APPLY_START(TYPE, x, -1)                      \
  x##_i = rekindle_walk_seek(&x##_walk, rekindle_first); \
  x##_data += rekindle_walk_offset(&x##_walk) + x##_i * x##_stride;

#define REKINDLE_APPLY_PIECES(COUNT, CLAUSE, STARTS, AFTER_RUNS, STEPS, ...)                                          \
  {                                                                                                                   \
    const int64_t rekindle_count = (COUNT), rekindle_piece = TH_OMP_OVERHEAD_THRESHOLD_OMP;                           \
    REKINDLE_PRAGMA(omp parallel for if (rekindle_count > rekindle_piece) CLAUSE)                                     \
    for (int64_t rekindle_first = 0; rekindle_first < rekindle_count; rekindle_first += rekindle_piece) {             \
      TH_UNUSED int TH_TENSOR_APPLY_hasFinished = 0;                                                                  \
      STARTS                                                                                                          \
      for (int64_t rekindle_left = THMin(rekindle_piece, rekindle_count - rekindle_first); rekindle_left--; STEPS) { \
        AFTER_RUNS                                                                                                    \
        __VA_ARGS__                                                                                                   \
      }                                                                                                               \
    }                                                                                                                 \
  }

/* REDUCTION is as in OpenMP's clause, such as `+:sum`. */
#define TH_TENSOR_APPLY_REDUCTION_OMP(TYPE, a, REDUCTION, ...)                                               \
  REKINDLE_APPLY_PIECES(a->nDimension ? THSize_nElement(a->nDimension, a->size) : 0, reduction(REDUCTION),   \
                        REKINDLE_APPLY_PIECE_START(TYPE, a), REKINDLE_APPLY_AFTER_RUN(a), REKINDLE_APPLY_STEP(a), __VA_ARGS__)

#define TH_TENSOR_APPLY2_OMP(COUNT, CONTIGUOUS_A, CONTIGUOUS_B, TYPE_A, a, TYPE_B, b, ...)                   \
  REKINDLE_APPLY_PIECES(((void)(CONTIGUOUS_A), (void)(CONTIGUOUS_B), COUNT), ,                               \
                        REKINDLE_APPLY_PIECE_START(TYPE_A, a) REKINDLE_APPLY_PIECE_START(TYPE_B, b),         \
                        REKINDLE_APPLY_AFTER_RUN(a) REKINDLE_APPLY_AFTER_RUN(b),                             \
                        (REKINDLE_APPLY_STEP(a), REKINDLE_APPLY_STEP(b)), __VA_ARGS__)

#define TH_TENSOR_APPLY3_OMP(COUNT, CONTIGUOUS_A, CONTIGUOUS_B, CONTIGUOUS_C, TYPE_A, a, TYPE_B, b, TYPE_C, c, ...) \
  REKINDLE_APPLY_PIECES(((void)(CONTIGUOUS_A), (void)(CONTIGUOUS_B), (void)(CONTIGUOUS_C), COUNT), ,                \
                        REKINDLE_APPLY_PIECE_START(TYPE_A, a) REKINDLE_APPLY_PIECE_START(TYPE_B, b)                 \
                            REKINDLE_APPLY_PIECE_START(TYPE_C, c),                                                  \
                        REKINDLE_APPLY_AFTER_RUN(a) REKINDLE_APPLY_AFTER_RUN(b) REKINDLE_APPLY_AFTER_RUN(c),        \
                        (REKINDLE_APPLY_STEP(a), REKINDLE_APPLY_STEP(b), REKINDLE_APPLY_STEP(c)), __VA_ARGS__)
#endif

#endif
