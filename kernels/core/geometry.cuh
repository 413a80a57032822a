// Turning a flat index into addresses. The planner (src/tensor/plan.rs) fills these structs.
#pragma once
#include "core/math.cuh"

RK_CONSTANT(MAX_OPERANDS, 6);
RK_CONSTANT(MAX_AXES, 6);

// Divides by multiplying and shifting when both numbers are below 2^31.
RK_SHARED(Divider) {
  i64 divisor;
  u32 magic, shift;

  RK_FN i64 divide(i64 n) const {
    if ((n | divisor) >> 31) return u64(n) / u64(divisor);
    return (u32(u64(u32(n)) * magic >> 32) + u32(n)) >> shift;
  }
  // Returns n % divisor, and leaves n / divisor in n.
  RK_FN i64 peel(i64 &n) const {
    i64 whole = n;
    n = divide(n);
    return whole - n * divisor;
  }
};

// One dimension that all operands share, with each one's stride in bytes.
RK_SHARED(Axis) {
  Divider size;
  i64 stride[MAX_OPERANDS];

  RK_FN i64 length() const { return size.divisor; }
};

// Where each operand is.
RK_SHARED(Cursor) {
  char *at[MAX_OPERANDS];

  // Only the first N operands move.
  template <int N> RK_FN Cursor moved(const Axis &axis, i64 steps) const {
    Cursor next = *this;
    RK_UNROLL
    for (int i = 0; i < N; i++) next.at[i] += steps * axis.stride[i];
    return next;
  }
};

// Innermost first.
RK_SHARED(Axes) {
  i32 count;
  Axis axis[MAX_AXES];

  template <int N> RK_FN Cursor locate(Cursor cursor, i64 index) const {
    if (count == 0) return cursor;
#if RK_GPU
#pragma unroll 1
#endif
    for (int d = 0; d < count - 1; d++) cursor = cursor.moved<N>(axis[d], axis[d].size.peel(index));
    return cursor.moved<N>(axis[count - 1], index);
  }
};
