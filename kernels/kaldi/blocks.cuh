// Products with a block-diagonal matrix. Only the device can read the list of its blocks.
#pragma once
#include "core/fault.cuh"
#include "core/long_sum.cuh"
#include "drivers/items.cuh"

// Kaldi's CuBlockMatrixData.
template <class T> struct KaldiBlock {
  i32 top, left, rows, columns, stride;
  T *data;
};

// A dense factor, which may be transposed.
RK_SHARED(KaldiFactor) {
  const char *first;
  i64 row_stride, column_stride;
  template <class T> RK_FN const T *at(i64 row, i64 column) const {
    return (const T *)first + row * row_stride + column * column_stride;
  }
};

template <class T> RK_FN T strided_dot(const T *a, i64 a_step, const T *b, i64 b_step, i64 length) {
  LongSum<T> sum = {};
  for (i64 i = 0; i < length; i++) sum += a[i * a_step] * b[i * b_step];
  return T(sum);
}

// c = beta * c + alpha * a * blocks. For each row of c and each block, `lanes` items share the
// block's columns.
RK_KERNEL(each, KaldiTimesBlocks, reals) {
  T *c;
  KaldiFactor a;
  const KaldiBlock<T> *blocks;
  i64 c_stride, c_columns, a_columns;
  Divider lanes, count;
  Value<A> alpha, beta;
  bool transposed;
  Fault fault;

  RK_FN bool fits(i64 first, i64 length, i64 bound) const {
    return length <= 0 || (fault.within(first, bound) && fault.within(first + length - 1, bound));
  }

  RK_FN void operator()(i64 row) const {
    i64 lane = lanes.peel(row);
    KaldiBlock<T> b = blocks[count.peel(row)];
    i64 row_stride = transposed ? 1 : b.stride;
    i64 column_stride = transposed ? b.stride : 1;
    if (transposed) b = {b.left, b.top, b.columns, b.rows, b.stride, b.data};
    if (!fits(b.top, b.rows, a_columns) || !fits(b.left, b.columns, c_columns)) return;
    for (i64 j = lane; j < b.columns; j += lanes.divisor) {
      const T *column = b.data + j * column_stride;
      A sum = strided_dot(a.at<T>(row, b.top), a.column_stride, column, row_stride, b.rows);
      T &result = c[row * c_stride + b.left + j];
      result = alpha() * sum + beta() * result;
    }
  }
};

// blocks = beta * blocks + alpha * a * b, within the blocks. `height` by `width` items share each
// one.
RK_KERNEL(each, KaldiProductIntoBlocks, reals) {
  const KaldiBlock<T> *blocks;
  KaldiFactor a, b;
  i64 inner_size;
  Divider height, width;
  Value<A> alpha, beta;

  RK_FN void operator()(i64 item) const {
    i64 x = width.peel(item), y = height.peel(item);
    const KaldiBlock<T> c = blocks[item];
    for (i64 i = y; i < c.rows; i += height.divisor) {
      for (i64 j = x; j < c.columns; j += width.divisor) {
        const T *row = a.at<T>(c.top + i, 0), *column = b.at<T>(0, c.left + j);
        A sum = strided_dot(row, a.column_stride, column, b.row_stride, inner_size);
        T &result = c.data[i * c.stride + j];
        result = alpha() * sum + beta() * result;
      }
    }
  }
};
