// The host's side of the `each`, `host` and `team` drivers.
#pragma once
#include "drivers/items.cuh"

template <class F> struct HostEach {
  using Args = ItemArgs;
  static constexpr Signature SIGNATURE = {sizeof(F)};
  static void run(const Args &, const F f, i64 begin, i64 end) {
    for (i64 item = begin; item < end; item++) f(item);
  }
};

// A thread's own S. It is on the heap, since every thread of the process would pay for a large
// thread-local variable out of its stack.
template <class S> class OnHeap {
  // Volatile, so that a call from an exit handler, after the destructor, finds it null.
  S *volatile at = nullptr;

public:
  S &get() {
    if (!at) at = new S;
    return *at;
  }
  ~OnHeap() { delete at, at = nullptr; }
};

struct Alone {
  static constexpr int SIZE = 1, lane = 0;
  void sync() const {}
  template <class S> S &shared() const {
    static thread_local OnHeap<S> own;
    return own.get();
  }
  template <class X, class Merge> X reduce(X x, Merge) const { return x; }
  template <class X> X sum(X x) const { return x; }
  template <class X, class Merge> X scan(X x, Merge) const { return x; }
};

template <class F> struct HostTeam : HostEach<F> {
  static void run(const ItemArgs &, const F f, i64 begin, i64 end) {
    for (i64 item = begin; item < end; item++) f(Alone(), item);
  }
};
