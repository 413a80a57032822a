// The GPU's map kernels. src/tensor/schedule chooses among them.
#pragma once
#include "drivers/gpu/pack.cuh"
#include "drivers/map.cuh"

RK_FN i64 map_thread() { return i64(blockIdx.x) * MAP_THREADS + threadIdx.x; }

template <class F, class L = map_params_t<F>, class I = indices_t<L>> struct GpuMapping;
template <class F, class... P, int... I>
struct GpuMapping<F, List<P...>, Indices<I...>> : Mapping<F> {
  using M = Mapping<F>;
  template <class Param> using Op = Operand<element_t<F>, Param>;
  static constexpr int THREADS = MAP_THREADS, V = M::VECTOR, N = M::COUNT;
  static constexpr int FIRST_BYTES = (0 + ... + (I == 0 ? Op<P>::BYTES : 0));
  static constexpr int READ_BYTES = (0 + ... + (Op<P>::READS ? Op<P>::BYTES : 0));

  static RK_FN Axis packed_axis(i64 length) { return {{length, 0, 0}, {Op<P>::BYTES...}}; }

  // Maps piece number `piece`, of V elements, of a row. Pieces count from where the first operand
  // is aligned to two packs, so that a warp writes whole sectors. The first and last may be short
  // or empty.
  static RK_FN void row_piece(const F &f, const Cursor &row, const Axis &axis, i64 piece) {
    i64 first = piece * V - phase_of<2 * V>(row.at[0], FIRST_BYTES);
    if (first >= 0 && first + V <= axis.length()) {
      whole_piece(f, row.moved<N>(axis, first), axis, Pack<typename Op<P>::Stored, V>()...);
    } else {
#pragma unroll 1
      for (i64 i = greater(first, 0ll); i < lesser(first + V, axis.length()); i++)
        M::one(f, row.moved<N>(axis, i));
    }
  }

private:
  template <class... Packed>
  static RK_FN void whole_piece(const F &f, const Cursor &c, const Axis &axis, Packed... pack) {
    (load<Op<P>>(pack, c.at[I], axis.stride[I]), ...);
    RK_UNROLL
    for (int j = 0; j < V; j++) M::call(f, Lane<Packed>{pack, j}...);
    (store<Op<P>>(pack, c.at[I], axis.stride[I]), ...);
  }
  template <class O, class Packed> static RK_FN void load(Packed &pack, const char *p, i64 stride) {
    if constexpr (O::READS) pack.load(p, stride);
  }
  template <class O, class Packed>
  static RK_FN void store(const Packed &pack, char *p, i64 stride) {
    if constexpr (O::WRITES) pack.store(p, stride);
  }
};

template <class F> struct MapFlat : GpuMapping<F> {
  using Args = FlatArgs;
  static RK_FN void run(const Args &a, const F &f) {
    MapFlat::row_piece(f, a.start, MapFlat::packed_axis(a.count), map_thread());
  }
};

template <class F> struct MapRows : GpuMapping<F> {
  using Args = MapArgs;
  static RK_FN void run(const Args &a, const F &f) {
    i64 row = map_thread();
    if (row >= a.threads) return;
    i64 piece = a.pieces.peel(row);
    MapRows::row_piece(f, a.outer.locate<MapRows::N>(a.start, row), a.inner, piece);
  }
};

// As MapRows, for one outer axis. Its arguments are a third as large, which makes a launch about
// 0.2 us cheaper for the host.
RK_SHARED(MatrixArgs) {
  Cursor start;
  Axis inner, outer;
  Divider pieces;
};

template <class F> struct MapMatrix : GpuMapping<F> {
  using Args = MatrixArgs;
  static RK_FN void run(const Args &a, const F &f) {
    i64 row = map_thread(), piece = a.pieces.peel(row);
    if (row >= a.outer.length()) return;
    MapMatrix::row_piece(f, a.start.moved<MapMatrix::N>(a.outer, row), a.inner, piece);
  }
};

template <class F> struct MapStrided : GpuMapping<F> {
  using Args = MapArgs;
  static RK_FN void run(const Args &a, const F &f) {
    constexpr int N = MapStrided::N;
    i64 row = map_thread();
    if (row >= a.threads) return;
    i64 column = a.inner.size.peel(row);
    MapStrided::one(f, a.outer.locate<N>(a.start, row).template moved<N>(a.inner, column));
  }
};

// One operand's square tile, transposed through shared memory: loaded along its contiguous axis,
// and read back along x.
template <class Op, int Index, int SIDE> struct Staged {
  using S = typename Op::Stored;
  static constexpr bool STAGED = Op::READS && Op::IN_MEMORY;
  static constexpr int LINES = MAP_THREADS / SIDE, EACH = SIDE / LINES;
  S loaded[EACH] = {};

  static RK_FN S &cell(int x, int y) {
    __shared__ S tile[SIDE][SIDE + (sizeof(S) < 4 ? 4 / sizeof(S) : 1)];
    return tile[y][x];
  }

  // Only the tile's columns from `first` up to `width` exist.
  RK_FN void load(const TileArgs &a, const char *corner, int first, int width, int height) {
    if constexpr (STAGED) {
      bool transposed = a.transposed >> Index & 1;
      i64 fast = (transposed ? a.y : a.x).stride[Index],
          slow = (transposed ? a.x : a.y).stride[Index];
      int along = threadIdx.x % SIDE, line = threadIdx.x / SIDE;
      int lines = (transposed ? along < height : first <= along && along < width)
                      ? (transposed ? width : height) - line
                      : 0;
      int skipped = transposed ? first - line : 0;
      const char *p = corner + along * fast + line * slow;
      RK_UNROLL
      for (int e = 0; e < EACH; e++, p += LINES * slow)
        if (skipped <= e * LINES && e * LINES < lines) loaded[e] = *global<S>(p);
    }
  }

  RK_FN void stage_in_shared(const TileArgs &a) {
    if constexpr (STAGED) {
      int along = threadIdx.x % SIDE, line = threadIdx.x / SIDE;
      bool transposed = a.transposed >> Index & 1;
      S *first = transposed ? &cell(line, along) : &cell(along, line);
      int stride = transposed ? LINES : &cell(0, LINES) - &cell(0, 0);
      RK_UNROLL
      for (int e = 0; e < EACH; e++) first[e * stride] = loaded[e];
    }
  }

  struct Place : At<S> {
    int x, y;
    RK_FN S get() const {
      if constexpr (STAGED) return cell(x, y);
      else return At<S>::get();
    }
  };
};

template <class F, class L = map_params_t<F>, class I = indices_t<L>> struct MapTiles;
template <class F, class... P, int... I>
struct MapTiles<F, List<P...>, Indices<I...>> : GpuMapping<F> {
  using Args = TileArgs;
  static constexpr int N = sizeof...(P), SIDE = GpuMapping<F>::READ_BYTES <= 8 ? 64 : 32;

  static RK_FN void run(const Args &a, const F &f) {
    tile(a, f, Staged<Operand<element_t<F>, P>, I, SIDE>()...);
  }

private:
  template <class... Stage> static RK_FN void tile(const Args &a, const F &f, Stage... stage) {
    i64 rest = blockIdx.x, left = a.tiles_x.peel(rest) * (SIDE - a.margin) - a.margin,
        top = a.tiles_y.peel(rest) * SIDE;
    int first = greater(-left, 0ll), width = lesser<i64>(SIDE, a.x.length() - left);
    int height = lesser<i64>(SIDE, a.y.length() - top);
    Cursor c =
        a.outer.locate<N>(a.start, rest).template moved<N>(a.x, left).template moved<N>(a.y, top);
    (stage.load(a, c.at[I], first, width, height), ...);
    (stage.stage_in_shared(a), ...);
    __syncthreads();
    int lane = threadIdx.x % SIDE, y = threadIdx.x / SIDE;
    if (lane >= SIDE - a.margin) return;
    c = c.moved<N>(a.y, y);
#pragma unroll 2
    for (; y < height; y += MAP_THREADS / SIDE, c = c.moved<N>(a.y, MAP_THREADS / SIDE)) {
      int x = lane + (a.margin ? -u32(u64(c.at[0])) % SECTOR_BYTES / MapTiles::FIRST_BYTES : 0);
      if (first <= x && x < width)
        MapTiles::call(f, typename Stage::Place{{c.at[I] + x * a.x.stride[I]}, x, y}...);
    }
  }
};
