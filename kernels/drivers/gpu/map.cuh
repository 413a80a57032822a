// The GPU's map kernels. src/tensor/schedule chooses among them.
#pragma once
#include "core/peel.cuh"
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

// For matrices whose rows all start at a whole pack. With that known, and 32-bit indices, it takes
// half the instructions of MapRows, which counts when the operands are in L2.
RK_SHARED(MatrixArgs) {
  Cursor start;
  u32 row_bytes[MAX_OPERANDS];
  bool repeats[MAX_OPERANDS]; // Whether an input has just one element for each row.
  bool backwards;             // Whether the first blocks take the last rows.
  i32 rows, columns;
  Divider pieces;
};

template <class F, class L = map_params_t<F>, class I = indices_t<L>> struct MapMatrix;
template <class F, class... P, int... I>
struct MapMatrix<F, List<P...>, Indices<I...>> : GpuMapping<F> {
  using Args = MatrixArgs;
  template <class Param> using Op = Operand<element_t<F>, Param>;
  static constexpr int V = GpuMapping<F>::V;

  static RK_FN void run(const Args &a, const F &f) {
    u32 block = a.backwards ? gridDim.x - 1 - blockIdx.x : blockIdx.x;
    i32 row = block * MAP_THREADS + threadIdx.x, first = peel32(a.pieces, row) * V;
    if (row >= a.rows) return;
    auto at = [&](u32 column) {
      return Cursor{{a.start.at[I] + u64(u32(row)) * a.row_bytes[I] +
                     u64(column) * (Op<P>::WRITES || !a.repeats[I] ? Op<P>::BYTES : 0u)...}};
    };
    if (first + V <= a.columns) {
      whole_piece(a, f, at(first), Pack<typename Op<P>::Stored, V>()...);
    } else {
#pragma unroll 1
      for (i32 column = first; column < a.columns; column++) MapMatrix::one(f, at(column));
    }
  }

private:
  template <class... Packed>
  static RK_FN void whole_piece(const Args &a, const F &f, const Cursor &c, Packed... pack) {
    // Spreading an element over a pack waits for its load, so the other loads go first.
    (load<Op<P>>(pack, c.at[I], a.repeats[I]), ...);
    (spread<Op<P>>(pack, c.at[I], a.repeats[I]), ...);
    RK_UNROLL
    for (int j = 0; j < V; j++) MapMatrix::call(f, Lane<Packed>{pack, j}...);
    (store<Op<P>>(pack, c.at[I]), ...);
  }
  template <class O, class Packed> static RK_FN void load(Packed &pack, char *p, bool repeats) {
    if constexpr (!O::IN_MEMORY) pack.load(p, !repeats);
    else if (O::READS && !repeats) pack.load_aligned(p);
  }
  template <class O, class Packed> static RK_FN void spread(Packed &pack, char *p, bool repeats) {
    if (O::IN_MEMORY && O::READS && repeats) pack.load_some(p, 0, 0, V);
  }
  template <class O, class Packed> static RK_FN void store(const Packed &pack, char *p) {
    if constexpr (O::WRITES) {
      __builtin_assume(Packed::is_aligned(u64(p)));
      pack.store(p);
    }
  }
};

// A grid-stride loop over `count` elements. The grid covers whole slices of the outermost axis, so
// a thread works out its addresses once, and then adds `leap` to them.
RK_SHARED(StridedArgs) {
  MapArgs map;
  Axis leap;
  i64 count;
};

template <class F> struct MapStrided : GpuMapping<F> {
  using Args = StridedArgs;
  static RK_FN void run(const Args &args, const F &f) {
    constexpr int N = MapStrided::N;
    const MapArgs &a = args.map;
    i64 element = map_thread(), row = element;
    if (element >= a.threads) return;
    i64 column = a.inner.size.peel(row);
    Cursor c = a.outer.locate<N>(a.start, row).template moved<N>(a.inner, column);
#pragma unroll 1
    for (; element < args.count; element += a.threads, c = c.moved<N>(args.leap, 1))
      MapStrided::one(f, c);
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
