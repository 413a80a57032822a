// The gradient of Float weights, as the product of the features and the image's columns, which are
// never stored. A place is one window of one sample, and a row is one tap of one channel. A block
// sums a run of places for one tile of filters and rows, and a reduction then adds up the runs, so
// the same input gives the same bits.
#pragma once
#include "nn/convolution/sliding.cuh"

RK_CONSTANT(TILE_FILTERS, 64);
RK_CONSTANT(TILE_ROWS, 192);
RK_CONSTANT(STEP_PLACES, 16);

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

// Places, rows and a sample's offsets are below 2^30, and the three sizes of the kernel add up to
// no more than 32.
RK_KERNEL(gpu, TiledWeightSums, Float) {
  float *sums; // Runs x filters x rows, in whole tiles.
  const float *image, *features;
  Sliding sliding;
  i32 places, run_places, filters, rows, image_stride, features_stride;
  Divider row_tiles, filter_tiles;

  static constexpr int THREADS = 128;
  // A thread sums quads of 4 filters by 4 rows. It copies one place, for every LINES-th filter and
  // row.
  static constexpr int FILTER_QUADS = TILE_FILTERS / 32, ROW_QUADS = TILE_ROWS / 64,
                       LINES = THREADS / STEP_PLACES;
  struct alignas(16) Quad { float at[4]; };
  // One place's features and pixels. The spare quad spreads the places over the banks.
  struct Place { Quad features[TILE_FILTERS / 4], pixels[TILE_ROWS / 4], spare; };
  // Where a row's pixel is from a window's corner, and its tap along each axis, as bits like those
  // of `taps_outside`.
  struct alignas(8) Row {
    i32 offset;
    u32 taps;
  };
  struct alignas(16) Line { Row row[TILE_ROWS / LINES]; };

  // As `Divider::peel`, without its test for large numbers.
  static RK_FN i32 peel(const Divider &by, i32 &n) {
    i32 whole = n;
    n = (__umulhi(n, by.magic) + n) >> by.shift;
    return whole - n * i32(by.divisor);
  }

  RK_FN i32 pixel(i32 i, i32 j, i32 k) const {
    return (i * i32(sliding.y.pixels.divisor) + j) * i32(sliding.x.pixels.divisor) + k;
  }

  RK_FN Row describe(i32 row) const {
    const TapAxis &z = sliding.z, &y = sliding.y, &x = sliding.x;
    i32 c = peel(x.taps, row), b = peel(y.taps, row), a = peel(z.taps, row);
    i32 offset = pixel(row * z.pixels.divisor + a * z.dilation, b * y.dilation, c * x.dilation);
    return {offset, (1u << a << y.taps.divisor | 1u << b) << x.taps.divisor | 1u << c};
  }

  // Shifts in a bit for each tap along an axis, which is set if the tap is in the padding.
  static RK_FN u32 taps_outside(u32 bits, const TapAxis &axis, i32 start) {
    i32 tap = i32(axis.taps.divisor) - 1;
    RK_ROLLED do bits =
        bits << 1 | (u32(start + tap * i32(axis.dilation)) >= u32(axis.pixels.divisor));
    while (--tap >= 0);
    return bits;
  }

  RK_FN void fetch(Place &to, i32 place, i32 first_filter, int line, Line own) const {
    const Sliding &s = sliding;
    i32 sample = place, window = peel(s.windows, sample), windows = s.windows.divisor,
        filter = first_filter + line;
    const float *feature = features + i64(sample) * features_stride + window;
    i32 wanted = place < places ? filters - filter : 0;
    RK_UNROLL
    for (int f = 0; f < TILE_FILTERS; f += LINES)
      copy_or_clear((float *)to.features + line + f, feature, (filter + f) * windows, f < wanted);

    i32 k = s.x.start(peel(s.x.windows, window)), j = s.y.start(peel(s.y.windows, window)),
        i = s.z.start(window);
    u32 outside = taps_outside(taps_outside(taps_outside(0, s.z, i), s.y, j), s.x, k) |
                  (place < places ? 0 : ~0u);
    const float *corner = image + i64(sample) * image_stride + pixel(i, j, k);
    RK_UNROLL
    for (int r = 0; r < TILE_ROWS / LINES; r++)
      copy_or_clear((float *)to.pixels + line + r * LINES, corner, own.row[r].offset,
                    !(own.row[r].taps & outside));
  }

  RK_FN void operator()(i64 block) const {
    __shared__ Place staged[2][STEP_PLACES];
    __shared__ Line lines[LINES];
    i32 run = block, first_row = peel(row_tiles, run) * TILE_ROWS,
        first_filter = peel(filter_tiles, run) * TILE_FILTERS;
    // Rows past the end repeat the last one, and their sums are ignored.
    for (int r = threadIdx.x; r < TILE_ROWS; r += THREADS)
      lines[r % LINES].row[r / LINES] = describe(lesser(first_row + r, rows - 1));
    __syncthreads();

    // A warp is 8 x 4 threads: places by lines when it copies, and row quads by filter quads when
    // it sums.
    int across = threadIdx.x % 8 + threadIdx.x / 32 % 2 * 8,
        down = threadIdx.x / 8 % 4 + threadIdx.x / 64 * 4;
    i32 place = run * run_places, end = lesser(place + run_places, places);
    Quad total[FILTER_QUADS][4][ROW_QUADS] = {};
    fetch(staged[0][across], place + across, first_filter, down, lines[down]);
    for (int stage = 0; place < end; stage ^= 1) {
      await_copies();
      __syncthreads();
      place += STEP_PLACES;
      if (place < end)
        fetch(staged[stage ^ 1][across], place + across, first_filter, down, lines[down]);
      RK_UNROLL
      for (const Place &p : staged[stage]) {
        Quad feature[FILTER_QUADS], pixel[ROW_QUADS];
        RK_UNROLL
        for (int f = 0; f < FILTER_QUADS; f++) feature[f] = p.features[down + 8 * f];
        RK_UNROLL
        for (int r = 0; r < ROW_QUADS; r++) pixel[r] = p.pixels[across + 16 * r];
        RK_UNROLL
        for (int f = 0; f < 4 * FILTER_QUADS; f++) RK_UNROLL
        for (int r = 0; r < 4 * ROW_QUADS; r++)
          total[f / 4][f % 4][r / 4].at[r % 4] += feature[f / 4].at[f % 4] * pixel[r / 4].at[r % 4];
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
