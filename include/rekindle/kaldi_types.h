/* The types of Kaldi's kernel interface, for C callers. Kaldi itself keeps using its own headers. */
#ifndef REKINDLE_KALDI_TYPES_H
#define REKINDLE_KALDI_TYPES_H

#include "cuda_types.h"
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Element (r, c) is at r * stride + c. */
typedef struct MatrixDim_ {
  int32_t rows, cols, stride;
} MatrixDim;

/* A row and a column, or the start of a range and one past its end. */
typedef struct Int32Pair {
  int32_t first, second;
} Int32Pair;

/* Kaldi's MatrixElement<float> and MatrixElement<double>. */
typedef struct MatrixElementF {
  int32_t row, column;
  float weight;
} MatrixElementF;
typedef struct MatrixElementD {
  int32_t row, column;
  double weight;
} MatrixElementD;

/* One block of a block-diagonal matrix. */
typedef struct CuBlockMatrixData_ {
  int32_t row_offset, col_offset;
  MatrixDim matrix_dim;
  void *matrix_data;
} CuBlockMatrixData;

/* An arc of the denominator graph of a chain model. */
typedef struct DenominatorGraphTransition {
  float transition_prob;
  int32_t pdf_id, hmm_state;
} DenominatorGraphTransition;

typedef void (*RekindleErrorHandler)(const char *message, void *data);

#endif
