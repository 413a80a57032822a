// Products with a block-diagonal matrix. Only the device can read the list of its blocks.
#pragma once
#include "core/fault.cuh"
#include "drivers/items.cuh"

// Kaldi's CuBlockMatrixData.
template <class T> struct KaldiBlock {
  i32 top, left, rows, columns, stride;
  T *data;
};

template <class T> RK_FN T strided_dot(const T *a, i64 a_step, const T *b, i64 b_step, i64 length) {
  T sum = 0;
  for (i64 i = 0; i < length; i++) sum += a[i * a_step] * b[i * b_step];
  return sum;
}

// c = beta * c + alpha * a * blocks. For each row of c and each block, `lanes` items share the
// block's columns.
RK_KERNEL(each, KaldiTimesBlocks, reals) {
  T *c;
  const T *a;
  const KaldiBlock<T> *blocks;
  i64 c_stride, c_columns, a_stride[2], a_columns;
  Divider lanes, count;
  Value<A> alpha, beta;
  bool transposed;
  Fault fault;

  RK_FN bool fits(i64 first, i64 length, i64 bound) const {
    return length <= 0 || (fault.within(first, bound) && fault.within(first + length - 1, bound));
  }

  RK_FN void operator()(i64 row) const {
    i64 lane = lanes.peel(row);
    const KaldiBlock<T> b = blocks[count.peel(row)];
    i64 top = transposed ? b.left : b.top, depth = transposed ? b.columns : b.rows,
        down = transposed ? 1 : b.stride;
    i64 left = transposed ? b.top : b.left, width = transposed ? b.rows : b.columns,
        across = transposed ? b.stride : 1;
    if (!fits(top, depth, a_columns) || !fits(left, width, c_columns)) return;
    for (i64 j = lane; j < width; j += lanes.divisor) {
      A sum = strided_dot(a + row * a_stride[0] + top * a_stride[1], a_stride[1],
                          b.data + j * across, down, depth);
      T &result = c[row * c_stride + left + j];
      result = alpha() * sum + beta() * result;
    }
  }
};

// blocks = beta * blocks + alpha * a * b, within the blocks. `height` by `width` items share each
// one.
RK_KERNEL(each, KaldiProductIntoBlocks, reals) {
  const KaldiBlock<T> *blocks;
  const T *a, *b;
  i64 a_stride[2], b_stride[2], depth;
  Divider height, width;
  Value<A> alpha, beta;

  RK_FN void operator()(i64 item) const {
    i64 x = width.peel(item), y = height.peel(item);
    const KaldiBlock<T> c = blocks[item];
    for (i64 i = y; i < c.rows; i += height.divisor) {
      for (i64 j = x; j < c.columns; j += width.divisor) {
        A sum = strided_dot(a + (c.top + i) * a_stride[0], a_stride[1],
                            b + (c.left + j) * b_stride[1], b_stride[0], depth);
        T &result = c.data[i * c.stride + j];
        result = alpha() * sum + beta() * result;
      }
    }
  }
};
