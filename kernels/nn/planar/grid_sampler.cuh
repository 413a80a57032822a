// Linear interpolation at the points that a grid names, in two or three dimensions.
#pragma once
#include "core/atomic.cuh"
#include "core/long_sum.cuh"
#include "nn/planar/planes.cuh"

// Channels for each thread of the forward pass.
RK_CONSTANT(GRID_CHANNELS, 16);

RK_SHARED(GridSampling) {
  PlaneShape input;
  // Grid points in each sample of the batch.
  Divider points;
  i64 channels;
  i32 rank;
  // The padding mode: outside the input, either the border's values repeat or all are zero.
  bool border;
};

// The input elements at the corners of the cell around a point. Bit d of a corner's number says
// whether it is on the low or the high side along grid coordinate d; coordinate 0 is the innermost
// axis.
template <class A, int RANK> struct Cell {
  static constexpr int CORNERS = 1 << RANK;
  // -1 outside the input.
  i64 offset[CORNERS];
  A side_weight[RANK][2];

  template <class T> RK_FN Cell(const GridSampling &sampling, const T *coordinates) {
    i64 side[RANK][2], pitch = 1;
    RK_UNROLL
    for (int d = 0; d < RANK; d++) {
      i32 extent = sampling.input.extent(2 - d);
      // Clamps the far-off points, which all sample the same padding. NaN reaches the weights.
      A position =
            lesser(A(extent) + 1, greater(A(-2), (A(coordinates[d]) + 1) / 2 * A(extent - 1))),
        low = floor(position);
      side_weight[d][0] = 1 - (position - low), side_weight[d][1] = position - low;
      RK_UNROLL
      for (int s = 0; s < 2; s++) {
        i64 i = convert<i64>(low) + s, nearest = clamped<i64>(i, 0, extent - 1);
        side[d][s] = sampling.border || i == nearest ? nearest * pitch : -1;
      }
      pitch *= extent;
    }
    RK_UNROLL
    for (int c = 0; c < CORNERS; c++) {
      i64 sum = 0, signs = 0;
      RK_UNROLL
      for (int d = 0; d < RANK; d++) sum += side[d][c >> d & 1], signs |= side[d][c >> d & 1];
      offset[c] = signs < 0 ? -1 : sum;
    }
  }

  // A corner's weight or, if `derivative_axis` is given, its derivative along that coordinate.
  RK_FN A weight(int corner, int derivative_axis = -1) const {
    A product = 1;
    RK_UNROLL
    for (int d = 0; d < RANK; d++) {
      int s = corner >> d & 1;
      product *= d == derivative_axis ? A(2 * s - 1) : side_weight[d][s];
    }
    return product;
  }

  template <class T> RK_FN A value(const T *plane, int corner) const {
    return offset[corner] < 0 ? 0 : A(plane[offset[corner]]);
  }
};

RK_KERNEL(each, GridSample, floats) {
  GridSampling sampling;
  // Groups of GRID_CHANNELS channels.
  Divider groups;
  const T *input, *grid;
  T *output;

  template <int RANK> RK_FN void sample(i64 item) const {
    i64 points = sampling.points.divisor, elements = sampling.input.count.divisor;
    i64 point = sampling.points.peel(item), channel = groups.peel(item) * GRID_CHANNELS;
    Cell<A, RANK> cell(sampling, grid + (item * points + point) * RANK);
    i64 plane = item * sampling.channels + channel;
    const T *__restrict__ from = input + plane * elements;
    T *__restrict__ to = output + plane * points + point;
    for (i32 left = lesser<i64>(GRID_CHANNELS, sampling.channels - channel); left;
         left--, from += elements, to += points) {
      A sum = 0;
      RK_UNROLL
      for (int c = 0; c < cell.CORNERS; c++) sum += cell.weight(c) * cell.value(from, c);
      *to = sum;
    }
  }
  RK_FN void operator()(i64 item) const { sampling.rank == 2 ? sample<2>(item) : sample<3>(item); }
};

// Many points may touch one input element, so `grad_input` starts at zero and is added to
// atomically.
RK_KERNEL(each, GridSampleBackward, floats) {
  GridSampling sampling;
  const T *input, *grid, *grad_output;
  void *grad_input; // Of double if `sums_in_double` is set, and otherwise of A.
  T *grad_grid;
  bool sums_in_double;

  template <int RANK> RK_FN void backward(i64 item) const {
    i64 points = sampling.points.divisor, elements = sampling.input.count.divisor;
    i64 sample = item, point = sampling.points.peel(sample);
    Cell<A, RANK> cell(sampling, grid + item * RANK);
    LongSum<A> by_corner[cell.CORNERS] = {};
    for (i64 plane = sample * sampling.channels, end = plane + sampling.channels; plane < end;
         plane++) {
      A gradient = grad_output[plane * points + point];
      RK_UNROLL
      for (int c = 0; c < cell.CORNERS; c++)
        by_corner[c] += gradient * cell.value(input + plane * elements, c);
      RK_UNROLL
      for (int c = 0; c < cell.CORNERS; c++) {
        if (cell.offset[c] < 0) continue;
        i64 at = plane * elements + cell.offset[c];
        if (sums_in_double) atomic_add((double *)grad_input + at, gradient * cell.weight(c));
        else atomic_add((A *)grad_input + at, gradient * cell.weight(c));
      }
    }
    RK_UNROLL
    for (int d = 0; d < RANK; d++) {
      A slope = 0;
      RK_UNROLL
      for (int c = 0; c < cell.CORNERS; c++) slope += A(by_corner[c]) * cell.weight(c, d);
      grad_grid[item * RANK + d] = slope * A(sampling.input.extent(2 - d) - 1) / 2;
    }
  }
  RK_FN void operator()(i64 item) const {
    sampling.rank == 2 ? backward<2>(item) : backward<3>(item);
  }
};
