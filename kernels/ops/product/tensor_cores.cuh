// Float products on Hopper's tensor cores, at Float's accuracy.
//
// Each value is split into a high part, which TF32 holds, and the low remainder:
//
//   a * b = high(a) * high(b) + (low(a) * high(b) + a * low(b))
//
// The first term is a TF32 product. The other two are 2^-11 of it, so bfloat16 is exact enough for
// them, and as pairs they make one bfloat16 product of the same cost. Tensor cores truncate as they
// add, so they only sum one step of the depth, and the steps are added up in Float. A step that has
// a value too large or too small to split is multiplied in plain Float instead.
//
// `PackFactor` splits the right factor ahead of time, into the tiles that `wgmma` reads. The left
// factor is gathered by producer warpgroups, and split in registers by two consumer warpgroups.
//
// A plain TF32 product is the first term alone, which is exact for Half. A producer cannot convert
// as it copies, so `PackFactor` also makes a Float copy of a Half left factor.
#pragma once
#include "ops/product/gathered.cuh"
#include "ops/product/hopper.cuh"

RK_CONSTANT(PRODUCT_ROWS, 128);
RK_CONSTANT(PRODUCT_STEP, 32);
RK_CONSTANT(PACKED_HEADER_BYTES, 128);
RK_CONSTANT(PACKING_WARPS, 4);
RK_CONSTANT(WIDENED_PER_BLOCK, 2048);

// The right factor as tiles, in the order batch x column tiles x steps. A tile has a header, the
// high parts and, if it is split, the pairs.
RK_SHARED(PackedFactor) {
  char *tiles;
  void *left_depth; // The left factor's `Location` for each index of the padded depth.
  i32 tile_bytes, steps, column_tiles;
  bool is_split; // Otherwise the product is plain TF32.
};

// A block's piece of work is one part of the depth, for one tile of the result. Pieces are numbered
// by the column within a band, row, band, part and batch, so that blocks share factors in L2.
RK_SHARED(TiledProduct) {
  Factor left;
  PackedFactor right;
  ProductResult result; // Its columns are evenly spaced.
  Divider band_width, row_tiles, bands, parts;
  i64 part_stride;
  i32 pieces, part_steps;
  bool stores_pairs; // Rows 2i and 2i + 1 of the result are an aligned pair.
};

// One producer keeps up with a split product. A plain one is quicker, so two take its steps in
// turn.
constexpr int WARPGROUP = 128, CONSUMERS = 2, SPLIT_PRODUCERS = 1, TF32_PRODUCERS = 2;

#ifdef __CUDA_ARCH_FEAT_SM90_ALL

// 32 lines of one step. The odd pitch avoids bank conflicts in both directions.
struct GatheredBlock {
  static constexpr int PITCH = PRODUCT_STEP + 1;
  float at[32][PITCH];
  alignas(16) Location others[32];

  // Starts a warp's copy. Each lane brings the location of one line, and of one index of the depth.
  template <class S>
  RK_FN void gather(const S *data, Location line, Location depth, bool is_depth_major) {
    int lane = threadIdx.x % 32;
    others[lane] = is_depth_major ? line : depth;
    __syncwarp();
    if (is_depth_major) copy<PITCH>(&at[0][lane], data, depth);
    else copy<1>(&at[lane][0], data, line);
  }

  template <int STRIDE> RK_FN void copy(float *first, const float *data, Location own) {
    constexpr int BATCH = 16;
    u32 to = shared_address(first);
    data += own.offset;
    RK_UNROLL
    for (int i = 0; i < 32; i += BATCH) {
      Location other[BATCH];
      RK_UNROLL
      for (int j = 0; j < BATCH; j++) other[j] = others[i + j];
      RK_UNROLL
      for (int j = 0; j < BATCH; j++)
        copy_async(to + 4 * STRIDE * (i + j), data, other[j].offset, own.mask & other[j].mask);
    }
  }

  template <int STRIDE> RK_FN void copy(float *first, const half *data, Location own) {
    half loaded[32];
    RK_UNROLL
    for (int i = 0; i < 32; i++)
      loaded[i] = own.mask & others[i].mask ? half{} : data[own.offset + others[i].offset];
    RK_UNROLL
    for (int i = 0; i < 32; i++) first[STRIDE * i] = loaded[i];
  }
};

// A step is 8 chunks of 4 words. This order of the depth spreads a warp's reads over the banks.
constexpr int CHUNKS = PRODUCT_STEP / 4;
RK_FN int depth_of(int chunk, int word) { return 2 * chunk + word % 2 + word / 2 * 16; }

// Tensor cores ignore a word's last 13 bits. Adding this rounds it, and yet keeps all its bits.
constexpr u32 HALF_TF32_ULP = 1 << 12;

// Finds values whose low part would underflow, or whose products might overflow. NaN needs no care.
struct RangeCheck {
  static constexpr u32 TINY = (127 - 100) << 23; // The bits of 2^-100.
  static constexpr float HUGE = 0x1p60f;
  u32 least = ~0u;
  float greatest = 0;

  RK_FN void add(float x) {
    least = min(least, 2 * bit_cast<u32>(x) - 1); // Drops the sign, and makes zero the largest.
    greatest = fmaxf(greatest, fabsf(x));
  }
  RK_FN bool fails_in_warp() const { return __any_sync(~0u, least < 2 * TINY || greatest > HUGE); }
};

template <class T, int COLUMNS, bool IS_SPLIT> struct TensorCoreProduct {
  static constexpr int STAGES = COLUMNS == 64 ? 5 : 4, SUMS = COLUMNS / 2;
  static constexpr int PRODUCERS = IS_SPLIT ? SPLIT_PRODUCERS : TF32_PRODUCERS;
  static constexpr int PRODUCER_REGISTERS = 72, CONSUMER_REGISTERS = IS_SPLIT ? 216 : 184;

  struct alignas(128) Tile {
    u32 needs_plain[PACKED_HEADER_BYTES / 4];   // One for each 32 columns.
    uint4 terms[1 + IS_SPLIT][CHUNKS][COLUMNS]; // The high parts, then the pairs.
  };
  struct Shared {
    Tile right[STAGES];
    GatheredBlock left[STAGES][PRODUCT_ROWS / 32];
    Barrier full[STAGES], empty[STAGES];
  };
  struct Piece { i32 first_row, column_tile, part, batch, first_step, end_step; };
  // A place in the ring of stages.
  struct Ring {
    u32 stage = 0, parity = 0;
    RK_FN void advance(int steps) {
      stage += steps;
      if (stage >= STAGES) stage -= STAGES, parity ^= 1;
    }
  };

  const TiledProduct &p;
  Shared &shared;

  static RK_FN void run(const TiledProduct &product) {
    __shared__ Shared shared;
    if (threadIdx.x < STAGES) {
      shared.full[threadIdx.x].init(PRODUCT_ROWS + 1);
      shared.empty[threadIdx.x].init(CONSUMERS * WARPGROUP / 32);
    }
    __syncthreads();
    TensorCoreProduct self = {product, shared};
    if (threadIdx.x >= CONSUMERS * WARPGROUP) {
      lower_registers<PRODUCER_REGISTERS>();
      self.produce(threadIdx.x / WARPGROUP % PRODUCERS, threadIdx.x % WARPGROUP);
    } else {
      raise_registers<CONSUMER_REGISTERS>();
      self.consume();
    }
  }

  RK_FN Piece piece_at(i32 number) const {
    i32 in_band = peel32(p.band_width, number), row_tile = peel32(p.row_tiles, number);
    i32 band = peel32(p.bands, number), part = peel32(p.parts, number);
    i32 first_step = part * p.part_steps;
    return {row_tile * PRODUCT_ROWS,
            band * i32(p.band_width.divisor) + in_band,
            part,
            number,
            first_step,
            lesser(first_step + p.part_steps, p.right.steps)};
  }

  // `turn` is how many steps are left to the other producer before this one's next.
  RK_FN void produce(int turn, int thread) const {
    Ring ring;
    ring.advance(turn);
    const Location *depths = (const Location *)p.right.left_depth + thread % 32;
    for (i32 number = blockIdx.x; number < p.pieces; number += gridDim.x) {
      Piece piece = piece_at(number);
      i32 step = piece.first_step + turn;
      Location next = depths[lesser(step, piece.end_step - 1) * PRODUCT_STEP];
      Location line = p.left.lines.locate_line(piece.first_row + thread);
      const float *data = (const float *)p.left.data + piece.batch * p.left.batch_stride;
      i64 tile = (i64(piece.batch) * p.right.column_tiles + piece.column_tile) * p.right.steps;
      RK_ROLLED
      for (; step < piece.end_step; step += PRODUCERS, ring.advance(PRODUCERS)) {
        Location depth = next;
        if (step + PRODUCERS < piece.end_step) next = depths[(step + PRODUCERS) * PRODUCT_STEP];
        shared.empty[ring.stage].wait(ring.parity ^ 1);
        Barrier &full = shared.full[ring.stage];
        if (thread == 0) {
          const char *from = p.right.tiles + (tile + step) * p.right.tile_bytes;
          full.arrive_after_bulk_copy(&shared.right[ring.stage], from, p.right.tile_bytes);
        }
        shared.left[ring.stage][thread / 32].gather(data, line, depth, p.left.is_depth_major);
        full.arrive_after_copies();
      }
      turn = (step - piece.end_step) % PRODUCERS;
    }
    wait_for_copies();
  }

  // A thread has two neighbouring rows. Its sum i is for row `i / 2 % 2` of them, and this column.
  static RK_FN int column_of(int i) { return i / 4 * 8 + threadIdx.x % 4 * 2 + i % 2; }

  RK_FN void consume() const {
    Ring ring;
    int row = threadIdx.x / 4 * 2;
    float partial[SUMS] = {};
    for (i32 number = blockIdx.x; number < p.pieces; number += gridDim.x) {
      Piece piece = piece_at(number);
      float total[SUMS] = {};
      RK_ROLLED
      for (i32 step = piece.first_step; step < piece.end_step; step++, ring.advance(1)) {
        shared.full[ring.stage].wait(ring.parity);
        const float *left = shared.left[ring.stage][row / 32].at[row % 32];
        const Tile &right = shared.right[ring.stage];
        if (multiply(partial, left, right)) {
          release(ring.stage);
          RK_UNROLL
          for (int i = 0; i < SUMS; i++) total[i] += partial[i];
        } else {
          add_plain_product(total, left, right);
          release(ring.stage);
        }
      }
      store(total, piece, piece.first_row + row);
    }
  }

  RK_FN void release(u32 stage) const {
    __syncwarp();
    if (threadIdx.x % 32 == 0) shared.empty[stage].arrive();
  }

  // One step on the tensor cores. Returns whether this warp's sums are accurate.
  RK_FN bool multiply(float *sums, const float *left, const Tile &right) const {
    float values[2 * CHUNKS];
    u32 high[2 * CHUNKS], pairs[2 * CHUNKS];
    RK_UNROLL
    for (int i = 0; i < 2 * CHUNKS; i++) {
      values[i] = left[i % 2 * GatheredBlock::PITCH + depth_of(i / 2, threadIdx.x % 4)];
      high[i] = round_to_tf32(values[i]);
    }
    auto issue = [&](auto wgmma, const u32 *a, const uint4 *b, bool accumulate) {
      u64 descriptor = matrix_descriptor(b, 16 * COLUMNS);
      RK_UNROLL
      for (int chunk = 0; chunk < CHUNKS; chunk += 2)
        wgmma(sums, a + 2 * chunk, descriptor + chunk * COLUMNS, accumulate || chunk > 0);
    };
    pin<2 * CHUNKS>(high);
    if constexpr (IS_SPLIT) {
      RK_UNROLL
      for (int i = 0; i < 2 * CHUNKS; i++)
        pairs[i] = bf16_pair(values[i] - bit_cast<float>(high[i]), values[i]);
      pin<2 * CHUNKS>(pairs);
    }
    wgmma_fence();
    issue(Wgmma<COLUMNS>::tf32, high, right.terms[0][0], false);
    if constexpr (IS_SPLIT) issue(Wgmma<COLUMNS>::bf16, pairs, right.terms[1][0], true);
    wgmma_commit();
    bool is_accurate = !IS_SPLIT || can_split(values, right);
    wgmma_wait();
    pin<SUMS>(sums);
    return is_accurate;
  }

  // Runs while the tensor cores work. Without the early return, ptxas would move the check in
  // between the `wgmma` instructions, and delay them.
  static RK_FN bool can_split(float *values, const Tile &right) {
    u32 needs_plain = 0;
    RK_UNROLL
    for (int i = 0; i < COLUMNS / 32; i++) needs_plain |= right.needs_plain[i];
    if (needs_plain) return false;
    pin<2 * CHUNKS>(values);
    RangeCheck range;
    RK_UNROLL
    for (int i = 0; i < 2 * CHUNKS; i++) range.add(values[i]);
    return !range.fails_in_warp();
  }

  static RK_FN void add_plain_product(float *total, const float *left, const Tile &right) {
    RK_ROLLED
    for (int k = 0; k < PRODUCT_STEP; k++) {
      const float *a = left + depth_of(k / 4, k % 4);
      const u32 *b = (const u32 *)right.terms[0][k / 4] + k % 4;
      RK_UNROLL
      for (int i = 0; i < SUMS; i++)
        total[i] += a[i / 2 % 2 * GatheredBlock::PITCH] *
                    bit_cast<float>(b[4 * column_of(i)] - HALF_TF32_ULP);
    }
  }

  // All loads come before the first store, so that they are in flight together.
  RK_FN void store(float *total, Piece piece, i32 row) const {
    const ProductResult &r = p.result;
    if (row >= r.rows.count) return;
    i32 first_column = piece.column_tile * COLUMNS + column_of(0);
    i32 stride = r.columns.outer_stride;
    bool has_second_row = row + 1 < r.rows.count;
    T *first = (T *)r.data + piece.batch * r.batch_stride + piece.part * p.part_stride +
               r.columns.origin + i64(first_column) * stride;
    T *rows[2] = {first + r.rows.locate(row).offset,
                  first + r.rows.locate(row + has_second_row).offset};
    i32 columns_left[2] = {r.columns.count - first_column};
    if (has_second_row) columns_left[1] = columns_left[0];
    auto for_each = [&](auto visit) {
      RK_UNROLL
      for (int i = 0; i < SUMS; i++)
        if (int row = i / 2 % 2, column = i / 4 * 8 + i % 2; column < columns_left[row])
          visit(i, row, column);
    };
    float row_bias[2] = {};
    if (r.row_bias) {
      const T *bias = (const T *)r.row_bias + i64(piece.batch) * r.rows.count + row;
      row_bias[0] = bias[0], row_bias[1] = bias[has_second_row];
    }
    RK_UNROLL
    for (int i = 0; i < SUMS; i++) total[i] = r.alpha * total[i] + row_bias[i / 2 % 2];
    if (r.column_bias) {
      const T *bias = (const T *)r.column_bias + i64(piece.batch) * r.columns.count + first_column;
      for_each([&](int i, int, int column) { total[i] += bias[column]; });
    }
    if (r.beta != 0)
      for_each(
          [&](int i, int row, int column) { total[i] += r.beta * rows[row][column * stride]; });
    if (p.stores_pairs) {
      struct alignas(2 * sizeof(T)) Pair { T upper, lower; };
      for_each([&](int i, int row, int column) {
        if (row == 0) *(Pair *)(rows[0] + column * stride) = {total[i], total[i + 2]};
      });
    } else {
      for_each([&](int i, int row, int column) { rows[row][column * stride] = total[i]; });
    }
  }
};

#else
// Other GPUs never run these kernels.
template <class T, int COLUMNS, bool IS_SPLIT> struct TensorCoreProduct {
  static RK_FN void run(const TiledProduct &) {}
};
#endif

RK_KERNEL(gpu, NarrowSplitProduct, Float) {
  TiledProduct product;
  static constexpr int THREADS = (CONSUMERS + SPLIT_PRODUCERS) * WARPGROUP, LEAST_BLOCKS = 1;
  RK_FN void operator()(i64) const { TensorCoreProduct<T, 64, true>::run(product); }
};

RK_KERNEL(gpu, WideSplitProduct, Float) {
  TiledProduct product;
  static constexpr int THREADS = (CONSUMERS + SPLIT_PRODUCERS) * WARPGROUP, LEAST_BLOCKS = 1;
  RK_FN void operator()(i64) const { TensorCoreProduct<T, 128, true>::run(product); }
};

RK_KERNEL(gpu, NarrowTf32Product, Half | Float) {
  TiledProduct product;
  static constexpr int THREADS = (CONSUMERS + TF32_PRODUCERS) * WARPGROUP, LEAST_BLOCKS = 1;
  RK_FN void operator()(i64) const { TensorCoreProduct<T, 64, false>::run(product); }
};

RK_KERNEL(gpu, WideTf32Product, Half | Float) {
  TiledProduct product;
  static constexpr int THREADS = (CONSUMERS + TF32_PRODUCERS) * WARPGROUP, LEAST_BLOCKS = 1;
  RK_FN void operator()(i64) const { TensorCoreProduct<T, 128, false>::run(product); }
};

// A warp packs one step of 32 columns. Warps are numbered by their place in a tile, step, column
// tile and batch, so that neighbours write one stretch of memory.
// For Half, the blocks after those widen the left factor's contiguous elements.
RK_KERNEL(gpu, PackFactor, Half | Float) {
  Factor right;
  IndexMap left_depth;
  PackedFactor packed;
  Divider tile_warps, steps, column_tiles;
  i32 warps, packing_blocks;
  const T *left;
  float *widened_left;
  i64 left_elements;
  static constexpr int THREADS = 32 * PACKING_WARPS;

  RK_FN void widen(i64 block) const {
    constexpr int EACH = WIDENED_PER_BLOCK / THREADS;
    i64 first = block * WIDENED_PER_BLOCK + threadIdx.x;
    i32 remaining = lesser<i64>(left_elements - first, WIDENED_PER_BLOCK);
    T loaded[EACH];
    RK_UNROLL
    for (int i = 0; i < EACH; i++)
      loaded[i] = i * THREADS < remaining ? left[first + i * THREADS] : T{};
    RK_UNROLL
    for (int i = 0; i < EACH; i++)
      if (i * THREADS < remaining) widened_left[first + i * THREADS] = loaded[i];
  }

  RK_FN void operator()(i64 block) const {
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
    if (is_same<T, half> && block >= packing_blocks) return widen(block - packing_blocks);
    __shared__ GatheredBlock blocks[PACKING_WARPS];
    GatheredBlock &own = blocks[threadIdx.x / 32];
    i32 lane = threadIdx.x % 32, batch = i32(block) * PACKING_WARPS + threadIdx.x / 32;
    if (batch >= warps) return;
    i32 tile_columns = 32 * tile_warps.divisor, column = 32 * peel32(tile_warps, batch) + lane;
    char *tile = packed.tiles + i64(batch) * packed.tile_bytes;
    i32 depth = peel32(steps, batch) * PRODUCT_STEP + lane;
    i32 line = peel32(column_tiles, batch) * tile_columns + column;
    own.gather((const T *)right.data + batch * right.batch_stride, right.lines.locate_line(line),
               right.depth.locate_depth(depth), right.is_depth_major);
    if (batch == 0 && line < 32)
      ((Location *)packed.left_depth)[depth] = left_depth.locate_depth(depth);
    wait_for_copies();
    __syncwarp();

    uint4 *to = (uint4 *)(tile + PACKED_HEADER_BYTES) + column;
    RangeCheck range;
    RK_UNROLL
    for (int chunk = 0; chunk < CHUNKS; chunk++, to += tile_columns) {
      u32 high[4], pairs[4];
      RK_UNROLL
      for (int word = 0; word < 4; word++) {
        float x = own.at[lane][depth_of(chunk, word)];
        range.add(x);
        high[word] = packed.is_split ? bit_cast<u32>(x) + HALF_TF32_ULP : round_to_tf32(x);
        float rounded = bit_cast<float>(high[word] & -(2 * HALF_TF32_ULP));
        pairs[word] = bf16_pair(rounded, x - rounded);
      }
      *to = bit_cast<uint4>(high);
      if (packed.is_split) to[CHUNKS * tile_columns] = bit_cast<uint4>(pairs);
    }
    ((u32 *)tile)[column / 32] = range.fails_in_warp();
#endif
  }
};
