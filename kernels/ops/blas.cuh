// The products that need no BLAS library, or that none has.
#pragma once
#include "drivers/items.cuh"
#include "drivers/map.cuh"
#include "drivers/reduce.cuh"

RK_KERNEL(reduce, Dot, all) {
  using State = sum_t<T>;
  RK_FN State identity() const { return 0; }
  RK_FN State step(State s, i64, A a, A b) const { return s + State(a) * State(b); }
  RK_FN State merge(State a, State b) const { return a + b; }
  RK_FN void finish(State s, i64, State &total) const { total = s; }
};

// As everywhere in BLAS, a factor of 0 ignores even a NaN.
template <class A> RK_FN A weighted(A factor, A x) { return factor == 0 ? A(0) : A(factor * x); }

RK_KERNEL(map, AddSums, all) {
  Value<A> beta, alpha;
  RK_FN A operator()(A t, Raw<sum_t<T>> sum) const {
    return weighted(beta(), t) + weighted(alpha(), A(sum.value));
  }
};

RK_KERNEL(map, AddOuterProduct, all) {
  Value<A> beta, alpha;
  RK_FN A operator()(A t, A x, A y) const {
    return weighted(beta(), t) + weighted(alpha(), A(x * y));
  }
};

// One element of c = beta * c + alpha * a * b. The strides are those of the batch, the rows and the
// columns.
RK_KERNEL(each, IntegerProduct, ints) {
  T *c;
  const T *a, *b;
  i64 c_stride[3], a_stride[3], b_stride[3];
  Divider rows, columns;
  i64 depth;
  Value<A> alpha, beta;

  RK_FN void operator()(i64 item) const {
    using Wrapping = choose_t<sizeof(T) == 8, u64, u32>;
    i64 column = columns.peel(item), row = rows.peel(item);
    const T *left = a + item * a_stride[0] + row * a_stride[1],
            *right = b + item * b_stride[0] + column * b_stride[2];
    Wrapping sum = 0;
    for (i64 i = 0; i < depth; i++)
      sum += Wrapping(left[i * a_stride[2]]) * Wrapping(right[i * b_stride[1]]);
    T &result = c[item * c_stride[0] + row * c_stride[1] + column * c_stride[2]];
    result = T(Wrapping(beta()) * Wrapping(result) + Wrapping(alpha()) * sum);
  }
};
