// Float matrices stored as 8-bit or 16-bit integers. One instance serves the signed and the
// unsigned type of each width.
#pragma once
#include "drivers/map.cuh"

// Rounds to nearest even and saturates. NaN gives 0.
RK_FN i32 nearest_i32(float x) {
#if RK_GPU
  return __float2int_rn(x);
#else
  return greater<i64>(lowest<i32>(), lesser<i64>(convert<i64>(rint(x)), highest<i32>()));
#endif
}

// Clamps to [low, high], and keeps the low bits.
RK_KERNEL(map, KaldiCompress, Float, Byte | Short) {
  float inverse_scale;
  i32 low, high;
  RK_FN U operator()(A x) const {
    return U(greater(low, lesser(nearest_i32(x * inverse_scale), high)));
  }
};

RK_KERNEL(map, KaldiCompressSign, Float) {
  RK_FN u8 operator()(A x) const { return x > 0; }
};

RK_KERNEL(map, KaldiUncompress, Float, Byte | Short) {
  float scale;
  bool is_signed;
  RK_FN A operator()(U x) const {
    using Signed = choose_t<sizeof(U) == 1, i8, i16>;
    return scale * (is_signed ? i32(Signed(x)) : i32(bits_t<U>(x)));
  }
};
