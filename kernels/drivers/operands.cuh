// Deduces a functor's operands from the signature of one of its methods.
//
//   A x                       read
//   A &x                      read and written
//   Out<A> y, or the result   written
//   Position p                an index, described with `View::positions`; it has no memory
//
// An operand of the functor's arithmetic type A is stored as T. Any other type is stored as itself,
// and Raw<X> makes sure of that where X might be A (a real float beside Half tensors).
#pragma once
#include "core/geometry.cuh"

template <class X> struct Out {
  X &value;
  RK_FN void operator=(X x) const { value = x; }
};
template <class X> struct Raw { X value; };
struct Position { i64 value; };

// What Rust needs to know of an instance. Bit i of a mask stands for operand i.
RK_SHARED(Signature) {
  u32 functor_bytes, state_bytes;
  u32 operands, reads, writes;
  u32 vector; // Elements that a GPU thread takes at once.
  u8 bytes[MAX_OPERANDS];
};

template <class F> struct Element;
template <template <class, class, class> class F, class T, class U, class A>
struct Element<F<T, U, A>> {
  using type = T;
};
template <class F> using element_t = typename Element<F>::type;

template <class T, class X, bool Reads, bool Writes> struct Access {
  using Value = X;
  using Stored = choose_t<is_same<X, math_t<T>>, T, X>;
  static constexpr bool READS = Reads, WRITES = Writes, IN_MEMORY = !is_same<X, Position>;
  static constexpr int BYTES = IN_MEMORY ? sizeof(Stored) : 1;
};
template <class T, class P> struct Operand : Access<T, P, true, false> {};
template <class T, class X> struct Operand<T, X &> : Access<T, X, true, true> {};
template <class T, class X> struct Operand<T, Out<X>> : Access<T, X, false, true> {};

template <class... P> struct List {};
template <int... I> struct Indices {};
template <int N, int... I> struct Count : Count<N - 1, N - 1, I...> {};
template <int... I> struct Count<0, I...> { using type = Indices<I...>; };
template <class L> struct IndicesOf;
template <class... P> struct IndicesOf<List<P...>> : Count<sizeof...(P)> {};
template <class L> using indices_t = typename IndicesOf<L>::type;

template <class T, class L, class I = indices_t<L>> struct Operands;
template <class T, class... P, int... I> struct Operands<T, List<P...>, Indices<I...>> {
  static constexpr int COUNT = sizeof...(P);
  static constexpr u32 ALL_BYTES = (1 | ... | Operand<T, P>::BYTES);
  // As many elements as fit in 16 bytes of the widest operand.
  static constexpr int VECTOR = ALL_BYTES >= 8 ? 2 : ALL_BYTES >= 4 ? 4 : ALL_BYTES >= 2 ? 8 : 16;

  static constexpr Signature signature(u32 functor_bytes, u32 state_bytes, u32 vector) {
    return {functor_bytes,
            state_bytes,
            COUNT,
            (0u | ... | (u32(Operand<T, P>::READS) << I)),
            (0u | ... | (u32(Operand<T, P>::WRITES) << I)),
            vector,
            {Operand<T, P>::BYTES...}};
  }
};

// Tells the GPU's compiler that an address is in global memory, so that it emits global loads and
// stores rather than generic ones.
template <class S> RK_FN S *global(const char *address) {
#if RK_GPU
  __builtin_assume(__isGlobal(address));
#endif
  return (S *)address;
}

// An accessor for one element in memory. The drivers have other accessors with the same `get` and
// `set`.
template <class S> struct At {
  char *address;
  RK_FN S get() const {
    if constexpr (is_same<S, Position>) return {i64(address)};
    else return *global<S>(address);
  }
  RK_FN void set(S x) const { *global<S>(address) = x; }
};

// One argument of a functor's call: loaded before the call and, if it is written, stored after it.
template <class Op, class Place> struct Argument {
  Place place;
  typename Op::Value value;
  RK_FN Argument(Place place) : place(place) {
    if constexpr (Op::READS) value = place.get();
  }
  RK_FN ~Argument() {
    if constexpr (Op::WRITES) place.set(typename Op::Stored(value));
  }
  RK_FN decltype(auto) pass() {
    if constexpr (Op::READS) return (value);
    else return Out<typename Op::Value>{value};
  }
};

template <class Call, class Result, class... Rest>
RK_FN void assign_result(Call call, Result result, Rest &&...rest) {
  result = call(rest...);
}
