// Convolution straight from its definition, with no workspace. Each output channel sees the input
// channels of its own group.
#pragma once
#include "nn/convolution/sliding.cuh"

// A thread may take the same position in this many samples, which then share its index arithmetic
// and its weights.
RK_CONSTANT(SAMPLE_BUNDLE, 4);

RK_SHARED(DirectJob) {
  void *input, *weight, *output;
  const void *bias;
  SlidingKernel sliding;
  i64 batch, input_stride, output_stride;
  Divider in_channels, out_channels, group_in_channels, group_out_channels;

  RK_FN i64 first_in_channel(i64 out_channel) const {
    return group_out_channels.divide(out_channel) * group_in_channels.divisor;
  }
};

// The running sums of one position in N samples. The last bundle of a batch may be short.
template <class T, int N> struct SampleSums {
  using A = math_t<T>;
  i64 first;
  int count;
  A sum[N];

  RK_FN SampleSums(const DirectJob &job, i64 bundle, i64 channel)
      : first(bundle * N), count(N == 1 ? 1 : lesser<i64>(job.batch - first, N)) {
    RK_UNROLL
    for (A &s : sum) s = job.bias ? A(((const T *)job.bias)[channel]) : 0;
  }
  RK_FN void add(A weight, const T *from, i64 stride) {
    RK_UNROLL
    for (int n = 0; n < N; n++) sum[n] += weight * (n < count ? A(from[n * stride]) : 0);
  }
  RK_FN void store(T *to, i64 stride) const {
    RK_UNROLL
    for (int n = 0; n < N; n++)
      if (n < count) to[(first + n) * stride] = sum[n];
  }
};

// One element of the output in N samples. It adds up `planes` input channels.
template <class T, int N> RK_FN void direct_forward(const DirectJob &job, i64 item, i64 planes) {
  const SlidingKernel &s = job.sliding;
  i64 position = s.output.peel(item), channel = job.out_channels.peel(item);
  i64 input_size = s.input.divisor, kernel_size = s.kernel.divisor;
  SampleSums<T, N> sums(job, item, channel);
  const T *input = (const T *)job.input + sums.first * job.input_stride +
                   job.first_in_channel(channel) * input_size;
  const T *weight = (const T *)job.weight + channel * planes * kernel_size;
  s.for_inputs(position, [&](i64 in_kernel, i64 in_input) {
    if (in_input < 0) return;
    for (i64 c = 0; c < planes; c++)
      sums.add(weight[c * kernel_size + in_kernel], input + c * input_size + in_input,
               job.input_stride);
  });
  sums.store((T *)job.output + channel * s.output.divisor + position, job.output_stride);
}

// One element of the input's gradient in N samples. It adds up `planes` output channels.
template <class T, int N>
RK_FN void direct_backward_data(const DirectJob &job, i64 item, i64 planes) {
  const SlidingKernel &s = job.sliding;
  i64 position = s.input.peel(item), channel = job.in_channels.peel(item);
  i64 group = channel, in_group = job.group_in_channels.peel(group);
  i64 output_size = s.output.divisor;
  i64 filter_size = job.group_in_channels.divisor * s.kernel.divisor;
  SampleSums<T, N> sums(job, item, channel);
  const T *output =
      (const T *)job.output + sums.first * job.output_stride + group * planes * output_size;
  const T *weight =
      (const T *)job.weight + group * planes * filter_size + in_group * s.kernel.divisor;
  s.for_outputs(position, [&](i64 in_kernel, i64 in_output) {
    for (i64 c = 0; c < planes; c++)
      sums.add(weight[c * filter_size + in_kernel], output + c * output_size + in_output,
               job.output_stride);
  });
  sums.store((T *)job.input + channel * s.input.divisor + position, job.input_stride);
}

RK_KERNEL(each, DirectForward, floats) {
  DirectJob job;
  RK_FN void operator()(i64 item) const {
    direct_forward<T, 1>(job, item, job.group_in_channels.divisor);
  }
};
RK_KERNEL(each, DirectBackwardData, floats) {
  DirectJob job;
  RK_FN void operator()(i64 item) const {
    direct_backward_data<T, 1>(job, item, job.group_out_channels.divisor);
  }
};

// With only one plane to add up, the index arithmetic would be most of the work if samples did not
// share it.
RK_KERNEL(each, DepthwiseForward, floats) {
  DirectJob job;
  RK_FN void operator()(i64 item) const { direct_forward<T, SAMPLE_BUNDLE>(job, item, 1); }
};
RK_KERNEL(each, DepthwiseBackwardData, floats) {
  DirectJob job;
  RK_FN void operator()(i64 item) const { direct_backward_data<T, SAMPLE_BUNDLE>(job, item, 1); }
};

// Adds to one weight the scaled sum, over samples and output positions, of the input that it reads
// times the output's gradient.
RK_KERNEL(team, DirectBackwardWeight, floats) {
  DirectJob job;
  Value<A> scale;
  i64 bundle, bundles; // A bundle is one output position in so many samples.

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    const SlidingKernel &s = job.sliding;
    i64 channel = item, in_kernel = s.kernel.peel(channel);
    i64 in_group = job.group_in_channels.peel(channel);
    const T *input =
        (const T *)job.input + (job.first_in_channel(channel) + in_group) * s.input.divisor;
    const T *output = (const T *)job.output + channel * s.output.divisor;
    // A thread that works alone adds up too many terms for float.
    choose_t<Team::SIZE == 1, double, A> sum = 0;
    for (i64 number = team.lane; number < bundles; number += Team::SIZE) {
      i64 first = number, position = s.output.peel(first);
      i64 in_input = s.input_at(position, in_kernel);
      if (in_input < 0) continue;
      first *= bundle;
      const T *x = input + first * job.input_stride + in_input;
      const T *y = output + first * job.output_stride + position;
      int count = lesser(bundle, job.batch - first);
      for (int n = 0; n < count; n++, x += job.input_stride, y += job.output_stride)
        sum += A(*x) * A(*y);
    }
    sum = team.sum(sum);
    T &weight = ((T *)job.weight)[item];
    if (team.lane == 0) weight = A(weight) + scale() * A(sum);
  }
};
