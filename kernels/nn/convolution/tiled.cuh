// The backward weight pass in plain Float: the product of the output's gradient and the input's
// im2col matrix, which is never stored. A filter is an output channel (K), a row is one kernel
// position of one input channel (C x R x S), and a position is one output position of one sample
// (N x P x Q). A block sums a run of positions for one tile of filters and rows, and a reduction
// then adds up the runs, so the same input gives the same bits.
#pragma once
#include "core/peel.cuh"
#include "nn/convolution/sliding.cuh"

RK_CONSTANT(TILE_FILTERS, 64);
RK_CONSTANT(TILE_ROWS, 192);
RK_CONSTANT(STEP_POSITIONS, 16);

// Starts a copy to shared memory, of zero if the value is not wanted. `await_copies` waits for all
// of this thread's.
RK_FN void copy_or_clear(float *to, const float *from, i32 offset, bool wanted) {
#if __CUDA_ARCH__ >= 800
  asm volatile(
      "{ .reg .pred skip; .reg .b64 at; setp.eq.u32 skip, %3, 0; mad.wide.s32 at, %2, 4, %1;"
      "cp.async.ca.shared.global [%0], [at], 4, skip; }" ::"r"(u32(__cvta_generic_to_shared(to))),
      "l"(from), "r"(offset), "r"(u32(wanted))
      : "memory");
#else
  *to = wanted ? from[offset] : 0;
#endif
}
RK_FN void await_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_all;" ::: "memory");
#endif
}

// Positions, rows and a sample's offsets are below 2^30, and the three sizes of the kernel add up
// to no more than 32.
RK_KERNEL(gpu, TiledWeightSums, Float) {
  float *sums; // Runs x filters x rows, in whole tiles.
  const float *input, *output;
  SlidingKernel sliding;
  i32 positions, run_positions, filters, rows, input_stride, output_stride;
  Divider row_tiles, filter_tiles;

  static constexpr int THREADS = 128;
  // A thread sums quads of 4 filters by 4 rows. It copies one position, for every LINES-th filter
  // and row.
  static constexpr int FILTER_QUADS = TILE_FILTERS / 32, ROW_QUADS = TILE_ROWS / 64,
                       LINES = THREADS / STEP_POSITIONS;
  struct alignas(16) Quad { float at[4]; };
  // One position's output gradients and inputs. The spare quad spreads the positions over the
  // banks.
  struct Position { Quad output[TILE_FILTERS / 4], inputs[TILE_ROWS / 4], spare; };
  // Where a row's input is from the kernel's corner, and its kernel position along each axis, as
  // bits like those of `padding_mask`.
  struct alignas(8) Row {
    i32 offset;
    u32 mask;
  };
  struct alignas(16) Line { Row row[TILE_ROWS / LINES]; };

  RK_FN i32 offset_of(i32 i, i32 j, i32 k) const {
    return (i * i32(sliding.y.input.divisor) + j) * i32(sliding.x.input.divisor) + k;
  }

  RK_FN Row describe(i32 row) const {
    const ConvolutionAxis &z = sliding.z, &y = sliding.y, &x = sliding.x;
    i32 c = peel32(x.kernel, row), b = peel32(y.kernel, row), a = peel32(z.kernel, row);
    i32 offset = offset_of(row * z.input.divisor + a * z.dilation, b * y.dilation, c * x.dilation);
    return {offset, (1u << a << y.kernel.divisor | 1u << b) << x.kernel.divisor | 1u << c};
  }

  // Shifts in a bit for each kernel position along an axis, which is set if that is in the padding.
  static RK_FN u32 padding_mask(u32 bits, const ConvolutionAxis &axis, i32 start) {
    i32 t = i32(axis.kernel.divisor) - 1;
    RK_ROLLED do bits =
        bits << 1 | (u32(start + t * i32(axis.dilation)) >= u32(axis.input.divisor));
    while (--t >= 0);
    return bits;
  }

  RK_FN void fetch(Position &to, i32 position, i32 first_filter, int line, Line own) const {
    const SlidingKernel &s = sliding;
    i32 sample = position, in_output = peel32(s.output, sample), output_size = s.output.divisor,
        filter = first_filter + line;
    const float *gradient = output + i64(sample) * output_stride + in_output;
    i32 wanted = position < positions ? filters - filter : 0;
    RK_UNROLL
    for (int f = 0; f < TILE_FILTERS; f += LINES)
      copy_or_clear((float *)to.output + line + f, gradient, (filter + f) * output_size,
                    f < wanted);

    i32 k = s.x.start(peel32(s.x.output, in_output)), j = s.y.start(peel32(s.y.output, in_output)),
        i = s.z.start(in_output);
    u32 outside = padding_mask(padding_mask(padding_mask(0, s.z, i), s.y, j), s.x, k) |
                  (position < positions ? 0 : ~0u);
    const float *corner = input + i64(sample) * input_stride + offset_of(i, j, k);
    RK_UNROLL
    for (int r = 0; r < TILE_ROWS / LINES; r++)
      copy_or_clear((float *)to.inputs + line + r * LINES, corner, own.row[r].offset,
                    !(own.row[r].mask & outside));
  }

  RK_FN void operator()(i64 block) const {
    __shared__ Position staged[2][STEP_POSITIONS];
    __shared__ Line lines[LINES];
    i32 run = block, first_row = peel32(row_tiles, run) * TILE_ROWS,
        first_filter = peel32(filter_tiles, run) * TILE_FILTERS;
    // Rows past the end repeat the last one, and their sums are ignored.
    for (int r = threadIdx.x; r < TILE_ROWS; r += THREADS)
      lines[r % LINES].row[r / LINES] = describe(lesser(first_row + r, rows - 1));
    __syncthreads();

    // A warp is 8 x 4 threads: positions by lines when it copies, and row quads by filter quads
    // when it sums.
    int across = threadIdx.x % 8 + threadIdx.x / 32 % 2 * 8,
        down = threadIdx.x / 8 % 4 + threadIdx.x / 64 * 4;
    i32 position = run * run_positions, end = lesser(position + run_positions, positions);
    Quad total[FILTER_QUADS][4][ROW_QUADS] = {};
    fetch(staged[0][across], position + across, first_filter, down, lines[down]);
    for (int stage = 0; position < end; stage ^= 1) {
      await_copies();
      __syncthreads();
      position += STEP_POSITIONS;
      if (position < end)
        fetch(staged[stage ^ 1][across], position + across, first_filter, down, lines[down]);
      RK_UNROLL
      for (const Position &p : staged[stage]) {
        Quad gradient[FILTER_QUADS], value[ROW_QUADS];
        RK_UNROLL
        for (int f = 0; f < FILTER_QUADS; f++) gradient[f] = p.output[down + 8 * f];
        RK_UNROLL
        for (int r = 0; r < ROW_QUADS; r++) value[r] = p.inputs[across + 16 * r];
        RK_UNROLL
        for (int f = 0; f < 4 * FILTER_QUADS; f++) RK_UNROLL
        for (int r = 0; r < 4 * ROW_QUADS; r++)
          total[f / 4][f % 4][r / 4].at[r % 4] +=
              gradient[f / 4].at[f % 4] * value[r / 4].at[r % 4];
      }
    }

    i64 width = row_tiles.divisor * TILE_ROWS;
    float *corner = sums +
                    (run * filter_tiles.divisor * TILE_FILTERS + first_filter + 4 * down) * width +
                    first_row;
    RK_UNROLL
    for (int f = 0; f < 4 * FILTER_QUADS; f++) RK_UNROLL
    for (int r = 0; r < ROW_QUADS; r++)
      ((Quad *)(corner + (f / 4 * 32 + f % 4) * width))[across + 16 * r] = total[f / 4][f % 4][r];
  }
};
