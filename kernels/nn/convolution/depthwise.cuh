// Two-dimensional convolutions in which each result reads one plane. Index arithmetic would be most
// of their work, so it is done in 32 bits, and once for a bundle of samples.
#pragma once
#include "core/long_sum.cuh"
#include "core/peel.cuh"
#include "core/rolled.cuh"
#include "drivers/items.cuh"

RK_CONSTANT(SAMPLE_BUNDLE, 8);
// A team of the backward weight pass sums this many weights at once.
RK_CONSTANT(WEIGHT_BUNDLE, 9);

// Divide `position * multiplier + shift` by `phases`. A result position first reads the source at
// the quotient, under the kernel position that is the remainder. Then the source position goes on
// by `step`, and the kernel position by `phases`.
RK_SHARED(DepthwiseAxis) {
  Divider size, phases;
  i32 multiplier, shift, step, kernel, limit;

  struct Reader { i32 kernel, source; };
  RK_FN Reader first(i32 position) const {
    i32 source = position * multiplier + shift, in_kernel = peel32(phases, source);
    return {in_kernel, source};
  }
  RK_FN bool is_in_source(i32 position) const { return u32(position) < u32(limit); }

  template <class Visit> RK_FN void for_readers(Reader r, Visit visit) const {
    RK_ROLLED
    for (; r.kernel < kernel; r.kernel += i32(phases.divisor), r.source += step)
      if (is_in_source(r.source)) visit(r);
  }
};

RK_SHARED(DepthwiseShape) {
  DepthwiseAxis y, x;
  Divider plane, channels;    // Of the result.
  Divider results_per_source; // Channels of the result that read one of the source.
  i64 batch, source_stride, result_stride;

  RK_FN i64 source_plane(i32 channel) const {
    return results_per_source.divide(channel) * y.limit * x.limit;
  }
};

// Otherwise the compiler works the address out again in the innermost loop.
template <class T> RK_FN void keep_in_registers(const T *&pointer) {
#if RK_GPU
  asm("" : "+l"(pointer));
  __builtin_assume(__isGlobal(pointer));
#endif
}

// The forward or the backward data pass, for one position of a bundle.
RK_KERNEL(each, Depthwise, floats) {
  T *result;
  const T *source, *weight, *bias;
  DepthwiseShape shape;

  RK_FN void operator()(i64 item) const {
    using Reader = DepthwiseAxis::Reader;
    const DepthwiseAxis &y = shape.y, &x = shape.x;
    i32 position = shape.plane.peel(item), channel = shape.channels.peel(item);
    i64 first = item * SAMPLE_BUNDLE;
    int count = lesser<i64>(shape.batch - first, SAMPLE_BUNDLE);
    // A short bundle repeats its last sample.
    const T *planes[SAMPLE_BUNDLE], *own = weight + i64(channel) * y.kernel * x.kernel;
    A sums[SAMPLE_BUNDLE];
    planes[0] = source + first * shape.source_stride + shape.source_plane(channel);
    RK_UNROLL
    for (int n = 0; n < SAMPLE_BUNDLE; n++) {
      if (n) planes[n] = planes[n - 1] + (n < count ? shape.source_stride : 0);
      sums[n] = bias ? A(bias[channel]) : 0;
    }
    RK_UNROLL
    for (const T *&plane : planes) keep_in_registers(plane);
    keep_in_registers(own);
    i32 row = position;
    Reader across = x.first(peel32(x.size, row));
    y.for_readers(y.first(row), [&](Reader j) {
      x.for_readers(across, [&](Reader k) {
        A factor = own[u32(j.kernel * x.kernel + k.kernel)];
        u32 at = j.source * x.limit + k.source;
        RK_UNROLL
        for (int n = 0; n < SAMPLE_BUNDLE; n++) sums[n] += factor * A(planes[n][at]);
      });
    });
    T *to = result + first * shape.result_stride + channel * shape.plane.divisor + position;
    RK_UNROLL
    for (int n = 0; n < SAMPLE_BUNDLE; n++, to += shape.result_stride)
      if (n < count) *to = sums[n];
  }
};

// One part of the sums for a bundle of one filter's weights. The shape is the forward pass's. A
// part has `part_length` of the pairs of a bundle of samples and an output position.
RK_KERNEL(team, DepthwiseWeightSums, floats) {
  A *sums; // Parts x weights.
  const T *input, *output;
  DepthwiseShape shape;
  Divider weight_bundles;
  i64 pairs, part_length;

  template <class Team> RK_FN void operator()(Team team, i64 part) const {
    const DepthwiseAxis &y = shape.y, &x = shape.x;
    i32 first_weight = weight_bundles.peel(part) * WEIGHT_BUNDLE;
    i32 channel = shape.channels.peel(part), kernel_size = y.kernel * x.kernel;
    i32 down[WEIGHT_BUNDLE], across[WEIGHT_BUNDLE];
    RK_UNROLL
    for (int w = 0; w < WEIGHT_BUNDLE; w++) {
      i32 in_kernel = lesser(first_weight + w, kernel_size - 1);
      down[w] = in_kernel / x.kernel * y.step, across[w] = in_kernel % x.kernel * x.step;
    }
    // On a GPU each thread has few terms, but the host's one thread has the whole part.
    choose_t<RK_GPU, A, LongSum<A>> own[WEIGHT_BUNDLE] = {};
    i64 end = lesser((part + 1) * part_length, pairs);
    for (i64 pair = part * part_length + team.lane; pair < end; pair += Team::SIZE) {
      i64 first = pair;
      i32 position = shape.plane.peel(first), row = position;
      i32 left = x.first(peel32(x.size, row)).source, top = y.first(row).source;
      i32 at[WEIGHT_BUNDLE];
      RK_UNROLL
      for (int w = 0; w < WEIGHT_BUNDLE; w++) {
        i32 j = top + down[w], k = left + across[w];
        at[w] = y.is_in_source(j) && x.is_in_source(k) ? j * x.limit + k : -1;
      }
      first *= SAMPLE_BUNDLE;
      const T *plane = input + first * shape.source_stride + shape.source_plane(channel);
      const T *from =
          output + first * shape.result_stride + channel * shape.plane.divisor + position;
      int count = lesser<i64>(shape.batch - first, SAMPLE_BUNDLE);
      for (int n = 0; n < count; n++, plane += shape.source_stride, from += shape.result_stride) {
        keep_in_registers(plane);
        A gradient = *from, values[WEIGHT_BUNDLE];
        RK_UNROLL
        for (int w = 0; w < WEIGHT_BUNDLE; w++) values[w] = at[w] < 0 ? 0 : A(plane[u32(at[w])]);
        RK_UNROLL
        for (int w = 0; w < WEIGHT_BUNDLE; w++) own[w] += gradient * values[w];
      }
    }
    A *to = sums + (part * shape.channels.divisor + channel) * kernel_size + first_weight;
    RK_UNROLL
    for (int w = 0; w < WEIGHT_BUNDLE; w++) {
      A sum = team.sum(A(own[w]));
      if (team.lane == 0 && first_weight + w < kernel_size) to[w] = sum;
    }
  }
};
