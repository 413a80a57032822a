// A convolution's kernel as it slides over the input. Positions in the input, the output and the
// kernel are each numbered row by row.
#pragma once
#include "core/rolled.cuh"
#include "drivers/items.cuh"

// Output position p under kernel position t reads the input at p * stride - pad + t * dilation.
RK_SHARED(ConvolutionAxis) {
  Divider input, output, kernel, stride;
  i64 pad, dilation;
  i64 kernel_step, output_step; // From one reader of an input position to the next.

  RK_FN i64 start(i64 position) const { return position * stride.divisor - pad; }
  RK_FN bool is_in_input(i64 position) const { return u64(position) < u64(input.divisor); }

  // A kernel position and an output position that together read some input position.
  struct Reader { i64 kernel, output; };

  RK_FN Reader first_reader(i64 position) const {
    i64 shifted = position + pad;
    if (shifted >= 0 && dilation == 1) {
      i64 first = stride.peel(shifted);
      return {first, shifted};
    }
    RK_ROLLED
    for (i64 t = 0; t < kernel_step && t < kernel.divisor && shifted >= 0; t++) {
      if (i64 quotient = shifted; stride.peel(quotient) == 0) return {t, quotient};
      shifted -= dilation;
    }
    return {0, -1};
  }

  template <class Visit> RK_FN void for_readers(Reader r, Visit visit) const {
    RK_ROLLED
    for (; r.kernel < kernel.divisor && r.output >= 0; r.kernel += kernel_step) {
      if (r.output < output.divisor) visit(r);
      r.output -= output_step;
    }
  }
};

// A convolution of fewer than three dimensions has leading axes of size 1. The dividers are the
// axes' products.
RK_SHARED(SlidingKernel) {
  ConvolutionAxis z, y, x;
  Divider input, output, kernel;

  // The input position under one kernel position of an output position, or -1 in the padding.
  RK_FN i64 input_at(i64 position, i64 in_kernel) const {
    i64 k = x.start(x.output.peel(position)) + x.kernel.peel(in_kernel) * x.dilation;
    i64 j = y.start(y.output.peel(position)) + y.kernel.peel(in_kernel) * y.dilation;
    i64 i = z.start(position) + in_kernel * z.dilation;
    bool is_inside = z.is_in_input(i) && y.is_in_input(j) && x.is_in_input(k);
    return is_inside ? (i * y.input.divisor + j) * x.input.divisor + k : -1;
  }

  // Calls visit(kernel position, input position) for all that an output position reads. The input
  // position is -1 in the padding.
  template <class Visit> RK_FN void for_inputs(i64 position, Visit visit) const {
    i64 left = x.start(x.output.peel(position)), top = y.start(y.output.peel(position));
    i64 in_kernel = 0;
    RK_ROLLED
    for (i64 a = 0, i = z.start(position); a < z.kernel.divisor; a++, i += z.dilation) {
      RK_ROLLED
      for (i64 b = 0, j = top; b < y.kernel.divisor; b++, j += y.dilation) {
        bool is_inside = z.is_in_input(i) && y.is_in_input(j);
        i64 row = is_inside ? (i * y.input.divisor + j) * x.input.divisor : 0;
        RK_ROLLED
        for (i64 c = 0, k = left; c < x.kernel.divisor; c++, k += x.dilation)
          visit(in_kernel++, is_inside && x.is_in_input(k) ? row + k : -1);
      }
    }
  }

  // Calls visit(kernel position, output position) for all that read an input position.
  template <class Visit> RK_FN void for_outputs(i64 position, Visit visit) const {
    using Reader = ConvolutionAxis::Reader;
    Reader across = x.first_reader(x.input.peel(position));
    Reader down = y.first_reader(y.input.peel(position));
    z.for_readers(z.first_reader(position), [&](Reader i) {
      y.for_readers(down, [&](Reader j) {
        i64 kernel_row = (i.kernel * y.kernel.divisor + j.kernel) * x.kernel.divisor;
        i64 output_row = (i.output * y.output.divisor + j.output) * x.output.divisor;
        x.for_readers(across,
                      [&](Reader k) { visit(kernel_row + k.kernel, output_row + k.output); });
      });
    });
  }
};
