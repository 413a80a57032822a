// Ranges, triangles and concatenation.
#pragma once
#include "drivers/items.cuh"
#include "drivers/map.cuh"

// Worked out in 64 bits, so that a long range does not repeat values that its type could tell
// apart.
RK_KERNEL(map, Ramp, all) {
  using Wide = choose_t<is_float<T>, double, i64>;
  Value<Wide> start, step;
  RK_FN A operator()(Position p) const { return A(start() + step() * Wide(p.value)); }
};

RK_KERNEL(map, DecadeRamp, floats) {
  double start, step;
  RK_FN A operator()(Position p) const { return A(pow(10.0, start + step * double(p.value))); }
};

// Zeroes all but the diagonals from `first` to `last`.
RK_KERNEL(map, KeepDiagonals, Byte | Short | Int | Long) {
  i64 first, last;
  RK_FN A operator()(A x, Position diagonal) const {
    return first <= diagonal.value && diagonal.value <= last ? x : 0;
  }
};

RK_CONSTANT(JOINED_PARTS, 32);

// A packed matrix, and the column of the result at which it starts.
RK_SHARED(JoinedPart) {
  const void *data;
  Divider width;
  i64 column;
};

// Copies many small matrices side by side in one launch, a team to each.
RK_KERNEL(team, JoinParts, Byte | Short | Int | Long) {
  T *result;
  i64 rows, width;
  JoinedPart parts[JOINED_PARTS];

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    const JoinedPart part = parts[item];
    for (i64 i = team.lane; i < rows * part.width.divisor; i += Team::SIZE) {
      i64 row = i, column = part.width.peel(row);
      result[row * width + part.column + column] = ((const T *)part.data)[i];
    }
  }
};
