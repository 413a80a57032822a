// The reparameterised gradient of a draw from a Dirichlet distribution, whose components are Beta.
#pragma once
#include "core/special.cuh"
#include "drivers/map.cuh"

// A number and its derivative.
struct Dual {
  double value, slope = 0;
  RK_FN Dual operator+(Dual o) const { return {value + o.value, slope + o.slope}; }
  RK_FN Dual operator+(double x) const { return {value + x, slope}; }
  RK_FN Dual operator*(Dual o) const {
    return {value * o.value, slope * o.value + value * o.slope};
  }
  RK_FN Dual operator*(double x) const { return {value * x, slope * x}; }
  RK_FN Dual inverse() const {
    double r = 1 / value;
    return {r, -slope * r * r};
  }
};

// The continued fraction in the incomplete beta function I_x(p, q) (DLMF 8.17.22), by its forward
// recurrence. For x below (p + 1) / (p + q + 2) it takes at most about sqrt(max(p, q)) steps.
RK_FN Dual beta_fraction(double x, Dual p, Dual q, double tolerance) {
  constexpr int MOST_STEPS = 100000;
  // The last convergent is `fraction` over 1, and the one before it is `above` over `below`.
  Dual fraction = {1}, above = {0}, below = {1};
  for (double m = 0; m < MOST_STEPS; m++) {
    Dual middle = p + (2 * m + 1), first = p + 2 * m, last = p + (2 * m + 2);
    Dual shared = (first * middle * last).inverse() * x;
    Dual odd = (p + m) * (p + q + m) * last * shared * -1.0;
    Dual even = (q + -(m + 1)) * first * shared * (m + 1);
    above = fraction + odd * above, below = odd * below + 1.0;
    Dual scale = (below + even).inverse(), next = (above + even * fraction) * scale;
    above = above * scale, below = below * scale;
    double change = fabs(next.value - fraction.value) + fabs(next.slope - fraction.slope);
    fraction = next;
    if (!(change > tolerance * (fabs(next.value) + fabs(next.slope)))) break;
  }
  return fraction;
}

// -(d/da I_x(a, b)) / (the density at x) / (1 - x), where a + b is `total`.
RK_KERNEL(map, DirichletGradient, reals) {
  RK_FN A operator()(A x, A alpha, A total) const {
    constexpr double TOLERANCE = is_same<A, float> ? 1e-8 : 1e-14;
    double a = alpha, b = double(total) - a;
    if (!(x >= 0 && x <= 1 && a > 0 && b >= 0)) return not_a_number<A>();
    if (x == 0 || b == 0) return 0;
    double of_prefactor = log(double(x)) + digamma(a + b) - digamma(a);
    if (x < (a + 1) / (a + b + 2)) {
      Dual h = beta_fraction(x, {a, 1}, {b}, TOLERANCE);
      return -x / a * (h.value * (of_prefactor - 1 / a) + h.slope);
    }
    Dual h = beta_fraction(1 - double(x), {b}, {a, 1}, TOLERANCE); // I_x(a, b) = 1 - I_1-x(b, a)
    return x / b * (h.value * of_prefactor + h.slope);
  }
};
