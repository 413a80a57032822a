// Scales each row so that its root mean square is `target_rms`. A team takes each row, and each
// thread writes only elements that it has read, so both kernels work in place.
#pragma once
#include "drivers/items.cuh"
#include "kaldi/rows.cuh"

// The least mean square, relative to the target's, by whose root a row is divided.
constexpr float LEAST_MEAN_SQUARE = 0x1p-66f;

// With `adds_log_stddev`, y has one more column, for the logarithm of x's root mean square.
RK_KERNEL(team, KaldiNormalize, reals) {
  KaldiRows y, x;
  i64 columns;
  Value<A> target_rms;
  bool adds_log_stddev;

  template <class Team> RK_FN void operator()(Team team, i64 row) const {
    const T *in = x.row<T>(row);
    T *out = y.row<T>(row);
    A squares = 0;
    for (i64 j = team.lane; j < columns; j += Team::SIZE) squares += in[j] * in[j];
    A mean_square = team.sum(squares) / (columns * target_rms() * target_rms());
    A divisor = sqrt(fmax(mean_square, A(LEAST_MEAN_SQUARE))), scale = 1 / divisor;
    for (i64 j = team.lane; j < columns; j += Team::SIZE) out[j] = in[j] * scale;
    if (adds_log_stddev && team.lane == 0) out[columns] = log(divisor * target_rms());
  }
};

RK_KERNEL(team, KaldiNormalizeBackward, reals) {
  KaldiRows grad_input, x, grad_output;
  i64 columns;
  Value<A> target_rms;
  bool adds_log_stddev, accumulates;

  template <class Team> RK_FN void operator()(Team team, i64 row) const {
    const T *in = x.row<T>(row), *g = grad_output.row<T>(row);
    T *out = grad_input.row<T>(row);
    A squares = 0, dot = 0;
    for (i64 j = team.lane; j < columns; j += Team::SIZE) {
      squares += in[j] * in[j];
      dot += in[j] * g[j];
    }
    squares = team.sum(squares);
    dot = team.sum(dot);

    A mean_square = squares / (columns * target_rms() * target_rms());
    A scale = 1 / sqrt(fmax(mean_square, A(LEAST_MEAN_SQUARE)));
    // The coefficient of x. At the floor, the scale does not depend on x.
    A along_x = mean_square <= LEAST_MEAN_SQUARE ? 0 : -dot / squares * scale;
    if (adds_log_stddev) along_x += g[columns] / fmax(squares, columns * A(LEAST_MEAN_SQUARE));
    for (i64 j = team.lane; j < columns; j += Team::SIZE)
      out[j] = (accumulates ? out[j] : 0) + scale * g[j] + along_x * in[j];
  }
};
