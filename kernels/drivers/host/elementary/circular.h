// The trigonometric functions and their inverses.
#pragma once
#include "drivers/host/elementary/series.h"

namespace elementary {

struct SineSeries {
  static constexpr double at(int n) { return alternating(n) / factorial(2 * n + 1); }
};
struct CosineSeries {
  static constexpr double at(int n) { return alternating(n) / factorial(2 * n); }
};
struct AtanSeries {
  static constexpr double at(int n) { return alternating(n) / (2 * n + 1); }
};
struct AsinSeries {
  static constexpr double at(int n) {
    return n ? at(n - 1) * (2 * n - 1) * (2 * n - 1) / (2 * n * (2 * n + 1)) : 1;
  }
};

// x / 2pi, less an integer, for any finite float. The pieces of 1 / 2pi are short enough for their
// products with it to be exact, so nothing is lost when the large parts drop out.
RK_FN double turns_of(float x) {
  auto wrapped = [](double turns) { return turns - rint(turns); };
  double sum = wrapped(wrapped(x * 0x1.45f306dp-3) + wrapped(x * 0x1.9391054p-32));
  sum = wrapped(sum + wrapped(x * 0x1.4fe13abp-61)) + wrapped(x * 0x1.d1f534dp-90);
  return sum + (x * 0x1.b81b6c5p-119 + x * 0x1.5993c439041fep-150);
}

RK_FN float sine_of_turns(double turns) {
  double half_turns = rint(2 * turns);
  float angle = M_PI * (2 * turns - half_turns), sine = odd_series<SineSeries, 6>(angle);
  return clamped(is_even(float(half_turns)) ? sine : -sine, -1.f, 1.f);
}

RK_FN float sin(float x) { return x == 0 ? x : sine_of_turns(turns_of(x)); }
RK_FN float cos(float x) { return sine_of_turns(turns_of(x) + 0.25); }

// The tangent of so many right angles and an angle of at most pi / 4.
template <class A> RK_FN A tangent(A right_angles, A angle) {
  A square = angle * angle, sine = odd_series<SineSeries, for_type<A>(4, 8)>(angle);
  A cosine = 1 + square * polynomial<CosineSeries, 1, for_type<A>(5, 8)>(square);
  bool is_inverted = !is_even(right_angles);
  return (is_inverted ? -cosine : sine) / (is_inverted ? sine : cosine);
}

RK_FN float tan(float x) {
  double quarter_turns = 4 * turns_of(x), right_angles = rint(quarter_turns);
  return x == 0 ? x : tangent<float>(right_angles, M_PI_2 * (quarter_turns - right_angles));
}

// A large double's angle cannot be reduced without a table, so this one does not vectorise. The
// pieces of pi / 2 are short enough for their products with a smaller one's right angles to be
// exact.
RK_FN double tan(double x) {
  if (x == 0 || !(fabs(x) < 0x1p20)) return ::tan(x);
  double n = rint(x * M_2_PI), angle = x - n * 0x1.921fb544p0, tail = -n * 0x1.b839a252049c1p-104;
  for (double piece : {0x1.0b4611a6p-34, 0x1.3198a2ep-69}) {
    double rest = angle - n * piece;
    tail += angle - rest - n * piece;
    angle = rest;
  }
  return tangent(n, angle + tail);
}

// n * pi / 4 + angle, for n up to 4. The high part of pi / 4 is short enough to keep that exact.
template <class A> RK_FN A add_octants(A n, A angle) {
  constexpr A HIGH = is_same<A, float> ? 0x1.921fbp-1 : 0x1.921fb54442d18p-1;
  constexpr A LOW = is_same<A, float> ? 0x1.5110b4p-23 : 0x1.1a62633145c07p-55;
  return n * HIGH + (angle + n * LOW);
}

constexpr double TAN_PI_8 = M_SQRT2 - 1;

// For a slope of at most that.
template <class A> RK_FN A small_atan(A slope) {
  return odd_series<AtanSeries, for_type<A>(8, 19)>(slope);
}

template <class A> RK_FN A atan2(A y, A x) {
  // Signs stand in for conditions here, since a chain of those keeps a loop from vectorising.
  A flat = fabs(x) < fabs(y) ? -1 : 1, right = copysign(A(1), x);
  A rise = std::min(fabs(x), fabs(y)), run = std::max(fabs(y), fabs(x));
  // 0 / 0 counts as 0, and a quotient of infinities as 1.
  A slope = fabs(x) == fabs(y) ? std::min(ceil(run), A(1)) : rise / run;
  A octants = ceil(slope - A(TAN_PI_8));
  A angle = small_atan((slope - octants) / (1 + slope * octants));

  // Mirrors the angle in the diagonal, and then in the y axis, where the point lies beyond them.
  octants = 2 - right * (1 + flat * (1 - octants));
  return copysign(add_octants(octants, flat * right * angle), y);
}

// The angle is measured from the nearest of the directions (1, 0), (1, 1) and (0, 1).
template <class A> RK_FN A atan(A x) {
  constexpr A AS_GOOD_AS_VERTICAL = 0x1p60;
  A slope = clamped(fabs(x), A(0), AS_GOOD_AS_VERTICAL);
  A rise = std::min(ceil(slope - A(TAN_PI_8)), A(1)), run = slope > A(1 / TAN_PI_8) ? 0 : 1;
  A angle = small_atan((slope * run - rise) / (slope * rise + run));
  return copysign(add_octants(1 + rise - run, angle), x);
}

// asin(x) where |x| is at most 1/2, and otherwise acos(|x|).
template <class A> RK_FN A small_arc(A x) {
  bool is_small = fabs(x) <= A(0.5);
  A arc = odd_series<AsinSeries, for_type<A>(9, 23)>(is_small ? x : sqrt((1 - fabs(x)) / 2));
  return is_small ? arc : 2 * arc;
}

template <class A> RK_FN A asin(A x) {
  A arc = small_arc(x);
  return copysign(fabs(x) <= A(0.5) ? arc : add_octants(A(2), -arc), x);
}

template <class A> RK_FN A acos(A x) {
  A arc = small_arc(x);
  return x > A(0.5) ? arc : add_octants(x < A(-0.5) ? A(4) : A(2), -arc);
}

} // namespace elementary
