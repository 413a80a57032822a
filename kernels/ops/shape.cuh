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

RK_CONSTANT(CAT_BATCH, 32);

// One input of a concatenation: a contiguous matrix, and the column of the result at which it
// starts.
RK_SHARED(CatInput) {
  const void *data;
  Divider width;
  i64 column;
};

// Concatenates up to CAT_BATCH small matrices in one launch, with a team for each.
RK_KERNEL(team, CatBatch, Byte | Short | Int | Long) {
  T *result;
  i64 rows, width;
  CatInput inputs[CAT_BATCH];

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    const CatInput input = inputs[item];
    for (i64 i = team.lane; i < rows * input.width.divisor; i += Team::SIZE) {
      i64 row = i, column = input.width.peel(row);
      result[row * width + input.column + column] = ((const T *)input.data)[i];
    }
  }
};
