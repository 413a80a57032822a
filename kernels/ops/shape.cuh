// Ranges, triangles and concatenation.
#pragma once
#include "drivers/items.cuh"
#include "drivers/map.cuh"

// start + step * position. Computed in 64 bits, or a long range would repeat values that T can tell
// apart.
RK_KERNEL(map, Ramp, all) {
  using Wide = choose_t<is_float<T>, double, i64>;
  Value<Wide> start, step;
  RK_FN A operator()(Position p) const { return A(start() + step() * Wide(p.value)); }
};

// Evenly spaced points. Each is measured from the nearer end, so that both ends are exact.
RK_SHARED(EvenSpacing) {
  double first, last, step;
  i64 steps;

  RK_FN double at(i64 i) const {
    if (i == 0 || i == steps) return i == 0 ? first : last;
    return 2 * i <= steps ? first + step * double(i) : last - step * double(steps - i);
  }
};

RK_KERNEL(map, Linspace, floats) {
  EvenSpacing points;
  RK_FN A operator()(Position p) const { return A(points.at(p.value)); }
};

// 10 to the power of each point. The ends come from the host, since a GPU's `pow` may miss an exact
// power by a bit.
RK_KERNEL(map, Logspace, floats) {
  EvenSpacing exponents;
  double first, last;
  RK_FN A operator()(Position p) const {
    if (p.value == 0 || p.value == exponents.steps) return A(p.value == 0 ? first : last);
    return A(pow(10.0, exponents.at(p.value)));
  }
};

// Zeroes all but the diagonals from `first` to `last`.
RK_KERNEL(map, KeepDiagonals, Byte | Short | Int | Long) {
  i64 first, last;
  RK_FN A operator()(A x, Position diagonal) const {
    return first <= diagonal.value && diagonal.value <= last ? x : 0;
  }
};

RK_CONSTANT(CAT_BATCH, 128);
RK_CONSTANT(CAT_WIDEST_WORD, 16);

// A packed matrix, and the column of the batch at which it ends.
RK_SHARED(CatInput) {
  const void *data;
  i64 end;
};

// Copies up to CAT_BATCH matrices side by side, a word to each thread. Columns count in words of T,
// or of CAT_WIDEST_WORD bytes if `is_wide`.
RK_KERNEL(each, CatBatch, Byte | Short | Int | Long) {
  void *result;
  i64 result_width;
  Divider width, mean_width;
  i32 count;
  bool is_wide;
  CatInput inputs[CAT_BATCH];

  struct alignas(CAT_WIDEST_WORD) Wide { u32 words[CAT_WIDEST_WORD / 4]; };

  RK_FN i64 start_of(int input) const { return input ? inputs[input - 1].end : 0; }

  // A binary search, whose first guess is right if all inputs are equally wide.
  RK_FN int input_at(i64 column) const {
    int first = 0, last = count - 1;
    for (int guess = mean_width.divide(column);; guess = (first + last) / 2) {
      i64 start = start_of(guess), end = inputs[guess].end;
      if ((start <= column) & (column < end)) return guess;
      if (column < start) last = guess - 1;
      else first = guess + 1;
    }
  }

  RK_FN void operator()(i64 item) const {
    i64 row = item, column = width.peel(row);
    int number = input_at(column);
    const CatInput &input = inputs[number];
    i64 start = start_of(number);
    i64 from = row * (input.end - start) + column - start, to = row * result_width + column;
    if (is_wide) ((Wide *)result)[to] = ((const Wide *)input.data)[from];
    else ((T *)result)[to] = ((const T *)input.data)[from];
  }
};
