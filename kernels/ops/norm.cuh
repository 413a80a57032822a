// Norms and distances. They overflow or underflow only if the result does.
#pragma once
#include "core/binade.cuh"
#include "ops/reduce.cuh"

template <class A> struct ScaledSum { A scale, sum; };

// The p-norm, computed in A. For p = 0 it counts the nonzero elements, and for an infinite p it is
// the greatest or least magnitude. With USUAL, p is known to be 1 or 2.
template <class A, bool USUAL = false> struct PNorm {
  A p;

  // `sum` adds up (|x| / scale)^p. The scale follows the magnitude with the greatest term. For the
  // usual powers, 1 and 2, it is the power of two below that, which needs no division. For |p| < 1
  // no term can leave the range, and it stays 1.
  using State = ScaledSum<A>;

  RK_FN State identity() const { return {is_unscaled() ? 1 : p > 0 ? 0 : infinity<A>(), 0}; }

  RK_FN State merge(State a, State b) const {
    if (is_usual()) {
      A scale = greater(a.scale, b.scale), inverse = inverse_binade(scale);
      return {scale, rescaled(a, inverse) + rescaled(b, inverse)};
    }
    if (is_unscaled()) return {1, a.sum + b.sum};
    if (p == infinity<A>()) return {Extreme<A, true>().merge(a.scale, b.scale), 1};
    if (p == -infinity<A>()) return {Extreme<A, false>().merge(a.scale, b.scale), 1};
    bool a_leads = (a.scale > b.scale) == (p > 0);
    State leader = a_leads ? a : b, other = a_leads ? b : a;
    A ratio = a.scale == b.scale ? 1 : other.scale / leader.scale;
    return {leader.scale, leader.sum + other.sum * power(ratio, p)};
  }

  // Takes in N elements.
  template <int N> RK_FN State add(State s, const A (&x)[N]) const {
    if (is_usual()) {
      A greatest = s.scale, terms = 0;
      RK_UNROLL
      for (int n = 0; n < N; n++) greatest = greater(A(fabs(x[n])), greatest);
      A scale = binade(greatest), inverse = inverse_binade(scale);
      RK_UNROLL
      for (int n = 0; n < N; n++) terms += usual_power(fabs(x[n]) * inverse);
      return {scale, rescaled(s, inverse) + terms};
    }
    RK_UNROLL
    for (int n = 0; n < N; n++) s = merge(s, state_of(fabs(x[n])));
    return s;
  }
  RK_FN State add(State s, A x) const { return add<1>(s, {x}); }

  RK_FN A value(State s) const { return s.scale * root(s.sum); }

  // The factor that brings a norm down to `limit`, or 1 if it is not above. It comes in two parts,
  // since the norm may overflow and the factor underflow.
  struct Shrink {
    A first, second;
    RK_FN A operator()(A x) const { return x * first * second; }
  };
  RK_FN Shrink shrink_to(A limit, State s) const {
    if (!(value(s) > limit)) return {1, 1};
    A first = inverse_binade(binade(greater(s.scale, A(1))));
    return {first, limit / (s.scale * first * root(s.sum) + A(1e-7) * first)};
  }

private:
  RK_FN bool is_usual() const { return USUAL || p == 1 || p == 2; }
  RK_FN bool is_unscaled() const { return fabs(p) < 1; }
  RK_FN A usual_power(A x) const { return x * (p == 2 ? x : 1); }
  RK_FN State state_of(A magnitude) const {
    if (!is_unscaled()) return {magnitude, 1};
    return {1, p == 0 ? A(magnitude != 0) : power(magnitude, p)};
  }
  RK_FN A root(A sum) const {
    if (is_usual()) return p == 2 ? sqrt(sum) : sum;
    if (fabs(p) == infinity<A>()) return 1;
    return p == 0 ? sum : power(sum, 1 / p);
  }
  RK_FN A rescaled(State s, A inverse) const { return s.sum * usual_power(s.scale * inverse); }
  static RK_OUTLINED A power(A x, A p) { return ::pow(x, p); }
};

// What the reductions below share. Each has a field `p`, and a `Usual` twin for p = 1 or 2. With no
// other case in its loops, that one is vectorised on the host and needs fewer registers on a GPU.
template <class A, class Reduction, bool USUAL> struct NormBase {
  using State = ScaledSum<A>;
  RK_FN const Reduction &fields() const { return *static_cast<const Reduction *>(this); }
  RK_FN PNorm<A, USUAL> norm() const { return {fields().p()}; }
  RK_FN State identity() const { return norm().identity(); }
  RK_FN State merge(State a, State b) const { return norm().merge(a, b); }
};

template <class A, class Reduction, bool USUAL> struct NormOf : NormBase<A, Reduction, USUAL> {
  using State = ScaledSum<A>;
  RK_FN State step(State s, i64, A x) const { return this->norm().add(s, x); }
  template <int N> RK_FN State fold(State s, const A (&x)[N], i64, i64) const {
    return this->norm().add(s, x);
  }
  RK_FN void finish(State s, i64, A &result) const { result = this->norm().value(s); }
};
RK_KERNEL(reduce, Norm, floats) : NormOf<A, Norm<T, U>, false> { Value<A> p; };
RK_KERNEL(reduce, UsualNorm, floats) : NormOf<A, UsualNorm<T, U>, true> { Value<A> p; };

// The distance between integer tensors is worked out in double.
template <class T> using distance_t = choose_t<is_float<T>, math_t<T>, double>;
template <class T, class Reduction, bool USUAL>
struct DistanceOf : NormBase<distance_t<T>, Reduction, USUAL> {
  using State = ScaledSum<distance_t<T>>;
  RK_FN State step(State s, i64, math_t<T> a, math_t<T> b) const {
    if constexpr (is_float<T>) return this->norm().add(s, a - b);
    else return this->norm().add(s, double(u64(greater(a, b)) - u64(lesser(a, b))));
  }
  RK_FN void finish(State s, i64, sum_t<T> &result) const {
    distance_t<T> distance = this->norm().value(s);
    // Snaps to a nearby integer, or a root that came out slightly low would be truncated to one
    // less.
    if constexpr (!is_float<T>)
      distance = fabs(distance - rint(distance)) < 1e-15 * distance ? rint(distance) : distance;
    result = convert<sum_t<T>>(distance);
  }
};
RK_KERNEL(reduce, Distance, all) : DistanceOf<T, Distance<T, U>, false> { Value<distance_t<T>> p; };
RK_KERNEL(reduce, UsualDistance, floats) : DistanceOf<T, UsualDistance<T, U>, true> { Value<A> p; };

// The two parts of each slice's `PNorm::Shrink`.
template <class A, class Reduction, bool USUAL> struct ShrinkOf : NormOf<A, Reduction, USUAL> {
  RK_FN void finish(ScaledSum<A> s, i64, A &first, A &second) const {
    auto shrink = this->norm().shrink_to(this->fields().limit(), s);
    first = shrink.first, second = shrink.second;
  }
};
RK_KERNEL(reduce, RenormFactors, floats) : ShrinkOf<A, RenormFactors<T, U>, false> { Value<A> p, limit; };
RK_KERNEL(reduce, UsualRenormFactors, floats) : ShrinkOf<A, UsualRenormFactors<T, U>, true> { Value<A> p, limit; };

RK_KERNEL(map, Renorm, floats) {
  RK_FN A operator()(A x, Raw<A> first, Raw<A> second) const {
    return typename PNorm<A>::Shrink{first.value, second.value}(x);
  }
};
