// The backward weight pass for groups with few weights. Each thread keeps a whole tile of filters
// by rows in registers, and neighbouring threads take neighbouring output positions. A row is one
// kernel position of one input channel. A reduction then adds up the teams' parts, in a fixed
// order.
#pragma once
#include "ops/product/gathered.cuh"

RK_CONSTANT(THIN_FILTERS, 8);
RK_CONSTANT(THIN_ROWS, 9);

// Teams are numbered by row tile, filter tile, group and part.
RK_KERNEL(team, ThinWeightSums, floats) {
  A *sums; // Parts x groups x filters x rows.
  // The input's im2col matrix and the output's gradient. Their lines are the rows and the filters.
  Factor columns, output;
  Divider row_tiles, filter_tiles, groups, positions;
  // A bundle is one output position in `bundle` samples, and a part has `part_length` bundles.
  i32 batch, bundle, bundles, part_length;

  struct Rows { Location at[THIN_ROWS]; };

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    i32 first_row = row_tiles.peel(item) * THIN_ROWS;
    i32 first_filter = filter_tiles.peel(item) * THIN_FILTERS;
    i32 group = groups.peel(item), part = item;
    i32 row_count = columns.lines.count, filter_count = output.lines.count;

    // Rows and filters past the end repeat the last one, and their sums are ignored.
    Rows &shared = team.template shared<Rows>();
    for (int r = team.lane; r < THIN_ROWS; r += Team::SIZE)
      shared.at[r] = columns.lines.locate(lesser(first_row + r, row_count - 1));
    team.sync();
    Rows rows = shared;
    i32 filters[THIN_FILTERS];
    RK_UNROLL
    for (int f = 0; f < THIN_FILTERS; f++)
      filters[f] = lesser(first_filter + f, filter_count - 1) * output.lines.outer_stride;

    A total[THIN_FILTERS][THIN_ROWS] = {};
    i32 end = lesser((part + 1) * part_length, bundles);
    RK_ROLLED
    for (i32 number = part * part_length + team.lane; number < end; number += Team::SIZE) {
      i32 sample = number, position = peel32(positions, sample);
      sample *= bundle;
      Location corner = columns.depth.locate(sample * i32(positions.divisor) + position);
      const T *x = (const T *)columns.data + group * columns.batch_stride + corner.offset;
      const T *y = (const T *)output.data + group * output.batch_stride +
                   sample * output.depth.outer_stride + position;
      RK_ROLLED
      for (i32 left = lesser(bundle, batch - sample); left > 0; left--) {
        T input[THIN_ROWS], gradient[THIN_FILTERS];
        RK_UNROLL
        for (int r = 0; r < THIN_ROWS; r++)
          input[r] = rows.at[r].mask & corner.mask ? T{} : x[rows.at[r].offset];
        RK_UNROLL
        for (int f = 0; f < THIN_FILTERS; f++) gradient[f] = y[filters[f]];
        RK_UNROLL
        for (int f = 0; f < THIN_FILTERS; f++) {
          RK_UNROLL
          for (int r = 0; r < THIN_ROWS; r++) total[f][r] += A(gradient[f]) * A(input[r]);
        }
        x += columns.depth.outer_stride, y += output.depth.outer_stride;
      }
    }

    A *tile = sums + ((part * groups.divisor + group) * filter_count + first_filter) * row_count;
    RK_UNROLL
    for (int f = 0; f < THIN_FILTERS; f++) {
      RK_UNROLL
      for (int r = 0; r < THIN_ROWS; r++) {
        A sum = team.sum(total[f][r]);
        if (team.lane == 0 && first_filter + f < filter_count && first_row + r < row_count)
          tile[f * row_count + first_row + r] = sum;
      }
    }
  }
};
