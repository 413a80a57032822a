// Several maps in one kernel. src/device/exec/fused/source.rs writes the kernel from these pieces.
//
// A launch runs independent chains, each on its own blocks. A chain is a run of maps over one shape
// of rows and columns, whose operands a thread keeps in registers from the first step to the last.
// The kernel's one parameter is an array of words:
//
//   a FusedEntry for each chain
//   for each chain: a FusedShape, a FusedOperand for each operand, and for each step a zero word
//   and its functor
#pragma once
#include "drivers/gpu/map.cuh"

RK_SHARED(FusedEntry) {
  u32 end_block;
  u16 body;   // Which of the kernel's pieces of code runs the chain.
  u16 offset; // Of its FusedShape, in words.
};

RK_SHARED(FusedShape) {
  Divider pieces; // Threads to a row.
  i64 columns, threads;
};

// The strides are in bytes.
RK_SHARED(FusedOperand) {
  char *start;
  i64 row_stride, column_stride;
};

template <int N> struct FusedWords { u64 word[N]; };
template <class S> constexpr int words_of = (sizeof(S) + 7) / 8;

// Element j of an operand in registers, as a place for an `Argument`. Registers hold the stored
// bits, so each step rounds as its own kernel would. They are read through a zero that the compiler
// cannot see, which stops it from contracting or sharing arithmetic across steps.
template <class S, class P> struct InRegister {
  P &pack;
  int j;
  u64 zero;
  RK_FN S get() const { return bit_cast<S>(bits_t<S>(pack.get(j) ^ bits_t<S>(zero))); }
  RK_FN void set(S x) const { pack.set(j, bit_cast<bits_t<S>>(x)); }
};

// One thread's V columns of one row. As in a map, they start where operand 0, whose elements have
// FIRST_BYTES, is aligned to two packs.
template <int V, int FIRST_BYTES> struct ChainThread {
  const FusedOperand *operand;
  const u64 *next_step;
  i64 row, first;
  // Its elements from <= j < to exist.
  int from, to;

  RK_FN ChainThread(const u64 *words, int operands, i64 thread) {
    const FusedShape &shape = *(const FusedShape *)words;
    operand = (const FusedOperand *)(words + words_of<FusedShape>);
    next_step = (const u64 *)(operand + operands);
    row = thread;
    i64 piece = shape.pieces.peel(row);
    first = piece * V - phase_of<2 * V>(row_start(0), FIRST_BYTES);
    from = greater(-first, 0ll);
    to = thread < shape.threads ? lesser<i64>(shape.columns - first, V) : 0;
  }

  RK_FN bool is_idle() const { return from >= to; }

  template <class Bits> RK_FN void load(int i, Pack<Bits, V> &pack) const {
    if (is_whole()) pack.load(address(i), operand[i].column_stride);
    else pack.load_some(address(i), operand[i].column_stride, from, to);
  }

  template <class Bits> RK_FN void store(int i, const Pack<Bits, V> &pack) const {
    if (is_whole()) pack.store(address(i), operand[i].column_stride);
    else pack.store_some(address(i), operand[i].column_stride, from, to);
  }

  // Elements that do not exist are worked out too, from zeros, and are not stored.
  template <class F, class... Packed> RK_FN void step(Packed &...pack) {
    apply(map_params_t<F>(), *(const F *)(next_step + 1), *next_step, pack...);
    next_step += 1 + words_of<F>;
  }

private:
  RK_FN bool is_whole() const { return from == 0 && to == V; }
  RK_FN char *row_start(int i) const { return operand[i].start + row * operand[i].row_stride; }
  RK_FN char *address(int i) const { return row_start(i) + first * operand[i].column_stride; }

  template <class... P, class F, class... Packed>
  static RK_FN void apply(List<P...>, const F &f, u64 zero, Packed &...pack) {
    RK_UNROLL
    for (int j = 0; j < V; j++)
      Mapping<F>::call(
          f, InRegister<typename Operand<element_t<F>, P>::Stored, Packed>{pack, j, zero}...);
  }
};

// Each Body has `run(words of its chain, thread within it)`.
template <class... Body> RK_FN void run_chains(const u64 *words) {
  const FusedEntry *entry = (const FusedEntry *)words;
  u32 first_block = 0;
  for (; blockIdx.x >= entry->end_block; entry++) first_block = entry->end_block;
  i64 thread = i64(blockIdx.x - first_block) * MAP_THREADS + threadIdx.x;
  int number = 0;
  ((number++ == entry->body ? Body::run(words + entry->offset, thread) : void()), ...);
}
