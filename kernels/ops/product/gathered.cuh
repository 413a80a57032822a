// Matrices whose elements are gathered from a tensor. A strided matrix is one, and so is the im2col
// matrix of a convolution, which then never has to be stored.
#pragma once
#include "core/peel.cuh"
#include "core/rolled.cuh"
#include "drivers/items.cuh"

// Where a row or a column starts. An element lies at the sum of its row's and its column's offsets,
// and is zero (it is padding) if their masks share a bit.
struct alignas(8) Location {
  i32 offset;
  u32 mask;
};
RK_CONSTANT(LOCATION_BYTES, 8);
static_assert(sizeof(Location) == LOCATION_BYTES);

// One spatial digit of an index. It has a mask bit for each of `kernel_size` kernel positions.
RK_SHARED(IndexAxis) {
  Divider size;
  i32 stride;
  // Position p under kernel position t reads coordinate `start + p * step + t * dilation`, which is
  // padding unless it is below `limit`.
  i32 kernel_size, start, step, dilation, limit;
};

// Takes an index apart into three spatial digits, outermost first, and a sample or a channel.
RK_SHARED(IndexMap) {
  IndexAxis axis[3];
  i32 count, outer_stride, origin;
  bool is_kernel; // The digits are kernel positions, not output positions.

  RK_FN Location locate(i32 index) const {
    Location at = {origin, 0};
    RK_UNROLL
    for (int d = 2; d >= 0; d--) {
      const IndexAxis &a = axis[d];
      i32 digit = peel32(a.size, index), first = a.start + digit * a.step;
      at.offset += digit * a.stride;
      RK_ROLLED
      for (int t = 0; t < a.kernel_size; t++) {
        bool is_set = is_kernel ? t == digit : u32(first + t * a.dilation) >= u32(a.limit);
        at.mask = at.mask << 1 | is_set;
      }
    }
    at.offset += index * outer_stride;
    return at;
  }

  // A factor is padded with zeros to whole tiles. Lines have one mask bit of their own and the
  // depth another, and an index past the end has every bit. Each such index gets its own offset,
  // since a warp's asynchronous copies from one address take turns.
  RK_FN Location locate_line(i32 index) const {
    return locate_padded(index, 1u << 31);
  }
  RK_FN Location locate_depth(i32 index) const { return locate_padded(index, 1u << 30); }
  RK_FN Location locate_padded(i32 index, u32 own_bit) const {
    if (index >= count) return {index - count, ~0u};
    Location at = locate(index);
    return {at.offset, at.mask | own_bit};
  }
};

// A factor of a product. Its lines are the result's rows or columns, and its depth is summed over.
RK_SHARED(Factor) {
  const void *data;
  i64 batch_stride;
  IndexMap lines, depth;
  bool is_depth_major; // Neighbours in memory lie along the depth.
};

// Where a product goes: `result = beta * result + alpha * product + bias`.
RK_SHARED(ProductResult) {
  void *data;
  i64 batch_stride;
  IndexMap rows, columns;
  const void *row_bias, *column_bias; // Of the result's type. Either may be null.
  float alpha, beta;

  template <class T> RK_FN void store(i64 batch, i32 row, i32 column, float sum) const {
    T &to =
        ((T *)data)[batch * batch_stride + rows.locate(row).offset + columns.locate(column).offset];
    float value = alpha * sum;
    if (row_bias) value += ((const T *)row_bias)[batch * rows.count + row];
    if (column_bias) value += ((const T *)column_bias)[batch * columns.count + column];
    to = beta == 0 ? value : value + beta * to;
  }
};

// Adds up, in order, the parts of a product whose depth was split: parts x batch x columns x rows.
RK_KERNEL(each, AddProductParts, Half | Float) {
  ProductResult result;
  const float *sums;
  Divider rows, columns;
  i64 parts, part_stride;

  RK_FN void operator()(i64 item) const {
    float sum = 0;
#if RK_GPU
#pragma unroll 8
#endif
    for (i64 part = 0; part < parts; part++) sum += sums[part * part_stride + item];
    i32 row = rows.peel(item), column = columns.peel(item);
    result.store<T>(item, row, column, sum);
  }
};

// The product by its definition, which lets a machine without a GPU test the index maps. The
// factors are U, and the result T.
RK_KERNEL(host, PlainGatheredProduct, Half | Float, Half | Float) {
  Factor left, right;
  ProductResult result;
  Divider rows, columns;

  static RK_FN float element(const Factor &factor, i64 batch, Location line, i32 depth) {
    Location at = factor.depth.locate(depth);
    if (line.mask & at.mask) return 0;
    return ((const U *)factor.data)[batch * factor.batch_stride + line.offset + at.offset];
  }

  RK_FN void operator()(i64 item) const {
    i32 row = rows.peel(item), column = columns.peel(item);
    Location of_row = left.lines.locate(row), of_column = right.lines.locate(column);
    double sum = 0;
    for (i32 k = 0; k < left.depth.count; k++)
      sum += double(element(left, item, of_row, k)) * element(right, item, of_column, k);
    result.store<T>(item, row, column, sum);
  }
};
